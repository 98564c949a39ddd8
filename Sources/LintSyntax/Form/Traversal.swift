extension Expression {
  /// Calls `visit` on it and on every expression inside it, closures included.
  package func walk(_ visit: (Expression) -> Void) {
    visit(self)
    switch kind {
    case .name, .text: break
    case .closure(_, let body), .block(let body), .task(let body): body.forEachExpression(visit)
    default: forEachChild { $0.walk(visit) }
    }
  }

  /// The statements directly inside it.
  package var statements: [Statement] {
    switch kind {
    case .closure(_, let body), .block(let body), .task(let body): body
    default: []
    }
  }

  /// The expressions directly inside it, in the order in which they are worked out.
  package var children: [Expression] {
    var children: [Expression] = []
    forEachChild { children.append($0) }
    return children
  }

  package func forEachChild(_ visit: (Expression) -> Void) {
    switch kind {
    case .member(let inner?, _), .prefix(_, let inner), .awaited(let inner), .throwing(let inner), .selector(let inner):
      visit(inner)
    case .call(let callee, let arguments), .index(let callee, let arguments):
      visit(callee)
      for argument in arguments { visit(argument.value) }
    case .template(let parts), .array(let parts), .tuple(let parts), .other(let parts): parts.forEach(visit)
    case .dictionary(let pairs), .properties(let pairs):
      for pair in pairs {
        visit(pair.key)
        visit(pair.value)
      }
    case .binary(_, let left, let right):
      visit(left)
      visit(right)
    case .cascade(let object, let steps):
      visit(object)
      steps.forEach(visit)
    default: break
    }
  }
}

extension [Statement] {
  package func forEachExpression(_ visit: (Expression) -> Void) {
    for statement in self { statement.forEachPart({ $0.walk(visit) }, body: { $0.forEachExpression(visit) }) }
  }
}

extension Statement {
  /// Its own expressions, and then the lists of statements inside it.
  package func forEachPart(_ expression: (Expression) -> Void, body: ([Statement]) -> Void) {
    switch self {
    case .expression(let value), .bind(_, _, let value?), .return(let value?): expression(value)
    case .branch(let tests, let yes, let no):
      for test in tests { expression(test.subject) }
      body(yes)
      body(no)
    case .loop(let tests, let turn):
      for test in tests { expression(test.subject) }
      body(turn)
    case .select(let subject, let cases):
      expression(subject)
      for option in cases { option.filter.map(expression) }
      for option in cases { body(option.body) }
    case .defer(let cleanup): body(cleanup)
    case .alternatives(let arms): arms.forEach(body)
    case .attempt(let tried, let handlers):
      body(tried)
      handlers.forEach(body)
    default: break
    }
  }

  package var expressions: [Expression] {
    var found: [Expression] = []
    forEachPart({ found.append($0) }, body: { _ in })
    return found
  }

  package var bodies: [[Statement]] {
    var found: [[Statement]] = []
    forEachPart({ _ in }, body: { found.append($0) })
    return found
  }

  /// The same statement, with each branch of one expression returning that.
  package var returningValue: Statement {
    let tail = { (body: [Statement]) in body.count == 1 ? [body[0].returningValue] : body }
    switch self {
    case .expression(let value): return .return(value)
    case .branch(let tests, let yes, let no): return .branch(tests, then: tail(yes), otherwise: tail(no))
    case .alternatives(let arms): return .alternatives(arms.map(tail))
    case .select(let subject, let cases):
      return .select(subject, cases.map { Case(patterns: $0.patterns, filter: $0.filter, body: tail($0.body)) })
    default: return self
    }
  }
}

extension Statement.Test {
  package var subject: Expression {
    switch self {
    case .boolean(let value), .unwrap(_, let value), .match(_, let value): value
    }
  }
}
