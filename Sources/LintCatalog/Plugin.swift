import LintDocuments
import LintSupport

/// A React Native, Expo, Capacitor, Flutter or MAUI package whose native code refers to protected APIs.
package struct Plugin: Sendable {
  package static let all: [Plugin] = BuiltInFiles.catalog("plugins").items("plugins").map(Self.init)
  private static let byName = all.keyed { "\($0.node.text("registry") ?? "") \($0.name)" }

  package let node: Node

  /// `registry` is `npm`, `pub` or `nuget`.
  package static func named(_ name: String, in registry: String) -> Plugin? { byName["\(registry) \(name)"] }

  package var name: String { node.text("name") ?? "" }

  /// The permissions that every app which uses it needs.
  package var needs: [String] { node.texts("needs") }

  /// Those that one version needs besides, each with the macro that leaves it out.
  package func needs(at version: String?) -> [(permission: String, macro: String?)] {
    ranges(at: version).flatMap { range in
      range.texts("needs").map { ($0, nil) }
        + range.texts("switched_on").flatMap { macro in
          switches.filter { $0.name == macro }.map { ($0.permission, macro) }
        }
    }
  }

  private func ranges(at text: String?) -> [Node] {
    guard let version = text.flatMap(Version.init) else { return [] }
    return node.items("versions").filter { range in
      range.text("from").flatMap(Version.init).map { $0 <= version } ?? true
        && range.text("below").flatMap(Version.init).map { version < $0 } ?? true
    }
  }

  /// The names in a Podfile that compile a permission in.
  package var switches: [(name: String, permission: String)] { pairs("switches") }

  /// The options of its Expo config plugin, with the keys that they write and any option that must be on for that.
  package func options(at version: String?) -> [(option: String, key: String, gate: String?)] {
    (pairs("options") + pairs("also_writes") + ranges(at: version).flatMap { pairs("options", in: $0) }).map {
      ($0, $1, nil)
    }
      + node.items("gated_options").map { ($0.text("option") ?? "", $0.text("key") ?? "", $0.text("when")) }
  }

  /// Its config plugin writes those keys even when the options are not given.
  package var hasDefaults: Bool { node["only_when_set"]?.looseBoolean != true }

  /// The sentence that its config plugin writes when the app gives none.
  package func defaultText(for key: String) -> String? { node["defaults"]?.text(key) }

  package enum FalseOption: String, Sendable {
    case deletes
    case writesDefault = "writes_default"
  }

  /// What an option that is `false` does. Nil if it leaves the key as it is.
  package var onFalse: FalseOption? { node.text("on_false").flatMap(FalseOption.init) }

  /// Expo applies its config plugin whether or not the app lists it.
  package var isAutomatic: Bool { node["automatic"]?.looseBoolean == true }

  private func pairs(_ key: String, in part: Node? = nil) -> [(String, String)] {
    ((part ?? node)[key]?.entries ?? []).flatMap { entry in
      (entry.value.text.map { [$0] } ?? entry.value.items.compactMap(\.text)).map { (entry.key, $0) }
    }
  }
}
