internal import LintSyntax
internal import SwiftSyntax

extension Lowering {
  func statements(_ items: CodeBlockItemListSyntax?) -> [Statement] {
    let lowered = (items ?? []).map { (isFunction: $0.item.is(FunctionDeclSyntax.self), statements: statements($0)) }
    // A local function may be called before its declaration.
    return lowered.filter(\.isFunction).flatMap(\.statements) + lowered.flatMap(\.statements)
  }

  func statements(_ item: CodeBlockItemSyntax) -> [Statement] {
    switch item.item {
    case .decl(let declaration): return statements(declaration)
    case .stmt(let statement): return statements(statement)
    case .expr(let value): return statements(value)
    @unknown default: return []
    }
  }

  func statements(_ value: ExprSyntax) -> [Statement] {
    if let branch = value.as(IfExprSyntax.self) {
      let otherwise: [Statement] =
        switch branch.elseBody {
        case .ifExpr(let next)?: statements(ExprSyntax(next))
        case .codeBlock(let block)?: statements(block.statements)
        default: []
        }
      return [.branch(tests(branch.conditions), then: statements(branch.body.statements), otherwise: otherwise)]
    }
    if let select = value.as(SwitchExprSyntax.self) {
      return [.select(expression(select.subject), cases(select.cases))]
    }
    let lowered = expression(value)
    // Unlike `assert`, it holds in a release build.
    if lowered.names == ["precondition"], case .call(_, let arguments) = lowered.kind, let condition = arguments.first {
      return [.branch([.boolean(condition.value)], then: [], otherwise: [.abort])]
    }
    let neverReturns = lowered.names == ["fatalError"] || lowered.names == ["preconditionFailure"]
    return neverReturns ? [.abort] : [.expression(lowered)]
  }

  private func statements(_ declaration: DeclSyntax) -> [Statement] {
    if let variable = declaration.as(VariableDeclSyntax.self) {
      return variable.bindings.map { binding in
        let computed = binding.accessorBlock.map { _ in
          let code = Expression(.closure(parameters: [], body(of: declaration).statements), at: offset(of: binding))
          return Expression(.call(code, []), at: code.offset)
        }
        return .bind(
          names(in: binding.pattern), type: binding.typeAnnotation.map { text(of: $0.type) },
          binding.initializer.map { expression($0.value) } ?? computed)
      }
    }
    if let function = declaration.as(FunctionDeclSyntax.self) {
      let code = body(of: declaration)
      let closure = Expression.Kind.closure(parameters: code.parameters.map(\.name), code.statements)
      return [.bind([function.name.text], type: nil, Expression(closure, at: offset(of: function.name)))]
    }
    guard let conditional = declaration.as(IfConfigDeclSyntax.self) else { return [] }
    return conditional.clauses.reversed().reduce([]) { rest, clause in
      guard case .statements(let items)? = clause.elements, !items.isEmpty else { return rest }
      switch isCompiled(offset(of: items)) {
      case true?: return statements(items)
      case false?: return rest
      case nil: return [.alternatives([statements(items), rest])]
      }
    }
  }

  private func statements(_ statement: StmtSyntax) -> [Statement] {
    switch statement.as(StmtSyntaxEnum.self) {
    case .expressionStmt(let node): return statements(node.expression)
    case .labeledStmt(let node):
      var body = statements(node.statement)
      if case .loop(let tests, let turn)? = body.first {
        body = [.loop(tests, turn + [.label("continue " + node.label.text)])]
      }
      return body + [.label("break " + node.label.text)]
    case .returnStmt(let node): return [.return(node.expression.map(expression))]
    case .guardStmt(let node):
      return [.branch(tests(node.conditions), then: [], otherwise: statements(node.body.statements))]
    case .whileStmt(let node): return [.loop(tests(node.conditions), statements(node.body.statements))]
    case .repeatStmt(let node):
      return [.loop([], statements(node.body.statements) + [.expression(expression(node.condition))])]
    case .forStmt(let node):
      let filter = node.whereClause.map { [Statement.Test.boolean(expression($0.condition))] } ?? []
      let element = Expression(.other([expression(node.sequence)]), at: offset(of: node.sequence))
      return [.loop([.unwrap(names(in: node.pattern), element)] + filter, statements(node.body.statements))]
    case .doStmt(let node):
      // What no clause matches is thrown on.
      let isPartial = node.catchClauses.last?.catchItems.isEmpty == false
      let handlers = node.catchClauses.map { statements($0.body.statements) } + (isPartial ? [[.throw]] : [])
      return [.attempt(statements(node.body.statements), handlers: handlers)]
    case .deferStmt(let node): return [.defer(statements(node.body.statements))]
    case .throwStmt(let node): return [.expression(expression(node.expression)), .throw]
    case .breakStmt(let node): return [node.label.map { .goto("break " + $0.text) } ?? .break]
    case .continueStmt(let node): return [node.label.map { .goto("continue " + $0.text) } ?? .continue]
    case .fallThroughStmt: return [.fallthrough]
    default: return []
    }
  }

  private func tests(_ conditions: ConditionElementListSyntax) -> [Statement.Test] {
    conditions.map { element in
      let place = offset(of: element)
      switch element.condition {
      case .expression(let value): return .boolean(expression(value))
      case .availability(let check):
        let versions = check.availabilityArguments.compactMap { $0.argument.as(PlatformVersionSyntax.self) }
        let version = versions.first { $0.platform.text == "iOS" }?.version?.trimmedDescription
        let test = Expression(.available(version), at: place)
        return .boolean(
          check.availabilityKeyword.text == "#available" ? test : Expression(.prefix("!", test), at: place))
      case .matchingPattern(let match):
        return .match(pattern: pattern(match.pattern), expression(match.initializer.value))
      case .optionalBinding(let binding):
        let bound = names(in: binding.pattern)
        let shorthand = Expression(.name(bound.first ?? ""), at: place)
        return .unwrap(bound, binding.initializer.map { expression($0.value) } ?? shorthand)
      @unknown default: return .boolean(Expression(.other([]), at: place))
      }
    }
  }

  private func cases(_ list: SwitchCaseListSyntax) -> [Statement.Case] {
    list.flatMap { element -> [Statement.Case] in
      if let conditional = element.as(IfConfigDeclSyntax.self) {
        return conditional.clauses.flatMap { clause -> [Statement.Case] in
          guard case .switchCases(let inner)? = clause.elements, isCompiled(offset(of: inner)) != false else {
            return []
          }
          return cases(inner)
        }
      }
      guard let node = element.as(SwitchCaseSyntax.self) else { return [] }
      let items = node.label.as(SwitchCaseLabelSyntax.self)?.caseItems ?? []
      return [
        Statement.Case(
          patterns: items.map { pattern($0.pattern) },
          filter: items.count == 1 ? items.first?.whereClause.map { expression($0.condition) } : nil,
          body: statements(node.statements))
      ]
    }
  }

  /// A pattern that binds a name is `let` applied to that name.
  func pattern(_ node: PatternSyntax) -> Expression {
    if let value = node.as(ExpressionPatternSyntax.self) { return expression(value.expression) }
    if let binding = node.as(ValueBindingPatternSyntax.self) { return pattern(binding.pattern) }
    let place = offset(of: node)
    guard let name = node.as(IdentifierPatternSyntax.self)?.identifier.text else {
      return Expression(node.is(WildcardPatternSyntax.self) ? .name("_") : .other([]), at: place)
    }
    return Expression(.prefix("let", Expression(.name(name), at: place)), at: place)
  }

  private func names(in pattern: PatternSyntax) -> [String] {
    pattern.tokens(viewMode: .sourceAccurate).compactMap {
      if case .identifier(let name) = $0.tokenKind { name } else { nil }
    }
  }
}
