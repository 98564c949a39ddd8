import LintSupport
import LintSyntax

extension Interpreter {
  func run(_ statements: [Statement], from states: [State]) -> Exits {
    var exits = Exits(normal: states)
    for index in statements.indices where !exits.normal.isEmpty {
      let statement = statements[index]
      if case .defer(let cleanup) = statement {
        var rest = run(Array(statements[(index + 1)...]), from: exits.normal, thenAlways: cleanup)
        rest.absorb(exits)
        return rest
      }
      var next: [State] = []
      for state in exits.normal {
        let own = run(statement, from: state)
        if next.isEmpty { next = own.normal } else { next += own.normal }
        exits.absorb(own)
      }
      exits.normal = merged(next)
    }
    return exits
  }

  private func run(_ statements: [Statement], from states: [State], thenAlways cleanup: [Statement]) -> Exits {
    let jumps = frame.jumps.count
    var (exits, thrown) = catching { run(statements, from: states) }
    frame.thrown += run(cleanup, from: thrown).normal
    let leaving =
      exits.returned.map(\.state) + exits.broken + exits.continued + frame.jumps.dropFirst(jumps).map(\.state)
    _ = run(cleanup, from: merged(leaving))
    exits.normal = run(cleanup, from: exits.normal).normal
    return exits
  }

  /// Gives the paths that some work threw, and keeps them from going further.
  private func catching(_ work: () -> Exits) -> (exits: Exits, thrown: [State]) {
    let outer = (thrown: frame.thrown, slips: frame.slips, mayThrow: frame.mayThrow)
    frame.thrown = []
    frame.slips = []
    frame.mayThrow = frame.mayThrow || !routine.traits.marksThrowingCalls
    defer {
      frame.thrown = outer.thrown
      frame.slips = outer.slips
      frame.mayThrow = outer.mayThrow
    }
    let exits = work()
    let asks = (exits.normal + exits.returned.map(\.state)).contains(where: \.isAfterPrompt)
    guard asks, !routine.traits.marksThrowingCalls else { return (exits, merged(frame.thrown + frame.slips)) }
    // Before a request in the same block, only what is awaited is taken to fail, and that is a doubt.
    let cause = Remark(Evidence("a failure in \(routine.title) would skip its request", at: routine.location))
    for index in frame.thrown.indices where isUnasked(frame.thrown[index]) { frame.thrown[index].mayBeAsked = cause }
    return (exits, merged(frame.thrown + frame.slips.filter { !isUnasked($0) }))
  }

  /// Runs a block, whose own locals end with it. `bound` are the names that its heading binds.
  private func block(_ body: [Statement], from states: [State], binding bound: [String] = [], outer: State) -> Exits {
    var exits = run(body, from: states)
    guard !states.isEmpty else { return exits }
    let own = bound + body.flatMap { if case .bind(let names, _, _) = $0 { names } else { [String]() } }
    if !own.isEmpty { exits.change { state in for name in own { state.locals[name] = outer.locals[name] } } }
    return exits
  }

  private func run(_ statement: Statement, from state: State) -> Exits {
    guard step() else { return Exits() }
    switch statement {
    case .expression(let expression):
      return Exits(normal: evaluate(expression, on: state).map(\.state))
    case .bind(let names, _, let initial):
      let outcomes = initial.map { evaluate($0, on: state) } ?? [Outcome(on: state)]
      return Exits(normal: outcomes.map { bind(names, to: $0.value, on: $0.state) })
    case .return(let result):
      return Exits(returned: result.map { evaluate($0, on: state) } ?? [Outcome(on: state)], hasOthers: true)
    case .branch(let tests, let yes, let no):
      let (passed, failed) = test(tests, on: state)
      // What a `guard` binds outlives it.
      let bound = yes.isEmpty ? [] : tests.flatMap(\.boundNames)
      return join(
        [block(yes, from: passed, binding: bound, outer: state), block(no, from: failed, outer: state)], after: state)
    case .select(let subject, let cases):
      return join(
        evaluate(subject, asTest: true, on: state).flatMap { select($0, among: cases, outer: state) }, after: state)
    case .alternatives(let arms): return combined(arms.map { run($0, from: [state]) })
    case .loop(let tests, let body): return loop(tests, body, from: state)
    case .attempt(let body, let handlers):
      guard !handlers.isEmpty else { return block(body, from: [state], outer: state) }
      let (exits, thrown) = catching { block(body, from: [state], outer: state) }
      return combined([exits] + handlers.map { block($0, from: thrown, outer: state) })
    case .defer, .label: return Exits(normal: [state])
    case .break: return Exits(broken: [state])
    case .continue: return Exits(continued: [state])
    case .fallthrough: return Exits(fallen: [state])
    case .throw: frame.thrown.append(state)
    case .goto(let label): frame.jumps.append((label, state))
    case .abort: break
    }
    return Exits(hasOthers: true)
  }

  func bind(_ names: [String], to value: Value, on state: State) -> State {
    var state = state
    if case .tuple(let parts) = value.known, parts.count == names.count {
      for (name, part) in zip(names, parts) { state.locals[name] = part }
    } else {
      for name in names { state.locals[name] = names.count == 1 ? value : value.forgotten }
    }
    return state
  }

  private func combined(_ branches: [Exits]) -> Exits {
    var exits = Exits(normal: branches.flatMap(\.normal))
    for branch in branches { exits.absorb(branch) }
    return exits
  }

  /// Where every branch goes on, the test that chose between them gates nothing after it but through what they set.
  private func join(_ branches: [Exits], after state: State) -> Exits {
    var exits = combined(branches)
    exits.normal = doubtingSkips(exits.normal, from: state)
    guard exits.allGoOn else { return exits }
    for index in exits.normal.indices where !exits.normal[index].isLegacy {
      var path = exits.normal[index]
      if state.doubt == nil, let doubt = path.doubt?.content {
        for entry in path.locals where state.locals[entry.key] ?? entry.value != entry.value {
          path.locals[entry.key]?.known = .unknown
          path.locals[entry.key]?.taints += Taints([Taint(.answer, doubt.message, at: doubt.location)])
        }
      }
      if !path.isCertain || !state.isCertain { (path.doubt, path.stale) = (state.doubt, state.stale) }
      exits.normal[index] = path
    }
    return exits
  }

  private func test(_ tests: [Statement.Test], on state: State) -> (yes: [State], no: [State]) {
    var yes = [state]
    var no: [State] = []
    for test in tests {
      let outcomes = yes.joining { evaluate(test.subject, asTest: true, on: $0) }
      let splits = outcomes.map { split($0, by: test) }
      yes = merged(splits.joining(\.yes))
      no += splits.joining(\.no)
    }
    return (yes, merged(no))
  }

  // Swift 6.3's optimiser fails on this when it is inlined.
  @inline(never) private func split(_ subject: Outcome, by test: Statement.Test) -> (yes: [State], no: [State]) {
    if case .match(let pattern, _) = test { return match(subject, against: pattern) }
    guard case .unwrap(let names, _) = test else { return subject.state.split(by: subject.value) }
    let isPresent = Value(subject.value.isNull.map(!), taints: subject.value.taints)
    var paths = subject.state.split(by: isPresent)
    for index in paths.yes.indices { paths.yes[index] = bind(names, to: subject.value, on: paths.yes[index]) }
    return paths
  }

  private func match(_ subject: Outcome, against pattern: Expression) -> (yes: [State], no: [State]) {
    if case .name("_") = pattern.kind { return ([subject.state], []) }
    if case .prefix("let", let name) = pattern.kind {
      // It may be an optional's pattern, which fails for nil.
      return (
        [bind(name.names, to: subject.value, on: subject.state)], subject.value.isNull == false ? [] : [subject.state]
      )
    }
    if case .call(_, let wrapped) = pattern.kind, pattern.names == ["some"], subject.value.isConcrete,
      wrapped.count == 1
    {
      return match(subject, against: wrapped[0].value)
    }
    if case .tuple(let parts) = subject.value.known, case let patterns = pattern.patternParts, !patterns.isEmpty {
      return zip(patterns, parts).reduce(([subject.state], [])) { paths, next in
        let splits = paths.yes.map { match(Outcome(next.1, on: $0), against: next.0) }
        return (merged(splits.flatMap(\.yes)), merged(paths.no + splits.flatMap(\.no)))
      }
    }
    var state = subject.state
    pattern.walk {
      if case .prefix("let", let name) = $0.kind { state = bind(name.names, to: subject.value.forgotten, on: state) }
    }
    return state.split(by: subject.value.equals(constant(pattern) ?? word(pattern, beside: subject.value) ?? Value()))
  }

  private func select(_ subject: Outcome, among cases: [Statement.Case], outer: State) -> [Exits] {
    var entering = [[State]](repeating: [], count: cases.count)
    var rest = [subject.state]
    for (index, option) in cases.enumerated() {
      for pattern in option.patterns {
        let splits = rest.map { match(Outcome(subject.value, on: $0), against: pattern) }
        let filtered = splits.flatMap(\.yes).map { test(option.filter.map { [.boolean($0)] } ?? [], on: $0) }
        entering[index] += filtered.flatMap(\.yes)
        rest = merged(splits.flatMap(\.no) + filtered.flatMap(\.no))
      }
    }
    if let fallback = cases.firstIndex(where: { $0.patterns.isEmpty }) { entering[fallback] += rest }
    var branches: [Exits] = []
    var falling: [State] = []
    for (option, states) in zip(cases, entering) {
      var exits = block(option.body, from: merged(states + falling), outer: outer)
      falling = exits.fallen
      exits.normal += exits.broken
      exits.broken = []
      exits.fallen = []
      branches.append(exits)
    }
    return branches + [Exits(normal: falling)]
  }

  /// It turns until no path is new. That comes soon, since only constants are kept and any arithmetic gives an unknown.
  private func loop(_ tests: [Statement.Test], _ body: [Statement], from state: State) -> Exits {
    var exits = Exits()
    var waiting = [state]
    var seen = [state]
    var isPolling = false
    while !waiting.isEmpty {
      let reads = readCount
      let splits = waiting.map { test(tests, on: $0) }
      isPolling = isPolling || readCount > reads
      let turn = block(body, from: splits.flatMap(\.yes), binding: tests.flatMap(\.boundNames), outer: state)
      exits.normal += splits.flatMap(\.no) + turn.broken + (tests.isEmpty ? turn.normal + turn.continued : [])
      exits.returned += turn.returned
      exits.hasOthers = exits.hasOthers || turn.hasOthers
      waiting = merged(seen + turn.normal + turn.continued).filter { next in !seen.contains { $0.covers(next) } }
      seen += waiting
    }
    // A loop that waits for an answer has given the prompt its time, even if it gives up.
    if isPolling, question.knowsStatus { exits.change { $0.isAfterPrompt = true } }
    exits.normal = merged(exits.normal)
    return exits
  }
}

extension Statement.Test {
  fileprivate var boundNames: [String] { if case .unwrap(let names, _) = self { names } else { [] } }
}

extension Expression {
  /// What the parts of a tuple, or a case and its payload, must match in turn.
  fileprivate var patternParts: [Expression] {
    switch kind {
    case .tuple, .call: children
    case .member(nil, _): [self]
    default: []
    }
  }
}
