import LintDocuments
import LintSupport
import LintSyntax

/// The audited files, and a record of those that could not be read. One bad file never stops an audit.
final class Repository {
  let tree: FileTree
  /// The project's own files: none from `Pods`, build folders or inside frameworks.
  let files: [String]
  /// The built frameworks and libraries among them.
  let binaries: [String]
  let ledger: Ledger
  /// Why each file that was asked for could not be used.
  private(set) var failures: [String: Problems] = [:]
  private let filesByName: [String: [String]]
  private var skipped: [NotChecked] = []

  init(_ folder: InputFolder) {
    tree = FileTree(folder)
    ledger = Ledger(tree)
    var frameworks: [String] = []
    files = tree.files(under: "") { path in
      if path.hasSuffix("framework"), Paths.fileExtension(of: path).hasSuffix("framework") { frameworks.append(path) }
      return Folders.holdsOwnFiles(path)
    }
    binaries = frameworks + files.filter { $0.hasSuffix(".a") }
    filesByName = Dictionary(grouping: files) { Paths.name(of: $0).lowered }
  }

  var notChecked: [NotChecked] {
    (skipped + ledger.gaps + tree.refused.sorted { $0.key < $1.key }.map { NotChecked($0.key, why: $0.value) })
      .uniqued()
  }

  func files(named name: String) -> [String] { filesByName[name.lowered] ?? [] }

  func files(withExtension suffix: String) -> [String] { files.filter { Paths.fileExtension(of: $0) == suffix } }

  /// The files that may hold an app's texts in English.
  private(set) lazy var translations: [String] = files.filter { path in
    let suffix = Paths.fileExtension(of: path)
    guard suffix == "xcstrings" || ["strings", "arb", "json"].contains(suffix) else { return false }
    let lowered = path.lowered
    guard suffix == "xcstrings" || lowered.has("en") || lowered.has("base") else { return false }
    let words = Paths.components(lowered).suffix(3).flatMap { $0.words }
    return (suffix == "xcstrings" || words.contains("en") || suffix == "strings" && words.contains("base"))
      && !Folders.isAside(path)
  }

  private var workspaces: [String: XcodeWorkspace] = [:]

  func workspace(_ path: String) -> XcodeWorkspace {
    let workspace = workspaces[path] ?? XcodeWorkspace(path, in: self)
    workspaces[path] = workspace
    return workspace
  }

  func skip(_ what: String, because why: String, items: [String] = []) {
    skipped.append(NotChecked(what, why: why, items: items))
  }

  /// Nil, with a record of why, if the file cannot be read or parsed.
  func read<Value>(_ path: String, parse: ([UInt8], String) throws -> Value) -> Value? {
    ledger.account(for: path)
    guard let found = tree.find(path)?.path else {
      let cause = tree.isOutside(path) ? "it is outside the repository" : "the project names it, and it is not there"
      if tree.refused[path] == nil { skip(path, because: cause) }
      failures[path] = Problems("cannot read \(tree.folder.fullPath(path)): \(tree.refused[path] ?? "no such file")")
      return nil
    }
    do {
      return try parse(tree.folder.read(found), found)
    } catch {
      failures[path] = Problems(error)
      skip(found, because: Problems(error).all.prefix(3).map(\.causeAndLine).joined(separator: "; "))
      return nil
    }
  }

  func plist(_ path: String) -> Node? { read(path) { try PlistParser.parse($0, path: $1) } }

  func json(_ path: String) -> Node? { read(path) { try JSONParser.parse($0, path: $1) } }

  func lines(_ path: String) -> [String]? {
    read(path) { bytes, path in
      let lines = TextDecoding.lines(TextDecoding.lenientUTF8(bytes))
      guard let conflict = lines.firstIndex(where: { $0.hasPrefix("<<<<<<<") }) else { return lines }
      throw Problem("a merge conflict is not resolved", at: Location(path: path, line: conflict + 1))
    }
  }

  func source(_ path: String, in language: Language) -> SourceFile? {
    read(path) { SourceFile($0, path: $1, language: language) }
  }
}
