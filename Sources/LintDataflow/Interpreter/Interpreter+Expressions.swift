import ConsentState
import LintSupport
import LintSyntax

extension Interpreter {
  /// The value of a literal, of an enumeration's case, or of a constant that names a status.
  func constant(_ expression: Expression) -> Value? {
    switch expression.kind {
    case .boolean(let flag): return Value(flag)
    case .number(let text): return Int(text).map { Value(.integer($0)) }
    case .null: return Value(.null)
    case .text(let text): return spelling(text)
    case .name(let name): return roles.statusValues[name].flatMap(spelling)
    case .member(nil, let name): return name == "none" ? nil : Value(.named(name))
    case .member(let base?, let name):
      guard let type = base.lastName, type.isCapitalized, question.followsConsent else { return nil }
      let isCase =
        program.declarations(ofType: type).contains { $0.kind == .enumeration }
        && program.routines(named: name, in: [type]).isEmpty
      return isCase ? Value(.named(name)) : spelling(name)
    default: return nil
    }
  }

  private func spelling(_ text: String) -> Value? {
    guard question.followsConsent, text.utf8.count < 50, let first = text.utf8.first, wordStarts.contains(first | 0x20),
      case let word = (roles.statusValues[text] ?? text).folded,
      words.contains(word)
    else { return nil }
    return Value(.word(word))
  }

  /// Any text or constant is known by its letters, where it is compared with a word.
  func word(_ expression: Expression, beside other: Value) -> Value? {
    guard case .word = other.known else { return nil }
    if case .text(let text) = expression.kind { return Value(.word(text.folded)) }
    guard case .member(let base?, let name) = expression.kind, base.lastName?.isCapitalized == true,
      callee(of: expression)?.targets.isEmpty == true
    else { return nil }
    return Value(.word(name.folded))
  }

  /// `asTest` says that a branch depends on the value.
  func evaluate(_ expression: Expression, asTest: Bool = false, on state: State) -> [Outcome] {
    guard step() else { return [] }
    switch expression.kind {
    case .call(let callee, _) where !asTest && isInert(expression, on: state) && !callee.isInferredMember:
      mayFail(on: state)
      return [Outcome(on: state)]
    case .properties where isInert(expression, on: state): return [Outcome(on: state)]
    default: break
    }
    var outcomes = evaluateUntainted(expression, asTest: asTest, on: state)
    if question.followsData, let taints = marks.sources[expression.offset] {
      for index in outcomes.indices { outcomes[index].value.taints += taints }
    }
    return outcomes
  }

  private func evaluateUntainted(_ expression: Expression, asTest: Bool, on state: State) -> [Outcome] {
    switch expression.kind {
    case .name, .member, .call: return use(expression, asTest: asTest, on: state)
    case .binary(let symbol, let left, let right): return binary(symbol, left, right, asTest: asTest, on: state)
    default: notice(expression, on: state)
    }
    switch expression.kind {
    case .closure(let parameters, let body):
      return [Outcome(Value(closure(expression, parameters: parameters, body: body, on: state)), on: state)]
    case .block(let statements):
      let exits = run(statements.map(\.returningValue), from: [state])
      return merged(exits.returned + exits.normal.map { Outcome(on: $0) })
    case .available(let version): return availability(of: version, on: state)
    case .prefix("!", let operand):
      return evaluate(operand, asTest: asTest, on: state).map { Outcome($0.value.negated, on: $0.state) }
    case .awaited(let inner):
      return merged(evaluate(inner, asTest: asTest, on: state).joining { awaited($0, as: inner) })
    case .task(let body): return [task(body, on: state)]
    case .cascade(let object, let steps):
      return evaluate(all: [object] + steps, on: state).map { state, values in
        var value = object.offset == Expression.nowhere && steps.count == 1 ? values[1] : values[0]
        for step in values { value.taints += step.taints.data }
        return Outcome(value, on: state)
      }
    case .dictionary(let pairs), .properties(let pairs): return record(expression, pairs: pairs, on: state)
    case .throwing(let inner):
      let outer = frame.mayThrow
      frame.mayThrow = true
      defer { frame.mayThrow = outer }
      return evaluate(inner, asTest: asTest, on: state)
    case .selector(let method): return [Outcome(on: handToSystem(method, on: state))]
    default: return constant(expression).map { [Outcome($0, on: state)] } ?? container(expression, on: state)
    }
  }

  /// An event, if the place is watched.
  func notice(_ expression: Expression, given value: Value = Value(), on state: State) {
    guard isAsked(about: expression), case let spot = spot(of: expression), question.watched.contains(spot) else {
      return
    }
    emit(.reached(spot), value, at: expression, on: state)
  }

  private func availability(of version: String?, on state: State) -> [Outcome] {
    let isBeforePrompt = version.flatMap(Version.init).map { $0.numbers.first ?? 0 <= 14 } ?? true
    guard isBeforePrompt, question.followsConsent else { return [Outcome(on: state)] }
    return [Outcome(Value(true), on: state), Outcome(Value(false), on: state.onLegacySystem)]
  }

  /// A value that is made of others holds their data. Where a closure in it will be called is not followed.
  private func container(_ expression: Expression, on state: State) -> [Outcome] {
    var most = 1
    if case .tuple = expression.kind { most = 4 * Limits.paths }
    return evaluate(all: expression.children, keeping: most, on: state).map { state, values in
      var next = values.reduce(state) { escape($1, on: $0, isKept: true) }
      let taints = values.reduce(Taints()) { $0 + $1.taints }
      switch expression.kind {
      case .array where values.contains(where: \.asks):
        return Outcome(forgetful(values.first(where: \.asks) ?? Value()), on: next)
      case .tuple: return Outcome(Value(.tuple(values.map(\.flat)), taints: taints), on: next)
      case .index, .other: return Outcome(Value(taints: taints), on: next)
      case .prefix("&", let place):
        if let name = place.names.first { next.locals[name]?.known = .unknown }
        return Outcome(Value(taints: taints), on: next)
      default: return Outcome(Value(taints: taints.data), on: next)
      }
    }
  }

  /// Of its members it keeps those that may stand for the answer. An element's properties keep their closures too.
  private func record(_ expression: Expression, pairs: [(key: Expression, value: Expression)], on state: State)
    -> [Outcome]
  {
    var handsOn = false
    if case .properties = expression.kind { handsOn = true }
    return evaluate(all: expression.children, keeping: Limits.paths, on: state).map { state, values in
      var members: [String: Value] = [:]
      for (index, pair) in pairs.enumerated() {
        guard case .text(let key) = pair.key.kind, case let value = values[2 * index + 1] else { continue }
        let isTelling =
          question.followsConsent && routine.traits.isPortable
          && (value.taints[.answer] != nil || value.isConcrete && value.number == nil)
        if handsOn, value.hasClosures { members[key] = value } else if isTelling { members[key] = value.flat }
      }
      let taints = values.reduce(Taints()) { $0 + $1.taints }
      var value = Value(members.isEmpty ? .unknown : .record(members), taints: members.isEmpty ? taints.data : taints)
      guard handsOn else { return Outcome(value, on: values.reduce(state) { escape($1, on: $0, isKept: true) }) }
      value.closures = values.flatMap(\.closures)
      return Outcome(value, on: state)
    }
  }

  /// Each path through some expressions in turn, with their values.
  func evaluate(all expressions: [Expression], keeping most: Int = 4 * Limits.paths, on state: State) -> [(
    state: State, values: [Value]
  )] {
    // Nearly always there is one path, which needs no list of paths.
    var (state, values, rest) = (state, [Value](), expressions[...])
    var paths: [(state: State, values: [Value])]?
    values.reserveCapacity(expressions.count)
    while let expression = rest.popFirst() {
      let outcomes = evaluate(expression, on: state)
      guard outcomes.count == 1 else {
        paths = bounded(outcomes.map { ($0.state, values + [$0.value]) }, to: most)
        break
      }
      state = outcomes[0].state
      values.append(outcomes[0].value)
    }
    return rest.reduce(paths ?? [(state, values)]) { paths, expression in
      let longer = paths.flatMap { path in
        evaluate(expression, on: path.state).map { (state: $0.state, values: path.values + [$0.value]) }
      }
      return bounded(longer, to: most)
    }
  }

  /// Past a bound, the values on paths with one status are joined.
  private func bounded(_ paths: [(state: State, values: [Value])], to most: Int) -> [(state: State, values: [Value])] {
    guard paths.count > most else { return paths }
    let groups = Dictionary(grouping: paths) { $0.state.isLegacy ? nil : $0.state.status }.mapValues { group in
      group.dropFirst().reduce(group[0].values) { zip($0, $1.values).map { $0.joined(with: $1) } }
    }
    return merged(paths.map(\.state)).map { ($0, groups[$0.isLegacy ? nil : $0.status] ?? []) }
  }

  private func binary(_ symbol: String, _ left: Expression, _ right: Expression, asTest: Bool, on state: State)
    -> [Outcome]
  {
    if symbol == "=" { return evaluate(right, on: state).joining { assign($0.value, to: left, on: $0.state) } }
    let isLogical = symbol == "&&" || symbol == "||"
    func rights(on state: State) -> [Outcome] { evaluate(right, asTest: asTest, on: state) }
    let outcomes = evaluate(left, asTest: asTest || isLogical, on: state).joining { first -> [Outcome] in
      if isLogical {
        let (yes, no) = first.state.split(by: first.value)
        let decided = Value(symbol == "||", taints: first.value.taints.filter { $0.data == nil })
        return (symbol == "&&" ? no : yes).map { Outcome(decided, on: $0) }
          + (symbol == "&&" ? yes : no).flatMap(rights)
      }
      if symbol == "??" {
        let (absent, present) = first.state.split(by: Value(first.value.isNull, taints: first.value.taints))
        return present.map { Outcome(first.value, on: $0) } + absent.flatMap(rights)
      }
      return rights(on: first.state).joining { second in
        let value = operate(
          first.value, symbol, second.value.isConcrete ? second.value : word(right, beside: first.value) ?? second.value
        )
        return Expression.isAssignment(symbol)
          ? assign(value, to: left, on: second.state) : [Outcome(value, on: second.state)]
      }
    }
    return merged(outcomes)
  }

  private func operate(_ left: Value, _ symbol: String, _ right: Value) -> Value {
    let same = left.equals(right)
    switch symbol {
    case "==", "===", "~=": return same
    case "!=", "!==": return same.negated
    case "<", ">", "<=", ">=":
      guard let first = left.number, let second = right.number else { return same.forgotten }
      return Value(
        first == second ? symbol.hasSuffix("=") : (first < second) == symbol.hasPrefix("<"), taints: same.taints)
    case "-":
      let cancelled = left.taints.all.compactMap(\.data).filter(roles[.cancelling].contains)
      return Value(taints: (left.taints + right.taints).data.filter { !cancelled.contains($0.data ?? "") })
    default: return Value(taints: (left.taints + right.taints).data)
    }
  }
}
