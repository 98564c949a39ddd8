import LintBinaries
import LintCatalog
import LintDocuments
import LintModel
import LintReaders
import LintScan
import LintSupport

/// The outside code that ships, with the bundles that link it. What only tests use is left out.
final class DependencyRegistry {
  private(set) var all: [Dependency] = []
  private(set) var lockfiles: [String] = []
  let libraries: LibraryStore
  private let workspace: Workspace
  private let manifests: ManifestRegistry
  private var positions: [String: Int] = [:]
  private var scriptPackages: [String: ScriptPackage?] = [:]
  private var pods: [String: Pods?] = [:]
  private var podTargets: [String: Int?] = [:]
  private var pinned: [String: [Dependency]] = [:]
  /// The remote packages' products in use: by bundle, then by repository.
  private var products: [String: [String: [String]]] = [:]
  /// The files that define the targets in each bundle.
  private var projects: [String: [String]] = [:]
  /// For each checkout, the packages that it links.
  private var requirements: [String: Set<String>] = [:]
  /// By name in lower case, whether the files of a dependency that is on disk include a manifest.
  private var onDisk: [String: Bool] = [:]

  /// The same, whether its binaries are all signed.
  private var signed: [String: Bool] = [:]
  private var hosts: [String: [String]] = [:]
  private let catalog: () -> SDKCatalog
  private var repository: Repository { workspace.repository }

  init(_ workspace: Workspace, manifests: ManifestRegistry, catalog: @escaping () -> SDKCatalog) {
    self.catalog = catalog
    self.workspace = workspace
    libraries = LibraryStore(workspace.repository, catalog: catalog)
    self.manifests = manifests
  }

  private func add(_ dependency: Dependency, to bundle: String?) {
    let key = "\(dependency.location.path) \(dependency.name)"
    if positions[key] == nil {
      positions[key] = all.count
      all.append(dependency)
    }
    guard let position = positions[key], let bundle, !all[position].targets.contains(bundle) else { return }
    all[position].targets.append(bundle)
    all[position].parts = (all[position].parts + dependency.parts).uniqued()
  }

  func note(_ link: BuildTarget.Link, from source: BuildTarget, isResolved: Bool, in bundle: String) {
    switch link {
    case .product(let name, let package) where package != nil || !isResolved:
      products[bundle, default: [:]][package?.lowercased() ?? "", default: []].append(name)
      if let vendor = source.vendor, let package {
        requirements[vendor.lowercased(), default: []].insert(package.lowercased())
      }
    case .file(let path): addBinary(path, vendor: source.vendor, to: bundle)
    default: break
    }
  }

  func noteFiles(of target: BuildTarget, hasManifest: Bool, hosts: [String]) {
    guard let name = target.vendor?.lowercased(), hasManifest || !target.sources.isEmpty else { return }
    onDisk[name] = onDisk[name] == true || hasManifest
    self.hosts[name] = ((self.hosts[name] ?? []) + hosts).uniqued()
  }

  /// A built framework is a dependency of its own unless a pod or package holds it.
  func addBinary(_ path: String, vendor: String?, to bundle: String?) {
    let files = repository.tree.files(under: path).filter { !VendoredBinary.isInOtherSlice($0) }
    guard !files.isEmpty else { return }
    let (library, isZipped) = (libraries.library(at: path), path.hasSuffix(".zip"))
    let built = library?.dependency
    let name = vendor ?? built?.name ?? Paths.stem(of: path)
    let found = files.filter(BuildTarget.isManifest)
    for file in found { manifests.add(file, to: .sdk(name)) }
    if isZipped { for manifest in library?.slices.first?.manifests ?? [] { manifests.add(manifest, to: .sdk(name)) } }
    guard !path.hasSuffix(".bundle") else { return }
    if let hasManifest = isZipped
      ? built?.hasManifestOnDisk : found.isEmpty && path.hasSuffix(".a") ? nil : !found.isEmpty
    {
      onDisk[name.lowercased()] = onDisk[name.lowercased()] == true || hasManifest
    }
    // Carthage builds from source on the team's own machine.
    if let isSigned = built?.isSigned, !path.contains("Carthage/") {
      signed[name.lowercased()] = signed[name.lowercased()] != false && isSigned
    }
    guard vendor == nil else { return }
    let plist = files.first { Paths.name(of: $0) == "Info.plist" } ?? files[0]
    var binary = Dependency(name: name, manager: .vendored, version: nil, at: Location(path: plist))
    (binary.isDirect, binary.version) = (true, built?.version)
    add(binary, to: bundle)
  }

  /// Records the pods of a target, and gives those that are here to be built.
  func link(_ target: BuildTarget, configuration: String, in bundle: String) -> [Int] {
    if target.vendor == nil { projects[bundle, default: []].append(target.project) }
    guard target.origin != .package, target.origin != .pod, let pods = pods(near: target.folder) else { return [] }
    return pods.pods(for: target, configuration: configuration, among: workspace.modules).compactMap { pod in
      let key = "\(pods.lockfile) \(pod.name) \(pods.podfile?.targets[target.name]?.isDynamic == true)"
      if podTargets[key] == nil {
        let built = pods.target(for: pod, linkedBy: target.name)
        if let built { libraries.prepare(for: built) }
        podTargets[key] = .some(built.map { workspace.add([$0]).lowerBound })
      }
      let index = podTargets[key] ?? nil
      var pod = pod
      pod.isLocal = index.map { workspace.targets[$0].vendor == nil } ?? false
      add(pod, to: bundle)
      return index
    }
  }

  func pods(near folder: String) -> Pods? {
    for candidate in Paths.withAncestors(folder) {
      if pods[candidate] == nil {
        pods[candidate] = .some(Pods(in: candidate, of: repository))
        if let path = pods[candidate]??.lockfile, path.hasSuffix(".lock") { lockfiles.append(path) }
      }
      if let found = pods[candidate] ?? nil { return found }
    }
    return nil
  }

  private func read(_ path: String) -> [Dependency] {
    if pinned[path] == nil {
      let found = repository.read(path, parse: LockfileReader.read)
      pinned[path] = found ?? []
      if found != nil { lockfiles.append(path) }
    }
    return pinned[path] ?? []
  }

  /// Adds what the lockfiles beside an app pin. `family` is the app and the bundles that it carries.
  func addLockfiles(of app: BuildTarget, family: [String]) {
    let nearest = { (name: String) in
      (Paths.withAncestors(app.folder) + [".."]).lazy.compactMap { self.repository.tree.file(Paths.join($0, name)) }
        .first
    }
    guard app.origin != .pod else { return }
    addSwiftPackages(of: app, family: family)
    for var package in app.packages {
      package.isDirect = true
      add(package, to: family.first)
    }
    if let path = nearest("Cartfile.resolved") {
      let forTests =
        repository.tree.file(Paths.join(Paths.folder(of: path), "Cartfile.private")).flatMap(repository.lines) ?? []
      for package in read(path) where !forTests.contains(where: { $0.contains("/\(package.name)\"") }) {
        add(package, to: family.first)
      }
    }
    // A Mac app's plugins are other ones, and its pods show them.
    guard app.product == .app, app.platforms(in: app.releaseConfiguration).contains(.iOS) else { return }
    let podfile = pods(near: app.folder)?.podfile
    let settings = (podfile?.statements ?? []).flatMap(\.strings).flatMap { $0.split(separator: " ") }
    let constantsOff = (podfile?.statements ?? []).filter { $0.head == "Pod" && $0.words.last == "false" }
    let macrosOff = Set(
      settings.filter { $0.hasSuffix("=0") }.map { String($0.dropLast(2)) }
        + constantsOff.compactMap { $0.words.dropFirst().first.map(String.init) })
    for var package in scriptPackage(of: app)?.dependencies(readLockfile: read) ?? [] {
      package.switches =
        Plugin.named(package.name, in: package.manager.rawValue).flatMap { podfile?.switches(of: $0) } ?? []
      package.macrosOff = macrosOff
      add(package, to: family.first)
    }
  }

  /// Lockfiles with no project or code beside them.
  func addLoneLockfiles() {
    for path in LockfileReader.names.flatMap(repository.files(named:)) where !Folders.isAside(path) {
      for dependency in read(path) { add(dependency, to: nil) }
    }
    for path in repository.binaries { addBinary(path, vendor: nil, to: nil) }
  }

  func scriptPackage(of app: BuildTarget) -> ScriptPackage? {
    if let known = scriptPackages[app.folder] { return known }
    var package = ScriptPackage(around: app.folder, in: repository)
    package?.preparePins()
    scriptPackages[app.folder] = .some(package)
    return package
  }

  /// In C#, the namespaces in use show the SDKs that other packages bring in.
  func addNamespaces(in files: [ScannedFile], to bundle: String) {
    for module in files.flatMap(\.modules.all).uniqued(by: \.value)
    where !catalog().entries("namespaces", module.value).isEmpty {
      add(Dependency(name: module.value, manager: .nuget, version: nil, at: module.location), to: bundle)
    }
  }

  /// The workspace's pins outrank the project's, which Xcode leaves stale.
  private func resolvedFile(of app: BuildTarget) -> String? {
    let project = Paths.folder(of: app.project)
    let all = repository.files(named: "Package.resolved")
    let beside = ([project] + Paths.withAncestors(app.folder)).flatMap { folder in
      [
        "project.xcworkspace/xcshareddata/swiftpm/Package.resolved", "Package.resolved", "Tuist/Package.resolved",
        ".package.resolved",
      ]
      .map { Paths.join(folder, $0) }
    }
    let ofAnyProject = all.filter { $0.contains(".xcodeproj/") }
    let candidates =
      switch app.origin {
      case .xcode: pins(ofWorkspacesWith: project, among: all) + beside.prefix(1)
      case .generator: beside + pins(ofWorkspacesIn: app.folder) + ofAnyProject
      default: pins(ofWorkspacesWith: project, among: all) + beside + ofAnyProject
      }
    return candidates.lazy.compactMap(repository.tree.file).first
  }

  private func pins(ofWorkspacesWith project: String, among files: [String]) -> [String] {
    files.filter { path in
      guard let end = path.firstRange(of: ".xcworkspace/"), !path.contains(".xcodeproj/") else { return false }
      let workspace = String(path[..<end.upperBound].dropLast())
      return repository.workspace(workspace).members.contains(project)
    }
  }

  /// Of a generated workspace, often only the pins are kept.
  private func pins(ofWorkspacesIn folder: String) -> [String] {
    repository.tree.entries(in: folder).filter { $0.name.hasSuffix(".xcworkspace") }.map {
      Paths.join(folder, $0.name + "/xcshareddata/swiftpm/Package.resolved")
    }
  }

  private func addSwiftPackages(of app: BuildTarget, family: [String]) {
    let stated = family.flatMap { projects[$0] ?? [] }.uniqued().flatMap { workspace.remotePackages[$0] ?? [] }
    let resolved = resolvedFile(of: app)
    // A library leaves its versions to the app that adopts it.
    if resolved == nil, !stated.isEmpty, app.product == .app {
      repository.skip(
        "Swift packages",
        because: "there is no Package.resolved, so their versions and what they bring in are not known")
    }
    let pins = resolved.map(read) ?? []
    let address = { (package: Dependency) in package.repository?.lowered ?? "" }
    let (direct, known) = (Set(stated.map(address)), Set(pins.map { Paths.name(of: address($0)) }))
    let linked = Set(family.flatMap { (products[$0] ?? [:]).keys })
    let unattributed = family.flatMap { products[$0]?[""] ?? [] }
    for var package in pins + stated.filter({ !known.contains(Paths.name(of: address($0))) }).uniqued(by: address) {
      // A repository that has moved keeps its name.
      let name = Paths.name(of: address(package))
      let keys = linked.filter { Paths.name(of: $0) == name }.sorted()
      let isStated = direct.contains { Paths.name(of: $0) == name }
      package.isDirect = direct.isEmpty ? nil : isStated
      package.broughtInBy =
        isStated ? [] : bringers(of: address(package), among: stated.filter { linked.contains(address($0)) })
      if keys.isEmpty {
        let isForOthers = isStated && !app.linksByImport && !mayProvide(unattributed, package: address(package))
        package.isLinkGuessed = app.origin == .generator && app.linksByImport
        if !isForOthers { add(package, to: family.first) }
      }
      for bundle in family {
        package.parts = keys.flatMap { products[bundle]?[$0] ?? [] }
        if !package.parts.isEmpty { add(package, to: bundle) }
      }
    }
  }

  /// Projects often lose a product's link to its package. One that is linked by address elsewhere, as by a test target,
  /// is taken to give only products that are named after it.
  private func mayProvide(_ products: [String], package address: String) -> Bool {
    guard !products.isEmpty else { return false }
    let name = Paths.name(of: address).folded
    let isLinkedByAddress = workspace.targets.lazy.flatMap(\.links).contains {
      if case .product(_, let package) = $0.value { package?.lowercased() == address } else { false }
    }
    return products.map(\.folded).contains { !isLinkedByAddress || $0.contains(name) || name.contains($0) }
  }

  /// Package.resolved has no graph. Checkouts give it, and a lone direct package needs none.
  private func bringers(of address: String, among direct: [Dependency]) -> [String] {
    let known = direct.filter { package in
      var (waiting, seen) = ([package.name.lowercased()], Set<String>())
      while let next = waiting.popLast() {
        waiting += (requirements[next] ?? []).filter { seen.insert($0).inserted }.map(Paths.name)
      }
      return seen.contains(address)
    }
    let names = (known.isEmpty ? direct : known).map(\.name).uniqued()
    return known.isEmpty && names.count > 1 ? [] : names
  }

  /// Every dependency, with what its files on disk showed.
  var finished: [Dependency] {
    all.map {
      var dependency = $0
      (dependency.hasManifestOnDisk, dependency.isSigned) = (onDisk[$0.name.lowercased()], signed[$0.name.lowercased()])
      dependency.hosts = hosts[$0.name.lowercased()] ?? []
      return dependency
    }
  }
}

extension Podfile {
  /// The permissions that it compiles into a plugin, by a macro or by name.
  fileprivate func switches(of plugin: Plugin) -> [Located<String>] {
    let given = statements.flatMap { statement in
      statement.locatedStrings.map {
        (
          text: String($0.value.trimmingPrefix("Permission-")), location: $0.location,
          isNamed: statement.head == "setup_permissions" || $0.value.hasPrefix("Permission-")
        )
      }
    }
    return plugin.switches.compactMap { name, permission in
      let found = given.first {
        $0.text == name + "=1" || $0.text == name && (name.hasPrefix("PERMISSION_") || $0.isNamed)
      }
      return found.map { Located(permission, at: $0.location) }
    }
  }
}
