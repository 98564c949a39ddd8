import LintDocuments
import LintSupport

/// All that the analyses of code know of APIs and of words: `Rules/catalogs/roles/`, and a team's own files.
package final class RoleBook: Sendable {
  package enum Vocabulary: String, CaseIterable, Sendable {
    case statusTypes, sameObject, scenes, selves, singletons, persistent, encodable, texts, views, digests
    case consentSubjects, consentVerdicts, notConsent, diagnostics, fingerprints, notFingerprints, cancelling, nonces
    case constantWords, promptWords, waitWords, firstScreens, wrapperTypes, commonTypes, invokers, filters, observers
    case notData, holders, hints, prompts, decorations, bindings, multipart, screens, serializers, starts, plainParents
    case requestBodies, notSenders, hostNames, notRecipients
    case accountAnchors, makesAccount, deletesAccount, deletionTitles, notAccounts, signInScopes
    case buttons, actions, titles, resolvers, buttonTitles, notTitles, trackingScreens, scriptHosts
    case plainModifiers, statusReads, frameworkCalled, templates, systemWords, otherSystems, choosers, notHanding,
      promptingPackages, generalRequests

    /// As a file spells each.
    static let keys: [String] = allCases.map { $0.rawValue.nameWords.joined(separator: "_") }

    /// Among `allCases`, with no search.
    fileprivate var position: Int { Int(unsafeBitCast(self, to: UInt8.self)) }
  }

  package static let builtIn: RoleBook = BuiltInFiles.trusting {
    try RoleBook(files: BuiltInFiles.files(in: "catalogs/roles"))
  }

  /// Each file, with the roles in it.
  private let files: [(document: Node, roles: [Role])]
  package let all: [Role]
  private let byKind: [Role.Kind: [Role]]
  private let vocabulary: [Set<String>]
  /// For each name or text that stands for a status, that status.
  package let statusValues: [String: String]

  package convenience init(files: [YAMLFile], over base: RoleBook? = nil) throws(Problems) {
    var problems = Problems()
    let own = files.compactMap { $0.document(of: RoleShape.file, named: "the file of roles", problems: &problems) }
    for node in own.flatMap({ $0.items("roles") }) { Self.check(node, problems: &problems) }
    try problems.throwIfAny()
    self.init(own.map { ($0, $0.items("roles").map(Role.init)) } + (base?.files ?? []))
  }

  /// The roles that hold in one language.
  package func of(language: String) -> RoleBook {
    RoleBook(files.filter { $0.document["languages"] == nil || $0.document.texts("languages").contains(language) })
  }

  private init(_ files: [(document: Node, roles: [Role])]) {
    self.files = files
    let documents = files.map(\.document)
    all = files.flatMap(\.roles)
    byKind = Dictionary(grouping: all, by: \.kind)
    let lists = documents.compactMap { $0["vocabulary"] }
    vocabulary = Vocabulary.keys.map { key in Set(lists.flatMap { $0.texts(key) }) }
    let statuses = documents.flatMap { $0["status_values"]?.entries ?? [] }.flatMap { status in
      status.value.items.compactMap(\.text).map { ($0, status.key) }
    }
    statusValues = Dictionary(statuses) { _, later in later }
  }

  /// A role that can match nothing, or that says nothing of what it matches, is a slip.
  private static func check(_ node: Node, problems: inout Problems) {
    let kind: Role.Kind? = node.choice("role")
    let isNamed = [.entry, .field, .key, .hint, .builds].contains(kind)
    var needed = [isNamed ? ["names", "modifiers"] : ["calls", "words", "receiver_words", "labels", "in"]]
    if kind == .source { needed += [["signal"], ["calls"]] }
    if kind == .asks { needed += [["permission"], ["calls"]] }
    if kind == .sink { needed.append(["sink"]) }
    if [.obtains, .receives, .field, .key, .hint].contains(kind) { needed.append(["data"]) }
    for keys in needed where keys.allSatisfy({ node[$0] == nil }) {
      problems.add("this role needs \(keys.map(\.quoted).listed(with: "or"))", at: node.location)
    }
  }

  package subscript(list: Vocabulary) -> Set<String> { vocabulary[list.position] }

  package func roles(_ kind: Role.Kind) -> [Role] { byKind[kind] ?? [] }

  package func roles(_ kinds: Role.Kind...) -> [Role] { all.filter { kinds.contains($0.kind) } }
}
