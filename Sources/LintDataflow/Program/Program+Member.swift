import LintSupport
import LintSyntax

extension Program {
  /// What is known of a file before it is opened.
  package final class Member {
    let file: SourcePool.File
    let imports: [String: String]
    let holds: (CompileCondition?) -> Bool?

    /// `imports` gives the path of each of the program's own files that it imports. `holds` judges an `#if`.
    package init(_ file: SourcePool.File, imports: [String: String], holds: @escaping (CompileCondition?) -> Bool?) {
      self.file = file
      self.imports = imports
      self.holds = holds
    }

    var path: String { file.path }
    var isModule: Bool { file.isModule }
  }
}
