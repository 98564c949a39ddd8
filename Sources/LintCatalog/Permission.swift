import LintDocuments
import LintSupport

/// A protected resource and the Info.plist keys that using it calls for.
package final class Permission: Sendable {
  /// One key that a permission needs. `Rules/catalogs/permissions.yml` explains the fields.
  package struct Need: Sendable {
    package let key: String
    package var alternative: String?
    package var alternativeOnMacOS: String?
    package var doubtfulAlternative: String?
    /// By platform, the deployment target from which the key is no longer needed.
    package var below: [String: String] = [:]
    package var doubt: String?
  }

  static let document = BuiltInFiles.catalog("permissions")
  package static let all: [Permission] = document.items("permissions").map(Permission.init)
  package static let choices: Choices = Choices(
    "permission", all.map(\.name), aliases: all.keyed(by: \.key).mapValues(\.name))
  package static let trackingKey: String = "NSUserTrackingUsageDescription"
  private static let byName = all.keyed(by: \.name)
  private static let byKey = all.keyed(by: \.key)

  package let name: String
  package let key: String
  package let resource: String
  package let needs: [Need]
  /// The key goes in the app's Info.plist even when an extension uses the resource.
  package let belongsToApp: Bool
  /// The same, for a widget alone.
  package let widgetUsesAppKey: Bool

  private init(_ node: Node) {
    name = node.text("name") ?? ""
    key = node.text("key") ?? ""
    resource = node.text("resource") ?? ""
    belongsToApp = node["belongs_to_app"]?.looseBoolean == true
    widgetUsesAppKey = node["widget_uses_app_key"]?.looseBoolean == true
    let listed = node.items("needs").map {
      Need(
        key: $0.text("key") ?? "", alternative: $0.text("or"), alternativeOnMacOS: $0.text("or_on_macos"),
        doubtfulAlternative: $0.text("or_doubtful"),
        below: ($0["below"]?.entries ?? []).keyed(by: \.key).compactMapValues(\.value.text), doubt: $0.text("doubt"))
    }
    let doubt = node["optional"]?.looseBoolean == true ? "Apple does not require the key" : nil
    needs = listed.isEmpty ? [Need(key: key, doubt: doubt)] : listed
  }

  package static func named(_ name: String) -> Permission? { byName[name] }

  package static func withKey(_ key: String) -> Permission? { byKey[key] }

  /// The key that differs from some text by letter case, blanks or a letter or two. A newer key of Apple's differs by more.
  package static func key(misspeltAs text: String) -> String? {
    Spelling.nearest(to: text, among: all.map(\.key)).flatMap { key in
      key.folded.difference(from: text.folded).count <= 2 ? key : nil
    }
  }

  /// Whether Apple reads the key as a purpose string, or as a dictionary of them.
  package static func isPurposeKey(_ key: String) -> Bool {
    byKey[key] != nil || key == "NSIdentityUsageDescriptionDictionary"
  }
}
