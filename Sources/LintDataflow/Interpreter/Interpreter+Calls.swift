import LintCatalog
import LintSupport
import LintSyntax

/// A name, a member or a call, with its receiver and arguments worked out.
struct Use {
  let expression: Expression
  let callee: Callee
  /// What the member is taken from.
  let base: Expression?
  let receiver: Value?
  /// Nil if it is not a call.
  let arguments: [Expression.Argument]?
  let values: [Value]
  let asTest: Bool

  var name: String { callee.name }

  /// The taints of its receiver and arguments.
  var taints: Taints { values.reduce(receiver?.taints ?? Taints()) { $0 + $1.taints } }
}

extension Interpreter {
  func callee(of expression: Expression, isWrite: Bool = false) -> Callee? {
    if let known = callees[expression], known.usage.reference.isWrite == isWrite { return known }
    guard var reference = expression.reference else { return nil }
    reference.isWrite = isWrite
    var arguments: [Expression.Argument] = []
    if case .call(_, let given) = expression.kind { arguments = given }
    let callee = Callee(
      Usage(reference: reference, routine: routine), arguments: arguments, roles: roleIndex, graph: graph)
    callees[expression] = callee
    return callee
  }

  /// The followed routines of its name, and whether the heap has a place of that name.
  func standing(of callee: Callee) -> (followed: [Routine], isKept: Bool) {
    if callee.standing.generation != generation {
      callee.standing = (generation, followed[callee.word] ?? [], heap.names.contains(Word(routine.plain(callee.name))))
    }
    return (callee.standing.followed, callee.standing.isKept)
  }

  func use(_ expression: Expression, asTest: Bool, on state: State) -> [Outcome] {
    var function = expression
    var arguments: [Expression.Argument]?
    if case .call(let inner, let given) = expression.kind {
      function = invokedLocal(by: expression, on: state) ?? inner
      arguments = given
    }
    var isHeld = false
    if case .name(let name) = function.kind, let local = state.locals[name] {
      if followed[Word(name)] != nil { visited.insert(spot(of: function)) }
      notice(function, on: state)
      guard arguments != nil else { return [Outcome(local, on: state)] }
      isHeld = true
    }
    guard !isHeld, let callee = callee(of: expression) else {
      return evaluate(all: [function] + (arguments ?? []).map(\.value), on: state).flatMap { state, values in
        invoke(values[0], with: Array(values.dropFirst()), at: function, on: state)
      }
    }
    var base: Expression?
    if case .member(let inner, _) = function.kind { base = inner }
    let defers =
      question.followsConsent
      && standing(of: callee).followed.contains { $0.body?.parameters.contains(where: \.isDeferred) == true }
    let operands = defers ? callee.deferringArguments : callee.operands
    func results(of values: [Value], on state: State) -> [Outcome] {
      let use = Use(
        expression: expression, callee: callee, base: base, receiver: base == nil ? nil : values.first,
        arguments: arguments, values: base == nil ? values : values.count > 1 ? Array(values.dropFirst()) : [],
        asTest: asTest)
      return apply(use, on: state)
    }
    guard base != nil || !operands.isEmpty else { return merged(results(of: [], on: state)) }
    let paths = evaluate(all: base.map { [$0] + operands } ?? operands, on: state)
    return merged(paths.joining { results(of: $0.values, on: $0.state) })
  }

  /// The `done` of `done?.call()`, unless it is an object with such a method.
  private func invokedLocal(by call: Expression, on state: State) -> Expression? {
    guard case .call(let function, _) = call.kind, case .member(let base?, let method) = function.kind,
      case .name(let name) = base.kind, invokers.contains(Word(method)), let local = state.locals[name],
      local.hasClosures || callee(of: call)?.targets.allSatisfy({ $0.link == .possible }) == true
    else { return nil }
    return base
  }

  private func apply(_ use: Use, on state: State) -> [Outcome] {
    notice(use.expression, given: use.values.first ?? Value(), on: state)
    if !standing(of: use.callee).followed.isEmpty { visited.insert(spot(of: use.expression)) }
    if question.followsData, use.arguments != nil, marks.sinks.contains(use.expression.offset) {
      let data = use.values.reduce(Taints()) { $0 + $1.taints.data }
      if !data.isEmpty {
        emit(.played(.sends, spot(of: use.expression)), Value(taints: data), at: use.expression, on: state)
      }
      // What a server answers is not made from what it was sent. A request's body is, and goes on to its host.
      if !use.name.isCapitalized || !graph.isEncodable(use.name) {
        return [Outcome(on: use.values.reduce(state) { escape($1, on: $0) })]
      }
    }
    if let known = member(use) { return [Outcome(known, on: state)] }
    if let known = applyRole(to: use, on: state) { return known }
    if use.values.count == 1, routine.traits.sendsMessages, use.name.hasPrefix("set"),
      let key = key(of: use.callee, ifWorth: use.values[0])
    {
      write(use.values[0], to: key, at: use.expression, on: state)
    }
    if question.followsConsent, use.name.isCapitalized { storeMembers(of: use, on: state) }
    let targets = targets(of: use)
    var outcomes = targets.joining { target, link in
      link == .possible ? callDoubtfully(target, with: use, on: state) : call(target, with: use, on: state)
    }
    if use.values.isEmpty, let kept = readProperty(use, initial: outcomes, on: state) { return kept }
    if targets.allSatisfy({ $0.link == .possible })
      || targets.contains(where: { $0.routine.declaration.kind == .initializer })
    {
      let unknown = applyUnknown(
        use, hasRunClosures: !outcomes.isEmpty && targets.contains { $0.link != .possible }, on: state)
      return targets.contains { $0.link != .possible }
        ? outcomes.map { Outcome(unknown.value, on: $0.state) } : [unknown]
    }
    // Another implementation may give something else, and may be no gate.
    let rivals = targets.contains { $0.link == .dispatched } ? use.callee.targets.filter { $0.link != .possible } : []
    if rivals.contains(where: { rival in !targets.contains { $0.routine === rival.routine } }) {
      let taint = Taint(
        .answer, "\(use.name) has other implementations, which were not followed", at: location(of: use.expression))
      outcomes.append(Outcome(Value(taints: question.followsConsent ? Taints([taint]) : Taints()), on: state))
    }
    return outcomes
  }

  /// The followed routines that it may stand for, and any other that is handed something that matters.
  private func targets(of use: Use) -> [(routine: Routine, link: CallGraph.Link)] {
    var targets = standing(of: use.callee).followed.compactMap { routine in
      use.callee.link(to: routine).map { (routine: routine, link: $0) }
    }
    let given = use.values.reduce(Taints()) { $0 + $1.taints }
    let receiver = use.receiver?.taints ?? Taints()
    let hasAnswer = given[.answer] != nil || use.receiver?.isConcrete == true && receiver[.answer] != nil
    let data = use.arguments == nil ? Taints() : (given + receiver).data
    if hasAnswer || !data.isEmpty {
      targets += use.callee.targets.filter {
        $0.link != .possible && !isFollowed($0.routine) && $0.routine.declaration.kind != .stored
          && (hasAnswer || question.isWorthEntering(data, $0.routine))
      }
    }
    if targets.isEmpty, use.asTest, use.values.isEmpty, question.followsConsent, routine.traits.isPortable {
      targets = use.callee.targets.filter { $0.link == .direct && isPlatformTest($0.routine) }
    }
    for target in targets.dropFirst() { target.routine.prepare() }
    return targets.filter { $0.routine.declaration.kind != .setter && $0.routine.body != nil }
  }

  /// A call that may be of something else altogether gives only its events, and those in doubt.
  private func callDoubtfully(_ target: Routine, with use: Use, on state: State) -> [Outcome] {
    guard question.followsConsent else { return [] }
    var doubtful = state
    let cause = "this may be \(target.title), on a value whose type is not known"
    doubtful.doubt = state.doubt ?? Remark(Evidence(cause, at: location(of: use.expression)))
    let known = callers[target]
    defer { callers[target] = known }
    return call(target, with: use, on: doubtful)
  }

  private func call(_ target: Routine, with use: Use, on state: State) -> [Outcome] {
    callers[target, default: []].insert(routine)
    guard use.arguments != nil || target.declaration.runsWhenNamed else {
      return [Outcome(Value(.routine(target)), on: state)]
    }
    let parameters = target.body?.parameters ?? []
    let isByName = !target.traits.labelsArguments && !target.traits.sendsMessages
    let positions =
      target.body.map { isByName ? $0.positions(ofNamed: use.arguments ?? []) : $0.positions(of: use.arguments ?? []) }
      ?? []
    let extra = use.values.indices.filter { !positions.contains($0) }
    let values = zip(parameters, positions).map { parameter, position in
      if parameter.isVariadic { return Value(taints: extra.reduce(Taints()) { $0 + use.values[$1].taints }) }
      if let position { return use.values[position] }
      return parameter.defaultValue.map { value(ofDefault: $0, of: target, on: state) } ?? Value()
    }
    let outcomes =
      isCrowded(target, byClosuresIn: values)
      ? call(target, runningClosuresOf: values, for: use, on: state)
      : call(target, with: values, receiver: use.receiver, at: use.expression, on: state)
    if use.arguments != nil, [.computed, .stored].contains(target.declaration.kind), !target.traits.sendsMessages {
      return outcomes.flatMap { invoke($0.value, with: use.values, at: use.expression, on: $0.state) }
    }
    // A closure for which no parameter was found must still run.
    for index in extra { _ = escape(use.values[index], on: state) }
    return outcomes
  }

  /// A default is worked out at each call, in its function's file. Only one that may give the answer is worth that.
  private func value(ofDefault expression: Expression, of target: Routine, on state: State) -> Value {
    if let constant = constant(expression) { return constant }
    guard question.followsConsent, !expression.isClosure else { return Value() }
    var names: [String] = []
    expression.walk { if let name = $0.lastName { names.append(name) } }
    for name in names { depend(on: name) }
    guard names.contains(where: { followed[Word($0)] != nil || roleIndex.isActive($0) }) else { return Value() }
    let code = code(of: expression, parameters: [], body: [.return(expression)], in: target)
    let values = invoke(Value(.literal(code, captured: Locals())), with: [], at: expression, on: state).map(\.value)
    return values.count == 1 ? values[0] : Value(taints: values.reduce(Taints()) { $0 + $1.taints })
  }

  /// Each closure makes a call unlike all others. Only a callee that may be a gate is worth that cost every time.
  private func isCrowded(_ target: Routine, byClosuresIn values: [Value]) -> Bool {
    guard values.contains(where: { $0.hasClosures }) else { return false }
    let mayGate =
      question.followsConsent
      && (telling.contains(target) || question.consentFiles.contains(target.file.path)
        || values.contains { $0.taints[.answer] != nil })
    return !mayGate && runsWithClosures[target, default: 0] >= Limits.closureContexts * question.statuses.count
  }

  /// The closures run here, as for code that is not followed, with any data that the callee has for them.
  private func call(_ target: Routine, runningClosuresOf values: [Value], for use: Use, on state: State) -> [Outcome] {
    let earlier = takeEvents(about: .calledBack)
    let bare = values.map { $0.closures.isEmpty ? $0 : $0.flat }
    let outcomes = call(target, with: bare, receiver: use.receiver, at: use.expression, on: state)
    let given = Value(taints: takeEvents(about: .calledBack).reduce(Taints()) { $0 + $1.value.taints.data })
    for event in earlier { emit(event) }
    for value in values { _ = escape(value, on: state, passing: given) }
    return outcomes.map { Outcome($0.value, on: values.reduce($0.state) { afterRun(of: $1, on: $0) }) }
  }

  /// `facts` are what the callee knows of properties.
  func call(
    _ target: Routine, with values: [Value], receiver: Value? = nil, facts: Locals = Locals(),
    at place: Expression?,
    on state: State
  ) -> [Outcome] {
    callers[target, default: []].insert(routine)
    if let draft = drafts.last { memo.note(draft.context.routine, calls: target) }
    var entry = state.with(facts)
    if !entry.isCertain { (entry.doubt, entry.stale, entry.mayBeAsked) = (nil, nil, nil) }
    let isCrowded = contextCount(of: target) > Limits.contexts
    for (index, parameter) in (target.body?.parameters ?? []).enumerated() {
      let value = index < values.count ? values[index] : Value()
      entry.locals[parameter.name] =
        isCrowded && value.taints[.answer] == nil && value.isConcrete ? value.forgotten : value
    }
    if let receiver, !receiver.taints.isEmpty { entry.locals["self"] = receiver.flat }
    let summary = summary(of: target, from: entry)
    // An eager property was worked out when its owner was made, and is only read here.
    if !target.declaration.isEager, !summary.events.isEmpty {
      let isHanded = entry.locals.contains { !$0.value.taints.isEmpty || $0.value.hasClosures }
      replay(summary.events, of: target, isHanded: isHanded, at: place, on: state)
    }
    // The call may have set any property.
    let after = values.reduce(state.withoutFacts) { afterRun(of: $1, on: $0) }
    frame.thrown += summary.thrown.map(after.continued)
    if !routine.traits.marksThrowingCalls { mayFail(on: after) }
    return summary.returned.map { outcome in
      var value = outcome.value
      if question.objectsHoldData, let data = receiver?.taints.data, question.isWorthFollowing(data),
        roles[.texts].contains(target.declaration.type ?? "")
      {
        value.taints += data
      }
      if target.declaration.type == "Bool" { value.taints = value.taints.filter { $0.data == nil } }
      return Outcome(value, on: after.continued(as: outcome.state))
    }
  }

  private func replay(_ events: [Event], of target: Routine, isHanded: Bool, at place: Expression?, on state: State) {
    let step = Evidence("it calls \(target.title) here", at: place.map(location) ?? target.location)
    // A component that is handed to other code gets its callbacks from there.
    let isShownElsewhere = place == nil && (target.declaration.isView || target.name.isCapitalized)
    for var event in events {
      // Whatever the callee had no closure for, this routine did not hand it.
      if event.subject == .calledBack, isShownElsewhere || target.body?.parameters.isEmpty == true { continue }
      // Data that one object was handed is not in all the others of its type.
      if case .wrote(let key) = event.subject, isHanded, !question.followsConsent, !isSingle(key) { continue }
      event.state = state.withoutLocals.continued(as: event.state)
      if hasSeen(event) { continue }
      var details = event.details
      if case .played = event.subject, !isHanded, details.origin == nil { details.origin = target }
      details.path.insert(step, at: 0)
      if question.followsData { details.callers.append(routine) }
      event.details = details
      emit(event)
    }
  }

  /// The system will call the method, on a path that starts here.
  func handToSystem(_ method: Expression, on state: State) -> State {
    for part in method.children { notice(part, on: state) }
    notice(method, on: state)
    guard let callee = callee(of: method) else { return state }
    visited.insert(spot(of: method))
    for target in followed[callee.word] ?? [] where callee.link(to: target) != nil {
      _ = escape(Value(.routine(target)), on: state)
    }
    return state
  }
}
