import LintBinaries
import LintCatalog
import LintModel
import LintReaders
import LintScan
import LintSupport
import LintSyntax

/// Which part of a repository to audit.
package struct ProjectChoice: Sendable {
  /// An `.xcodeproj` or `.xcworkspace` in the folder.
  package var project: String?
  package var target: String?
  package var configuration: String?
  /// The app to put first, of several.
  package var mainApp: String?
  /// The description that belongs to the audited folder.
  package var description: String?

  package init() {}
}

/// Reads a repository into the model, with no build and no Xcode.
package enum ProjectReader {
  package static func read(_ folder: InputFolder, choice: ProjectChoice, catalog: @escaping () -> SDKCatalog)
    throws -> (model: Model, code: [BundleCode])
  {
    let repository = Repository(folder)
    let store = SourceStore(repository)
    store.scanAhead()
    let workspace = Workspace(repository, chosen: choice.project, catalog: catalog)
    if let project = choice.project,
      let problems = repository.failures[project + "/project.pbxproj"]
        ?? repository.failures[XcodeWorkspace.contents(of: project)]
    {
      throw problems
    }
    let roots = try Roots(in: workspace, choice: choice)
    let bundler = Bundler(workspace, store: store, catalog: catalog)
    bundler.standalone = Set(roots.all.map(\.index))
    for target in workspace.targets where target.product != .unshipped && !Folders.isAside(target.project) {
      bundler.dependencies.libraries.prepare(for: target)
    }
    // The builds that are sure to be uploaded go first, so that what they share with others is not in doubt.
    let builds = roots.all.flatMap { root in roots.builds(of: root).map { (index: root.index, build: $0) } }
    let added = (builds.filter { $0.build.doubt == nil } + builds.filter { $0.build.doubt != nil })
      .map { (index: $0.index, position: bundler.add($0.index, $0.build)) }

    var model = Model()
    model.targets = bundler.targets
    model.roots = added.map { model.targets[$0.position].name }.uniqued()
    let index = BundleIndex(model)
    for root in added.uniqued(by: \.index) {
      bundler.dependencies.addLockfiles(
        of: workspace.targets[root.index], family: index.family(of: model.targets[root.position].name))
    }
    for root in added.uniqued(by: \.index) {
      let files = bundler.store.scan(workspace.targets[root.index].managedSources)
      bundler.dependencies.addNamespaces(in: files, to: model.targets[root.position].name)
    }
    if added.isEmpty, choice.project == nil { bundler.dependencies.addLoneLockfiles() }
    if choice.target == nil {
      bundler.manifests.addUnbundled(in: workspace, reached: bundler.reached, main: added.first?.index)
    }
    model.manifests = bundler.manifests.all
    model.dependencies = bundler.dependencies.finished
    model.lockfiles = bundler.dependencies.lockfiles
    model.label = label(near: added.first.map { workspace.targets[$0.index].folder } ?? "", in: repository)
    model.kidsRating = kidsRating(in: repository)
    model.isFromProject = added.contains { workspace.targets[$0.index].origin != .folder }
    model.lacksItsApp = workspace.lacksItsApp && choice.target == nil
    model.hasSources = bundler.bundles.contains { $0.units.contains { !$0.files.isEmpty } }
    // An extension's code is its own; a framework's goes with each app that loads it.
    let hasCode =
      model.hasSources || model.dependencies.contains(where: \.manager.isForScripts) || !bundler.store.languages.isEmpty
    let code = model.targets.indices.filter {
      hasCode && (model.targets[$0].isExecutable || index.isRoot(model.targets[$0].name))
    }
    .map { bundler.code(of: $0) }
    model.hasSources = model.hasSources || code.contains { !$0.others.isEmpty }
    model.notChecked =
      repository.notChecked + unreadLanguages(in: repository, besides: bundler.store.languages)
      + descriptions(in: repository, besides: choice.description)
      + CopiedSDKs.gaps(
        in: bundler.reached.keys.map { workspace.targets[$0] }, besides: model.dependencies, tree: repository.tree,
        catalog: catalog)
    return (model, code)
  }

  private static func descriptions(in repository: Repository, besides read: String?) -> [NotChecked] {
    let others = ["privacy.yml", "privacy.yaml"].flatMap(repository.files(named:)).filter { path in
      guard path != read, !Folders.isAside(path) else { return false }
      // Translations and other tools have files of that name too.
      return repository.lines(path)?.contains {
        $0.hasPrefix("app:") || $0.contains("\"app\"") || $0.contains(" app: {")
      } == true
    }
    return NotChecked.listing(
      others, as: "other descriptions", why: "only one at the top of the audited folder is read")
  }

  /// No project file says whether such code ships, so all of it is named, by folder.
  private static func unreadLanguages(in repository: Repository, besides read: Set<Language>) -> [NotChecked] {
    let files = Dictionary(grouping: repository.files) { path in
      UnreadLanguage.of(path).flatMap { Language(path: path).map(read.contains) == true ? nil : $0.name } ?? ""
    }
    return files.filter { !$0.key.isEmpty }.sorted { $0.key < $1.key }.flatMap { language, paths in
      let folders = paths.filter { !Folders.isForTests($0) }.map {
        Paths.components($0).dropLast().prefix(2).joined(separator: "/")
      }
      return NotChecked.listing(
        folders.map { $0.isEmpty ? "." : $0 }, as: "\(language) code",
        why: "it is not read, and what is in these folders may ship")
    }
  }

  /// The built apps, frameworks and libraries in a folder that has no project.
  package static func builtProducts(in folder: InputFolder) -> [String] {
    var found: [String] = []
    let isProduct = { (path: String) in
      BuiltProductReader.suffixes.subtracting(["o"]).contains(Paths.fileExtension(of: path))
    }
    let files = FileTree(folder).files(under: "") { path in
      if isProduct(path) { found.append(path) }
      return !isProduct(path)
    }
    return (found + files.filter(isProduct)).sorted()
  }

  /// fastlane's rating file may have any name.
  private static func kidsRating(in repository: Repository) -> Location? {
    let paths = repository.files(withExtension: "json").filter { path in
      !Folders.isAside(path) && Paths.stem(of: path).hasWord("rating")
        && (path.contains("fastlane/") || !path.contains("/"))
    }
    return paths.lazy.compactMap(repository.json).flatMap(\.entries).first {
      $0.key.folded == "kidsageband" && !["", "none"].contains($0.value.string?.folded ?? "")
    }?.location
  }

  private static func label(near folder: String, in repository: Repository) -> Label? {
    let paths = repository.files(named: "app_privacy_details.json").filter { !Folders.isAside($0) }
    guard let nearest = paths.max(by: { Folders.closeness($0, folder) < Folders.closeness($1, folder) }) else {
      return nil
    }
    for other in paths where other != nearest {
      repository.skip(other, because: "only the main app's label is checked")
    }
    return repository.read(nearest, parse: LabelReader.fastlane)
  }
}
