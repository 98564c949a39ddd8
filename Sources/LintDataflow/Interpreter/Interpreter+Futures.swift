import LintCatalog
import LintSupport
import LintSyntax

/// Work that ends later. Code is after it only if it waits for it.
extension Interpreter {
  /// The body runs now. Its caller goes on from where it was, and may wait for one of the endings.
  func task(_ body: [Statement], on state: State) -> Outcome {
    let summary = execute(body, in: Frame(routine), from: state)
    let results = summary.returned.flatMap { endings(of: $0.value, on: escape($0.value, on: $0.state, isKept: true)) }
    return Outcome(future(results + summary.thrown.map { Outcome(Value(.failure), on: $0) }), on: state)
  }

  func future(_ endings: [Outcome]) -> Value {
    let kept = merged(endings.map { Outcome($0.value.flat, on: $0.state.withoutLocals) })
    return Value(.future(kept), taints: endings.reduce(Taints()) { $0 + $1.value.taints.data })
  }

  /// The same work, of whose result nothing is known.
  func forgetful(_ work: Value) -> Value {
    guard case .future(let endings) = work.known else { return work }
    return future(endings.map { Outcome($0.value.known == .failure ? $0.value : $0.value.forgotten, on: $0.state) })
  }

  /// The paths on which some work has ended. Any other value has ended already.
  func endings(of value: Value, on state: State) -> [Outcome] {
    if value.known == .asking { return answered(state).map { Outcome(Value(taints: value.taints), on: $0) } }
    guard case .future(let endings) = value.known else { return [Outcome(value, on: state)] }
    return endings.compactMap { ending in
      if ending.state.status != state.status, !ending.state.isLegacy { depend(onStatusOf: state) { $0 } }
      guard state.isAfterPrompt || state.isLegacy else {
        return Outcome(ending.value, on: state.continued(as: ending.state))
      }
      // The prompt came after the work was started.
      if ending.state.isLegacy != state.isLegacy { depend(onStatusOf: state.isLegacy ? ending.state : state) { $0 } }
      return ending.state.isUnasked || ending.state.status == state.status ? Outcome(ending.value, on: state) : nil
    }
  }

  func awaited(_ outcome: Outcome, as work: Expression) -> [Outcome] {
    var ends = endings(of: outcome.value, on: outcome.state)
    frame.thrown += ends.filter { $0.value.known == .failure }.map(\.state)
    ends.removeAll { $0.value.known == .failure }
    // Reading the status, or asking for it, does not fail.
    if frame.mayThrow, !routine.traits.marksThrowingCalls {
      frame.thrown += ends.filter { $0.value.taints[.answer] == nil }.map(\.state)
    }
    guard outcome.value.known == .unknown, question.knowsStatus,
      case let words = work.names.flatMap(\.nameWords), !roles[.promptWords].isDisjoint(with: words),
      !roles[.waitWords].isDisjoint(with: words)
    else { return ends }
    let cause = Evidence("this may wait for the prompt, and was not followed", at: location(of: work))
    for index in ends.indices {
      if isUnasked(ends[index].state) { ends[index].state.mayBeAsked = Remark(cause) }
      ends[index].value.taints += Taints([Taint(.answer, cause.message, at: cause.location)])
    }
    return ends
  }

  /// Nil if the use has no role that has to do with such work.
  func applyFutureRole(to use: Use, on state: State) -> [Outcome]? {
    if let receiver = use.receiver, let outcomes = applyRole(to: use, of: receiver, on: state) { return outcomes }
    guard use.arguments != nil else { return nil }
    if let role = use.callee.role(.waits), let test = use.values.first, test.hasClosures {
      let reads = readCount
      let ends = invoke(test, with: [], at: use.expression, on: state).flatMap { outcome -> [State] in
        let split = outcome.state.split(by: outcome.value)
        return role.value == "false" ? split.no : split.yes
      }
      return [
        Outcome(future(ends.flatMap { readCount > reads ? answered($0) : [$0] }.map { Outcome(on: $0) }), on: state)
      ]
    }
    guard use.callee.role(.suspends) != nil else { return nil }
    let id = ObjectIdentifier(use.expression)
    guard let work = use.values.last, work.hasClosures else {
      return [Outcome(Value(.continuation(id)), on: state)]
    }
    let reads = readCount
    _ = invoke(work, with: [Value(.continuation(id)), Value(.rejection(id))], at: use.expression, on: state)
    let after = afterRun(of: work, on: state)
    mayFail(on: after)
    let all = takeEvents(about: .resumed(id)).map { Outcome($0.value, on: after.continued(as: $0.state)) }
    let ends = all.filter { $0.value.known != .failure }
    guard !ends.isEmpty else {
      // The answer has made it fail.
      if !all.isEmpty, readCount > reads || !state.isAfterPrompt && all.contains(where: \.state.isAfterPrompt) {
        guard routine.traits.alwaysAwaits else { return [Outcome(future(all), on: after)] }
        frame.thrown += all.map(\.state)
        return []
      }
      // It was handed to code that is not followed.
      let isGate = question.knowsStatus && routine.traits.alwaysAwaits
      return [Outcome(Value(taints: isGate ? doubt(aboutClosureAt: use.expression) : Taints()), on: after)]
    }
    return routine.traits.alwaysAwaits ? ends : [Outcome(future(ends), on: after)]
  }

  private func applyRole(to use: Use, of receiver: Value, on state: State) -> [Outcome]? {
    if case .future = receiver.known, use.callee.role(.awaits) != nil {
      return awaited(Outcome(receiver, on: state), as: use.expression)
    }
    if case .continuation(let id) = receiver.known {
      if use.callee.role(.resumes) != nil {
        let result = use.arguments?.first?.label == "throwing" ? Value(.failure) : use.values.first ?? Value()
        emit(.resumed(id), result, at: use.expression, on: state)
        return [Outcome(on: state)]
      }
      let ends = events(about: .resumed(id)).map { Outcome($0.value, on: $0.state) }
      return use.callee.role(.awaits) == nil ? nil : [Outcome(ends.isEmpty ? Value() : future(ends), on: state)]
    }
    guard use.arguments != nil,
      let kind = [Role.Kind.continues, .recovers, .finishes].first(where: { use.callee.role($0) != nil })
    else { return nil }
    var later = state
    if receiver.known == .unknown { later.tooEarly = nil }
    let handlers = use.values.indices.map { handler(at: $0, of: use, on: state) }
    let ends = endings(of: receiver, on: later).flatMap { ending -> [Outcome] in
      let hasFailed = ending.value.known == .failure
      let results = handlers.indices.map { index -> [Outcome] in
        let isForResult = kind == .continues && index == 0
        guard !isForResult || !hasFailed, isForResult || handlers[index].hasClosures else { return [] }
        return settle(handlers[index], with: isForResult ? ending.value : Value(), at: use.expression, on: ending.state)
      }
      if kind == .continues { return hasFailed ? results.dropFirst().first ?? [ending] : results.first ?? [ending] }
      return kind == .recovers && hasFailed ? results.first ?? [] : [ending]
    }
    return [Outcome(future(ends), on: handlers.reduce(state) { afterRun(of: $1, on: $0) })]
  }

  /// The endings of a callback, with those of the work that it gives.
  private func settle(_ callback: Value, with argument: Value, at place: Expression, on state: State) -> [Outcome] {
    let outer = frame.thrown
    frame.thrown = []
    defer { frame.thrown = outer }
    let results = invoke(callback, with: [argument], at: place, on: state).flatMap {
      endings(of: $0.value, on: $0.state)
    }
    return results + frame.thrown.map { Outcome(Value(.failure), on: $0) }
  }

  /// An argument as a callback. A function of the program's own is entered, even if nothing else leads to it.
  func handler(at index: Int, of use: Use, on state: State) -> Value {
    guard use.values[index].closures.isEmpty, let argument = use.arguments?[index].value,
      let named = callee(of: argument),
      named.usage.reference.labels == nil, state.locals[named.name] == nil,
      let (method, _) = named.targets.first(where: { $0.link != .possible && $0.routine.declaration.kind == .function })
    else { return use.values[index] }
    return Value(.routine(method))
  }
}
