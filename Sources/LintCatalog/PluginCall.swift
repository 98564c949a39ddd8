import LintDocuments
import LintSupport

/// A call from Dart, JavaScript or C# on which a plugin needs a purpose string. `Rules/catalogs/plugin-calls.yml`
/// explains the fields.
package struct PluginCall: Sendable {
  package static let all: [PluginCall] = BuiltInFiles.catalog("plugin-calls").items("plugins").flatMap { plugin in
    plugin.items("calls").map { PluginCall(plugin: plugin, node: $0) }
  }

  package let plugin: Node
  package let node: Node

  package var pluginName: String { plugin.text("name") ?? "" }
  /// Nil for a framework's own call, which needs no package.
  package var registry: String? { plugin.text("registry") }
  package var permissions: [Permission] { node.texts("needs").compactMap(Permission.named) }
  package var doubt: String? { node.text("doubt") }
  package var alternatives: [String] { node.texts("or") }

  /// Whether the plugin has the code behind it. With no version, only what holds for all of them counts.
  package func holds(at version: String?, without switchesOff: Set<String>) -> Bool {
    guard node.text("switch").map(switchesOff.contains) != true else { return false }
    guard let end = node.text("below").flatMap(Version.init) else { return true }
    return version.flatMap(Version.init).map { $0 < end } ?? false
  }
}
