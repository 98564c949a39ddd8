import LintSupport

/// A place where Dart, JavaScript or C# has a plugin use a protected resource.
package struct PluginAccess: Sendable {
  package let plugin: String
  /// As the catalog spells it.
  package let call: String
  package let permission: String
  /// The keys that the plugin takes in place of the permission's own.
  package let alternatives: [String]
  package let location: Location
  /// Why the call may not need the key.
  package var doubt: String?
  /// A path on iOS leads there from the app's start.
  package var isReached: Bool = false

  package init(plugin: String, call: String, permission: String, alternatives: [String], at location: Location) {
    self.plugin = plugin
    self.call = call
    self.permission = permission
    self.alternatives = alternatives
    self.location = location
  }
}
