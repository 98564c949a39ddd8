import LintScan
import LintSupport
import LintSyntax

/// How one language finds the files of an app.
protocol ImportRules {
  /// The package's files that may ship.
  var candidates: [String] { get }
  /// Those from which all the others are imported. Empty if they are not known.
  func entries(among files: [ScannedFile]) -> [String]
  func resolve(_ module: String, from path: String) -> ImportTarget
}

enum ImportTarget: Equatable {
  case file(String)
  /// A package, or a file that holds no code.
  case outside
  /// It may be one of the app's files.
  case unknown
}

/// Follows imports from an app's entry points. Where one cannot be followed, every file of the package counts.
struct ImportWalk {
  let rules: any ImportRules
  let store: SourceStore

  func code() -> CodeSet {
    let entries = rules.entries(among: store.scan(rules.candidates, reporting: false))
    var seen: Set<String> = []
    let reached = walk(from: entries, skipping: &seen)
    let isClosed = reached.isClosed && !entries.isEmpty
    let files = reached.files + (isClosed ? [] : walk(from: rules.candidates, skipping: &seen).files)
    return CodeSet(files.sorted { $0.scan.path < $1.scan.path }, isClosed: isClosed, entryPaths: Set(entries))
  }

  private func walk(from start: [String], skipping seen: inout Set<String>) -> CodeSet {
    var files: [CompiledFile] = []
    var isClosed = true
    var latest = start.filter { seen.insert($0).inserted }
    while !latest.isEmpty {
      var next: [String] = []
      for scan in store.scan(latest) {
        var imports: [String: String] = [:]
        for module in scan.modules.all.map(\.value) {
          let target = rules.resolve(module, from: scan.path)
          isClosed = isClosed && target != .unknown
          guard case .file(let path) = target else { continue }
          imports[module] = path
          if seen.insert(path).inserted { next.append(path) }
        }
        isClosed = isClosed && !scan.modules.isOpen
        files.append(CompiledFile(scan, conditions: BuildConditions(platform: .iOS), imports: imports))
      }
      latest = next
    }
    return CodeSet(files, isClosed: isClosed)
  }
}
