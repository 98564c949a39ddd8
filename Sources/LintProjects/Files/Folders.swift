import LintCatalog
import LintSupport

/// What a folder's name says of the files in it.
enum Folders {
  /// Whether a search for the project's own files should go into a folder.
  static func holdsOwnFiles(_ path: String) -> Bool {
    !BuildFacts.generatedFolders.contains(Paths.name(of: path)) && isGroup(path)
  }

  /// Whether a build takes the files in it one by one, and not the folder as a whole.
  static func isGroup(_ path: String) -> Bool { !BuildFacts.packagedFolders.contains(Paths.fileExtension(of: path)) }

  /// Whether the path is in a folder of examples, tests or someone else's code.
  static func isAside(_ path: String) -> Bool { BuildFacts.isVendored(path) || isForTrials(path) }

  /// The same, of examples and tests alone.
  static func isForTrials(_ path: String) -> Bool {
    isForTests(path)
      || folders(of: path).contains { [$0.lastNameWord, $0.folded].contains(where: BuildFacts.sampleFolders.contains) }
  }

  static func isForTests(_ path: String) -> Bool {
    folders(of: path).contains { name in
      BuildFacts.testFolders.contains(name.folded) || name.hasSuffix("Tests") || name.hasSuffix("_test")
    }
  }

  /// Whether the path is in a folder of Kotlin that an iOS app may link.
  static func holdsSharedKotlin(_ path: String) -> Bool {
    Paths.components(path).contains(where: kotlinFolders.contains)
  }

  private static let kotlinFolders = BuildFacts.stacks("kotlin_folders")

  /// Whether a file's name is like a test's or a mock's, which settles nothing.
  static func isNamedLikeTest(_ path: String) -> Bool {
    let words = Paths.stem(of: path).nameWords
    return [words.first, words.last].contains { BuildFacts.testFiles.contains($0 ?? "") }
  }

  /// The deepest folder that holds more than half of some files, by a sample of them.
  static func home(of paths: [String]) -> String? {
    let sample = stride(from: 0, to: paths.count, by: paths.count / 25 + 1).map { paths[$0] }
    return sample.flatMap { Paths.withAncestors(Paths.folder(of: $0)) }.uniqued()
      .filter { folder in sample.count { Paths.isInside($0, folder) } * 2 > sample.count }.max {
        $0.utf8.count < $1.utf8.count
      }
  }

  /// How many leading folders two paths share.
  static func closeness(_ first: String, _ second: String) -> Int {
    zip(Paths.components(first), Paths.components(second)).prefix { $0 == $1 }.count
  }

  private static func folders(of path: String) -> [String] {
    Paths.components(path).dropLast().filter { !$0.hasSuffix(".xcodeproj") }
  }
}
