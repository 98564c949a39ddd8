import LintDocuments
import LintEmbeddedRules
import LintSupport

/// The files of `Rules/`, as compiled into the binary.
package enum BuiltInFiles {
  /// The files directly in a folder of `Rules/`; the empty name gives the rules themselves. With `key`, each ends before
  /// that entry. The tests check the files against their shapes, so that no audit has to.
  package static func files(in folder: String, upTo key: String? = nil) -> [YAMLFile] {
    let full = Paths.join("Rules", folder)
    return EmbeddedFile.all.filter { $0.folder == full }.map { file in
      YAMLFile(trusted: { file.document(upTo: key) })
    }
  }

  static func catalog(_ name: String) -> Node {
    trusting {
      let path = "Rules/catalogs/\(name).yml"
      guard let file = EmbeddedFile.all.first(where: { $0.path == path }) else { throw Problem("\(path) is missing") }
      return file.document()
    }
  }

  /// The tests load every built-in file, so a fault in one is a broken build, never a user's doing.
  static func trusting<Value>(_ load: () throws -> Value) -> Value {
    do {
      return try load()
    } catch {
      let causes = Problems(error).all.map { "\($0.location?.path ?? ""): \($0.causeAndLine)" }
      preconditionFailure("a built-in catalog is broken:\n" + causes.joined(separator: "\n"))
    }
  }
}
