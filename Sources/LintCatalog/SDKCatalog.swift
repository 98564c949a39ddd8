import LintDocuments
import LintSupport

/// The known SDKs and data brokers, by every name that they go by.
package struct SDKCatalog: Sendable {
  package static let builtIn: SDKCatalog = BuiltInFiles.trusting {
    try SDKCatalog(files: BuiltInFiles.files(in: "catalogs/sdks"))
  }

  package let sdks: [SDKEntry]
  package let brokers: [BrokerEntry]
  private var index: [Word: [Int]] = [:]
  private var sdksByHost: [String: Int] = [:]
  private var brokersByHost: [String: Int] = [:]

  /// The files' entries, which replace those of the same name in `base`.
  package init(files: [YAMLFile], over base: SDKCatalog? = nil) throws(Problems) {
    var problems = Problems()
    let results = files.concurrentMap { file in
      var problems = Problems()
      let document = file.document(of: SDKCatalogShape.file, named: "the catalog", problems: &problems)
      return (document: document, problems: problems)
    }
    for result in results { problems.add(result.problems) }
    let documents = results.compactMap(\.document)
    for key in ["sdks", "brokers"] where !files.allSatisfy(\.isTrusted) {
      problems.addDuplicates(among: documents.flatMap { $0.items(key) }.compactMap { $0["name"]?.located }, of: "entry")
    }
    sdks = (documents.flatMap { $0.items("sdks") }.map(SDKEntry.init) + (base?.sdks ?? []))
      .uniqued { $0.name.lowered }
    brokers = (documents.flatMap { $0.items("brokers") }.map(BrokerEntry.init) + (base?.brokers ?? []))
      .uniqued { $0.name.lowered }
    for name in sdks.compactMap({ $0.node["broker"]?.located }) where broker(named: name.value) == nil {
      let hint = Spelling.hint(for: name.value, among: brokers.map(\.name))
      problems.add("unknown broker \(name.value.quoted)\(hint)", at: name.location)
    }
    try problems.throwIfAny()
    buildIndex()
  }

  private mutating func buildIndex() {
    let kinds = Set((SDKCatalogShape.nameKinds + ["namespaces", "folders"]).map(Word.init))
    index.reserveCapacity(sdks.count * 8)
    for (position, sdk) in sdks.enumerated() {
      func add(_ names: [String], as kind: Word) {
        for name in names { index[Self.key(kind, name), default: []].append(position) }
      }
      add([sdk.name], as: "name")
      add(sdk.node["without_idfa"]?.texts("names") ?? [], as: "variant")
      for list in sdk.lists {
        for kind in list.entries.map(\.key) where kinds.contains(Word(kind)) { add(list.texts(kind), as: Word(kind)) }
      }
      for host in sdk.node["hosts"]?.texts("names") ?? [] {
        sdksByHost[host.lowered] = sdksByHost[host.lowered] ?? position
      }
    }
    for (position, broker) in brokers.enumerated() {
      for host in broker.hosts { brokersByHost[host.lowered] = position }
    }
  }

  private static func key(_ kind: Word, _ name: String) -> Word {
    kind.paired(with: Word(name.lowered))
  }

  /// The entries that have a name of one kind, such as `pods`. A package can hold several.
  package func entries(_ kind: String, _ name: String) -> [SDKEntry] {
    (index[Self.key(Word(kind), name)] ?? []).uniqued().map { sdks[$0] }
  }

  /// The entry that a person means by a name of any kind.
  package func entry(named name: String) -> SDKEntry? {
    let kinds = ["name", "pods", "frameworks", "modules", "other", "variant", "products"] + Wrapper.packageKinds
    let all = (kinds + ["packages", "classes", "namespaces"]).map { entries($0, name) }
    // A package that holds several SDKs stands for its first.
    return all.first { $0.count == 1 }?.first ?? all.dropFirst(kinds.count - Wrapper.packageKinds.count).joined().first
      ?? name.firstIndex(of: "/").flatMap { entries("pods", String(name[..<$0])).first }
  }

  package func broker(named name: String) -> BrokerEntry? {
    brokers.first { $0.name.lowered == name.lowered }
  }

  /// The broker that receives data at a host or at a domain above it.
  package func broker(receivingAt host: String) -> BrokerEntry? {
    Self.position(of: host, in: brokersByHost).map { brokers[$0] }
  }

  /// The same for an SDK or a service.
  package func sdk(receivingAt host: String) -> SDKEntry? { Self.position(of: host, in: sdksByHost).map { sdks[$0] } }

  private static func position(of host: String, in table: [String: Int]) -> Int? {
    let labels = host.lowered.parts(between: ".")
    return labels.indices.lazy.compactMap { table[labels[$0...].joined(separator: ".")] }.first
  }
}
