import LintDocuments
import LintSupport

/// A file of `Rules/` as it was when the binary was built.
package struct EmbeddedFile: Sendable {
  /// The path, from `Rules/` on.
  package let path: String
  package let folder: String
  private let packed: StaticString

  package static let all: [EmbeddedFile] = embeddedFiles.map {
    EmbeddedFile(path: $0.0, folder: Paths.folder(of: $0.0), packed: $0.1)
  }

  /// With `key`, it ends before that entry.
  package func document(upTo key: String? = nil) -> Node {
    packed.withUTF8Buffer { PackedNode.unpack($0, path: path, upTo: key) }
  }
}
