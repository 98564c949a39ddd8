import ConsentState
import LintCatalog
import LintSupport
import LintSyntax

/// Makes each summary once, and keeps it for as long as it holds.
extension Interpreter {
  /// A summary that is being made.
  final class Draft {
    let context: Context
    var events: [Event] = []
    var seen: Set<Event> = []
    /// The routines whose names it is known to depend on.
    var restsOn: Set<Routine> = []
    /// What each closure gave when it ran here, for those runs that hold nowhere else.
    var runs: [Closure.Code: [State: Summary]] = [:]
    /// How many closures are running, and their events with any repeats.
    var openClosures = 0
    var emitted: [Event] = []
    /// How often it has used what holds only here.
    var bindings = 0
    /// The position of the outermost draft that it called again, and so lacks the events of.
    var recursesTo = Int.max
    /// The summaries inside it that lack its events, and go when it is done.
    var provisional: [Context] = []

    init(_ context: Context) { self.context = context }
  }

  func depend(on name: String) {
    if let draft = drafts.last { memo.note(draft.context.routine, restsOn: Word(name)) }
  }

  private func depend(onNamesOf routine: Routine) {
    guard let draft = drafts.last, draft.restsOn.insert(routine).inserted else { return }
    for name in routine.names { memo.note(draft.context.routine, restsOn: name) }
  }

  /// What a routine does under each status, for a caller of which nothing is known. Nil, with `limit` set, if that
  /// cannot be worked out. `asRoot` says that the system is the caller.
  func examine(_ routine: Routine, asRoot: Bool = false) -> [Summary]? {
    totalSteps += steps
    steps = 0
    limit = totalSteps < Limits.stepsInAll ? nil : "the app has more code to follow than the limit of steps allows"
    guard let body = routine.body else {
      limit = "\(routine.title) is too long or too deeply nested to follow"
      return nil
    }
    let summaries = question.statuses.map { status in
      var state = State(status: status)
      if asRoot, entries.role(of: routine)?.runsAtLaunch == true {
        state.tooEarly = Remark(Evidence("this runs before the app is active", at: routine.location))
      }
      for parameter in body.parameters {
        state.locals[parameter.name] = value(of: parameter, in: routine, under: asRoot ? status : nil)
      }
      return handOver(summary(of: routine, from: state), of: routine, asRoot: asRoot)
    }
    return limit == nil ? summaries : nil
  }

  /// Whoever gets a closure from a root may run it, at any time.
  private func handOver(_ summary: Summary, of routine: Routine, asRoot: Bool) -> Summary {
    guard summary.returned.contains(where: { $0.value.hasClosures }) else { return summary }
    let draft = Draft(Context(routine: routine, state: State(status: .notDetermined)))
    drafts.append(draft)
    frame = Frame(routine)
    for outcome in summary.returned { _ = escape(outcome.value, on: outcome.state, isKept: asRoot) }
    drafts.removeLast()
    return Summary(returned: summary.returned, thrown: summary.thrown, events: summary.events + draft.events)
  }

  func contextCount(of routine: Routine) -> Int { memo.summaries[routine]?.count ?? 0 }

  func summary(of routine: Routine, from state: State) -> Summary {
    let context = Context(routine: routine, state: state)
    let opaque = Summary(returned: [Outcome(on: state.withoutLocals)])
    if let position = draftPositions[context] {
      // A call that meets itself again adds nothing that the outer one does not find.
      drafts[drafts.count - 1].recursesTo = min(drafts[drafts.count - 1].recursesTo, position)
      drafts.last?.bindings += 1
      return opaque
    }
    if let known = knownSummary(of: routine, from: state) { return relying(on: known) }
    guard let body = routine.body else { return opaque }
    if state.locals.contains(where: \.value.hasClosures) { runsWithClosures[routine, default: 0] += 1 }
    guard question.followsConsent, let like = memo.summaries[routine]?.summary(like: state) else {
      return relying(on: summarise(body, in: context))
    }
    memo.summaries[routine]?[state] = like
    readCount += like.reads
    return relying(on: like)
  }

  private func knownSummary(of routine: Routine, from state: State) -> Summary? {
    guard let known = memo.summaries[routine], let index = known.index(forKey: state) else { return nil }
    let (first, summary) = known[index]
    return question.followsData ? OriginSwap(from: first.locals, to: state.locals)(summary) : summary
  }

  private func relying(on summary: Summary) -> Summary {
    alike.formIntersection(summary.alike)
    if summary.isBound { drafts.last?.bindings += 1 }
    if !summary.assignments.isEmpty { assignments.add(summary.assignments) }
    return summary
  }

  private func summarise(_ body: Body, in context: Context) -> Summary {
    let routine = context.routine
    let draft = Draft(context)
    draftPositions[context] = drafts.count
    drafts.append(draft)
    if memo.summaries[routine] == nil { depend(onNamesOf: routine) }
    let closures = exchange(&running, with: [])
    let outerAssignments = assignments
    if question.followsData { assignments = outerAssignments.seen(from: context) }
    var summary = measure(body.statements, in: Frame(routine), from: context.state)
    if question.followsData { summary.assignments = exchange(&assignments, with: outerAssignments).seen(from: context) }
    running = closures
    drafts.removeLast()
    draftPositions[context] = nil

    summary.events = draft.events
    summary.returned = merged(summary.returned.map { Outcome($0.value, on: $0.state.withoutLocals) })
    summary.isBound = draft.recursesTo < drafts.count
    if limit == nil { memo.summaries[routine, default: [:]][context.state] = summary }
    if summary.isBound, let outer = drafts.last {
      outer.recursesTo = min(outer.recursesTo, draft.recursesTo)
      outer.provisional += draft.provisional + [context]
    } else {
      for inner in draft.provisional { memo.summaries[inner.routine]?[inner.state] = nil }
    }
    return summary
  }

  /// Its events go to the summary that is being made.
  func summary(of code: Closure.Code, from state: State) -> Summary {
    guard let draft = drafts.last else { return execute(code.body, in: Frame(code.routine), from: state) }
    if let known = draft.runs[code]?[state] { return relying(on: known) }
    let owner = draft.context.routine
    if let known = memo.closureRuns[owner]?[code]?[state] ?? memo.closureRuns[owner]?[code]?.summary(like: state) {
      for event in known.events { emit(event) }
      readCount += known.reads
      return relying(on: known)
    }
    if code.routine !== owner { depend(onNamesOf: code.routine) }
    let (firstEvent, bindings) = (draft.emitted.count, draft.bindings)
    draft.openClosures += 1
    var summary = measure(code.body, in: Frame(code.routine), from: state)
    draft.openClosures -= 1
    summary.events = draft.emitted[firstEvent...].uniqued()
    draft.emitted.replaceSubrange(firstEvent..., with: draft.openClosures > 0 ? summary.events : [])
    summary.isBound = draft.bindings > bindings || limit != nil || !question.followsConsent
    if summary.isBound {
      draft.runs[code, default: [:]][state] = summary
    } else {
      memo.closureRuns[owner, default: [:]][code, default: [:]][state] = summary
    }
    return relying(on: summary)
  }

  /// Runs a body, and notes what it learnt of the status.
  private func measure(_ body: [Statement], in frame: Frame, from state: State) -> Summary {
    let (outer, reads) = (exchange(&alike, with: .all), readCount)
    var summary = execute(body, in: frame, from: state)
    summary.alike = exchange(&alike, with: outer)
    summary.reads = readCount - reads
    return summary
  }
}
