import LintSupport
import LintSyntax

/// Finds the file that an `#include` means, as one target's compiler would.
struct IncludeSearch {
  enum Outcome {
    case found(String)
    /// It is source, and is not there.
    case absent(String)
    case ambiguous
    /// A header of the system or of a dependency.
    case elsewhere
  }

  private let repository: Repository
  /// A folder that ends in `/**` stands for all under it too.
  private let folders: [String]

  /// The folders that hold the target's own sources.
  private let ownFolders: Set<String>
  /// What the search folders give for each name.
  private var found: [String: String?] = [:]

  init(_ settings: BuildSettings, sources: [String], in repository: Repository) {
    ownFolders = Set(sources.map(Paths.folder))
    self.repository = repository
    folders = ["USER_HEADER_SEARCH_PATHS", "HEADER_SEARCH_PATHS"].flatMap(settings.words).map(settings.resolve)
  }

  private func search(for name: String, among namesakes: [String]) -> String? {
    for folder in folders {
      let found =
        Paths.name(of: folder) == "**"
        ? namesakes.first { Paths.isInside($0, Paths.folder(of: folder)) && ("/" + $0).hasSuffix("/" + name) }
        : repository.tree.file(Paths.join(folder, name))
      if let found { return found }
    }
    return nil
  }

  mutating func resolve(_ include: Regions.Include, in file: String) -> Outcome {
    let beside = Paths.join(Paths.folder(of: file), include.name)
    if include.isQuoted, let path = repository.tree.file(beside) { return .found(path) }
    let namesakes = repository.files(named: Paths.name(of: include.name))
    if found[include.name] == nil {
      found[include.name] = .some(namesakes.isEmpty ? nil : search(for: include.name, among: namesakes))
    }
    if let searched = found[include.name] ?? nil { return .found(searched) }
    guard include.isQuoted else { return .elsewhere }
    // Xcode's header map finds a project's own headers by name, wherever they are.
    let rank = { [ownFolders] (path: String) in
      Folders.closeness(path, file) + (ownFolders.contains(Paths.folder(of: path)) ? 1000 : 0)
    }
    guard let best = namesakes.map(rank).max() else {
      return Language.isHeader(include.name) ? .elsewhere : .absent(beside)
    }
    let nearest = namesakes.filter { rank($0) == best }
    return nearest.count == 1 ? .found(nearest[0]) : .ambiguous
  }
}
