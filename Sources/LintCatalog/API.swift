import LintDocuments
import LintSupport

/// An API that matters to privacy, and how to know it in source and in binaries. `Rules/catalogs/apis/` has them.
package final class API: Sendable {
  /// How sure it is that Apple ties the API to its category or key.
  package enum Certainty: String, CaseIterable, Sendable {
    case documented, likely, remote
    /// It reads the same data and is on no list of Apple's, so it calls for nothing.
    case unlisted
  }

  private static let documents = BuiltInFiles.trusting {
    try BuiltInFiles.files(in: "catalogs/apis").compactMap { file in
      var problems = Problems()
      let root = file.document(of: APIShape.file, named: "the catalog", problems: &problems)
      try problems.throwIfAny()
      return root
    }
  }
  package static let all: [API] = documents.flatMap { $0.items("apis") }.map(API.init)
  /// The kinds of signal that everyday diagnostics send.
  package static let ordinarySignals: Set<String> = Set(documents.flatMap { $0.texts("ordinary") })
  private static let byName = all.keyed { Word($0.name) }

  package static func named(_ name: String) -> API? { byName[Word(name)] }

  /// The entry as written.
  package let node: Node
  package let name: String
  /// What reports call it, where several entries share one API.
  package let title: String
  /// The required-reason categories, with their prefix.
  package let categories: [String]
  package let permission: String?
  /// What a use shows besides, such as `app_group` or `cloudkit`.
  package let mark: String?
  /// The kind of device signal that it reads.
  package let signal: String?
  package let certainty: Certainty
  /// Why it is not documented, as a clause.
  package let doubt: String?

  private init(_ node: Node) {
    self.node = node
    let name = node.text("name") ?? ""
    self.name = name
    title = node.text("title") ?? name
    categories = node.list("reason").map { ReasonCategory.prefix + $0 }
    permission = node.text("permission")
    mark = node.text("mark")
    certainty = node.choice("certainty") ?? .documented
    let category = certainty == .documented ? categories.first.flatMap(ReasonCategory.named) : nil
    signal =
      node.text("signal") ?? category?.signal
      ?? (category?.name.hasSuffix("Timestamp") == true ? "file_timestamps" : nil)
    doubt = certainty == .documented ? nil : node.text("doubt") ?? "Apple does not document that this API needs it"
  }

  /// One of its lists, which may be written as a single item.
  package func list(_ key: String) -> [String] { node.list(key) }
}
