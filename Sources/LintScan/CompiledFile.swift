import LintSupport
import LintSyntax

/// A source file as one target compiles it.
package final class CompiledFile {
  package let scan: ScannedFile
  package let conditions: BuildConditions
  /// Its mentions that are compiled and are the API.
  package let mentions: [Mention]

  /// The path of each of the project's own files that it imports, by the name that it writes.
  package let imports: [String: String]

  package init(
    _ scan: ScannedFile, conditions: BuildConditions, mentions: [Mention] = [], imports: [String: String] = [:]
  ) {
    self.scan = scan
    self.conditions = conditions
    self.mentions = mentions
    self.imports = imports
  }

  /// For the same file.
  fileprivate func isAlike(_ other: CompiledFile) -> Bool {
    self === other
      || imports == other.imports && mentions.map(\.offset) == other.mentions.map(\.offset)
        && scan.regions.areAlike(by: holds, and: other.holds)
  }

  package func holds(_ condition: CompileCondition?) -> Bool? { conditions.holds(condition, in: scan.language) }
}

/// The files of an app that are in one language, or in languages that call one another by name.
package struct CodeSet {
  package let files: [CompiledFile]
  /// They are all that runs: every import was followed from the app's entry points.
  package let isClosed: Bool
  /// The paths of the files from which a script or Dart app starts.
  package let entryPaths: Set<String>
  /// The same for the same files in any order, which tells most sets apart at once.
  package let digest: UInt64

  /// Swift stands for all native code.
  package var language: Language { files.first.map(\.scan.language).flatMap { $0.isNative ? nil : $0 } ?? .swift }

  package init(_ files: [CompiledFile], isClosed: Bool = false, entryPaths: Set<String> = []) {
    self.files = files
    self.isClosed = isClosed
    self.entryPaths = entryPaths
    digest = files.reduce(0) { $0 &+ ObjectIdentifier($1.scan).bits.mixed(with: 0) }
  }

  /// Whether the two are the same code in any order, once their `#if`s are settled.
  package func isAlike(_ other: CodeSet) -> Bool {
    guard digest == other.digest, isClosed == other.isClosed, files.count == other.files.count else { return false }
    let others = other.files.keyed { ObjectIdentifier($0.scan) }
    return files.allSatisfy { others[ObjectIdentifier($0.scan)].map($0.isAlike) == true }
  }
}

/// The team's own code in one app, extension or library, which a reader hands on to be analysed.
package struct BundleCode {
  /// The bundle's position among the model's targets.
  package let target: Int
  /// With that of the frameworks that it loads.
  package let native: CodeSet
  /// Its JavaScript, Dart, C# or Kotlin.
  package let others: [CodeSet]

  /// The paths of the repository's translations.
  package let texts: [String]

  package init(target: Int, native: CodeSet, others: [CodeSet], texts: [String]) {
    self.texts = texts
    self.target = target
    self.native = native
    self.others = others
  }
}
