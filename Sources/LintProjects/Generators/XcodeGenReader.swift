import LintDocuments
import LintModel
import LintReaders
import LintSupport

/// Reads the targets that XcodeGen would make from a spec.
struct XcodeGenReader {
  let spec: XcodeGenSpec
  let repository: Repository

  /// The specs that no other includes.
  static func specs(in repository: Repository) -> [XcodeGenSpec] {
    let usual = (repository.files(named: "project.yml") + repository.files(named: "project.yaml"))
      .compactMap { XcodeGenSpec($0, in: repository) }
    return outermost(usual) + otherSpecs(besides: usual, in: repository)
  }

  private static func outermost(_ specs: [XcodeGenSpec]) -> [XcodeGenSpec] {
    let included = Set(specs.flatMap { $0.files.dropFirst() })
    return specs.filter { !included.contains($0.files[0]) && $0.root["targets"]?.isMap == true }
  }

  /// XcodeGen's `--spec` takes any name. Beside a spec of the usual name, others are taken for its variants.
  private static func otherSpecs(besides usual: [XcodeGenSpec], in repository: Repository) -> [XcodeGenSpec] {
    let (folders, read) = (Set(usual.map(\.folder)), Set(usual.flatMap(\.files)))
    let paths = repository.files.filter { path in
      ["yml", "yaml"].contains(Paths.fileExtension(of: path)) && Paths.stem(of: path).hasWord("project", "xcodegen")
        && !folders.contains(Paths.folder(of: path)) && !read.contains(path)
        && (try? repository.tree.folder.read(path))?.offset(of: Array("targets:".utf8)) != nil
    }
    return outermost(paths.compactMap { XcodeGenSpec($0, in: repository) }).filter { spec in
      spec.root.text("name") != nil
        && spec.root["targets"]?.entries.contains { spec.target($0).text("type") != nil } == true
    }
  }

  var remotePackages: [Dependency] {
    (spec.root["packages"]?.entries ?? []).compactMap { package in
      let version = package.value.text("exactVersion") ?? package.value.text("version")
      return address(of: package.key).map { Dependency(repository: $0, version: version, at: package.location) }
    }
  }

  private func address(of package: String) -> String? {
    let node = spec.root["packages"]?[package]
    return node?.text("url") ?? node?.text("github").map { "github.com/" + $0 }
  }

  /// Each configuration, with `debug` or `release`.
  private var configurations: [(name: String, type: String)] {
    spec.root["configs"]?.entries.map { ($0.key, $0.value.text ?? "release") } ?? [
      ("Debug", "debug"), ("Release", "release"),
    ]
  }

  var targets: [BuildTarget] {
    (spec.root["targets"]?.entries ?? []).flatMap { entry in
      let node = spec.target(entry)
      guard let platforms = node["platform"], platforms.isList else {
        return [target(entry.key, node, at: entry.location)]
      }
      return platforms.items.compactMap(\.text).map { platform in
        let suffix = (node.text("platformSuffix") ?? "_${platform}").replacing("${platform}", with: platform)
        return target(
          entry.key + suffix, node.substituting([("platform", platform)]), at: entry.location, platform: platform)
      }
    }
  }

  private func target(_ name: String, _ node: Node, at location: Location, platform: String? = nil) -> BuildTarget {
    var target = BuildTarget(
      name: name, product: BuildTarget.Product(type: node.text("type") ?? ""), origin: .generator, at: location,
      folder: spec.folder)
    target.project = spec.files[0]
    target.configurations = configurations.map(\.name)
    let spellings = (platform ?? node.text("platform")).map { [$0] } ?? []
    let platforms = (spellings + node.texts("supportedDestinations")).compactMap(Platform.init(spelling:))
    target.set("SUPPORTED_PLATFORMS", to: platforms.map(\.sdkName).joined(separator: " "))
    for configuration in configurations where configuration.type == "debug" {
      target.settings.append(
        Setting("SWIFT_ACTIVE_COMPILATION_CONDITIONS", value: "DEBUG", at: location, configuration: configuration.name))
    }
    for owner in [spec.root["options"], node] {
      guard let versions = owner?["deploymentTarget"] else { continue }
      for platform in platforms {
        target.set(platform.deploymentSetting, to: versions.text ?? versions.text(platform.title))
      }
    }
    addSettings(of: spec.root, to: &target)
    for source in node["sources"]?.asList ?? [] { add(source, to: &target) }
    target.links = node.items("dependencies").flatMap(links)
    target.localPackages = (spec.root["packages"]?.entries ?? []).compactMap { spec.path($0.value["path"]) }
    addSettings(of: node, to: &target)
    addGeneratedFiles(of: node, to: &target)
    let scripts = ["preBuildScripts", "postCompileScripts", "postBuildScripts"].flatMap(node.items)
    target.scripts = scripts.compactMap { $0.text("script") }.joined(separator: "\n")
    let schemes = (spec.root["schemes"]?.entries ?? []).filter { $0.value["build"]?["targets"]?[name] != nil }
    target.setArchives(
      schemes.compactMap { scheme in scheme.value["archive"]?.text("config").map { (scheme.key, $0) } })
    return target
  }

  private func addSettings(of owner: Node, to target: inout BuildTarget) {
    for file in owner["configFiles"]?.entries ?? [] {
      if let path = spec.path(file.value) { target.add(XCConfig(path, of: spec.folder, in: repository), for: file.key) }
    }
    target.settings += settings(owner["settings"], configuration: nil, depth: 0)
  }

  private func settings(_ node: Node?, configuration: String?, depth: Int) -> [Setting] {
    guard let node, depth < 6 else { return [] }
    guard ["base", "configs", "groups"].contains(where: { node[$0] != nil }) else {
      return Setting.all(in: node, configuration: configuration)
    }
    let groups = node.texts("groups").prefix(16).flatMap {
      settings(spec.root["settingGroups"]?[$0], configuration: configuration, depth: depth + 1)
    }
    // A key stands for the configuration of that name, or else for all whose names contain it.
    let specific = (node["configs"]?.entries ?? []).flatMap { entry in
      let names = configurations.map(\.name).filter { $0.lowercased().contains(entry.key.lowercased()) }
      return (names.contains(entry.key) ? [entry.key] : names).flatMap {
        settings(entry.value, configuration: $0, depth: depth + 1)
      }
    }
    return groups + Setting.all(in: node["base"], configuration: configuration) + specific
  }

  private func addGeneratedFiles(of node: Node, to target: inout BuildTarget) {
    if let info = node.entry("info") {
      let properties = (info.value["properties"]?.entries ?? []).map {
        Node.Entry(key: $0.key, location: $0.location, value: Node($0.value.plistValue, at: $0.value.location))
      }
      target.plist = InfoPlist(Node(.map(properties), at: info.location))
    } else if !target.settings.contains(where: { $0.name == "INFOPLIST_FILE" }) {
      let folders = (node["sources"]?.asList ?? []).compactMap { spec.path($0["path"] ?? $0) }
      let found = folders.flatMap { repository.tree.files(under: $0) }.first { Paths.name(of: $0) == "Info.plist" }
      if let found {
        target.settings.insert(
          Setting("INFOPLIST_FILE", value: BuildSettings.anchored(found), at: target.location), at: 0)
      }
    }
    target.entitlements = node["entitlements"]?["properties"].map { Node($0.plistValue, at: $0.location) }
  }

  private func add(_ source: Node, to target: inout BuildTarget) {
    guard let path = spec.path(source["path"] ?? source), source.text("buildPhase") != "none",
      source.text("type") != "folder"
    else { return }
    if source["optional"]?.looseBoolean != true, repository.tree.file(path) == nil { target.sourceRoots.append(path) }
    let globs = { (key: String) in source.texts(key).map { Glob(Paths.join(path, $0)) } }
    let (excludes, includes) = (globs("excludes"), globs("includes"))
    let files = repository.tree.files(under: path, entering: Folders.isGroup).filter { file in
      !excludes.contains { $0.covers(file) } && (includes.isEmpty || includes.contains { $0.covers(file) })
    }
    let filters = source.texts("destinationFilters")
    target.add(files: files, platforms: filters.isEmpty ? nil : Set(filters.compactMap(Platform.init(spelling:))))
  }

  private func links(_ dependency: Node) -> [BuildTarget.Member<BuildTarget.Link>] {
    var links: [BuildTarget.Link] = []
    if let name = dependency.text("target") {
      let isLinked = dependency["link"]?.looseBoolean != false
      let (own, project) = (Paths.name(of: name), name.contains("/") ? nil : spec.files[0])
      links = [isLinked ? .target(own, project: project) : .embedded(own, project: project)]
    } else if let package = dependency.text("package") {
      let products = dependency.texts("products") + (dependency.text("product").map { [$0] } ?? [])
      links = (products.isEmpty ? [package] : products).map {
        .product($0, package: address(of: package).map(LockfileReader.repository))
      }
    } else if let path = spec.path(dependency["framework"]) {
      links = [dependency["implicit"]?.looseBoolean == true ? .built(Paths.name(of: path)) : .file(path)]
    }
    let filters = dependency.texts("destinationFilters") + dependency.texts("platforms")
    return links.map { .init($0, platforms: filters.isEmpty ? nil : Set(filters.compactMap(Platform.init(spelling:)))) }
  }
}
