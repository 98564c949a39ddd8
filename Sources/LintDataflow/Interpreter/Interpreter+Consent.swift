import ConsentState
import LintCatalog
import LintSupport
import LintSyntax

/// Reading the status, and asking for it.
extension Interpreter {
  /// For a place that the question names.
  func applyReading(to use: Use, on state: State) -> [Outcome]? {
    guard isAsked(about: use.expression), case let spot = spot(of: use.expression) else { return nil }
    if let reading = question.requests[spot] { return request(use, giving: reading, on: state) }
    guard let reading = question.readings[spot] else { return nil }
    depend(onStatusOf: state) { reading[$0] }
    let value = answer(reading[state.status] ?? .unknown, at: use.expression)
    return [Outcome(value, on: use.values.reduce(state) { escape($1, on: $0, passing: value) })]
  }

  private func answer(_ known: Value.Known, at place: Expression) -> Value {
    readCount += 1
    let taint = Taint(.answer, "the answer is read here, and goes where it was not followed", at: location(of: place))
    return Value(known, taints: Taints([taint]))
  }

  private func request(_ use: Use, giving reading: Reading, on state: State) -> [Outcome] {
    guard let arguments = use.arguments else { return [Outcome(on: state)] }
    depend(onStatusOf: state) { reading[$0] }
    let answers = answered(state).map { next in
      Outcome(reading[next.status].map { answer($0, at: use.expression) } ?? Value(), on: next)
    }
    let handlers = arguments.indices.map { handler(at: $0, of: use, on: state) }.enumerated().filter { index, value in
      value.hasClosures || arguments[index].label?.hasPrefix("completion") == true
        || routine.traits.sendsMessages && value.isNull == nil && index == arguments.count - 1
    }.map(\.element)
    for handler in handlers {
      for answer in answers { _ = invoke(handler, with: [answer.value], at: use.expression, on: answer.state) }
    }
    let after = handlers.reduce(state) { afterRun(of: $1, on: $0) }
    guard routine.traits.alwaysAwaits else { return [Outcome(future(answers), on: after)] }
    return handlers.isEmpty ? answers : [Outcome(on: after)]
  }

  func applyConsentRole(to use: Use, on state: State) -> [Outcome]? {
    var next = state
    if let role = use.callee.role(.status) {
      let known = { (status: TrackingStatus) -> Value.Known in
        role.trueWhen.isEmpty ? .status(status) : .boolean(role.trueWhen.contains(status.rawValue))
      }
      depend(onStatusOf: state, learning: known)
      return [Outcome(answer(known(state.status), at: use.expression), on: state)]
    }
    if let text = use.callee.role(.constant)?.value {
      let known: Value.Known = Bool(text).map(Value.Known.boolean) ?? .word(text.folded)
      return state.isLegacy
        ? [Outcome(on: state)] : [Outcome(Value(known), on: state), Outcome(on: state.onLegacySystem)]
    }
    if question.hasForm, use.callee.role(.settles) != nil { return request(use, giving: [:], on: state) }
    if use.callee.role(.prompted) != nil {
      next.isAfterPrompt = true
      return [Outcome(Value(true), on: next), Outcome(Value(false), on: state)]
    }
    if use.callee.role(.delays) != nil {
      next.tooEarly = nil
      mayFail(on: next)
      return [applyUnknown(use, on: next)]
    }
    // One that is awaited has been answered by the time that the code goes on.
    let isPending =
      use.values.isEmpty && use.base.map { $0.lastName?.isCapitalized != true } == true
      || use.values.contains { $0.hasClosures }
    guard use.arguments != nil, isPending, !routine.traits.isPortable, use.callee.role(.prompts) != nil else {
      return nil
    }
    var outcome = applyUnknown(use, on: state)
    let cause = Evidence(
      "another permission prompt is requested here, and may still be showing", at: location(of: use.expression))
    outcome.state.tooEarly = state.tooEarly ?? Remark(cause)
    return [outcome]
  }

  /// A member of a value that is known: of a record, or such as `granted` and `isGranted` of an answer.
  func member(_ use: Use) -> Value? {
    guard use.arguments == nil, routine.traits.isPortable, let receiver = use.receiver else { return nil }
    switch receiver.known {
    case .null: return receiver
    case .record(let members):
      guard var member = members[use.name] else { return nil }
      member.taints += receiver.taints.filter { $0.kind == .saved }
      return member
    case .word, .status:
      let folded = use.name.folded
      let word = folded.hasPrefix("is") ? String(folded.dropFirst(2)) : folded
      return words.contains(word) ? receiver.equals(Value(.word(word))) : nil
    default: return nil
    }
  }

  /// Whether a routine does no more than say which system this is, as `isIOS` may.
  func isPlatformTest(_ routine: Routine) -> Bool {
    if let known = platformTests[routine] { return known }
    let isPlain = routine.body.map { $0.parameters.isEmpty && $0.statements.count <= 3 } ?? false
    let constants = roles.roles(.constant).flatMap(\.calls)
    let isTest =
      isPlain && routine.usages.contains { usage in constants.contains { graph.isUse(usage, of: $0) } }
      && !routine.file.uses(of: routine.name).contains(where: \.reference.isWrite)
    platformTests[routine] = isTest
    return isTest
  }
}
