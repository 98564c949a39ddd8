import LintDocuments
import LintModel
import LintReaders
import LintSupport

/// The targets and products of a `Package.swift`.
struct SwiftPackage {
  let path: String
  private(set) var targets: [BuildTarget] = []
  /// The names of the targets in each library product.
  private(set) var products: [String: [String]] = [:]
  private(set) var remotePackages: [Dependency] = []

  var folder: String { Paths.folder(of: path) }

  /// `vendor` is set for a checkout of someone else's package.
  init?(_ path: String, vendor: String? = nil, in repository: Repository) {
    guard let file = repository.source(Self.newest(of: path, in: repository), in: .swift),
      file.tokens.contains(where: { $0.word == "PackageDescription" })
    else { return nil }
    self.path = path
    let package = LiteralReader(helpers: []).variables(of: file)?["package"] ?? .unknown(at: Location(path: path))
    remotePackages = package.items("dependencies").compactMap { dependency in
      dependency["url"]?.located.map {
        Dependency(repository: $0.value, version: dependency.text("exact"), at: $0.location)
      }
    }
    let listed = package["targets"]?.asList ?? []
    targets = listed.compactMap { target($0, of: package, in: repository) }
    if package.isUnknown || targets.count < listed.count { guessTargets(in: repository) }
    for product in package.items("products") { add(product) }
    let local = package.items("dependencies").compactMap { $0.text("path") }.map { Paths.join(folder, $0) }
    for index in targets.indices {
      targets[index].vendor = vendor
      targets[index].project = path
      targets[index].localPackages = local
    }
  }

  /// A current toolchain takes the manifest with the highest tools version, which may be a `Package@swift-X.swift`.
  private static func newest(of path: String, in repository: Repository) -> String {
    let folder = Paths.folder(of: path)
    let others = repository.tree.entries(in: folder).map(\.name).filter { $0.matches(glob: "Package@swift-*.swift") }
    guard !others.isEmpty else { return path }
    let versions = ([path] + others.map { Paths.join(folder, $0) }).compactMap { path -> (String, Version)? in
      let line = repository.lines(path)?.first { $0.lowercased().contains("swift-tools-version") } ?? ""
      return Version(String(line.drop { $0 != ":" }.dropFirst().prefix { $0 != ";" })).map { (path, $0) }
    }
    return versions.max { $0.1 < $1.1 }?.0 ?? path
  }

  private mutating func add(_ product: Node) {
    guard let name = product["name"]?.located else { return }
    let members = product.texts("targets")
    if product.call == "iOSApplication" {
      for index in targets.indices where members.contains(targets[index].name) {
        targets[index].product = .app
        targets[index].plist = InfoPlist(at: name.location)
        targets[index].plist?.isUnread = true
      }
    } else if product.call == "library", product["type"]?.call == "dynamic" {
      // The framework takes the product's name, which one of its targets may have too.
      if let same = targets.firstIndex(where: { $0.name == name.value }) {
        targets[same].product = .framework
        targets[same].links += members.filter { $0 != name.value }.map { .init(.target($0, project: path)) }
      } else {
        var framework = BuildTarget(
          name: name.value, product: .framework, origin: .package, at: name.location, folder: folder)
        framework.links = members.map { .init(.target($0, project: path)) }
        targets.append(framework)
      }
      products[name.value] = [name.value]
    } else if product.call == "library" {
      products[name.value] = members
    }
  }

  private func target(_ node: Node, of package: Node, in repository: Repository) -> BuildTarget? {
    guard let name = node["name"]?.located else { return nil }
    let isLibrary = node.call == "target" || node.call == "binaryTarget"
    var target = BuildTarget(
      name: name.value, product: isLibrary ? .staticLibrary : .unshipped, origin: .package, at: name.location,
      folder: folder)
    if node.call == "binaryTarget" {
      target.links = node.text("path").map { [.init(.file(Paths.join(folder, $0)))] } ?? []
      if node.text("path") == nil {
        target.unread = [NotChecked(name.value, why: "it is a binary target that is not in the repository")]
      }
      return target
    }
    let usual = ["Sources", "Source", "src", "srcs", "Tests"].map { Paths.join(folder, $0 + "/" + name.value) }
    let root =
      node.text("path").map { Paths.join(folder, $0) } ?? usual.lazy.compactMap(repository.tree.directory).first
      ?? Paths.join(
        folder, package.items("targets").count { $0.call == "target" } == 1 ? "Sources" : "Sources/" + name.value)
    let excluded = node.texts("exclude").map { Glob(Paths.join(root, $0)) }
    let resources = node.items("resources").compactMap(\.wrappedText).flatMap {
      repository.tree.files(under: Paths.join(root, $0))
    }
    let folders = node["sources"]?.isList == true ? node.texts("sources").map { Paths.join(root, $0) } : [root]
    let copied = Set(resources)
    target.sourceRoots = folders.filter { repository.tree.file($0) == nil }
    target.add(
      files: folders.flatMap { repository.tree.files(under: $0, entering: Folders.isGroup) }.filter { file in
        BuildTarget.isCompiled(file) && !copied.contains(file) && !excluded.contains { $0.covers(file) }
      })
    let isGuessed = node["resources"]?.hasUnknown == true
    target.add(files: (isGuessed ? repository.tree.files(under: root) : resources).filter(BuildTarget.isManifest))
    target.links = node.items("dependencies").compactMap(link)
    target.linksByImport = node["dependencies"]?.hasUnknown ?? false
    addSettings(of: node, at: root, in: package, to: &target)
    return target
  }

  private func addSettings(of node: Node, at root: String, in package: Node, to target: inout BuildTarget) {
    let platforms = package.items("platforms").compactMap { $0.call.flatMap(Platform.init(spelling:)) }
    let searched = node.items("cSettings") + node.items("cxxSettings")
    let headers = searched.filter { $0.call == "headerSearchPath" }.compactMap(\.wrappedText)
    let folders = (headers + [node.text("publicHeadersPath") ?? "include"]).map {
      "\"\(BuildSettings.anchored(Paths.join(root, $0)))\""
    }
    target.set("HEADER_SEARCH_PATHS", to: folders.joined(separator: " "))
    target.set(
      "SUPPORTED_PLATFORMS", to: platforms.isEmpty || platforms.contains(.iOS) ? "iphoneos" : platforms[0].sdkName)
    for (key, setting) in [
      ("swiftSettings", "SWIFT_ACTIVE_COMPILATION_CONDITIONS"), ("cSettings", "GCC_PREPROCESSOR_DEFINITIONS"),
    ] {
      if node[key]?.hasUnknown == true { target.incomplete.insert("") }
      target.set(setting, to: "SWIFT_PACKAGE")
      for define in node.items(key) where define.call == "define" {
        let condition = define.entries.first { $0.value.call == "when" }?.value
        guard let name = define.text("0"), condition?["configuration"]?.call != "debug" else { continue }
        let value = "$(inherited) \(name)" + (define["to"].map { $0.isNull ? "" : "=" + ($0.text ?? "unknown") } ?? "")
        for suffix in Self.platforms(of: condition)?.map({ "[sdk=\($0.sdkName)*]" }) ?? [""] {
          target.set(setting + suffix, to: value)
        }
      }
    }
  }

  private static func platforms(of condition: Node?) -> Set<Platform>? {
    condition?["platforms"].map { Set($0.items.compactMap(\.call).compactMap(Platform.init(spelling:))) }
  }

  private func link(_ node: Node) -> BuildTarget.Member<BuildTarget.Link>? {
    guard let name = node.text ?? node.text("name") else { return nil }
    let identity = node.text("package") ?? name
    let remote = remotePackages.first { $0.name.lowercased() == identity.lowercased() }?.repository
    return .init(.product(name, package: remote), platforms: Self.platforms(of: node["condition"]))
  }

  /// Where the list of targets is computed, each folder of `Sources` is taken as one.
  private mutating func guessTargets(in repository: Repository) {
    repository.skip(path, because: "its targets are not all literal, so each folder of Sources is taken as one")
    let sources = Paths.join(folder, "Sources")
    for entry in repository.tree.entries(in: sources)
    where entry.isFolder && !targets.contains(where: { $0.name == entry.name }) {
      var target = BuildTarget(
        name: entry.name, product: .staticLibrary, origin: .package, at: Location(path: path), folder: folder)
      target.add(files: repository.tree.files(under: Paths.join(sources, entry.name)))
      target.linksByImport = true
      target.incomplete = [""]
      target.set("SWIFT_ACTIVE_COMPILATION_CONDITIONS", to: "SWIFT_PACKAGE")
      targets.append(target)
      products[entry.name] = [entry.name]
    }
  }
}
