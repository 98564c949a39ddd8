import LintDocuments
import LintSupport

/// What the catalog knows of one SDK.
package final class SDKEntry: Sendable {
  package enum Tracking: String, CaseIterable, Sendable {
    case always, never
    case whenConfigured = "when_configured"
  }

  package enum ManifestStatus: Equatable, Sendable {
    case present
    /// `first` is the first version that has one, if any does.
    case absent(first: String?)
    case unknown
  }

  /// The entry as it passed ``SDKCatalogShape``.
  package let node: Node
  package let name: String
  /// Those that hold its names.
  let lists: [Node]

  init(_ node: Node) {
    self.node = node
    lists = (node["names"].map { [$0] } ?? []) + node.items("wrappers")
    name = node.text("name") ?? ""
  }

  package var company: String? { node.text("company") }
  package var category: String { node.text("category") ?? "" }
  package var isOnAppleList: Bool { node.flag("apple_list") }
  package var tracking: Tracking? { node["tracking"]?.choice("tracks") }
  /// Nil where no source says either way.
  package var honoursPrompt: Bool? { node["tracking"]?["honours_prompt"]?.looseBoolean }
  package var canPrompt: Bool { node["calls"]?["request"] != nil }
  package var broker: String? { node.text("broker") }
  package var forcedPurposeKeys: [String] { node["purpose_strings"]?.texts("keys") ?? [] }

  /// Its names of one kind, such as `pods`.
  package func names(_ kind: String) -> [String] {
    lists.count == 1 ? lists[0].texts(kind) : lists.flatMap { $0.texts(kind) }.uniqued()
  }

  package var wrappers: [Wrapper] {
    node.items("wrappers").map { Wrapper($0) }
      + (node["script_calls"].map { [Wrapper($0, packages: ["npm": names("npm"), "pub": names("pub")])] } ?? [])
  }

  /// Whether a pod, subspec or product is the variant that cannot read the IDFA.
  package func isWithoutIDFA(_ variant: String) -> Bool {
    node["without_idfa"]?.texts("names").contains { $0.lowercased() == variant.lowercased() } ?? false
  }

  /// Whether a version ships a privacy manifest. `scheme` is `pod`, `package` or `pub`, as their numbers can differ.
  package func manifestStatus(of version: String?, scheme: String?) -> ManifestStatus {
    guard let first = node["first_manifest"], let version = version.flatMap(Version.init) else { return .unknown }
    if let last = first.text("none_through").flatMap(Version.init) {
      return version <= last ? .absent(first: nil) : .unknown
    }
    let backports = first.texts("also").compactMap(Version.init)
    if backports.contains(where: { $0.isSameSeries(as: version) && $0 <= version }) { return .present }
    let firsts = (scheme.map { [$0] } ?? ["pod", "package", "pub"]).compactMap(first.text)
    let later = firsts.filter { Version($0).map { version < $0 } ?? false }
    if firsts.isEmpty || (1..<firsts.count).contains(later.count) { return .unknown }
    return later.isEmpty ? .present : .absent(first: later.first)
  }

  /// Why App Review refused apps for this version, if it did.
  package func refusal(of version: String?) -> (cause: String, fact: String)? {
    guard let refused = node["refused"] else { return nil }
    if let below = refused.text("below").flatMap(Version.init) {
      guard let version = version.flatMap(Version.init), version < below else { return nil }
    }
    return (refused.text("for") ?? "", refused.text("fact") ?? "")
  }
}

/// A company that a registry or a regulator calls a data broker.
package struct BrokerEntry: Sendable {
  package let name: String
  /// The registry entry or regulator's action.
  package let fact: String
  package let hosts: [String]
  package let sources: [String]

  init(_ node: Node) {
    name = node.text("name") ?? ""
    fact = node.text("fact") ?? ""
    hosts = node["hosts"]?.texts("names") ?? []
    sources = node.list("source") + (node["hosts"]?.list("source") ?? [])
  }
}
