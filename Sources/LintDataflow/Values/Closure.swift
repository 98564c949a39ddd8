import LintSupport
import LintSyntax

/// Code that is handed round as a value.
enum Closure: Digestible {
  case literal(Code, captured: Locals)
  case routine(Routine)

  /// What is known of a closure's text, wherever it runs.
  final class Code: Digestible {
    let parameters: [Locals.Key]
    let body: [Statement]
    let expression: Expression
    var offset: Int { expression.offset }
    let routine: Routine
    /// It makes what an element shows, which is not kept for later.
    let isContent: Bool
    /// The variables that it names, and those of them that it assigns to.
    private(set) var names: Set<Locals.Key> = []
    private(set) var assigned: [Locals.Key: String] = [:]

    init(_ expression: Expression, parameters: [String], body: [Statement], in routine: Routine) {
      self.parameters = parameters.map { Locals.Key($0) }
      self.body = body
      self.routine = routine
      self.expression = expression
      isContent = parameters == [Expression.content]
      body.forEachExpression { inner in
        if case .name(let name) = inner.kind { names.insert(Locals.Key(name)) }
        if let name = inner.changedName { assigned[Locals.Key(name)] = name }
      }
    }
  }

  /// What it captures may nest deep, and seldom tells two apart.
  var digest: UInt64 {
    switch self {
    case .literal(let code, _): code.digest
    case .routine(let routine): routine.digest
    }
  }

  /// How deep closures nest in what it captures.
  var depth: Int {
    guard case .literal(_, let captured) = self else { return 0 }
    return captured.reduce(0) { $1.value.closures.reduce($0) { max($0, $1.depth) } } + 1
  }
}

extension Expression {
  /// The variable that it assigns to, hands over to be changed, or calls a method of.
  var changedName: String? {
    switch kind {
    case .binary(let symbol, let place, _) where Self.isAssignment(symbol): place.names.first
    case .prefix("&", let place): place.names.first
    case .call(let callee, let arguments) where arguments.isEmpty && callee.lastName == "toggle": callee.names.first
    default: nil
    }
  }
}
