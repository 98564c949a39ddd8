import LintCatalog
import LintDocuments
import LintScan
import LintSupport
import LintSyntax

/// Imports as Metro and web bundlers resolve them for iOS.
final class ScriptImports: ImportRules {
  private static let endings = BuildFacts.stacks("script_endings")
  private static let assets = Set(BuildFacts.stacks("assets"))

  let candidates: [String]
  private let package: ScriptPackage
  /// By each path that an import may give for it.
  private let scripts: [String: String]
  private let declared: Set<String>
  /// The folder and main file of each package in the repository, by name.
  private var neighbours: [String: (folder: String, main: String?)] = [:]
  /// The `paths` of its `tsconfig.json`, each without its `*`.
  private var aliases: [(prefix: String, folder: String)] = []

  /// What is not relative leads to the same place from every file.
  private var resolved: [Word: ImportTarget] = [:]

  init(_ package: ScriptPackage, in repository: Repository) {
    self.package = package
    let paths = repository.files.filter { Language(path: $0) == .script }
    declared = Set(
      ["dependencies", "devDependencies", "peerDependencies"].flatMap { package.manifest[$0]?.entries ?? [] }.map(\.key)
    )
    let isPlainMetro = declared.contains("react-native") && !declared.contains("expo")
    let scripts = Self.index(paths, trying: (isPlainMetro ? BuildFacts.stacks("metro_endings") : []) + Self.endings)
    self.scripts = scripts
    let manifests = repository.files(named: "package.json")
    let folders = Set(manifests.map(Paths.folder))
    let hasOwnSources = paths.contains { Paths.isInside($0, Paths.join(package.folder, "src")) }
    let unshippedKinds = BuildFacts.stacks("unshipped_scripts")
    let unshipped = Set(BuildFacts.stacks("unshipped_folders")).subtracting(hasOwnSources ? [] : ["www", "public"])
    candidates = paths.sorted().filter { path in
      guard Paths.withAncestors(Paths.folder(of: path)).first(where: folders.contains) ?? "" == package.folder else {
        return false
      }
      let top = Paths.components(Paths.relative(path, from: package.folder)).dropLast().first ?? ""
      let base = Paths.join(Paths.folder(of: path), Paths.stem(of: path))
      return !unshipped.contains(top) && !Folders.isForTests(path)
        && !unshippedKinds.contains(Paths.fileExtension(of: base))
        && Self.file(base, among: scripts).map { $0 == path } ?? true
    }
    for path in manifests where Paths.folder(of: path) != package.folder && !Folders.isAside(path) {
      guard let manifest = repository.json(path), let name = manifest.text("name") else { continue }
      neighbours[name] = (Paths.folder(of: path), manifest.text("react-native") ?? manifest.text("main"))
    }
    for name in ["tsconfig.json", "tsconfig.app.json", "jsconfig.json"] {
      guard let path = repository.tree.file(Paths.join(package.folder, name)),
        let file = repository.source(path, in: .script)
      else { continue }
      aliases += Self.aliases(in: file, folder: package.folder)
    }
  }

  /// The file may have comments and trailing commas, so its tokens are read.
  private static func aliases(in file: SourceFile, folder: String) -> [(prefix: String, folder: String)] {
    func value(of key: String) -> Int? {
      file.tokens.indices.first { file[$0].kind == .text && file.text(at: $0) == key }.map { $0 + 2 }
    }
    let base = Paths.join(folder, value(of: "baseUrl").map(file.text) ?? "")
    guard let open = value(of: "paths"), file[open].isSymbol("{") else { return [("", base)] }
    let bare = { (index: Int) in String(file.text(at: index).prefix { $0 != "*" }) }
    return file.arguments(from: open).map { (bare($0.lowerBound), Paths.join(base, bare($0.lowerBound + 3))) } + [
      ("", base)
    ]
  }

  private static func file(_ path: String, among scripts: [String: String]) -> String? {
    // TypeScript writes `.js` for its own files.
    scripts[path] ?? (path.hasSuffix(".js") ? scripts[String(path.dropLast(3))] : nil)
  }

  /// A whole name comes before one with no ending, and that before a folder's `index`.
  private static func index(_ paths: [String], trying endings: [String]) -> [String: String] {
    let bare = endings.uniqued().flatMap { ending in
      paths.filter { $0.hasSuffix(ending) }.map { (String(Substring($0.utf8.dropLast(ending.utf8.count))), $0) }
    }
    let folders = bare.filter { Paths.name(of: $0.0) == "index" }.map { (Paths.folder(of: $0), $1) }
    return Dictionary(paths.map { ($0, $0) } + bare + folders) { first, _ in first }
  }

  func entries(among files: [ScannedFile]) -> [String] {
    guard declared.isDisjoint(with: BuildFacts.stacks("implicit_importers")) else { return [] }
    let named = (BuildFacts.stacks("entries") + (package.manifest.text("main").map { [$0] } ?? [])).compactMap {
      Self.file(Paths.join(package.folder, $0), among: scripts)
    }
    let routes = declared.isDisjoint(with: BuildFacts.stacks("routers")) ? [] : BuildFacts.stacks("route_folders")
    let own = Set(candidates)
    return named.filter(own.contains)
      + candidates.filter { path in routes.contains { Paths.isInside(path, Paths.join(package.folder, $0)) } }
  }

  func resolve(_ module: String, from path: String) -> ImportTarget {
    let isRelative =
      module.hasPrefix(".") || path.hasSuffix(".html") && !declared.contains(Paths.packageName(ofImport: module))
    guard !isRelative else { return resolve(module, relativeTo: path) }
    let target = resolved[Word(module)] ?? resolve(module, relativeTo: nil)
    resolved[Word(module)] = target
    return target
  }

  private func resolve(_ module: String, relativeTo path: String?) -> ImportTarget {
    let (name, isRelative) = (Paths.packageName(ofImport: module), path != nil)
    guard !module.has(":"), isRelative || !declared.contains(name) || neighbours[name] != nil else {
      return .outside
    }
    var places: [String] = []
    if let path {
      places = [Paths.join(Paths.folder(of: path), module.hasPrefix("/") ? String(module.dropFirst()) : module)]
    } else {
      places = aliases.filter { module.hasPrefix($0.prefix) }.map {
        Paths.join($0.folder, String(module.dropFirst($0.prefix.count)))
      }
      // Aliases that a bundler's own script sets up mostly stand for the top folder or `src`.
      let rest = String(module.drop { "@~#$/".contains($0) })
      places += ["src", ""].map { Paths.join(Paths.join(package.folder, $0), rest) }
    }
    if let neighbour = neighbours[name], !isRelative {
      let inner = String(module.dropFirst(name.count + 1))
      places =
        (inner.isEmpty ? [neighbour.main ?? "", "src", ""] : [inner, "src/" + inner]).map {
          Paths.join(neighbour.folder, $0)
        } + places
    }
    if let file = places.lazy.compactMap({ Self.file($0, among: self.scripts) }).first { return .file(file) }
    return Self.assets.contains(Paths.fileExtension(of: module))
      || declared.contains(name) && neighbours[name] == nil ? .outside : .unknown
  }
}
