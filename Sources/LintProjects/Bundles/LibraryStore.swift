import LintBinaries
import LintCatalog
import LintSupport

/// Reads each built library of a repository once, on a spare core where it is known in time.
final class LibraryStore {
  private let repository: Repository
  private let catalog: () -> SDKCatalog
  private var started: [String: Deferred<EarlyRead<BuiltLibrary?>>] = [:]
  private var libraries: [String: BuiltLibrary?] = [:]

  init(_ repository: Repository, catalog: @escaping () -> SDKCatalog) {
    self.repository = repository
    self.catalog = catalog
  }

  /// Starts on those that a target links.
  func prepare(for target: BuildTarget) {
    for case .file(let link) in target.links.map(\.value) {
      guard let path = path(of: link), libraries[path] == nil, started[path] == nil else { continue }
      started[path] = reading(of: path)
      started[path]?.prepare(.ordinary)
    }
  }

  /// Nil if there is none.
  func library(at link: String) -> BuiltLibrary? {
    guard let path = path(of: link) else { return nil }
    if let known = libraries[path] { return known }
    let read = (started.removeValue(forKey: path) ?? reading(of: path)).valueAfterHelping
    let result = read.accepted(into: repository.tree.folder)
    switch result {
    case .success(nil) where !path.hasSuffix(".bundle"):
      repository.skip(path, because: "it is linked, and holds no binary that could be read")
    case .failure(let problem): repository.skip(path, because: problem.message)
    default: break
    }
    let library = try? result.get()
    libraries[path] = .some(library)
    return library
  }

  /// As the disk spells it.
  private func path(of link: String) -> String? {
    guard BuiltProductReader.suffixes.contains(Paths.fileExtension(of: link)) else { return nil }
    return repository.tree.find(link)?.path
  }

  private func reading(of path: String) -> Deferred<EarlyRead<BuiltLibrary?>> {
    EarlyRead.deferred(in: repository.tree.folder) { [catalog] folder throws(Problem) in
      try BuiltLibrary.read(path, in: folder, catalog: catalog())
    }
  }
}
