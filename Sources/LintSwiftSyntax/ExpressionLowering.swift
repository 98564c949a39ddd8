internal import LintSyntax
internal import SwiftParser
internal import SwiftSyntax

extension Lowering {
  func expression(_ node: ExprSyntax) -> Expression {
    switch node.as(ExprSyntaxEnum.self) {
    case .sequenceExpr(let sequence):
      if let operation = loneOperation(in: sequence) { return operation }
      let tree = folded(sequence)
      // Folding makes a tree of its own, whose positions start again.
      let inner = Lowering(
        bytes: bytes, base: base + sequence.position.utf8Offset - tree.position.utf8Offset, isCompiled: isCompiled)
      return tree.is(SequenceExprSyntax.self) ? Expression(.other([]), at: offset(of: node)) : inner.expression(tree)
    case .tryExpr(let inner):
      let value = Expression(.throwing(expression(inner.expression)), at: offset(of: node))
      guard inner.questionOrExclamationMark?.text == "?" else { return value }
      let attempt = Statement.attempt([.return(value)], handlers: [[.return(Expression(.null, at: value.offset))]])
      return Expression(.block([attempt]), at: value.offset)
    case .awaitExpr(let inner): return expression(inner.expression)
    case .optionalChainingExpr(let inner): return expression(inner.expression)
    case .forceUnwrapExpr(let inner): return expression(inner.expression)
    case .asExpr(let inner): return expression(inner.expression)
    case .genericSpecializationExpr(let inner): return expression(inner.expression)
    case .patternExpr(let inner): return pattern(inner.pattern)
    case .tupleExpr(let tuple) where tuple.elements.count == 1: return arguments(tuple.elements)[0].value
    case .memberAccessExpr(let access):
      let name = access.declName.baseName
      return Expression(.member(access.base.map(expression), name.unquoted), at: offset(of: name))
    case .functionCallExpr(let call):
      let callee = expression(call.calledExpression)
      let trailing = call.trailingClosure.map { [Expression.Argument(expression(ExprSyntax($0)))] } ?? []
      let further = call.additionalTrailingClosures.map {
        Expression.Argument(expression(ExprSyntax($0.closure)), label: $0.label.text)
      }
      return Expression(.call(callee, arguments(call.arguments) + trailing + further), at: callee.offset)
    default: return Expression(kind(of: node), at: offset(of: node))
    }
  }

  /// Most sequences have one operator, and need no folding, which builds a tree. A `try` on its left covers it all.
  private func loneOperation(in sequence: SequenceExprSyntax) -> Expression? {
    guard sequence.elements.count == 3, case let parts = Array(sequence.elements),
      ![.tryExpr, .awaitExpr, .unsafeExpr].contains(parts[0].kind)
    else { return nil }
    switch parts[1].kind {
    case .binaryOperatorExpr, .assignmentExpr:
      return Expression(
        .binary(text(of: parts[1]), expression(parts[0]), expression(parts[2])), at: offset(of: sequence))
    case .unresolvedAsExpr: return expression(parts[0])
    default: return nil
    }
  }

  private func kind(of node: ExprSyntax) -> Expression.Kind {
    switch node.as(ExprSyntaxEnum.self) {
    case .declReferenceExpr(let reference): return .name(reference.baseName.unquoted)
    case .superExpr: return .name("super")
    case .discardAssignmentExpr: return .name("_")
    case .subscriptCallExpr(let call): return .index(expression(call.calledExpression), arguments(call.arguments))
    case .stringLiteralExpr(let literal): return string(literal)
    case .integerLiteralExpr, .floatLiteralExpr: return .number(text(of: node))
    case .booleanLiteralExpr(let literal): return .boolean(literal.literal.text == "true")
    case .nilLiteralExpr: return .null
    case .arrayExpr(let array): return .array(array.elements.map { expression($0.expression) })
    case .tupleExpr(let tuple): return .tuple(arguments(tuple.elements).map(\.value))
    case .dictionaryExpr(let dictionary):
      let elements = dictionary.content.as(DictionaryElementListSyntax.self) ?? []
      return .dictionary(elements.map { (expression($0.key), expression($0.value)) })
    case .prefixOperatorExpr(let prefix): return .prefix(prefix.operator.text, expression(prefix.expression))
    case .inOutExpr(let inner): return .prefix("&", expression(inner.expression))
    case .infixOperatorExpr(let infix):
      return .binary(text(of: infix.operator), expression(infix.leftOperand), expression(infix.rightOperand))
    case .ternaryExpr(let choice):
      let (yes, no) = (expression(choice.thenExpression), expression(choice.elseExpression))
      return .block([
        .branch([.boolean(expression(choice.condition))], then: [.expression(yes)], otherwise: [.expression(no)])
      ])
    case .ifExpr, .switchExpr: return .block(statements(node))
    case .closureExpr(let closure):
      let captures = (closure.signature?.capture?.items ?? []).compactMap { item in
        item.initializer.map { Statement.bind([item.name.text], type: nil, expression($0.value)) }
      }
      return .closure(parameters: parameters(of: closure), captures + returning(closure.statements))
    case .macroExpansionExpr(let macro) where macro.macroName.text == "selector":
      return arguments(macro.arguments).first.map { .selector($0.value) } ?? .other([])
    case .keyPathExpr(let path):
      let names = path.components.compactMap { $0.component.as(KeyPathPropertyComponentSyntax.self)?.declName.baseName }
      let root = Expression(.other([]), at: offset(of: node))
      return .other([names.reduce(root) { Expression(.member($0, $1.unquoted), at: offset(of: $1)) }])
    default: return .other(expressions(inside: Syntax(node)))
    }
  }

  private func expressions(inside node: Syntax) -> [Expression] {
    node.children(viewMode: .sourceAccurate).flatMap { child -> [Expression] in
      if child.is(IfConfigClauseSyntax.self),
        isCompiled(base + child.endPositionBeforeTrailingTrivia.utf8Offset - 1) == false
      {
        return []
      }
      return child.as(ExprSyntax.self).map { [expression($0)] } ?? expressions(inside: child)
    }
  }

  private func arguments(_ list: LabeledExprListSyntax) -> [Expression.Argument] {
    list.map { Expression.Argument(expression($0.expression), label: $0.label?.unquoted) }
  }

  private func parameters(of closure: ClosureExprSyntax) -> [String] {
    switch closure.signature?.parameterClause {
    case .simpleInput(let list)?: list.map(\.name.text)
    case .parameterClause(let clause)?: clause.parameters.map { ($0.secondName ?? $0.firstName).text }
    default: ["$0", "$1"]
    }
  }

  private func string(_ literal: StringLiteralExprSyntax) -> Expression.Kind {
    if let text = literal.representedLiteralValue { return .text(text) }
    return .template(
      literal.segments.flatMap { segment -> [Expression] in
        if let inner = segment.as(ExpressionSegmentSyntax.self) { return arguments(inner.expressions).map(\.value) }
        return [Expression(.text(segment.description), at: offset(of: segment))]
      })
  }
}

extension TokenSyntax {
  fileprivate var unquoted: String {
    let text = text
    return text.utf8.first == UInt8(ascii: "`") ? String(text.dropFirst().dropLast()) : text
  }
}
