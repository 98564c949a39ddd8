import LintDocuments
import LintSupport

/// Some releases of an SDK that ship a privacy manifest which is not valid.
package struct InvalidManifest: Sendable {
  private let node: Node

  package var fault: String { node.text("fault") ?? "" }
  package var fixed: String? { node.text("fixed") }
  package var isDoubtful: Bool { node.flag("doubtful") }
  package var sources: [String] { node.list("source") }
  /// The pods, repositories and packages whose numbers these are.
  package var names: [String] { node.texts("in") }

  /// "5.1.0 to 5.7.0".
  package var releases: String { ["from", "through"].compactMap(node.text).uniqued().joined(separator: " to ") }

  init(_ node: Node) { self.node = node }

  package func includes(_ text: String?) -> Bool {
    guard let version = text.flatMap(Version.init), let first = node.text("from").flatMap(Version.init),
      let last = node.text("through").flatMap(Version.init)
    else { return false }
    return first <= version && version <= last
  }
}

extension SDKEntry {
  package var invalidManifests: [InvalidManifest] { node.items("invalid_manifests").map(InvalidManifest.init) }

  /// The lowest version from which no release is known to have a bad manifest, for advice of the form "or later".
  package func firstSoundVersion(from first: String) -> String {
    let natives = Set(names("pods") + names("packages"))
    let later = invalidManifests.filter { !natives.isDisjoint(with: $0.names) }.compactMap(\.fixed) + [first]
    return later.max { left, right in
      Version(left).flatMap { version in Version(right).map { version < $0 } } ?? false
    } ?? first
  }
}
