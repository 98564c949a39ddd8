import LintCatalog
import LintDocuments
import LintModel
import LintScan
import LintSupport
import LintSyntax

/// One target's own files, as they are built in one configuration for one platform.
final class CompiledUnit {
  let target: BuildTarget
  let settings: BuildSettings
  let conditions: BuildConditions
  private(set) var files: [ScannedFile] = []
  /// The manifests and translations that it copies into its bundle.
  private(set) var resources: [String] = []
  let filter: SourceFilter
  private var doubts: [String: String] = [:]

  init(
    _ target: BuildTarget, configuration: String, platform: Platform, workspace: Workspace, store: SourceStore
  ) {
    let repository = workspace.repository
    self.target = target
    let own = target.configurations.contains(configuration) ? configuration : target.releaseConfiguration
    settings = BuildSettings(of: target, configuration: own, platform: platform)
    var conditions = settings.conditions(on: platform)
    conditions.modules = workspace.modules
    conditions.settingMacros = workspace.macros
    self.conditions = conditions
    filter = SourceFilter(settings, in: repository.tree)

    for gap in target.unread { repository.skip(gap.what, because: gap.cause, items: gap.items) }
    var sources = taken(target.sources, on: platform, in: repository)
    // A target often inherits the header of a compiler that it never runs.
    let headers = sources.map { $0.hasSuffix(".swift") ? "SWIFT_OBJC_BRIDGING_HEADER" : "GCC_PREFIX_HEADER" }
    for header in headers.uniqued().sorted().compactMap(settings.path).map({ repository.tree.file($0) ?? $0 })
    where !sources.contains(header) {
      sources.append(header)
    }
    let copied = taken(target.resources, on: platform, in: repository)
    resources = copied.filter { repository.tree.file($0) != nil }
    repository.ledger.expect(
      target.sourceRoots + sources + Set(copied).subtracting(resources).sorted(), for: target.name)
    files = store.scan(
      sources.filter { Language(path: $0)?.isNative == true && repository.tree.file($0) != nil })
    // With no project, a file that imports a test framework is a test wherever it is.
    if target.origin == .folder {
      files.removeAll { $0.imports.contains { BuildFacts.testModules.contains($0.module) } }
    }
    addIncludedFiles(from: store, in: repository)
  }

  var isStatic: Bool {
    target.product == .staticLibrary || target.product == .framework && settings["MACH_O_TYPE"] == "staticlib"
  }

  var manifests: [String] { resources.filter(BuildTarget.isManifest) }

  /// The paths of the members that this build takes, as the disk spells those that are there.
  private func taken(_ members: [BuildTarget.Member<String>], on platform: Platform, in repository: Repository)
    -> [String]
  {
    members.filter { $0.applies(to: platform) }.compactMap { member -> String? in
      let named = settings.expand(path: member.value)
      guard !filter.leavesOut(named) else { return nil }
      let path = repository.tree.file(named) ?? named
      if member.doubt != nil || !doubts.isEmpty { doubts[path] = member.doubt }
      return path
    }.uniqued()
  }

  /// What is certain to be included is taken first, so that a doubtful route to the same file casts no doubt on it.
  private func addIncludedFiles(from store: SourceStore, in repository: Repository) {
    guard files.contains(where: { !$0.regions.includes.isEmpty }) else { return }
    var search = IncludeSearch(settings, sources: files.map(\.path), in: repository)
    var seen = Set(files.map(\.path))
    var latest = files
    var doubtful: [(path: String, doubt: String)] = []
    var ambiguous: [String] = []
    while !latest.isEmpty {
      var paths: [String] = []
      for file in latest {
        for include in file.regions.includes {
          let isCompiled = conditions.holds(include.condition, in: file.language)
          guard isCompiled != false else { continue }
          switch search.resolve(include, in: file.path) {
          case .found(let path):
            let doubt =
              doubts[file.path] ?? (isCompiled == nil ? "it is included under an #if whose value is not known" : nil)
            if let doubt { doubtful.append((path, doubt)) } else { paths.append(path) }
          case .absent(let path): repository.ledger.expect([path], for: target.name)
          case .ambiguous: ambiguous.append(include.name)
          case .elsewhere: break
          }
        }
      }
      paths = paths.filter { seen.insert($0).inserted }
      if paths.isEmpty {
        for (path, doubt) in doubtful where seen.insert(path).inserted {
          doubts[path] = doubt
          paths.append(path)
        }
        doubtful = []
      }
      latest = store.scan(paths)
      files += latest
    }
    guard !ambiguous.isEmpty else { return }
    repository.skip(
      "includes of \(target.name)", because: "several files have these names, and no search path says which",
      items: ambiguous)
  }

  /// For each file, the mentions that are compiled and are the API, with any doubt about that.
  private lazy var accepted: [[(mention: Mention, doubt: String?)]] = {
    let own = ScannedFile.OwnNames(of: files)
    return files.map { file in
      file.mentions.compactMap { mention in
        let isCompiled = conditions.holds(mention.condition, in: file.language)
        guard isCompiled != false, let doubt = file.verdict(on: mention, among: own) else { return nil }
        return (
          mention,
          doubt ?? doubts[file.path] ?? (isCompiled == nil ? "it is under an #if whose value is not known" : nil)
        )
      }
    }
  }()

  private(set) lazy var compiled: [CompiledFile] = zip(files, accepted).map {
    CompiledFile($0, conditions: conditions, mentions: $1.map(\.mention))
  }

  /// A signal that needs no reason matters only by where it flows.
  private(set) lazy var uses: [APIUse] = accepted.joined().filter { $0.mention.api.node["signal"] == nil }.map {
    mention, doubt in
    var use = APIUse(api: mention.api.name, at: mention.location)
    (use.arguments, use.isThirdParty, use.doubt) = (mention.arguments, target.vendor != nil, doubt)
    return use
  }

  private(set) lazy var addresses: [Located<String>] = files.flatMap { file in
    file.addresses.filter { !$0.isInList && conditions.holds($0.condition, in: file.language) != false }
      .map { Located($0.host, at: $0.location) }
  }

  /// The first import of each module.
  private(set) lazy var imports: [Located<String>] = {
    var (seen, first) = (Set<Word>(), [Located<String>]())
    for file in files {
      for index in file.imports.indices where !seen.contains(Word(file.imports[index].module)) {
        let (module, location, condition) = file.imports[index]
        guard conditions.holds(condition, in: file.language) == true else { continue }
        seen.insert(Word(module))
        first.append(Located(module, at: location))
      }
    }
    return first
  }()
}
