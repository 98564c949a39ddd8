import ConsentState
import LintCatalog
import LintSupport
import LintSyntax

/// What each kind of role does. Which calls have it is data.
extension Interpreter {
  /// Nil if the use is to be treated like any other.
  func applyRole(to use: Use, on state: State) -> [Outcome]? {
    if let outcomes = applyReading(to: use, on: state) { return outcomes }
    guard use.callee.mayHaveRole else { return nil }
    let given = Value(use.values.first?.known ?? .unknown, taints: use.taints)
    if report(use.callee, given: given, at: use.expression, on: state)?.sink == "request", use.callee.targets.isEmpty {
      // What a server answers is not made from what it was sent.
      return [Outcome(on: use.values.reduce(state) { escape($1, on: $0) })]
    }
    return applyConsentRole(to: use, on: state) ?? applyControlRole(to: use, on: state)
      ?? applyValueRole(to: use, on: state)
  }

  /// An event for each role that the question wants reported. It gives the sink that some data reached.
  @discardableResult func report(_ callee: Callee, given value: Value, at place: Expression, on state: State) -> Role? {
    var sink: Role?
    for kind in question.reported where kind != .sink || !value.taints.data.isEmpty {
      guard let role = callee.role(kind) else { continue }
      emit(.played(kind, spot(of: place)), value, at: place, on: state, role: role)
      if kind == .sink { sink = role }
    }
    return sink
  }

  private func applyControlRole(to use: Use, on state: State) -> [Outcome]? {
    if let outcomes = applyFutureRole(to: use, on: state) { return outcomes }
    guard let work = use.values.last, use.arguments != nil else { return nil }
    if use.callee.role(.schedules) != nil {
      if work.closures.isEmpty {
        emit(.calledBack, at: use.expression, on: state, name: use.arguments?.last?.value.lastName)
      }
      let ends = outcomes(ofEscaping: work, on: state, soon: true, passing: Value()).flatMap {
        endings(of: $0.value, on: $0.state)
      }
      return [Outcome(work.closures.isEmpty ? Value() : future(ends), on: afterRun(of: work, on: state))]
    }
    return work.hasClosures && use.callee.role(.runs) != nil
      ? invoke(work, with: [], at: use.expression, on: state) : nil
  }

  private func applyValueRole(to use: Use, on state: State) -> [Outcome]? {
    if let value = use.arguments == nil || use.values.isEmpty
      ? use.receiver : use.values.count == 1 ? use.values[0] : nil,
      value.isConcrete, use.callee.role(.passes) != nil
    {
      // The number behind a status's name is known, and that behind any other case is not.
      if case .named = value.known { return [Outcome(value.forgotten, on: state)] }
      return [Outcome(value, on: state)]
    }
    if let base = use.base, let receiver = use.receiver, use.arguments?.isEmpty == true,
      use.callee.role(.toggles) != nil
    {
      return assign(receiver.negated, to: base, on: state)
    }
    if case .array(let items)? = use.base?.kind, let sought = use.values.first, sought.isConcrete,
      use.callee.role(.contains) != nil
    {
      let verdicts = items.map { sought.equals(constant($0) ?? word($0, beside: sought) ?? Value()) }
      let verdict = verdicts.first { $0.truth == true } ?? verdicts.first { $0.truth == nil }
      return [Outcome(verdict ?? Value(false, taints: sought.taints), on: state)]
    }
    guard let key = use.arguments?.last?.value.spelling.map(Heap.Key.stored) else { return nil }
    if use.values.count == 2, use.callee.role(.stores) != nil {
      write(use.values[0], to: key, at: use.expression, on: state)
      return [Outcome(on: state)]
    }
    return use.callee.role(.loads) == nil ? nil : read(key, at: use.expression, on: state)
  }
}
