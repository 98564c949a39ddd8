import LintCatalog
import LintDataflow
import LintDocuments
import LintModel
import LintSupport
import LintSyntax

/// Follows personal data to the SDKs and requests that it reaches.
final class FlowSearch {
  /// One place that sends one type of data.
  struct Found {
    var flow: InferredFlow
    /// Nil where a routine's result is sent.
    let usage: Usage?
  }

  /// The lists of the catalog whose calls send their data whatever they are given.
  private static let unconditional = [
    "events": "product_interaction", "product_interaction": "product_interaction",
    "purchase_history": "purchase_history",
    "payment_info": "payment_info", "crash_data": "crash_data",
  ]

  let code: AppCode
  let sinks: DataSinks
  let senders: Senders
  let liveness: Liveness
  private let catalog: SDKCatalog
  private let sources: DataSources
  private let recipients: Recipients
  private(set) var found: [Found] = []
  /// The routines that were followed, and hand no data to their callers or to a property.
  private(set) var settled: Set<Location> = []
  /// The routines that could not be followed, with the cause.
  private(set) var gaps: [Evidence] = []
  /// As ``AppCode/unparsed``, of the files that another program opened for it.
  private(set) var unparsedElsewhere: [Location] = []

  /// It finds the sinks and their callers. `sdks` are those that the app has.
  init(in code: AppCode, sdks: [SDKEntry], catalog: SDKCatalog) {
    self.code = code
    self.catalog = catalog
    liveness = code.liveness
    sinks = DataSinks(in: code, sdks: sdks)
    sources = DataSources(in: code)
    recipients = Recipients(in: code)
    senders = Senders(of: sinks.all, in: code.graph)
  }

  /// `known` are the routines that another search has settled.
  func run(skipping known: Set<Location>) {
    guard !sinks.all.isEmpty || !sinks.builders.isEmpty else { return }
    for sink in sinks.all where !sink.lists.isEmpty { addOwnData(of: sink) }
    let trace = SplitTrace(sources: sources, recipients: recipients, sinks: sinks, senders: senders, skipping: known)
    found += trace.found
    (settled, gaps, unparsedElsewhere) = (trace.settled, trace.gaps, trace.unparsed)
    addMedia()
    addUploads()
    addPrompts()
  }

  private func add(_ data: String, ground: InferredFlow.Ground, from start: [Evidence], to sink: DataSinks.Sink) {
    found.append(recipients.flow(of: data, ground: ground, from: start, to: sink, through: [sink.usage.routine]))
  }

  /// What a call's name alone settles.
  private func addOwnData(of sink: DataSinks.Sink) {
    var types = sink.lists.compactMap { list -> String? in
      if let data = Self.unconditional[list] { return data }
      guard SDKCatalogShape.takenData.contains(list) else { return nil }
      return sink.sdk == nil || sink.value.map { sources.holdsValue($0, in: sink.usage.routine) } == true ? list : nil
    }
    // The provider's token holds the address that the app asked for.
    if sink.takesCredential, code.roles[.signInScopes].contains(where: code.program.names) {
      types.append("email_address")
    }
    let fresh = types.filter { data in
      found.count { $0.flow.data == data && $0.flow.to == sink.sdk?.name } < Limits.placesOfFlow
    }
    guard !fresh.isEmpty, liveness.isLive(sink.usage.routine) else { return }
    for data in fresh { add(data, ground: .call, from: [], to: sink) }
  }

  /// A request's parts are often put together where no value can be followed.
  private func addMedia() {
    let test = WordTest { [sources] in
      $0.folded == "filename" || $0.hasPrefix("data:") || $0.has("/") && sources.names.data(hintedBy: $0) != nil
        || sources.tests.multipart.passes($0)
    }
    // A script reads a local file with `fetch` too, so the last sink is the one that sends it.
    for sink in sinks.all.filter(\.isToServer).sorted(by: { $0.usage.reference.offset > $1.usage.reference.offset })
      .uniqued(by: \.usage.routine)
    where sink.usage.routine.hasWord(passing: test) && liveness.isLive(sink.usage.routine) {
      for taint in sources.media(in: sink.usage.routine) {
        guard let (data, ground) = taint.personal else { continue }
        add(data, ground: ground, from: [taint.origin.content], to: sink)
      }
    }
  }

  private func addUploads() {
    for sink in sinks.all where sink.sdk?.category == "backend" && sink.usage.reference.name.hasWord("put", "upload") {
      guard let taint = sources.upload(in: sink.usage.routine), let (data, ground) = taint.personal,
        liveness.isLive(sink.usage.routine)
      else { continue }
      add(data, ground: ground, from: [taint.origin.content], to: sink)
    }
  }

  /// Whatever an AI provider is sent is taken for the user's content, unless more is known of it.
  private func addPrompts() {
    let hasAddress = !code.addresses { catalog.sdk(receivingAt: $0)?.category == "ai" }.isEmpty
    for sink in sinks.all where sink.sdk.map({ $0.category == "ai" }) ?? hasAddress {
      let to = sink.sdk?.name ?? recipients.hosts.host(of: sink.expression, in: [sink.usage.routine]) ?? ""
      guard sink.sdk != nil || catalog.sdk(receivingAt: to)?.category == "ai",
        !found.contains(where: { $0.flow.to == to }),
        sink.value?.isLiteral != true, liveness.isLive(sink.usage.routine)
      else { continue }
      add("other_user_content", ground: .key, from: [], to: sink)
    }
  }
}

extension DataSinks.Sink {
  /// It stores or works on what it is sent, where others only log.
  var isToServer: Bool { sdk.map { ["ai", "backend"].contains($0.category) } ?? true }

  /// It signs in with another provider's proof, which makes an account the first time.
  var takesCredential: Bool {
    lists.contains("creates_account")
      && (usage.reference.name.hasWord("credential", "token") || usage.reference.labels?.first == "with")
  }

  var createsAccount: Bool {
    lists.contains("creates_account") && (!["signIn", "link"].contains(usage.reference.name) || takesCredential)
  }
}
