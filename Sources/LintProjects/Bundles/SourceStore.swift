import LintScan
import LintSupport
import LintSyntax

/// Scans each source file once, on all cores, however many targets share it.
final class SourceStore {
  private static let mostAhead = 2000

  private let budget = TokenBudget()
  private var started: [String: Deferred<EarlyRead<ScannedFile>>] = [:]
  private let repository: Repository
  private var scans: [String: ScannedFile?] = [:]

  init(_ repository: Repository) { self.repository = repository }

  /// Has a spare core start on the files that are likely to ship, while the projects are being read.
  func scanAhead() {
    let hasScripts = !repository.files(named: "package.json").isEmpty
    let sources = repository.files.filter { path in
      switch Language(path: path) {
      // A page may be an earlier report, which could not be written again once it had been read.
      case .script: hasScripts && !Language.isPage(path) && !path.hasSuffix("min.js")
      case .kotlin: Folders.holdsSharedKotlin(path)
      case let language: language != nil
      }
    }
    let folders = Dictionary(grouping: sources, by: Paths.folder)
    let likely = folders.sorted { $0.key < $1.key }.flatMap { Folders.isAside($0.value[0]) ? [] : $0.value }
    for path in likely.prefix(Self.mostAhead) {
      let scan = scan(of: path)
      started[path] = scan
      scan.prepare(.ordinary)
    }
  }

  private func scan(of path: String) -> Deferred<EarlyRead<ScannedFile>> {
    EarlyRead.deferred(in: repository.tree.folder) { [budget] folder throws(Problem) in
      let file = SourceFile(try folder.read(path), path: path, language: Language(path: path) ?? .c)
      return ScannedFile(file, keepsSource: budget.take(for: file))
    }
  }

  subscript(path: String) -> ScannedFile? { scans[path] ?? nil }

  /// The languages of the files that were read.
  var languages: Set<Language> { Set(scans.values.compactMap { $0?.language }) }

  /// The files that could be read, in the order given. The paths must be as the disk spells them. With `reporting` off,
  /// nothing is yet said of a file's faults, since it may not ship.
  func scan(_ paths: [String], reporting: Bool = true) -> [ScannedFile] {
    let new = paths.filter { scans[$0] == nil }.uniqued()
    let jobs = new.map { started.removeValue(forKey: $0) ?? scan(of: $0) }
    for (path, read) in zip(new, jobs.values()) {
      let result = read.accepted(into: repository.tree.folder)
      scans[path] = .some(try? result.get())
      repository.ledger.account(for: path)
      if case .failure(let problem) = result { repository.skip(path, because: problem.message) }
    }
    let files = paths.compactMap { self[$0] }
    for file in files where reporting { if let fault = file.fault { repository.skip(file.path, because: fault) } }
    return files
  }
}
