import LintSupport

/// Finds the paths to some events, by climbing from the routines that hold them towards the system's entry points.
///
/// A routine that lets no open event through ends the climb, whoever calls it. Every other caller is accounted for: it
/// is examined in turn, or it leaves a doubt. So an event that is neither open nor in doubt is one that cannot be open.
package final class Ascent {
  private let interpreter: Interpreter
  /// Whether a caller could still make a difference to an event.
  private let isOpen: (Event) -> Bool
  /// Whether enough is known of a subject, given the events that are confirmed.
  package var isSettled: (Event.Subject, [Event]) -> Bool = { _, _ in false }

  /// How many callers up it climbs. A routine there, or a view before that, is taken to run under any status.
  var reach: Int = .max

  /// The events that can happen, as far as is known.
  package private(set) var confirmed: [Event.Subject: [Event]] = [:]
  /// Why a subject may have further events.
  package private(set) var doubts: [Event.Subject: Evidence] = [:]
  /// Why a routine that leads to a subject never runs.
  package private(set) var deadEnds: [Event.Subject: Evidence] = [:]

  /// The routines in which a limit was reached.
  package private(set) var limits: [Evidence] = []

  /// That of each among those of its subject.
  private var positions: [Event: Int] = [:]
  private var subjects: Set<Event.Subject> = []
  /// The last comes first, so that a root is soon found, and with it an answer.
  private var waiting: [Routine] = []
  private var heights: [Routine: Int] = [:]
  private var queued: Set<Routine> = []
  /// For each routine, the subjects that it may lead to, and the events of those that it lets through.
  private var expected: [Routine: Set<Event.Subject>] = [:]
  private var leaks: [Routine: Set<Event>] = [:]
  private var leaking: [Routine] = []
  private var roots: Set<Routine> = []

  package init(_ interpreter: Interpreter, isOpen: @escaping (Event) -> Bool) {
    self.interpreter = interpreter
    self.isOpen = isOpen
  }

  package func run(from holders: [(routine: Routine, subject: Event.Subject)]) {
    subjects = Set(holders.map(\.subject))
    interpreter.ignoreWrites()
    for (routine, subject) in holders.reversed() { enqueue(routine, for: [subject]) }
    while let routine = waiting.popLast() {
      queued.remove(routine)
      if !unsettled(expected[routine]).isEmpty { examine(routine) }
    }
    // What nothing was found to call, or only a circle of its own, may be called by the system.
    for routine in leaking.reversed() where !isGrounded(routine) && !openSubjects(of: routine).isEmpty {
      enterAsRoot(routine)
    }
    for routine in leaking where !roots.contains(routine) { checkUsages(of: routine) }
  }

  private func unsettled(_ subjects: Set<Event.Subject>?) -> Set<Event.Subject> {
    (subjects ?? []).filter { !isSettled($0, confirmed[$0] ?? []) }
  }

  private func openSubjects(of routine: Routine) -> Set<Event.Subject> {
    unsettled(Set((leaks[routine] ?? []).map(\.subject)))
  }

  private func enqueue(_ routine: Routine, for subjects: Set<Event.Subject>) {
    expected[routine, default: []].formUnion(subjects)
    routine.prepare()
    if queued.insert(routine).inserted { waiting.append(routine) }
  }

  private func doubt(_ subjects: Set<Event.Subject>?, _ cause: String, at location: Location) {
    for subject in subjects ?? [] where doubts[subject] == nil { doubts[subject] = Evidence(cause, at: location) }
  }

  private func confirm(_ events: [Event], from routine: Routine, asRoot: Bool) {
    guard !events.isEmpty else { return }
    let start = Evidence("\(routine.title) can run under any status", at: routine.location)
    let entry = asRoot ? interpreter.entries.role(of: routine) : nil
    func rooted(_ found: Event) -> Event {
      var event = found
      var details = event.details
      details.path.insert(start, at: 0)
      details.root = asRoot ? routine : nil
      details.entry = entry
      event.details = details
      return event
    }
    for event in events {
      guard let known = positions[event] else {
        positions[event] = confirmed[event.subject]?.count ?? 0
        confirmed[event.subject, default: []].append(rooted(event))
        continue
      }
      // The earlier that a root runs, the more it shows.
      let isEarlier =
        asRoot && entry?.isScreen != true && confirmed[event.subject]?[known].details.entry?.isScreen == true
      if entry?.runsAtLaunch == true || isEarlier { confirmed[event.subject]?[known] = rooted(event) }
    }
  }

  private func events(of routine: Routine, asRoot: Bool) -> [Event] {
    guard let summaries = interpreter.examine(routine, asRoot: asRoot) else {
      doubt(expected[routine], interpreter.limit ?? "", at: routine.location)
      limits.append(Evidence(interpreter.limit ?? "", at: routine.location))
      return []
    }
    if let offset = routine.body?.approximation {
      doubt(
        expected[routine], "the code here could not be read in full",
        at: routine.file.location(at: offset))
    }
    return summaries.flatMap(\.events).filter { subjects.contains($0.subject) }
  }

  private func examine(_ routine: Routine) {
    let events = events(of: routine, asRoot: false)
    let open = Set(events.filter { !$0.state.isLegacy && isOpen($0) }.map(\.subject))
    confirm(events.filter { !open.contains($0.subject) }, from: routine, asRoot: false)
    let leak = Set(events.filter { open.contains($0.subject) })
    let before = leaks.updateValue(leak, forKey: routine)
    guard !leak.isEmpty, leak != before else { return }
    if !leaking.contains(routine) { leaking.append(routine) }
    let entry = interpreter.entries.role(of: routine)
    let height = heights[routine] ?? 0
    if routine.declaration.isEager || entry?.isDeadWithScenes == false || height >= reach
      || reach < .max && routine.declaration.isView
    {
      return enterAsRoot(routine)
    }
    interpreter.follow(routine)
    let usages = interpreter.graph.usages(of: routine).filter { $0.usage.routine !== routine }
    if usages.allSatisfy({ $0.link == .possible }) { return enterAsRoot(routine) }
    for (usage, link) in usages.reversed() where link != .possible {
      heights[usage.routine] = min(heights[usage.routine] ?? .max, height + 1)
      enqueue(usage.routine, for: open)
    }
  }

  private func enterAsRoot(_ routine: Routine) {
    guard !routine.declaration.isAlias else { return }
    roots.insert(routine)
    if let cause = whyNeverRun(routine) {
      for event in leaks[routine] ?? [] { deadEnds[event.subject] = Evidence(cause, at: routine.location) }
      return
    }
    var events = events(of: routine, asRoot: true)
    // With a caller that may be its own, it is not certain that the system calls it too.
    if !routine.declaration.isEager, interpreter.entries.role(of: routine) == nil,
      let (usage, _) = interpreter.graph.usages(of: routine).first(where: { $0.link == .possible })
    {
      let cause = Evidence(
        "\(routine.title) may be called here, on a value whose type is not known", at: usage.location)
      if isGated(usage, to: routine) {
        for index in events.indices { events[index].state.doubt = events[index].state.doubt ?? Remark(cause) }
      }
    }
    confirm(events, from: routine, asRoot: true)
  }

  private func whyNeverRun(_ routine: Routine) -> String? {
    if let entry = interpreter.entries.role(of: routine) {
      return entry.isDeadWithScenes ? "the system never calls \(routine.name) in an app with scenes" : nil
    }
    guard routine.declaration.needsCaller, interpreter.question.isClosed, interpreter.graph.usages(of: routine).isEmpty
    else { return nil }
    let uses = interpreter.program.uses(of: routine.name)
    return uses.allSatisfy { $0.routine.declaration.isAlias || interpreter.graph.receiver(of: $0).package != nil }
      ? "nothing calls \(routine.title)" : nil
  }

  /// Whether no open event comes through one doubtful call.
  private func isGated(_ usage: Usage, to routine: Routine) -> Bool {
    let open = openSubjects(of: routine)
    guard let summaries = interpreter.examine(usage.routine), interpreter.visited.contains(usage.spot) else {
      return false
    }
    return !summaries.flatMap(\.events).contains { open.contains($0.subject) && !$0.state.isLegacy && isOpen($0) }
  }

  /// Whether some chain of callers leads to a root, or to a routine that gates it.
  private func isGrounded(_ routine: Routine) -> Bool {
    var seen: Set = [routine]
    var waiting = [routine]
    while let next = waiting.popLast() {
      if roots.contains(next) || leaks[next]?.isEmpty != false { return true }
      let unreached = interpreter.graph.usages(of: next).filter { $0.link != .possible && isUnreached($0.usage) }
      let callers = Array(interpreter.callers[next] ?? []) + unreached.map(\.usage.routine)
      waiting += callers.filter { seen.insert($0).inserted }
    }
    return false
  }

  private func isUnreached(_ usage: Usage) -> Bool {
    !interpreter.visited.contains(usage.spot) && (usage.reference.labels != nil || usage.isExpression)
  }

  /// A use that may be of the routine, or that no path was found to reach, may let its events through.
  private func checkUsages(of routine: Routine) {
    for (usage, link) in interpreter.graph.usages(of: routine) where usage.routine !== routine {
      let open = openSubjects(of: routine).filter { doubts[$0] == nil }
      guard !open.isEmpty else { return }
      if link == .possible, !isGated(usage, to: routine) {
        doubt(open, "\(routine.title) may be called here too, on a value whose type is not known", at: usage.location)
      } else if isUnreached(usage) {
        doubt(open, "no path to this use of \(routine.title) was found", at: usage.location)
      }
    }
  }
}

extension Usage {
  /// False for a word that only looks like a use, such as a pattern or a closure's parameter.
  fileprivate var isExpression: Bool { routine.expression(at: reference.offset) != nil }
}
