import LintSupport

/// A YAML document that has yet to be read: a team's file, or one that was parsed when the binary was built.
package struct YAMLFile: Sendable {
  private let read: @Sendable (inout Problems) -> Node?
  /// It is known to fit its shape, and to be in its canonical spelling.
  package let isTrusted: Bool

  package init(_ bytes: [UInt8], path: String) {
    read = { YAMLParser.parse(bytes, path: path, problems: &$0) }
    isTrusted = false
  }

  package init(trusted document: @escaping @Sendable () -> Node) {
    read = { _ in document() }
    isTrusted = true
  }

  /// What fits a shape. Nil after a syntax error.
  package func document(of shape: @autoclosure () -> Shape, named name: String, problems: inout Problems) -> Node? {
    read(&problems).flatMap { isTrusted ? $0 : shape().check($0, named: name, problems: &problems) }
  }
}
