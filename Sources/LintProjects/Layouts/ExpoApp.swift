import LintCatalog
import LintDocuments
import LintModel
import LintSupport

/// Reads an Expo app that has no `ios` folder: its Info.plist and manifest come from `app.json` and config plugins.
enum ExpoApp {
  static func targets(in repository: Repository) -> [BuildTarget] {
    repository.files(named: "package.json").flatMap { path -> [BuildTarget] in
      guard let root = repository.json(path), let packages = root["dependencies"], let expo = packages.entry("expo")
      else { return [] }
      let folder = Paths.folder(of: path)
      let first = { (names: [String]) in names.lazy.compactMap { repository.tree.file(Paths.join(folder, $0)) }.first }
      let document = first(["app.config.json", "app.json"]).flatMap(repository.json)
      let script = first(["app.config.ts", "app.config.js"])
      guard document != nil || script != nil else { return [] }
      let config = document.map { $0["expo"] ?? $0 } ?? Node(.null, at: expo.location)
      var target = BuildTarget(
        name: config.text("name") ?? Paths.name(of: folder.isEmpty ? repository.tree.name : folder), product: .app,
        origin: .generator, at: config["name"]?.location ?? config.location, folder: folder)
      target.plist = plist(of: config, packages: packages, isFinal: script == nil)
      target.plist?.translations = translations(of: config, in: folder, repository: repository)
      if script == nil, config["platforms"]?.isList == true, !config.texts("platforms").contains("ios") {
        target.doubt = "its `platforms` leave iOS out"
      }
      target.set("MARKETING_VERSION", to: config.text("version"))
      target.set("PRODUCT_BUNDLE_IDENTIFIER", to: config["ios"]?.text("bundleIdentifier"))
      target.entitlements = config["ios"]?["entitlements"]
      target.generatedManifest = config["ios"]?["privacyManifests"].flatMap(manifest)
      if let script {
        target.plist?.isUnread = true
        target.hasScriptedEntitlements = true
        if repository.lines(script)?.contains(where: { $0.has("privacyManifests") }) == true {
          target.manifestDoubt = "\(Paths.name(of: script)) gives it a manifest, which was not read"
        }
        repository.skip(script, because: "it is a program, so the Info.plist that it makes is not known")
      }
      let plugin = plugins(in: config).first { $0.name.value == ExpoExtensions.package }
      let isInstalled = (packages[ExpoExtensions.package] ?? root["devDependencies"]?[ExpoExtensions.package]) != nil
      guard plugin != nil || script != nil && isInstalled else { return [target] }
      let extensions = ExpoExtensions(repository: repository).targets(of: &target, options: plugin?.options)
      return [target] + extensions
    }
  }

  private static func plugins(in config: Node) -> [(name: Located<String>, options: Node?)] {
    config.items("plugins").compactMap { plugin in
      (plugin.items.first ?? plugin).located.map { ($0, plugin.items.dropFirst().first) }
    }
  }

  /// `isFinal` says that no script changes the configuration.
  private static func plist(of config: Node, packages: Node, isFinal: Bool) -> InfoPlist {
    let stated = config["ios"]?["infoPlist"]
    var plist = stated.map(InfoPlist.init) ?? InfoPlist(at: config["ios"]?.location ?? config.location)
    let listed = plugins(in: config)
    let automatic = packages.entries.filter { entry in
      Plugin.named(entry.key, in: "npm")?.isAutomatic == true && !listed.contains { $0.name.value == entry.key }
    }
    for (name, options) in listed + automatic.map({ (Located($0.key, at: $0.location), nil) }) {
      guard let plugin = Plugin.named(name.value, in: "npm") else {
        plist.doubt = "a config plugin may add it"
        continue
      }
      let version = ScriptPackage.lowestVersion(in: packages.text(name.value))
      for (option, key, gate) in plugin.options(at: version) where gate.map({ options?.flag($0) == true }) ?? true {
        let given = options?[option]
        if given?.boolean == false, plugin.onFalse != .writesDefault {
          if plugin.onFalse == .deletes { plist.entries[key] = nil }
        } else if let given, given.string?.isEmpty == false {
          plist.entries[key] = Node.Entry(key: key, location: given.location, value: given)
          plist.unresolved.remove(key)
        } else if plugin.hasDefaults, plist[key]?.string?.isEmpty != false, !plist.unresolved.contains(key) {
          let text = isFinal ? plugin.defaultText(for: key) : nil
          let value = text.map { Node(.string($0), at: name.location) } ?? .unknown(at: name.location)
          plist.entries[key] = Node.Entry(key: key, location: name.location, value: value)
          if text == nil { plist.unresolved.insert(key) }
        }
      }
    }
    return plist
  }

  /// Each locale is a mapping or the path of one. Its keys for iOS stand at its top, or under `ios`.
  private static func translations(of config: Node, in folder: String, repository: Repository) -> [InfoPlist
    .Translation]
  {
    (config["locales"]?.entries ?? []).flatMap { locale -> [InfoPlist.Translation] in
      let strings = locale.value.text.map { repository.json(Paths.join(folder, $0)) } ?? locale.value
      let entries = (strings?["ios"]?.entries ?? []) + (strings?.entries ?? [])
      return entries.filter { $0.value.text != nil }.uniqued(by: \.key).map {
        InfoPlist.Translation(key: $0.key, language: locale.key, value: $0.value)
      }
    }
  }

  /// Expo writes Apple's four keys and no other, and merges the entries of one type.
  private static func manifest(_ stated: Node) -> Node? {
    let keys = [ManifestKey.tracking, ManifestKey.domains, ManifestKey.dataTypes, ManifestKey.apiTypes]
    let entries = stated.entries.filter { keys.contains($0.key) && !$0.value.isNull }.map { entry in
      var entry = entry
      if entry.value.isList { entry.value.value = .list(merged(entry.value.items)) }
      return entry
    }
    return stated.isMap ? Node(.map(entries), at: stated.location) : nil
  }

  private static func merged(_ items: [Node]) -> [Node] {
    let identity = { (item: Node) in item.text ?? item.text(ManifestKey.apiType) ?? item.text(ManifestKey.dataType) }
    let groups = Dictionary(grouping: items, by: identity)
    return items.uniqued(by: identity).map { first in
      guard first.isMap, let group = groups[identity(first)], group.count > 1 else { return first }
      let entries = first.entries.map { entry in
        var entry = entry
        if entry.value.isList { entry.value.value = .list(group.flatMap { $0.items(entry.key) }.uniqued(by: \.text)) }
        return entry
      }
      return Node(.map(entries), at: first.location)
    }
  }
}
