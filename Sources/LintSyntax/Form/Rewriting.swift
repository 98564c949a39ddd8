extension Expression {
  /// The same kind of expression, with each direct part replaced.
  package func replacingParts(_ part: (Expression) -> Expression, bodies body: ([Statement]) -> [Statement])
    -> Expression
  {
    func arguments(_ given: [Argument]) -> [Argument] { given.map { Argument(part($0.value), label: $0.label) } }
    let replaced: Kind
    switch kind {
    case .name, .text, .number, .boolean, .null, .available: return self
    case .member(let base, let name): replaced = .member(base.map(part), name)
    case .call(let callee, let given): replaced = .call(part(callee), arguments(given))
    case .index(let base, let given): replaced = .index(part(base), arguments(given))
    case .template(let parts): replaced = .template(parts.map(part))
    case .array(let parts): replaced = .array(parts.map(part))
    case .tuple(let parts): replaced = .tuple(parts.map(part))
    case .other(let parts): replaced = .other(parts.map(part))
    case .dictionary(let pairs): replaced = .dictionary(pairs.map { (part($0.key), part($0.value)) })
    case .properties(let pairs): replaced = .properties(pairs.map { ($0.key, part($0.value)) })
    case .prefix(let symbol, let inner): replaced = .prefix(symbol, part(inner))
    case .binary(let symbol, let left, let right): replaced = .binary(symbol, part(left), part(right))
    case .closure(let parameters, let statements): replaced = .closure(parameters: parameters, body(statements))
    case .block(let statements): replaced = .block(body(statements))
    case .task(let statements): replaced = .task(body(statements))
    case .cascade(let object, let steps): replaced = .cascade(part(object), steps.map(part))
    case .awaited(let inner): replaced = .awaited(part(inner))
    case .throwing(let inner): replaced = .throwing(part(inner))
    case .selector(let inner): replaced = .selector(part(inner))
    }
    return Expression(replaced, at: offset)
  }
}

extension Statement {
  /// The same kind of statement, with each direct part replaced.
  package func replacingParts(_ part: (Expression) -> Expression, bodies body: ([Statement]) -> [Statement])
    -> Statement
  {
    func tests(_ given: [Test]) -> [Test] {
      given.map { test in
        switch test {
        case .boolean(let value): .boolean(part(value))
        case .unwrap(let names, let value): .unwrap(names, part(value))
        case .match(let pattern, let value): .match(pattern: part(pattern), part(value))
        }
      }
    }
    switch self {
    case .expression(let value): return .expression(part(value))
    case .bind(let names, let type, let value): return .bind(names, type: type, value.map(part))
    case .return(let value): return .return(value.map(part))
    case .branch(let given, let yes, let no): return .branch(tests(given), then: body(yes), otherwise: body(no))
    case .loop(let given, let turn): return .loop(tests(given), body(turn))
    case .select(let subject, let cases):
      let replaced = cases.map {
        Case(patterns: $0.patterns.map(part), filter: $0.filter.map(part), body: body($0.body))
      }
      return .select(part(subject), replaced)
    case .alternatives(let arms): return .alternatives(arms.map(body))
    case .attempt(let tried, let handlers): return .attempt(body(tried), handlers: handlers.map(body))
    case .defer(let cleanup): return .defer(body(cleanup))
    case .break, .continue, .fallthrough, .throw, .goto, .label, .abort: return self
    }
  }
}

extension [Statement] {
  /// Calls `visit` on every statement. Those in closures count only if `deep` is set.
  package func forEachStatement(deep: Bool, _ visit: (Statement) -> Void) {
    func enter(_ expression: Expression) {
      expression.forEachChild(enter)
      if expression.isClosure, !deep { return }
      expression.statements.forEachStatement(deep: deep, visit)
    }
    for statement in self {
      visit(statement)
      statement.forEachPart(enter) { $0.forEachStatement(deep: deep, visit) }
    }
  }
}
