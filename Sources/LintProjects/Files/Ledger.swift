import LintCatalog
import LintDocuments
import LintSupport

/// What the shipping targets are built from, and what was read. The difference is reported, whatever its cause, so a
/// reader that loses a file cannot do so in silence.
final class Ledger {
  private let tree: FileTree
  private var expected: [(path: String, owner: String)] = []
  private var accounted: Set<String> = []

  init(_ tree: FileTree) { self.tree = tree }

  /// A file must be read. A folder must be there in whole, and its reader expects those files of it that count.
  func expect(_ paths: some Sequence<String>, for owner: String) { expected += paths.map { ($0, owner) } }

  /// It was read, or the report says already why it was not.
  func account(for path: String) { accounted.insert(path) }

  var gaps: [NotChecked] {
    let unread = expected.filter { !accounted.contains($0.path) }.uniqued { [$0.owner, $0.path] }.flatMap {
      path, owner in
      self.unread(at: path).map { (group: [owner, $0.cause], path: $0.path) }
    }
    let groups = Dictionary(grouping: unread, by: \.group)
    return unread.map(\.group).uniqued().map { group in
      NotChecked("files of \(group[0])", why: group[1], items: (groups[group] ?? []).map(\.path))
    }
  }

  private func unread(at path: String) -> [(path: String, cause: String)] {
    guard let found = tree.find(path) else { return [(path, cause(ofAbsent: path))] }
    if found.isFolder { return holes[found.path] ?? [] }
    guard !accounted.contains(found.path) else { return [] }
    let isKnown = BuildFacts.readSources.contains(Paths.fileExtension(of: path))
    return [(path, isKnown ? "these were not read" : "these are compiled, in a language that is not read")]
  }

  private func cause(ofAbsent path: String) -> String {
    if path.contains("$(") { return "these are in a folder that only a build or a developer's settings can name" }
    if tree.isOutside(path) { return "these are outside the repository" }
    if Paths.withAncestors(path).contains(where: absentSubmodules.contains) { return Self.inSubmodule }
    return tree.danglingLinks.contains(path)
      ? Self.dangling : "the project names these, and they are not in the repository"
  }

  private static let inSubmodule = "these are in a submodule that is not checked out; run 'git submodule update --init'"
  private static let dangling = "these are links that lead nowhere"

  /// For each folder, what should be under it and is not.
  private lazy var holes: [String: [(path: String, cause: String)]] = {
    let links = tree.danglingLinks.sorted().filter { link in
      let suffix = Paths.fileExtension(of: link)
      return suffix.isEmpty || BuildTarget.isCompiled(link) || BuildTarget.isReadResource(link)
    }
    var holes: [String: [(path: String, cause: String)]] = [:]
    for hole in absentSubmodules.sorted().map({ ($0, Self.inSubmodule) }) + links.map({ ($0, Self.dangling) }) {
      for folder in Paths.withAncestors(hole.0) { holes[folder, default: []].append(hole) }
    }
    return holes
  }()

  /// Git leaves an empty folder for one, and an export leaves nothing.
  private lazy var absentSubmodules: Set<String> = {
    var waiting = [Paths.relative(tree.folder.bounds[0], from: tree.folder.realRoot)]
    var absent: Set<String> = []
    var seen = Set(waiting)
    while let top = waiting.popLast() {
      guard let bytes = tree.file(Paths.join(top, ".gitmodules")).flatMap({ try? tree.folder.read($0) }) else {
        continue
      }
      for line in TextDecoding.lines(TextDecoding.lenientUTF8(bytes)) {
        let sides = line.split(separator: "=", maxSplits: 1).map(\.trimmed)
        guard sides.count == 2, sides[0].lowercased() == "path" else { continue }
        let whole = Paths.join(tree.folder.realRoot, Paths.join(top, sides[1].replacing("\"", with: "")))
        let path = Paths.relative(whole, from: tree.folder.realRoot)
        if tree.entries(in: path).allSatisfy({ $0.name.hasPrefix(".") }) {
          absent.insert(path)
        } else if seen.insert(path).inserted {
          waiting.append(path)
        }
      }
    }
    return absent
  }()
}
