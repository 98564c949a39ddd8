import LintCatalog
import LintDataflow
import LintModel
import LintSupport
import LintSyntax

/// Follows device signals to a hash, a stored identifier or a request.
struct Fingerprinting {
  /// One of these is a fault alone, if it is sent under a reason that forbids that.
  private static let restricted = Set(API.all.filter { !$0.categories.isEmpty }.compactMap(\.signal))

  private(set) var flows: [SignalFlow] = []
  /// The routines that could not be followed, with the cause.
  private(set) var gaps: [Evidence] = []

  init(_ code: AppCode) {
    let own = code.usages(of: code.roles.roles(.source))
    guard !own.isEmpty || code.mentions.contains(where: { $0.api.signal.map(Self.leads) == true }) else { return }
    var sources = code.mentions { $0.signal != nil }.map { mention, file in
      (
        taint: Taint(.data(mention.api.signal ?? ""), mention.api.name, at: mention.location), offset: mention.offset,
        file: file
      )
    }
    sources += own.map { usage, role in
      (
        Taint(.data(role.signal ?? ""), usage.reference.name, at: usage.location), usage.reference.offset,
        usage.routine.file
      )
    }
    var question = Question(followsConsent: false)
    question.reported = [.sink]
    let byFile = Dictionary(grouping: sources, by: \.file.position).mapValues { own in
      let marks = Marks()
      for source in own { marks.sources[source.offset, default: Taints()] += Taints([source.taint]) }
      return marks
    }
    question.marks = { byFile[$0.file.position] ?? Marks() }
    question.isWorthFollowing = { $0.all.compactMap(\.data).contains(where: Self.leads) }
    question.isWorthEntering = { [isWorth = question.isWorthFollowing] data, _ in isWorth(data) }
    let interpreter = Interpreter(code.graph, roles: code.roles, question: question)

    // Only what leads from a rare signal can matter. The ordinary ones are picked up on the way.
    var seeds: [Routine] = []
    for source in sources {
      guard let routine = source.file.routine(at: source.offset) else { continue }
      if routine.declaration.givesValue { interpreter.follow(routine) }
      if source.taint.data.map(Self.leads) == true { seeds.append(routine) }
    }
    let spread = Spread(interpreter)
    spread.run(from: seeds)
    gaps = spread.gaps
    let found = spread.events.flatMap { routine, events in
      events.compactMap { Self.flow(of: $0, in: routine, roles: code.roles) }
    }
    flows = found.map { Self.markingDiagnostic($0, among: found) }.sorted { $0.signals.count > $1.signals.count }
      .uniqued {
        [$0.location, $0.function] as [AnyHashable]
      }
      .sorted { $0.location < $1.location }
  }

  /// A caller that adds something to a bug report is sending that report.
  private static func markingDiagnostic(_ flow: SignalFlow, among all: [SignalFlow]) -> SignalFlow {
    let places = Set(flow.signals.map(\.location))
    var marked = flow
    marked.isDiagnostic = all.contains {
      $0.isDiagnostic && $0.location == flow.location && $0.signals.count * 2 > places.count
        && places.isSuperset(of: $0.signals.map(\.location))
    }
    return marked
  }

  private static func leads(_ signal: String) -> Bool {
    !API.ordinarySignals.contains(signal) || signal == "device_model" || restricted.contains(signal)
  }

  private static func flow(of event: Event, in routine: Routine, roles: RoleBook) -> SignalFlow? {
    guard let sink = event.details.role?.sink.flatMap(SignalFlow.Sink.init) else { return nil }
    let signals = event.value.taints.all.compactMap { taint in
      taint.data.map {
        SignalFlow.Signal(kind: $0, api: taint.origin.content.message, at: taint.origin.content.location)
      }
    }
    // A helper that hashes or sends what it is given is not where the signals were gathered.
    let gatherer = event.details.origin ?? routine
    var flow = SignalFlow(
      in: gatherer.title, to: sink, at: event.details.location,
      signals: signals.sorted { ($0.location, $0.kind) < ($1.location, $1.kind) })
    let names = [gatherer.title] + signals.map { Paths.stem(of: $0.location.path) }
    flow.isDiagnostic = !roles[.diagnostics].isDisjoint(with: names.flatMap(\.nameWords))
    let nonce = WordTest { roles[.nonces].contains($0.folded) }
    let hashers = event.details.callers.prefix { $0 !== gatherer } + [gatherer]
    flow.isSignature = sink == .hash && hashers.contains { $0.hasWord(passing: nonce) }
    return flow
  }
}
