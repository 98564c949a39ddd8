import LintCatalog
import LintDocuments
import LintModel
import LintSupport

/// Reads a Capacitor or Cordova app that has no iOS project.
enum WebApp {
  static func targets(in repository: Repository) -> [BuildTarget] {
    repository.files(named: "package.json").compactMap { path in
      let folder = Paths.folder(of: path)
      let first = { (names: [String]) in names.lazy.compactMap { repository.tree.file(Paths.join(folder, $0)) }.first }
      let own = first(["capacitor.config.json", "capacitor.config.ts", "capacitor.config.js", "config.xml"])
      // A script may write Cordova's config.xml, from a template of any name.
      guard let config = own ?? (isCordovaForIOS(path, in: repository) ? path : nil),
        let manifest = repository.json(path), ScriptPackage.isApp(manifest),
        !repository.files(named: "Info.plist").contains(where: { Paths.isInside($0, Paths.join(folder, "ios")) })
      else { return nil }
      let name =
        (own?.hasSuffix(".json") == true ? repository.json(config)?.text("appName") : nil) ?? manifest.text("name")
      var target = BuildTarget(
        name: name ?? repository.tree.name, product: .app, origin: .generator, at: Location(path: config),
        folder: folder)
      target.plist = InfoPlist(at: target.location)
      if config.hasSuffix(".xml") {
        target.plist?.entries = keys(in: repository.read(config, parse: XMLTag.all) ?? []).keyed(by: \.key)
        target.plist?.doubt = "a plugin may add it"
      } else {
        target.plist?.isUnread = true
        repository.skip("Info.plist of \(target.name)", because: "its iOS project is not in the repository")
      }
      return target
    }
  }

  /// A file that cannot be read is not reported here, since most are no app's. A plugin names its platforms too.
  private static func isCordovaForIOS(_ path: String, in repository: Repository) -> Bool {
    guard let bytes = try? repository.tree.folder.read(path),
      let cordova = (try? JSONParser.parse(bytes, path: path))?["cordova"]
    else { return false }
    return cordova.texts("platforms").contains("ios") && cordova["plugins"] != nil && cordova["id"] == nil
  }

  /// What Cordova's `edit-config` and `config-file` write.
  private static func keys(in tags: [XMLTag]) -> [Node.Entry] {
    zip(tags, tags.dropFirst()).compactMap { tag, value in
      guard let key = tag.name == "edit-config" ? tag["target"] : tag.name == "config-file" ? tag["parent"] : nil,
        value.name == "string"
      else { return nil }
      return Node.Entry(key: key, location: tag.location, value: Node(.string(value.text), at: value.location))
    }
  }
}
