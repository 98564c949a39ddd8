import LintSupport
import LintSyntax

extension Interpreter {
  /// A variable that may change before the closure runs is captured with nothing known of it.
  func closure(_ expression: Expression, parameters: [String], body: [Statement], on state: State) -> Closure {
    let code = code(of: expression, parameters: parameters, body: body, in: routine)
    var captured = state.locals.keeping(where: code.names.contains)
    guard !captured.isEmpty else { return .literal(code, captured: captured) }
    let changes = lastChanges(in: routine)
    for entry in captured where changes[entry.key] ?? .min > code.offset { captured[entry.key]?.known = .unknown }
    for entry in captured where entry.value.closures.contains(where: { $0.depth > Limits.closureDepth }) {
      _ = escape(entry.value, on: state, isKept: true)
      captured[entry.key]?.closures = []
    }
    return .literal(code, captured: captured)
  }

  func code(of expression: Expression, parameters: [String], body: [Statement], in routine: Routine) -> Closure.Code {
    if let known = codes[expression] { return known }
    let code = Closure.Code(expression, parameters: parameters, body: body, in: routine)
    codes[expression] = code
    return code
  }

  /// Where a routine last changes each variable. A change inside a closure may come at any time.
  private func lastChanges(in routine: Routine) -> [Locals.Key: Int] {
    if let known = lastChanges[routine] { return known }
    var found: [Locals.Key: Int] = [:]
    func note(_ expression: Expression, at offset: Int) {
      if let name = expression.changedName.map({ Locals.Key($0) }) { found[name] = max(found[name] ?? .min, offset) }
    }
    func visit(_ expression: Expression) {
      if case .closure(_, let body) = expression.kind { return body.forEachExpression { note($0, at: .max) } }
      note(expression, at: expression.offset)
      expression.forEachChild(visit)
      visit(body: expression.statements)
    }
    func visit(body: [Statement]) { for statement in body { statement.forEachPart(visit, body: visit(body:)) } }
    visit(body: routine.body?.statements ?? [])
    lastChanges[routine] = found
    return found
  }

  /// Calls whatever a value may be. One that came from a caller is an event, so that the caller is looked at.
  func invoke(_ value: Value, with arguments: [Value], at place: Expression, on state: State) -> [Outcome] {
    var outcomes = value.closures.joining { invoke($0, with: arguments, at: place, on: state) }
    guard value.closures.isEmpty || value.known != .present else { return outcomes }
    if case .continuation(let id) = value.known {
      emit(.resumed(id), arguments.first ?? Value(), at: place, on: state)
      return [Outcome(on: state)]
    }
    if case .rejection(let id) = value.known {
      emit(.resumed(id), Value(.failure), at: place, on: state)
      return [Outcome(on: state)]
    }
    guard value.known != .null else { return [Outcome(value, on: state)] }
    let taints = arguments.reduce(Taints()) { $0 + $1.taints }
    if question.followsConsent || routine.mayBeGiven(function: place.lastName) {
      emit(.calledBack, Value(arguments.first?.known ?? .unknown, taints: taints), at: place, on: state)
    }
    let next = arguments.reduce(state) { escape($1, on: $0) }
    mayFail(on: next)
    outcomes.append(Outcome(Value(taints: arguments.isEmpty ? doubt(aboutClosureAt: place) : taints.data), on: next))
    return outcomes
  }

  private func invoke(_ closure: Closure, with arguments: [Value], at place: Expression?, on state: State) -> [Outcome]
  {
    switch closure {
    case .routine(let target): return call(target, with: arguments, at: place, on: state)
    case .literal(let code, var locals):
      guard !running.contains(code) else {
        drafts.last?.bindings += 1
        return [Outcome(on: state)]
      }
      running.append(code)
      defer { running.removeLast() }
      if code.routine === routine {
        // The functions beside it may be declared after it, and call one another.
        var needed = Array(code.names)
        for case .literal(let other, _) in locals.closures where routine.traits.isPortable {
          needed += other.names
        }
        while let name = needed.popLast() {
          guard let value = state.locals[name], locals[name] == nil else { continue }
          locals[name] = value
          for case .literal(let other, _) in value.closures { needed += other.names }
        }
      }
      let outer = locals.lazy.map(\.key).filter { !code.parameters.contains($0) }
      for (index, name) in code.parameters.enumerated() {
        locals[name] = index < arguments.count ? arguments[index] : Value()
      }
      let summary = summary(of: code, from: state.with(locals))
      for outcome in summary.returned { remember(outcome.state, of: code, among: outer, after: state) }
      let after = afterRun(of: Value(closure), on: state)
      frame.thrown += summary.thrown.map(after.continued)
      return merged(summary.returned.map { Outcome($0.value, on: after.continued(as: $0.state)) })
    }
  }

  /// Notes what a closure has put into the variables round it.
  private func remember(_ end: State, of code: Closure.Code, among outer: some Sequence<Locals.Key>, after start: State)
  {
    for key in outer {
      var taints = end.locals[key]?.taints ?? Taints()
      if end.isAfterPrompt || end.doubt != nil, let name = code.assigned[key] {
        let place = code.routine.file.location(at: code.offset)
        taints += Taints([Taint(.answer, "\(name) is set in this closure, at a time that is not known", at: place)])
      }
      if !taints.isEmpty { assignments.add(taints, to: key, by: code) }
    }
  }

  /// What the closures of a value may have changed is no longer known, and nor is any property.
  func afterRun(of value: Value, on state: State) -> State {
    guard value.hasClosures else { return state }
    var state = state.withoutFacts
    for case .literal(let code, _) in value.closures where code.routine === routine {
      for name in code.assigned.keys { state.locals[name]?.known = .unknown }
      for (name, taints) in assignments[code] { state.locals[name]?.taints += taints }
    }
    return state
  }

  /// Runs the closures of a value as other code will: later, and on a path of their own.
  ///
  /// One that `isKept` by the program may be called behind a gate that is not seen. One that runs `soon` finds the app
  /// no more active than it is now.
  func escape(
    _ value: Value, on state: State, isKept: Bool = false, soon: Bool = false, passing argument: Value = Value()
  )
    -> State
  {
    _ = outcomes(ofEscaping: value, on: state, isKept: isKept, soon: soon, passing: argument)
    return afterRun(of: value, on: state)
  }

  func outcomes(
    ofEscaping value: Value, on state: State, isKept: Bool = false, soon: Bool = false, passing argument: Value
  )
    -> [Outcome]
  {
    guard value.hasClosures else { return [] }
    let thrown = frame.thrown
    defer { frame.thrown = thrown }
    return value.closures.joining { closure in
      if case .literal(let code, let captured) = closure, code.routine === routine, argument.taints.isEmpty,
        isInert(code.expression, on: state, capturing: captured)
      {
        return [Outcome(on: state)]
      }
      var later = state
      if !soon, later.tooEarly != nil { later.tooEarly = nil }
      if !soon, question.tellsCallbacks, state.isAfterPrompt { later.isInCallback = true }
      if isKept, question.knowsStatus, case .literal(let code, _) = closure, !code.isContent {
        later.doubt =
          later.doubt ?? Remark(Evidence(State.keptClosure, at: code.routine.file.location(at: code.offset)))
      }
      later.isAfterPrompt = later.isAfterPrompt || argument.taints[.answer] != nil
      return invoke(closure, with: [argument, argument, argument], at: nil, on: later)
    }
  }
}
