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

  private struct Route: Hashable {
    let end: Spot
    let routines: [Routine]
  }

  /// The lists of the catalog whose calls send their data whatever they are given.
  private static let unconditional = [
    "events": "product_interaction", "product_interaction": "product_interaction",
    "purchase_history": "purchase_history",
    "payment_info": "payment_info", "crash_data": "crash_data",
  ]

  let code: AppCode
  let sinks: DataSinks
  let liveness: Liveness
  private let catalog: SDKCatalog
  private let sources: DataSources
  private let hosts: Hosts
  private(set) var found: [Found] = []
  /// The routines that send something, and their nearest callers.
  private(set) var senders: [Routine] = []
  /// The routines that were followed, and hand no data to their callers or to a property.
  private(set) var settled: Set<Location> = []
  /// The routines that could not be followed, with the cause.
  private(set) var gaps: [Evidence] = []

  /// Those of the senders that lead to a server.
  private var toServer: Set<Routine> = []
  private var recipients: [Route: String] = [:]

  /// It finds the sinks and their callers. `sdks` are those that the app has.
  init(in code: AppCode, sdks: [SDKEntry], catalog: SDKCatalog) {
    self.code = code
    self.catalog = catalog
    liveness = code.liveness
    sinks = DataSinks(in: code, sdks: sdks)
    sources = DataSources(in: code, liveness: liveness)
    hosts = Hosts(in: code)
    senders = withCallers(sinks.all)
    toServer = Set(withCallers(sinks.all.filter(\.isToServer)))
  }

  /// `known` are the routines that another search has settled.
  func run(skipping known: Set<Location>) {
    guard !sinks.all.isEmpty || !sinks.builders.isEmpty else { return }
    for sink in sinks.all where !sink.lists.isEmpty { addOwnData(of: sink) }
    follow(skipping: known)
    addMedia()
    addUploads()
    addPrompts()
  }

  private func withCallers(_ sinks: [DataSinks.Sink]) -> [Routine] {
    var latest = sinks.map(\.usage.routine).uniqued()
    var seen = Set(latest)
    var senders = latest
    for _ in 0..<Limits.callersOfSinks {
      var takers = exchange(&latest, with: [])[...]
      while let taker = takers.popFirst() {
        guard [.function, .initializer].contains(taker.declaration.kind), taker.takesArguments else { continue }
        for (usage, link) in code.graph.usages(of: taker) where link != .possible && seen.insert(usage.routine).inserted
        {
          senders.append(usage.routine)
          // An overload that hands on to its namesake is no step further away.
          if usage.routine.title == taker.title { takers.append(usage.routine) } else { latest.append(usage.routine) }
        }
      }
    }
    return senders
  }

  private func recipient(of sink: DataSinks.Sink, through routines: [Routine]) -> String {
    if let sdk = sink.sdk { return sdk.name }
    guard !sink.isBody else { return InferredFlow.unknown }
    let route = Route(end: sink.usage.spot, routines: routines)
    let to = recipients[route] ?? hosts.host(of: sink.expression, in: routines) ?? InferredFlow.unknown
    recipients[route] = to
    return to
  }

  private func add(
    _ data: String, ground: InferredFlow.Ground, from start: [Evidence], to sink: DataSinks.Sink,
    through routines: [Routine]
  ) {
    let to = recipient(of: sink, through: routines)
    let last = Evidence(
      sink.isBody
        ? "\(sink.usage.reference.name) is a request's body, by its name"
        : sink.sdk == nil ? "\(sink.usage.reference.name) sends it" : "\(sink.usage.reference.name) hands it to \(to)",
      at: sink.usage.location)
    found.append(
      Found(
        flow: InferredFlow(data, to: to, isToSDK: sink.sdk != nil, ground: ground, evidence: start + [last]),
        usage: sink.usage))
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
    for data in fresh { add(data, ground: .call, from: [], to: sink, through: [sink.usage.routine]) }
  }

  private func follow(skipping known: Set<Location>) {
    let byRoutine = Dictionary(grouping: sinks.all, by: \.usage.routine)
    var question = Question(followsConsent: false)
    question.objectsHoldData = true
    question.marks = { [sources] routine in
      let marks = sources.marks(of: routine)
      marks.sinks = Set((byRoutine[routine] ?? []).map(\.usage.reference.offset))
      return marks
    }
    let isFromAPI = { (data: Taints) in data.all.contains(where: \.isFromAPI) }
    // What is known by name alone is kept in no property, so it matters only on the way to a sink or to a result.
    question.isWorthEntering = { [near = Set(senders)] data, callee in
      near.contains(callee) || callee.declaration.mayGiveData || isFromAPI(data)
    }
    question.isWorthFollowing = isFromAPI
    let spread = Spread(Interpreter(code.graph, roles: code.roles, question: question))
    // A routine's location costs a pass over its file.
    let isNew = { (routine: Routine) in known.isEmpty || !known.contains(routine.location) }
    var seeds = sources.seeds.filter(isNew).filter(liveness.isLive)
    for seed in seeds { seed.prepare(.next) }
    for sender in senders
    where isNew(sender) && sources.mayGiveData(sender, toServer: toServer.contains(sender)) && liveness.isLive(sender) {
      sender.prepare(.next)
      seeds.append(sender)
    }
    spread.run(from: seeds)
    settled = Set(spread.settled.map(\.location))
    gaps = spread.gaps
    defer { SpareCores.discard(spread) }

    let bySpot = Dictionary(grouping: sinks.all, by: \.usage.spot)
    for (routine, events) in spread.events where liveness.isLive(routine) {
      for event in events {
        guard case .played(.sends, let spot) = event.subject else { continue }
        for taint in event.value.taints.all {
          guard let (data, ground) = taint.personal else { continue }
          for sink in bySpot[spot] ?? [] where ground != .commonKey || sink.isToServer {
            add(
              data, ground: ground, from: [taint.origin.content] + event.details.path, to: sink,
              through: event.details.callers)
          }
        }
      }
    }
    for builder in sinks.builders where sources.mayGiveData(builder, toServer: true) {
      for taint in spread.data(givenBy: builder).all {
        guard let (data, ground) = taint.personal else { continue }
        let evidence = [taint.origin.content, Evidence("\(builder.title) makes a request of it", at: builder.location)]
        let to = hosts.host(of: nil, in: [builder]) ?? InferredFlow.unknown
        found.append(
          Found(flow: InferredFlow(data, to: to, isToSDK: false, ground: ground, evidence: evidence), usage: nil))
      }
    }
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
        add(data, ground: ground, from: [taint.origin.content], to: sink, through: [sink.usage.routine])
      }
    }
  }

  private func addUploads() {
    for sink in sinks.all where sink.sdk?.category == "backend" && sink.usage.reference.name.hasWord("put", "upload") {
      guard let taint = sources.upload(in: sink.usage.routine), let (data, ground) = taint.personal,
        liveness.isLive(sink.usage.routine)
      else { continue }
      add(data, ground: ground, from: [taint.origin.content], to: sink, through: [sink.usage.routine])
    }
  }

  /// Whatever an AI provider is sent is taken for the user's content, unless more is known of it.
  private func addPrompts() {
    let hasAddress = !code.addresses { catalog.sdk(receivingAt: $0)?.category == "ai" }.isEmpty
    for sink in sinks.all where sink.sdk.map({ $0.category == "ai" }) ?? hasAddress {
      let to = sink.sdk?.name ?? hosts.host(of: sink.expression, in: [sink.usage.routine]) ?? ""
      guard sink.sdk != nil || catalog.sdk(receivingAt: to)?.category == "ai",
        !found.contains(where: { $0.flow.to == to }),
        sink.value?.isLiteral != true, liveness.isLive(sink.usage.routine)
      else { continue }
      add("other_user_content", ground: .key, from: [], to: sink, through: [sink.usage.routine])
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

extension Declaration {
  /// Its result may be made of what it is handed.
  fileprivate var mayGiveData: Bool { givesValue && kind != .initializer && !isView }
}
