import LintCatalog
import LintDocuments
import LintModel
import LintSupport

/// Everything in a repository that can be built, from whichever files describe it.
final class Workspace {
  let repository: Repository
  private(set) var targets: [BuildTarget] = []
  /// The Swift packages that projects and local packages take from other repositories, by the file that names them.
  private(set) var remotePackages: [String: [Dependency]] = [:]
  /// The Xcode projects that are absent or broken, so that their targets are not known.
  private(set) var unreadProjects: [String] = []
  /// The repository is an app's, of which only some libraries can be built for Apple's systems.
  private(set) var lacksItsApp = false
  /// The targets that each Swift package's products stand for, by product name.
  private var products: [String: [(package: String, targets: [String])]] = [:]
  private var byName: [String: [Int]] = [:]
  private var checkouts: [String: String?] = [:]

  /// The packages that were read, by folder.
  private var packageFolders: Set<String> = []

  /// `chosen` is the one workspace that is audited, if there is one.
  init(_ repository: Repository, chosen: String?, catalog: () -> SDKCatalog) {
    self.repository = repository
    let workspaces = repository.files(named: "contents.xcworkspacedata").map(Paths.folder).filter {
      !$0.has(".xcodeproj/") && (chosen == nil ? !Folders.isAside($0) : $0 == chosen)
    }.map(repository.workspace)
    readXcodeProjects(and: workspaces.flatMap(\.members))
    readGenerators()
    let hasProject = targets.contains { $0.product != .unshipped && !Folders.isAside($0.project) }
    readPackages(and: workspaces.flatMap(\.members))
    // A project that a generator makes is often left out of the repository.
    let generated = Set(targets.filter { $0.origin == .generator }.map(\.folder))
    for workspace in workspaces {
      let projects = workspace.members.filter {
        $0.hasSuffix(".xcodeproj") && !generated.contains(Paths.folder(of: $0))
      }
      let absent = projects.filter { repository.tree.find($0) == nil }
      repository.ledger.expect(absent, for: workspace.path)
      unreadProjects += absent
    }
    let podspecs = repository.files.filter { $0.hasSuffix(".podspec") || $0.hasSuffix(".podspec.json") }
    let specs = podspecs.compactMap { Podspec($0, in: repository) }
    for spec in specs {
      let target = spec.target(in: Paths.folder(of: spec.path), subspecs: [], repository: repository)
      if !target.sources.isEmpty || !target.resources.isEmpty || !target.links.isEmpty { add([target]) }
    }
    if !targets.contains(where: { $0.product == .app }) {
      let expo = add(ExpoApp.targets(in: repository))
      add(WebApp.targets(in: repository) + MauiProject.targets(in: repository))
      add(UnityProject.targets(in: repository, catalog: catalog))
      linkExpoModules(among: specs)
      for app in targets[expo] where app.product == .app { noteLooseSources(ofExpoApp: app) }
    }
    if !hasProject { addFolders() }
  }

  /// The names of the repository's own modules.
  private(set) lazy var modules: Set<String> = Set(targets.map(\.name))

  /// The macros that some target's settings define, and that no header is therefore likely to.
  private(set) lazy var macros: Set<String> = {
    let words = { (name: String) in
      self.targets.flatMap { $0.settings.filter { $0.name == name } }.map(\.value).uniqued().flatMap {
        $0.split(separator: " ")
      }
    }
    let flags = words("OTHER_CFLAGS").filter { $0.hasPrefix("-D") }.map { $0.dropFirst(2) }
    return Set((words("GCC_PREPROCESSOR_DEFINITIONS") + flags).map { String($0.prefix { $0 != "=" }) })
  }()

  @discardableResult func add(_ new: [BuildTarget]) -> Range<Int> {
    for (offset, target) in new.enumerated() { byName[target.name, default: []].append(targets.count + offset) }
    targets += new
    return targets.count - new.count..<targets.count
  }

  private func add(_ package: SwiftPackage) {
    add(package.targets)
    remotePackages[package.path] = package.remotePackages
    for (name, members) in package.products { products[name, default: []].append((package.path, members)) }
  }

  /// Those in the audited folder, and those beside it that something there refers to.
  private func readPackages(and members: [String]) {
    let own = repository.files(named: "Package.swift").filter { !$0.hasSuffix("Tuist/Package.swift") }
    var waiting = (own.map(Paths.folder) + members + targets.flatMap(\.localPackages).uniqued())[...]
    while let folder = waiting.popFirst() {
      guard let path = repository.tree.file(Paths.join(folder, "Package.swift")),
        packageFolders.insert(Paths.folder(of: path)).inserted, let package = SwiftPackage(path, in: repository)
      else { continue }
      add(package)
      waiting += package.targets.first?.localPackages ?? []
    }
  }

  private func readXcodeProjects(and members: [String]) {
    let named = members.compactMap { repository.tree.file($0 + "/project.pbxproj") }
    let own = repository.files(named: "project.pbxproj").filter { Paths.folder(of: $0).hasSuffix(".xcodeproj") }
    var waiting = (own + named).uniqued()[...]
    var (seen, found) = (Set(waiting), [BuildTarget]())
    while let path = waiting.popFirst() {
      guard let project = XcodeProject(path, in: repository) else {
        unreadProjects.append(Paths.folder(of: path))
        continue
      }
      found += XcodeTargetReader.targets(of: project, in: repository)
      defer { SpareCores.discard(project) }
      remotePackages[path] = project.remotePackages
      for reference in project.references where !reference.has("Pods.xcodeproj") {
        guard let other = repository.tree.file(reference + "/project.pbxproj") else {
          repository.skip(reference, because: "the project refers to it, and it is not there")
          continue
        }
        if seen.insert(other).inserted { waiting.append(other) }
      }
    }
    Schemes.apply(to: &found, in: repository)
    add(found)
  }

  /// A generated project that is in the repository says more than its spec.
  private func readGenerators() {
    let generated = Set(targets.map(\.folder))
    for spec in XcodeGenReader.specs(in: repository) where !generated.contains(spec.folder) {
      let reader = XcodeGenReader(spec: spec, repository: repository)
      add(reader.targets)
      remotePackages[spec.files[0]] = reader.remotePackages
    }
    let tuist = TuistReader(repository)
    add(tuist.targets.filter { !generated.contains($0.folder) })
    for path in Set(tuist.targets.map(\.project) + tuist.unread) { remotePackages[path] = tuist.remotePackages }
    let unread = tuist.unread.filter { !generated.contains(Paths.folder(of: $0)) }
    add(unread.compactMap { tuist.guessedTarget(of: $0, besides: targets) })
    if !unread.isEmpty {
      repository.skip(
        "target membership", because: "it is guessed from folders where the targets are not literal", items: unread
      )
    }
  }

  /// Expo links each module under an app's `modules` folder. With an iOS project, the Podfile's lockfile says so.
  private func linkExpoModules(among specs: [Podspec]) {
    for index in targets.indices where targets[index].product == .app {
      for spec in specs where Paths.isInside(spec.path, Paths.join(targets[index].folder, "modules")) {
        targets[index].links.append(.init(.target(spec.name, project: spec.path)))
        targets[index].packages += spec.requirements.map {
          Dependency(name: $0, manager: .cocoapods, version: nil, at: Location(path: spec.path))
        }
      }
    }
  }

  private func noteLooseSources(ofExpoApp app: BuildTarget) {
    let taken = Set(targets.flatMap(\.sources).map(\.value))
    let loose = repository.files.filter {
      ["swift", "m", "mm"].contains(Paths.fileExtension(of: $0)) && Paths.isInside($0, app.folder)
        && !taken.contains($0) && !Folders.isAside($0) && Paths.name(of: $0) != "Package.swift"
    }
    guard !loose.isEmpty else { return }
    repository.skip(
      "native sources of \(app.name)", because: "they are in no target, and a config plugin may add them",
      items: loose.map(Paths.folder).uniqued())
  }

  private func addFolders() {
    let taken = Set(targets.flatMap { ($0.sources + $0.resources).map(\.value) })
    let roots = Set(targets.filter { $0.origin != .package && $0.origin != .pod || !$0.folder.isEmpty }.map(\.folder))
    let free = Set(repository.files.map(Paths.folder)).filter { roots.isDisjoint(with: Paths.withAncestors($0)) }
    let files = repository.files.filter { file in
      free.contains(Paths.folder(of: file)) && !taken.contains(file)
        && !Paths.name(of: file).matches(glob: "Package@swift-*") && Paths.name(of: file) != "Package.swift"
    }
    let hasLibrary = targets.contains { !Folders.isAside($0.project) }
    var found = FolderTargets(repository: repository, files: files).targets(mayBeLibrary: !hasLibrary)
    // Beside a package, a framework's Info.plist is only another way to build the same code.
    if hasLibrary { found.removeAll { $0.product == .framework } }
    if let app = found.firstIndex(where: { $0.product == .app }) ?? found.indices.first {
      found[app].links += repository.binaries.filter { !Folders.isForTests($0) }.map { .init(.file($0)) }
    }
    add(found)
    if hasLibrary, found.isEmpty { noteAppWithoutProject(among: files) }
  }

  /// Where most of the code is in no package, the repository is likely an app's whose project is left out.
  private func noteAppWithoutProject(among files: [String]) {
    let publishes = targets.contains(where: \.folder.isEmpty)
    if !publishes, ["pubspec.yaml", "lib/main.dart"].allSatisfy({ repository.tree.file($0) != nil }) {
      lacksItsApp = true
      repository.skip("the Flutter app", because: "it has no iOS project")
    }
    let loose = files.filter { BuildTarget.isCompiled($0) && !Folders.isAside($0) }
    guard loose.count > Set(targets.flatMap(\.sources).map(\.value)).count else { return }
    lacksItsApp = !publishes
    repository.skip(
      "sources outside the packages", because: "no project or Info.plist says what they are built into",
      items: loose.compactMap { Paths.components($0).first }.uniqued())
  }

  // MARK: Links

  /// The targets that a link stands for; none if it leads outside the repository.
  func resolve(_ link: BuildTarget.Link, from source: BuildTarget, on platform: Platform) -> [Int] {
    switch link {
    case .target(let name, let project), .embedded(let name, let project):
      let named = byName[name] ?? []
      return nearest(named.filter { project == nil || targets[$0].project == project }, to: source)
    case .product(let name, let package):
      if source.origin == .package, package == nil,
        let own = byName[name]?.first(where: { targets[$0].project == source.project })
      {
        return [own]
      }
      let checkout = package.flatMap(readCheckout)
      var offers = (products[name] ?? []).filter { package == nil || $0.package == checkout }
      let named = offers.filter { source.localPackages.contains(Paths.folder(of: $0.package)) }
      if !named.isEmpty { offers = named }
      guard
        let offer = offers.max(by: {
          Folders.closeness($0.package, source.project) < Folders.closeness($1.package, source.project)
        })
      else { return [] }
      return offer.targets.flatMap { byName[$0] ?? [] }.filter { targets[$0].project == offer.package }
    case .built(let file):
      let name = String(Paths.stem(of: file).trimmingPrefix(file.hasSuffix(".a") ? "lib" : ""))
      return builders(of: name, on: platform, near: source).filter { targets[$0].origin == .xcode }
    case .file: return []
    }
  }

  /// The library whose module an import names.
  func resolve(module: String, from source: BuildTarget) -> [Int] {
    nearest((byName[module] ?? []).filter { [.framework, .staticLibrary].contains(targets[$0].product) }, to: source)
  }

  private func nearest(_ candidates: [Int], to source: BuildTarget) -> [Int] {
    let closeness = { (index: Int) in Folders.closeness(self.targets[index].project, source.project) }
    return candidates.max { closeness($0) < closeness($1) }.map { [$0] } ?? []
  }

  private lazy var byProductName: [String: [Int]] = Dictionary(
    grouping: targets.indices.filter { targets[$0].origin == .xcode && targets[$0].product != .unshipped }
  ) {
    BuildSettings(of: targets[$0], configuration: targets[$0].releaseConfiguration, platform: nil)["PRODUCT_NAME"] ?? ""
  }

  /// Several targets may build one product, each for its own platform.
  private func builders(of product: String, on platform: Platform, near source: BuildTarget) -> [Int] {
    let named = (byProductName[product] ?? []).filter { targets[$0].location != source.location }
    let fitting = named.filter { targets[$0].platforms(in: targets[$0].releaseConfiguration).contains(platform) }
    return nearest(fitting.isEmpty ? named : fitting, to: source)
  }

  /// The path of the manifest of a remote package's checkout, which is read on first use.
  private func readCheckout(of address: String) -> String? {
    if let known = checkouts[address] { return known }
    let name = Paths.name(of: address)
    let path = checkoutFolders.lazy.compactMap { self.repository.tree.file("\($0)/\(name)/Package.swift") }.first
    checkouts[address] = path
    if let package = path.flatMap({ SwiftPackage($0, vendor: name, in: repository) }) { add(package) }
    return path
  }

  private lazy var checkoutFolders: [String] = {
    let bases = ([""] + targets.map(\.folder)).uniqued()
    let derived = bases.flatMap { base in
      let folder = Paths.join(base, "DerivedData")
      return [folder] + repository.tree.entries(in: folder).map { folder + "/" + $0.name }
    }
    let places = [".build", "SourcePackages", "Tuist/.build", "build/SourcePackages", ".swiftpm"]
    return (bases + derived).flatMap { base in places.map { Paths.join(base, $0 + "/checkouts") } }
      .compactMap(repository.tree.directory)
  }()

  private lazy var targetsInProducts: Set<[String]> = Set(
    products.values.joined().flatMap { product in product.targets.map { [product.package, $0] } })

  /// Whether it is a target of one of its package's products.
  func isInProduct(_ index: Int) -> Bool { targetsInProducts.contains([targets[index].project, targets[index].name]) }

  /// What a link that resolves to no target should have led to in the repository.
  func expectedPaths(of link: BuildTarget.Link, from source: BuildTarget) -> [String] {
    switch link {
    case .product(_, package: nil):
      // A package that the project holds stands in for any other of its name.
      return source.localPackages.filter { folder in
        repository.tree.file(Paths.join(folder, "Package.swift")) == nil
          && !packageFolders.contains { Paths.name(of: $0) == Paths.name(of: folder) }
      }
    case .target(_, let project?), .embedded(_, let project?):
      return repository.tree.file(project) == nil ? [project] : []
    case .file(let path):
      let isApples = ["System/Library/", ".sdk/", "/Developer/", "usr/lib/"].contains(where: path.has)
      return isApples || repository.tree.find(path) != nil ? [] : [path]
    default: return []
    }
  }
}

extension BuildTarget {
  /// The configuration to take where no scheme says.
  var releaseConfiguration: String {
    let releases = configurations.filter { !$0.folded.contains("debug") }
    let preferred =
      releases.first { $0 == "Release" } ?? releases.first { $0.folded.contains("store") || $0.folded.contains("prod") }
    return preferred ?? releases.first { $0.folded.contains("release") } ?? releases.last ?? configurations.last
      ?? "Release"
  }

  /// Why no archive can hold this app, if that is so.
  var obstacleToArchiving: String? {
    guard product == .app else { return nil }
    if isWithheldFromArchives { return "its scheme does not archive it" }
    let builds = (archived.isEmpty ? [releaseConfiguration] : archived).map { configuration in
      BuildSettings(of: self, configuration: configuration, platform: platforms(in: configuration)[0])
    }
    guard builds.allSatisfy(\.isComplete) else { return nil }
    if builds.allSatisfy({ $0.isOn("SKIP_INSTALL") == true }) { return "SKIP_INSTALL leaves it out of an archive" }
    let systems = builds.flatMap { $0.words("SUPPORTED_PLATFORMS") }
    return !systems.isEmpty && systems.allSatisfy { $0.hasSuffix("simulator") } ? "it is only for a simulator" : nil
  }

  /// iOS first. A target that names none is taken to be for iOS.
  func platforms(in configuration: String) -> [Platform] {
    let settings = BuildSettings(of: self, configuration: configuration, platform: nil)
    let root = settings["SDKROOT"].flatMap(Platform.init(spelling:))
    let supported = settings.words("SUPPORTED_PLATFORMS").compactMap(Platform.init(spelling:))
    // A watch or Mac target may inherit the project's list, which its own SDK overrules.
    if let root, !supported.contains(root) { return [root] }
    if !supported.isEmpty { return Platform.allCases.filter(supported.contains) }
    return [product == .watchApp ? .watchOS : Platform.allCases.first { settings[$0.deploymentSetting] != nil } ?? .iOS]
  }
}
