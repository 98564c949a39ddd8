import ConsentState
import LintCatalog
import LintSupport

/// Follows the answer, or data, outwards from where it is read: to callers that get it, and through properties.
///
/// A routine that passes nothing on ends the search, so the callers of a gated logger are never opened.
package final class Spread {
  private let interpreter: Interpreter
  /// The events of each routine that was examined, in the order of the search.
  private var found: [Routine: [Event]] = [:]
  private var order: [Routine] = []
  /// What each routine gave its callers when it was last examined.
  private var given: [Routine: [Set<Outcome>]] = [:]
  /// The routines that read the answer or the data themselves, and their callers.
  private var seeds: Set<Routine> = []
  private var near: Set<Routine> = []
  /// The seeds that have yet to show data of their own, or to be found to use what has some.
  private var unproven: Set<Routine> = []
  /// The routines that could not be examined, with the cause.
  package private(set) var gaps: [Evidence] = []

  package init(_ interpreter: Interpreter) { self.interpreter = interpreter }

  package var events: [(routine: Routine, events: [Event])] { order.map { ($0, found[$0] ?? []) } }

  package func hasExamined(_ routine: Routine) -> Bool { found[routine] != nil }

  /// The routines that hand something to a caller or a property.
  package var passingOn: [Routine] {
    events.filter { routine, events in
      given[routine] != nil || events.contains { if case .wrote = $0.subject { true } else { false } }
    }
    .map(\.routine)
  }

  /// The data in what a routine gives.
  package func data(givenBy routine: Routine) -> Taints {
    (interpreter.examine(routine) ?? []).flatMap(\.returned).reduce(Taints()) { $0 + $1.value.taints.data }
  }

  package func run(from seeds: [Routine]) {
    var waiting = seeds
    take(seeds)
    var rounds = 0
    while !waiting.isEmpty {
      rounds += 1
      if let limit = limit(inRound: rounds, on: waiting) {
        return gaps.append(Evidence(limit, at: waiting[0].location))
      }
      climb(from: waiting)
      waiting = interpreter.question.followsConsent ? settleAnswers() : settleData()
    }
  }

  /// Each round after the first is on the readers of one more property.
  private func limit(inRound round: Int, on readers: [Routine]) -> String? {
    if round > Limits.heapRounds { return "a value passes through more than \(Limits.heapRounds) properties in turn" }
    guard interpreter.question.objectsHoldData, round > Limits.farRounds, Set(readers).count > Limits.farReaders else {
      return nil
    }
    return "data passes through \(round - 1) properties in turn to more than \(Limits.farReaders) functions"
  }

  private func take(_ seeds: [Routine]) {
    self.seeds = Set(seeds)
    if interpreter.question.followsConsent { near = self.seeds }
    if interpreter.question.objectsHoldData { unproven = self.seeds }
  }

  /// Examines each seed, knowing what the earlier ones give, and goes no further.
  package func start(from seeds: [Routine]) {
    take(seeds)
    climb(from: seeds, toUsers: false)
  }

  /// Only as far as results and callbacks go.
  package func climb(from seeds: [Routine], toUsers: Bool = true) {
    var waiting = seeds.uniqued()[...]
    var queued = Set(waiting)
    for routine in waiting { routine.prepare(.next) }
    while let routine = waiting.popFirst() {
      queued.remove(routine)
      if unproven.remove(routine) != nil, routine.body != nil, interpreter.marks(of: routine).givesNothing {
        found[routine] = []
        order.append(routine)
        continue
      }
      guard let summaries = interpreter.examine(routine) else {
        gaps.append(Evidence(interpreter.limit ?? "", at: routine.location))
        continue
      }
      if found.updateValue(summaries.flatMap(\.events), forKey: routine) == nil { order.append(routine) }
      let effects = zip(interpreter.question.statuses, summaries).map { self.effects(of: routine, from: $0, in: $1) }
      guard isTelling(effects) || mayChooseCallback(routine, summaries[0]),
        given.updateValue(effects, forKey: routine) != effects
      else { continue }
      interpreter.follow(routine)
      interpreter.telling.insert(routine)
      guard toUsers else { continue }
      if self.seeds.contains(routine) { near.formUnion(users(of: routine)) }
      for user in users(of: routine) where user !== routine {
        unproven.remove(user)
        guard queued.insert(user).inserted else { continue }
        user.prepare(.next)
        waiting.append(user)
      }
    }
  }

  /// What a caller can see of a run: its results, its throws, and what it hands to which callback. The status is left
  /// out if unchanged.
  private func effects(of routine: Routine, from status: TrackingStatus, in summary: Summary) -> Set<Outcome> {
    let callbacks = summary.events.filter { $0.subject == .calledBack }.map {
      Outcome(Value(.tuple([Value(.named($0.details.name)), $0.value]), taints: $0.value.taints), on: $0.state)
    }
    let results = (routine.declaration.isView ? [] : summary.returned).flatMap {
      interpreter.endings(of: $0.value, on: $0.state)
    }.map { outcome in
      if case .tuple = outcome.value.known { outcome } else { Outcome(outcome.value.flat, on: outcome.state) }
    }
    let outcomes = results + callbacks + summary.thrown.map { Outcome(Value(.failure), on: $0) }
    return Set(
      outcomes.filter { !$0.state.isLegacy }.map { outcome in
        var state = State(status: outcome.state.status == status ? .notDetermined : outcome.state.status)
        state.isAfterPrompt = outcome.state.isAfterPrompt
        state.stale = outcome.value.isConcrete ? outcome.state.stale : nil
        return Outcome(outcome.value, on: state)
      })
  }

  /// Only a caller's closures show which of them a routine that reads the status has called.
  private func mayChooseCallback(_ routine: Routine, _ summary: Summary) -> Bool {
    summary.reads > 0 && seeds.contains(routine) && summary.events.contains { $0.subject == .calledBack }
  }

  private func isTelling(_ effects: [Set<Outcome>]) -> Bool {
    guard interpreter.question.followsConsent else {
      let data = effects[0].reduce(Taints()) { $0 + $1.value.taints.data }
      return !data.isEmpty && interpreter.question.isWorthFollowing(data)
    }
    guard interpreter.question.mindsOrder else {
      let afterAnswer = { (status: TrackingStatus) in Set(effects[0].filter { $0.state.status == status }.map(\.value))
      }
      return afterAnswer(.denied) != afterAnswer(.authorized)
    }
    return effects.contains { $0 != effects[0] }
      || !effects[0].isEmpty && effects[0].allSatisfy { $0.value == Value(.failure) }
      || effects[0].contains { $0.state.isAfterPrompt || $0.value.taints[.saved] != nil || $0.value.isSettledAnswer }
  }

  /// Whoever makes a value may encode all that it stores.
  private func users(of routine: Routine) -> [Routine] {
    var usages = interpreter.graph.plainUsages(of: routine)
    if let owner = routine.owner, routine.declaration.kind == .stored, interpreter.question.followsData,
      !interpreter.program.lineage(of: owner).isDisjoint(with: interpreter.roles[.encodable])
    {
      usages += interpreter.program.uses(of: owner).filter { $0.reference.labels != nil }
    }
    return usages.map(\.routine)
  }

  private var writes: [(key: Heap.Key, event: Event)] {
    events.flatMap(\.events).compactMap { if case .wrote(let key) = $0.subject { (key, $0) } else { nil } }
  }

  /// Gives the routines that may read data which is new to a property.
  private func settleData() -> [Routine] {
    let grown = writes.filter { interpreter.heap.add($0.event.value.taints, to: $0.key) }.map(\.key).uniqued()
    for key in grown {
      interpreter.forget(usersOf: key.name)
      if case .property(_, let owner) = key { interpreter.hold(by: owner) }
    }
    let worthy = grown.filter { interpreter.heap.data[$0].map(interpreter.question.isWorthFollowing) == true }
    return worthy.map { Place($0, in: interpreter) }.flatMap { $0.routines + $0.declarations.flatMap(users) }
  }

  /// Far from the prompt and from any site, a flag that is merely set after it is about something else.
  private func mayKeepAnswer(_ write: Event, in routine: Routine) -> Bool {
    guard write.value.taints[.answer] == nil else { return true }
    guard write.state.isAfterPrompt || !write.state.isInKeptClosure else { return false }
    return near.contains(routine) || interpreter.question.siteFiles.contains(write.details.location.path)
  }

  /// Finds all that is written to each place that seems to hold the answer, and gives the routines that may read one
  /// whose record has changed.
  private func settleAnswers() -> [Routine] {
    var glimpses: [Heap.Key: Heap.Record] = [:]
    var order: [Heap.Key] = []
    for (routine, events) in events {
      for event in events {
        guard case .wrote(let key) = event.subject, mayKeepAnswer(event, in: routine) else { continue }
        if glimpses[key] == nil { order.append(key) }
        glimpses[key, default: Heap.Record(at: event.details.location)].add(event)
      }
    }
    let keys = order.filter { glimpses[$0]?.holdsAnswer == true }
    guard !keys.isEmpty else { return [] }
    let places = keys.map { Place($0, in: interpreter) }
    var changed: [Place] = []
    interpreter.watching(Set(keys)) {
      let ascent = climbFromWrites(to: places)
      changed = places.filter { settle($0, firstWrittenAt: glimpses[$0.key]?.location, by: ascent) }
    }
    for place in changed { interpreter.forget(usersOf: place.key.name) }
    return changed.flatMap(\.routines)
  }

  private func climbFromWrites(to places: [Place]) -> Ascent {
    let ascent = Ascent(interpreter) { event in
      event.value.known == .unknown
        || !event.state.isAfterPrompt && event.value.truth != false && event.value.isNull != true
    }
    ascent.reach = Limits.callersOfWrites
    ascent.run(from: places.flatMap { place in place.writers.map { ($0, .wrote(place.key)) } })
    return ascent
  }

  /// Whether it holds the answer, in a way that was not known.
  private func settle(_ place: Place, firstWrittenAt location: Location?, by ascent: Ascent) -> Bool {
    var record = place.record(at: location ?? Location(path: ""))
    for event in ascent.confirmed[.wrote(place.key)] ?? [] { record.add(event) }
    let holds = record.holdsAnswer
    record.doubt = record.doubt ?? ascent.doubts[.wrote(place.key)].map(Remark.init)
    guard holds, interpreter.heap.answers[place.key] != record else { return false }
    interpreter.heap.set(record, for: place.key)
    return true
  }
}

extension Value {
  /// It is worked out from the answer, and is known all the same.
  fileprivate var isSettledAnswer: Bool {
    if case .tuple(let parts) = known { return parts.contains(where: \.isSettledAnswer) }
    return taints[.answer] != nil && isConcrete
  }
}
