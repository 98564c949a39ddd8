import LintSupport
import LintSyntax

/// Spells out what bare names stand for, where no inner variable hides them.
struct Renamer {
  enum Meaning {
    case chain([String])
    /// A function that assigns to that chain.
    case setter([String])
    /// An object whose `current` is that chain.
    case box([String])
  }

  var meanings: [Word: Meaning]
  /// The members of a component, which it hands out by name. Listing one is no use of it.
  var members: Set<String> = []

  /// The body of a function.
  func rename(_ body: [Statement], parameters: [String] = []) -> [Statement] {
    var inner = self
    var dropped: Set<String> = []
    for name in parameters where meanings[Word(name)] != nil { inner.meanings[Word(name)] = nil }
    body.forEachOfFunction { statement in
      guard case .bind(let names, _, let value) = statement else { return }
      let module = value.flatMap(inner.moduleChain)
      for name in names where module != nil || inner.meanings[Word(name)] != nil {
        inner.meanings[Word(name)] = module.map(Meaning.chain)
      }
      if module != nil { dropped.formUnion(names) }
    }
    return inner.statements(body, dropping: dropped)
  }

  /// The module and members that a value is, if it is only that.
  func moduleChain(of value: Expression) -> [String]? {
    switch value.kind {
    case .name(let name) where name.module != nil: return [name]
    case .name(let name):
      guard name.isTemporary, case .chain(let chain)? = meanings[Word(name)], chain.first?.module != nil else {
        return nil
      }
      return chain
    case .member(let base?, let name): return moduleChain(of: base).map { $0 + [name] }
    case .awaited(let inner): return moduleChain(of: inner)
    default: return nil
    }
  }

  func statements(_ body: [Statement], dropping dropped: Set<String> = []) -> [Statement] {
    body.compactMap { statement in
      if case .bind(let names, _, _) = statement, names.allSatisfy(dropped.contains) { return nil }
      return statement.replacingParts({ rename($0) }, bodies: { statements($0, dropping: dropped) })
    }
  }

  func rename(_ expression: Expression, isArgument: Bool = false) -> Expression {
    let offset = expression.offset
    switch expression.kind {
    case .name(let name):
      switch meanings[Word(name)] {
      case .chain(let chain), .box(let chain): return Expression(chain: chain, at: offset)
      case .setter(let chain):
        let assignment = Self.assign(Expression(.name("value"), at: Expression.nowhere), to: chain, at: offset)
        return Expression(.closure(parameters: ["value"], [.expression(assignment)]), at: offset)
      case nil: return expression
      }
    case .member(let base?, "current"):
      if case .name(let name) = base.kind, case .box(let chain)? = meanings[Word(name)] {
        return Expression(chain: chain, at: base.offset)
      }
    case .call(let callee, let arguments): return call(callee, with: arguments, at: offset)
    case .closure(let parameters, let body):
      return Expression(.closure(parameters: parameters, rename(body, parameters: parameters)), at: offset)
    case .dictionary(let pairs) where !isArgument:
      let kept = members.isEmpty ? pairs : pairs.filter { $0.key.offset != Expression.nowhere || !isMember($0.value) }
      return Expression(.dictionary(kept.map { (rename($0.key), rename($0.value)) }), at: offset)
    default: break
    }
    return expression.replacingParts({ rename($0) }, bodies: { statements($0) })
  }

  private func isMember(_ value: Expression) -> Bool {
    if case .name(let name) = value.kind { members.contains(name) && meanings[Word(name)] != nil } else { false }
  }

  private func call(_ callee: Expression, with given: [Expression.Argument], at offset: Int) -> Expression {
    var arguments = given
    if arguments.count == 2, case .array(let watched) = arguments[1].value.kind, Component.isHook(callee.lastName ?? "")
    {
      arguments[1] = Expression.Argument(Expression(.array(watched.filter(\.makesCall)), at: Expression.nowhere))
    }
    arguments = arguments.map { Expression.Argument(rename($0.value, isArgument: true), label: $0.label) }
    guard case .name(let name) = callee.kind, case .setter(let chain)? = meanings[Word(name)],
      var value = arguments.first?.value
    else {
      return Expression(.call(rename(callee), arguments), at: offset)
    }
    if value.isClosure {
      value = Expression(
        .call(value, [Expression.Argument(Expression(chain: chain, at: Expression.nowhere))]), at: Expression.nowhere)
    }
    return Self.assign(value, to: chain, at: offset)
  }

  private static func assign(_ value: Expression, to chain: [String], at offset: Int) -> Expression {
    Expression(.binary("=", Expression(chain: chain, at: offset), value), at: Expression.nowhere)
  }
}

extension [Statement] {
  /// Calls `visit` on the statements of a script's function. No expression holds any but its task, so none is entered.
  func forEachOfFunction(_ visit: (Statement) -> Void) {
    for statement in self {
      visit(statement)
      if case .return(let value?) = statement, case .task(let body) = value.kind { body.forEachOfFunction(visit) }
      statement.forEachPart({ _ in }, body: { $0.forEachOfFunction(visit) })
    }
  }
}
