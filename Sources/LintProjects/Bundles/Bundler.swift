import LintBinaries
import LintCatalog
import LintDocuments
import LintModel
import LintScan
import LintSupport

/// Follows links from each app to the bundles that ship, and charges each use of an API to the one that holds it.
final class Bundler {
  /// One way of building an app.
  struct Build: Hashable {
    let configuration: String
    var platform: Platform
    /// Why it may never be uploaded.
    var doubt: String?
  }

  /// A bundle with the libraries that are linked into its binary, its own code first.
  struct Bundle {
    var target: Target
    var units: [CompiledUnit]
    /// The positions of the dynamic frameworks that it loads.
    var frameworks: [Int] = []
  }

  private struct Key: Hashable {
    let target: Int
    let configuration: String
    let platform: Platform
  }

  let workspace: Workspace
  let store: SourceStore
  let manifests: ManifestRegistry
  let dependencies: DependencyRegistry
  private(set) var bundles: [Bundle] = []
  /// The workspace's targets that ship.
  private(set) var reached: [Int: String] = [:]
  /// Libraries that are audited in their own right, and so not as part of another library.
  var standalone: Set<Int> = []
  /// The JavaScript or Dart of each package, which its apps and their builds share.
  var scriptsByFolder: [String: CodeSet] = [:]
  private var positions: [Key: Int] = [:]
  private var units: [Key: CompiledUnit] = [:]
  private var names: [Int: String] = [:]
  private var takenNames: Set<String> = []

  init(_ workspace: Workspace, store: SourceStore, catalog: @escaping () -> SDKCatalog) {
    self.workspace = workspace
    self.store = store
    manifests = ManifestRegistry(workspace.repository)
    dependencies = DependencyRegistry(workspace, manifests: manifests, catalog: catalog)
  }

  private func unit(_ index: Int, _ build: Build) -> CompiledUnit {
    let key = Key(target: index, configuration: build.configuration, platform: build.platform)
    let unit =
      units[key]
      ?? CompiledUnit(
        workspace.targets[index], configuration: build.configuration, platform: build.platform, workspace: workspace,
        store: store)
    units[key] = unit
    return unit
  }

  /// Two projects may each have a target of one name.
  private func name(of index: Int) -> String {
    if let known = names[index] { return known }
    let target = workspace.targets[index]
    let file = target.origin == .xcode ? Paths.folder(of: target.project) : target.project
    let name = takenNames.insert(target.name).inserted ? target.name : "\(target.name) (\(file))"
    names[index] = name
    return name
  }

  /// Adds a bundle and all that it carries, and gives its position.
  @discardableResult func add(_ index: Int, _ build: Build) -> Int {
    let key = Key(target: index, configuration: build.configuration, platform: build.platform)
    if let known = positions[key] { return known }
    let (own, position) = (unit(index, build), bundles.count)
    positions[key] = position
    bundles.append(Bundle(target: describe(own, named: name(of: index), build), units: []))
    var (waiting, seen) = ([index][...], Set([index]))
    while let next = waiting.popFirst() {
      let unit = unit(next, build)
      reached[next] = reached[next] ?? name(of: index)
      var bundled: [String] = []
      for (other, isLinked) in links(of: unit, in: position, build) where seen.insert(other).inserted {
        switch workspace.targets[other].product {
        case .unshipped: break
        case .resourceBundle:
          reached[other] = name(of: index)
          bundled += self.unit(other, build).manifests
        case .staticLibrary, .framework:
          if !self.unit(other, build).isStatic {
            load(other, into: position, build)
          } else if isLinked, own.target.product.isExecutable || !standalone.contains(other) {
            waiting.append(other)
          }
        default: embed(other, into: position, build)
        }
      }
      charge(unit, withBundled: bundled, to: position, build)
    }
    if own.target.product == .app, let pods = dependencies.pods(near: own.target.folder) {
      ManifestAggregation(by: pods, in: workspace.repository)?.apply(to: &bundles[position], manifests: manifests)
    }
    return position
  }

  private func links(of unit: CompiledUnit, in position: Int, _ build: Build) -> [(target: Int, isLinked: Bool)] {
    let (source, name) = (unit.target, bundles[position].target.name)
    var found: [(Int, Bool)] = []
    for link in source.links.filter({ $0.applies(to: build.platform) }).map(\.value) {
      let targets = workspace.resolve(link, from: source, on: build.platform)
      guard !unit.filter.leavesOut(link, building: targets.first.map { workspace.targets[$0].product }) else {
        continue
      }
      if targets.isEmpty {
        workspace.repository.ledger.expect(workspace.expectedPaths(of: link, from: source), for: name)
      }
      dependencies.note(link, from: source, isResolved: !targets.isEmpty, in: name)
      if case .embedded = link { found += targets.map { ($0, false) } } else { found += targets.map { ($0, true) } }
    }
    if source.linksByImport {
      found += unit.imports.flatMap { workspace.resolve(module: $0.value, from: source) }.map { ($0, true) }
    }
    found += dependencies.link(source, configuration: build.configuration, in: name).map { ($0, true) }
    // A framework that is both embedded and linked counts as linked.
    return found.filter(\.1) + found.filter { !$0.1 }
  }

  private func load(_ framework: Int, into position: Int, _ build: Build) {
    let loaded = add(framework, build)
    bundles[position].frameworks.append(loaded)
    bundles[position].target.carries.append(bundles[loaded].target.name)
  }

  private func embed(_ executable: Int, into position: Int, _ build: Build) {
    let target = workspace.targets[executable]
    let platforms = target.platforms(
      in: target.configurations.contains(build.configuration) ? build.configuration : target.releaseConfiguration)
    var inner = build
    if !platforms.contains(build.platform) {
      // Only an iPhone app carries a bundle for another system: a watch app.
      guard build.platform == .iOS, platforms.contains(.watchOS) else { return }
      inner.platform = .watchOS
    }
    let embedded = add(executable, inner)
    bundles[position].target.carries.append(bundles[embedded].target.name)
  }

  private func describe(_ unit: CompiledUnit, named name: String, _ build: Build) -> Target {
    let source = unit.target
    let isWatchApp = source.product == .watchApp || source.product == .app && build.platform == .watchOS
    let kinds: [BuildTarget.Product: Target.Kind] = [.app: .app, .appClip: .appClip, .appExtension: .appExtension]
    var target = Target(
      name: name, kind: isWatchApp ? .watchApp : kinds[source.product] ?? (unit.isStatic ? .library : .framework),
      at: source.location)
    target.platforms = [build.platform: unit.conditions.deploymentTarget]
    target.configuration = source.configurations.isEmpty ? nil : build.configuration
    target.doubt = build.doubt ?? source.doubt
    target.manifestDoubt = source.manifestDoubt
    target.isThirdParty = source.vendor != nil
    target.hasCode = true
    target.sourceFolder = Folders.home(of: source.sources.map(\.value))
    guard target.isExecutable else { return target }
    let repository = workspace.repository
    target.infoPlist = EffectivePlist(
      target: source, settings: unit.settings, conditions: unit.conditions, repository: repository
    )
    .plist(withResources: unit.resources)
    if source.product == .app, let entry = dependencies.scriptPackage(of: source)?.trackingString {
      target.infoPlist.entries[entry.key] = target.infoPlist.entries[entry.key] ?? entry
    }
    if source.product == .app, build.platform == .iOS {
      let package = dependencies.scriptPackage(of: source)
      target.uses = package?.fileInputs(in: repository) ?? []
      target.version = unit.settings["MARKETING_VERSION"].flatMap { $0.isEmpty ? nil : $0 }
      if package?.manager == .pub { target.version = package?.manifest.text("version") }
    }
    target.infoPlist.localizations = Localizations.all(for: target, in: repository)
    target.isHardened = build.platform == .macOS && unit.settings.isOn("ENABLE_HARDENED_RUNTIME") == true
    target.entitlements = source.entitlements ?? entitlements(of: source, by: unit.settings)
    target.hasUnreadEntitlements =
      source.hasScriptedEntitlements
      || target.entitlements == nil && unit.settings["CODE_SIGN_ENTITLEMENTS"]?.isEmpty == false
    target.entitlements = target.entitlements.map { $0.expanded(by: unit.settings) }
    if build.platform == .macOS { target.entitlements = unit.settings.addingEntitlements(to: target.entitlements) }
    target.bundleID = unit.settings["PRODUCT_BUNDLE_IDENTIFIER"] ?? target.infoPlist["CFBundleIdentifier"]?.string
    return target
  }

  private func entitlements(of target: BuildTarget, by settings: BuildSettings) -> Node? {
    guard let path = settings.path("CODE_SIGN_ENTITLEMENTS") else { return nil }
    let repository = workspace.repository
    guard !settings.isComplete, let name = settings.undefined.first, repository.tree.file(path) == nil else {
      return repository.plist(path)
    }
    repository.skip("entitlements of \(target.name)", because: "their path needs the setting \(name), which is not set")
    return nil
  }

  /// `bundled` are the manifests of the resource bundles that the unit copies.
  private func charge(_ unit: CompiledUnit, withBundled bundled: [String], to position: Int, _ build: Build) {
    let (source, bundle) = (unit.target, bundles[position].target)
    let isOwnCode = bundles[position].units.isEmpty
    let owner: Manifest.Owner =
      source.vendor.map { .sdk($0) } ?? (isOwnCode ? .target(bundle.name) : .library(source.name))
    var own = unit.manifests.compactMap { manifests.add($0, to: owner, doubt: bundle.doubt) }
    own += bundled.compactMap {
      manifests.add($0, to: bundle.isExecutable && isOwnCode ? .library(source.name) : owner, doubt: bundle.doubt)
    }
    if let root = source.generatedManifest { own.append(manifests.add(root, to: owner)) }
    let declared = owner == .target(bundle.name) ? [] : own.flatMap(\.apis).map(\.category.value)
    bundles[position].units.append(unit)
    bundles[position].target.uses += unit.uses.map {
      var use = $0
      (use.library, use.declaredByLibrary) = (isOwnCode ? nil : source.name, declared)
      return use
    }
    for case .file(let path) in source.links.filter({ $0.applies(to: build.platform) }).map(\.value)
    where !unit.filter.leavesOut(path) {
      chargeBinary(at: path, declaredBeside: declared, to: position, build)
    }
    if isOwnCode {
      let installed =
        source.product.isExecutable ? dependencies.pods(near: source.folder)?.looseManifests(in: source.name) : nil
      bundles[position].target.overwritingManifests = (installed ?? []) + ScriptPhases.looseManifests(in: source)
    }
    if source.origin == .pod, !isOwnCode || source.vendor == nil {
      bundles[position].target.overwritingManifests += source.looseManifests.map {
        Located(source.name, at: Location(path: $0))
      }
    }
    guard source.vendor == nil else {
      return dependencies.noteFiles(of: source, hasManifest: !own.isEmpty, hosts: unit.addresses.map(\.value))
    }
    bundles[position].target.addresses += unit.addresses
    bundles[position].target.imports += unit.imports.filter { !workspace.modules.contains($0.value) }
  }

  /// A static library's uses are its host's, and a dynamic framework is a bundle of its own.
  private func chargeBinary(at path: String, declaredBeside: [String], to position: Int, _ build: Build) {
    guard let library = dependencies.libraries.library(at: path),
      let slice = library.slices.first(where: { $0.platform == build.platform })
    else { return }
    for gap in slice.gaps { workspace.repository.skip(gap.what, because: gap.why) }
    var target = slice.target(named: library.name)
    target.uses.removeAll { API.named($0.api)?.node["signal"] != nil }
    guard !slice.isStatic else {
      bundles[position].target.uses += target.uses.map {
        var use = $0
        (use.library, use.declaredByLibrary) = (library.name, use.declaredByLibrary + declaredBeside)
        use.doubt = use.doubt ?? "the linker may leave that part of a static library out"
        return use
      }
      return
    }
    for index in target.uses.indices {
      target.uses[index].declaredNearby = declaredBeside.keyed { $0 }.mapValues { _ in "a manifest beside it" }
    }
    (target.doubt, target.addresses) = (build.doubt, [])
    let known = bundles.firstIndex { $0.target.location == target.location && $0.target.doubt == target.doubt }
    if known == nil { bundles.append(Bundle(target: target, units: [])) }
    bundles[position].frameworks.append(known ?? bundles.count - 1)
    bundles[position].target.carries.append(target.name)
  }

  /// A bundle's units with those of every framework that it loads.
  func loadedBundles(of position: Int) -> [Int] {
    var found: [Int] = []
    var seen: Set = [position]
    var waiting = bundles[position].frameworks[...]
    while let next = waiting.popFirst() {
      guard seen.insert(next).inserted else { continue }
      found.append(next)
      waiting += bundles[next].frameworks
    }
    return found
  }

  /// The bundles for the model. An app answers for the protected APIs in its frameworks too.
  var targets: [Target] {
    bundles.indices.map { position in
      var target = bundles[position].target
      guard target.isExecutable, target.kind != .appExtension else { return target }
      for framework in loadedBundles(of: position).map({ bundles[$0].target }) {
        target.uses += framework.uses.map {
          var use = $0
          (use.isInFramework, use.library) = (true, use.library ?? framework.name)
          return use
        }
      }
      return target
    }
  }
}

/// What the text of a target's script phases shows.
enum ScriptPhases {
  /// The pods whose manifest CocoaPods copies to the top of the bundle, where it replaces the target's own.
  static func looseManifests(in target: BuildTarget) -> [Located<String>] {
    target.scripts.split(separator: "\n").compactMap(pod).map { Located($0, at: target.location) }
  }

  static func pod(withLooseManifest path: Substring) -> String? {
    guard path.hasPrefix("${PODS_ROOT}/"), path.hasSuffix("/PrivacyInfo.xcprivacy"), !path.contains(".bundle/") else {
      return nil
    }
    return Paths.components(String(path)).dropFirst().first { $0 != ".." && $0 != "node_modules" }
  }
}
