import LintSupport

/// The names, members and calls in some declarations' bodies. Few are ever asked for, so only those become references.
package struct UseIndex: Sendable {
  private struct Use {
    let expression: Expression
    let declaration: Int
  }

  private var names: [Word] = []
  private var uses: [Use] = []
  /// The numbers of the places that are assigned to, in order.
  private var writes: [Int] = []

  init(_ declarations: [Declaration]) {
    for position in declarations.indices { add(declarations[position].body, at: position) }
    writes.sort()
  }

  package init(of body: Body?) {
    add(body, at: 0)
    writes.sort()
  }

  private mutating func add(_ body: Body?, at declaration: Int) {
    var latest = Expression.nowhere
    body?.statements.forEachExpression { expression in
      if case .binary(let symbol, let place, _) = expression.kind, Expression.isAssignment(symbol) {
        writes.append(Self.number(of: place, in: declaration))
      }
      // A call comes before its callee, which stands at the same place.
      guard expression.offset != Expression.nowhere, expression.offset != latest, let word = expression.referredWord
      else { return }
      latest = expression.offset
      names.append(word)
      uses.append(Use(expression: expression, declaration: declaration))
    }
  }

  private static func number(of expression: Expression, in declaration: Int) -> Int {
    expression.offset << 32 | declaration
  }

  /// Each with the position of its declaration.
  package func references(to name: String) -> [(reference: Reference, declaration: Int)] {
    let word = Word(name)
    return references(for: names.indices.filter { names[$0] == word }.map { uses[$0] })
  }

  package var references: [Reference] { references(for: uses).map(\.reference) }

  /// The names of the calls that have one of some labels.
  package func callees(labelled labels: Set<String>) -> [String] {
    uses.compactMap { use in
      guard case .call(_, let arguments) = use.expression.kind else { return nil }
      return arguments.contains { $0.label.map(labels.contains) == true } ? use.expression.lastName : nil
    }
  }

  /// Lowering may repeat an expression, as in `a ??= b`.
  private func references(for uses: [Use]) -> [(reference: Reference, declaration: Int)] {
    let distinct = uses.count < 2 ? uses : uses.uniqued { Self.number(of: $0.expression, in: $0.declaration) }
    return distinct.compactMap { use in
      guard var reference = use.expression.reference else { return nil }
      let number = Self.number(of: use.expression, in: use.declaration)
      reference.isWrite = writes.dropFirst(writes.partition { $0 >= number }).first == number
      return (reference, use.declaration)
    }
  }
}
