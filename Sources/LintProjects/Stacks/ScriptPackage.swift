import LintCatalog
import LintDocuments
import LintModel
import LintReaders
import LintSupport

/// The `pubspec.yaml` or `package.json` that an app belongs to. The nearest one bounds it.
struct ScriptPackage {
  let manager: Dependency.Manager
  let folder: String
  let manifest: Node
  private let repository: Repository
  private var pins: Deferred<Result<[String: String], any Error>>?

  /// Nil for a native app, beside which such a file serves only tools.
  init?(around start: String, in repository: Repository) {
    self.repository = repository
    for folder in Paths.withAncestors(start) + [".."] {
      if let pubspec = repository.tree.file(Paths.join(folder, "pubspec.yaml")) {
        guard let root = repository.read(pubspec, parse: { try YAMLParser.parse($0, path: $1) }) else { return nil }
        self.folder = folder
        manager = .pub
        manifest = root
        return
      }
      if let lockfile = repository.tree.file(Paths.join(folder, "pubspec.lock")) {
        self.folder = folder
        manager = .pub
        manifest = Node(.null, at: Location(path: lockfile))
        return
      }
      guard let root = repository.tree.file(Paths.join(folder, "package.json")).flatMap(repository.json) else {
        continue
      }
      guard Self.isApp(root) else { return nil }
      self.folder = folder
      manager = .npm
      manifest = root
      return
    }
    return nil
  }

  static func isApp(_ manifest: Node) -> Bool {
    BuildFacts.stacks("hosts").contains { manifest["dependencies"]?[$0] != nil }
      || manifest["cordova"]?.texts("platforms").contains("ios") == true
      || manifest["devDependencies"]?["@capacitor/ios"] != nil
  }

  /// Nil for a range that spans major versions.
  static func lowestVersion(in range: String?) -> String? {
    range.map { String($0.trimmed.drop { "^~=".contains($0) }) }.flatMap {
      Version($0) == nil || $0.contains(" ") ? nil : $0
    }
  }

  /// What it asks for. Cordova keeps its plugins among the tools.
  var requirements: [Node.Entry] {
    let plugins = manifest["cordova"]?["plugins"]?.entries ?? []
    let tools = (manifest["devDependencies"]?.entries ?? []).filter { tool in plugins.contains { $0.key == tool.key } }
    return ((manifest["dependencies"]?.entries ?? []) + tools + plugins).uniqued(by: \.key).filter {
      $0.value["sdk"] == nil
    }
  }

  /// The purpose string that react-native-google-mobile-ads writes into the Info.plist as the app is built.
  var trackingString: Node.Entry? {
    let name = "react-native-google-mobile-ads"
    guard manifest["dependencies"]?[name] != nil,
      let config = repository.tree.file(Paths.join(folder, "app.json")).flatMap(repository.json),
      let entry = config[name]?.entry("user_tracking_usage_description")
    else { return nil }
    return Node.Entry(key: Permission.trackingKey, location: entry.location, value: entry.value)
  }

  /// Its own, or that of the workspace that it is a member of.
  var lockfile: String? {
    let isMember = manager == .npm || manifest.text("resolution") == "workspace"
    let names = manager == .npm ? NodeLockfile.names : ["pubspec.lock"]
    return (isMember ? Paths.withAncestors(folder) : [folder]).lazy.flatMap { folder in
      names.compactMap { repository.tree.file(Paths.join(folder, $0)) }
    }.first
  }

  /// `readLockfile` gives the pins of a `pubspec.lock`.
  func dependencies(readLockfile: (String) -> [Dependency]) -> [Dependency] {
    if manager == .pub, let lockfile, Paths.folder(of: lockfile) == folder {
      // A lockfile that is out of date lacks what was added since.
      let pins = readLockfile(lockfile)
      return pins + stated(versions: [:]).filter { package in !pins.contains { $0.name == package.name } }
    }
    guard manager == .npm else {
      let versions = (lockfile.map(readLockfile) ?? []).keyed(by: \.name).compactMapValues(\.version)
      return withLocalPackages.flatMap { $0.stated(versions: versions) }.uniqued(by: \.name)
    }
    guard let lockfile else { return stated(versions: [:]) }
    let versions = repository.read(lockfile) { try (pins ?? parsing($0, ofLockfile: $1)).valueAfterHelping.get() }
    return stated(versions: versions ?? [:])
  }

  /// Has a spare core parse npm's lockfile, which is often the largest file. A fault is reported when it is asked for.
  mutating func preparePins() {
    guard manager == .npm, let lockfile, let bytes = try? repository.tree.folder.read(lockfile) else { return }
    pins = parsing(bytes, ofLockfile: lockfile)
    pins?.prepare()
  }

  private func parsing(_ bytes: [UInt8], ofLockfile path: String) -> Deferred<Result<[String: String], any Error>> {
    let ranges = requirements.keyed(by: \.key).compactMapValues(\.value.text)
    let member = Paths.relative(folder, from: Paths.folder(of: path))
    return Deferred { Result { try NodeLockfile.versions(bytes, path: path, ranges: ranges, member: member) } }
  }

  /// Itself, and the repository's Dart packages that it depends on by path.
  private var withLocalPackages: [ScriptPackage] {
    var (found, next) = ([self], 0)
    while next < found.count {
      let package = found[next]
      next += 1
      for path in package.requirements.compactMap({ $0.value.text("path") }) {
        guard let pubspec = repository.tree.file(Paths.join(Paths.join(package.folder, path), "pubspec.yaml")),
          let local = ScriptPackage(around: Paths.folder(of: pubspec), in: repository),
          !found.contains(where: { $0.folder == local.folder })
        else { continue }
        found.append(local)
      }
    }
    return found
  }

  private func stated(versions: [String: String]) -> [Dependency] {
    requirements.map { entry in
      var package = Dependency(name: entry.key, manager: manager, version: versions[entry.key], at: entry.location)
      package.isDirect = true
      package.lowestVersion = Self.lowestVersion(in: entry.value.text)
      return package
    }
  }
}
