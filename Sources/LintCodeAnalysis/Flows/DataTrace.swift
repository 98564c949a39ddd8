import LintDataflow
import LintModel
import LintSupport
import LintSyntax

/// Follows values from the routines that give personal data to the sinks that they reach, in one program.
struct DataTrace {
  typealias Flows = (start: Routine, found: [FlowSearch.Found])

  /// The routines that it started from.
  private(set) var seeds: [Routine] = []
  private let spread: Spread
  private let sources: DataSources
  private let recipients: Recipients
  private let sinks: [DataSinks.Sink]
  private let senders: Senders

  init(sources: DataSources, recipients: Recipients, sinks: [DataSinks.Sink], senders: Senders) {
    (self.sources, self.recipients, self.sinks, self.senders) = (sources, recipients, sinks, senders)
    let byRoutine = Dictionary(grouping: sinks, by: \.usage.routine)
    var question = Question(followsConsent: false)
    question.objectsHoldData = true
    question.marks = { routine in
      let marks = sources.marks(of: routine)
      marks.sinks = Set((byRoutine[routine] ?? []).map(\.usage.reference.offset))
      return marks
    }
    let isFromAPI = { (data: Taints) in data.all.contains(where: \.isFromAPI) }
    // What is known by name alone is not followed through a property, so it matters on the way to a sink or a result.
    question.isWorthEntering = { [near = Set(senders.all)] data, callee in
      near.contains(callee) || callee.declaration.mayGiveData || isFromAPI(data)
    }
    question.isWorthFollowing = isFromAPI
    spread = Spread(Interpreter(sources.code.graph, roles: sources.code.roles, question: question))
  }

  var code: AppCode { sources.code }

  /// Takes for seeds the routines that get data from the system, and those of some senders that may name some.
  mutating func seed(with candidates: [Routine], skipping known: Set<Location>) {
    // A routine's location costs a pass over its file.
    let isNew = { (routine: Routine) in known.isEmpty || !known.contains(routine.location) }
    seeds = sources.seeds.filter(isNew).filter(code.liveness.isLive)
    for seed in seeds { seed.prepare(.next) }
    for sender in candidates
    where isNew(sender) && sources.mayGiveData(sender, toServer: senders.toServer.contains(sender))
      && code.liveness.isLive(sender)
    {
      sender.prepare(.next)
      seeds.append(sender)
    }
  }

  /// From some routines, as far as their data goes.
  func run(from routines: [Routine]) { spread.run(from: routines) }

  /// Only into what its seeds call.
  func start() { spread.start(from: seeds) }

  func hasExamined(_ routine: Routine) -> Bool { spread.hasExamined(routine) }

  var gaps: [Evidence] { spread.gaps }

  /// The routines that hand data to their callers or to a property.
  var passingOn: [Routine] { spread.passingOn }

  /// By the routine that the data sets out from.
  var flows: [Flows] {
    let bySpot = Dictionary(grouping: sinks, by: \.usage.spot)
    return spread.events.filter { code.liveness.isLive($0.routine) }.map { routine, events in
      var found: [FlowSearch.Found] = []
      for event in events {
        guard case .played(.sends, let spot) = event.subject else { continue }
        for taint in event.value.taints.all {
          guard let (data, ground) = taint.personal else { continue }
          for sink in bySpot[spot] ?? [] where ground != .commonKey || sink.isToServer {
            found.append(
              recipients.flow(
                of: data, ground: ground, from: [taint.origin.content] + event.details.path, to: sink,
                through: event.details.callers))
          }
        }
      }
      return (routine, found)
    }
  }

  /// Of the data in a routine's result, which is sent.
  func flows(builtBy builder: Routine) -> [FlowSearch.Found] {
    guard sources.mayGiveData(builder, toServer: true) else { return [] }
    return spread.data(givenBy: builder).all.compactMap { taint in
      guard let (data, ground) = taint.personal else { return nil }
      let evidence = [taint.origin.content, Evidence("\(builder.title) makes a request of it", at: builder.location)]
      let to = recipients.hosts.host(of: nil, in: [builder]) ?? InferredFlow.unknown
      return FlowSearch.Found(
        flow: InferredFlow(data, to: to, isToSDK: false, ground: ground, evidence: evidence), usage: nil)
    }
  }
}

extension Declaration {
  /// Its result may be made of what it is handed.
  fileprivate var mayGiveData: Bool { givesValue && kind != .initializer && !isView }
}
