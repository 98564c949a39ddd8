internal import LintSupport
package import LintSyntax
internal import SwiftOperators
internal import SwiftParser
internal import SwiftSyntax

/// Parses Swift with SwiftSyntax, which no other module sees, and lowers it to the small form.
package enum SwiftLowering {
  /// The code of some tokens of a file: one declaration's, or else that of all the statements there.
  package static func parse(_ tokens: Range<Int>, in file: SourceFile, asDeclaration: Bool) -> ParsedBody {
    guard let first = tokens.first, let last = tokens.last else { return { _ in Body(statements: []) } }
    guard file.isSafeToParse(tokens) else { return { _ in nil } }
    // A string's token leaves out its quotes, so the text runs up to the next token.
    let end = last + 1 < file.tokens.count ? file[last + 1].offset : file.bytes.count
    let tree = Array(file.bytes[file[first].offset..<end]).withUnsafeBufferPointer {
      Parser.parse(source: $0, maximumNestingLevel: Limits.codeNesting * 4)
    }
    return { isCompiled in
      let lowering = Lowering(bytes: file.bytes, base: file[first].offset, isCompiled: isCompiled)
      guard asDeclaration, let declaration = tree.statements.first?.item.as(DeclSyntax.self) else {
        return Body(statements: lowering.statements(tree.statements))
      }
      var body = lowering.body(of: declaration)
      // In a script, statements can follow a variable.
      body.statements = tree.statements.dropFirst().flatMap(lowering.statements) + body.statements
      return body
    }
  }
}

struct Lowering {
  /// The whole file.
  let bytes: [UInt8]
  /// The offset in the file at which the parsed text starts.
  let base: Int
  /// Whether the code at an offset is; nil if that is not known.
  let isCompiled: (Int) -> Bool?

  func offset(of node: some SyntaxProtocol) -> Int { base + node.positionAfterSkippingLeadingTrivia.utf8Offset }

  /// As `trimmedDescription`, which builds a tree first.
  func text(of node: some SyntaxProtocol) -> String {
    let end = base + node.endPositionBeforeTrailingTrivia.utf8Offset
    return String(decoding: bytes[min(offset(of: node), end)..<end], as: UTF8.self)
  }

  func body(of declaration: DeclSyntax) -> Body {
    if let function = declaration.as(FunctionDeclSyntax.self) {
      return Body(parameters: parameters(function.signature), statements: returning(function.body?.statements))
    }
    if let initializer = declaration.as(InitializerDeclSyntax.self) {
      return Body(parameters: parameters(initializer.signature), statements: statements(initializer.body?.statements))
    }
    if let binding = declaration.as(VariableDeclSyntax.self)?.bindings.first {
      let initial = binding.initializer.map { [Statement.return(expression($0.value))] } ?? []
      return Body(statements: accessors(binding.accessorBlock) + initial)
    }
    if let block = declaration.as(SubscriptDeclSyntax.self)?.accessorBlock {
      let setters = (block.accessors.as(AccessorDeclListSyntax.self) ?? []).filter {
        $0.accessorSpecifier.text != "get"
      }
      return Body(statements: [.alternatives([accessors(block)] + setters.map { statements($0.body?.statements) })])
    }
    return Body(statements: statements(declaration.as(DeinitializerDeclSyntax.self)?.body?.statements))
  }

  func parameters(_ signature: FunctionSignatureSyntax) -> [Body.Parameter] {
    signature.parameterClause.parameters.map {
      var parameter = Body.Parameter(
        label: $0.firstName.text == "_" ? nil : $0.firstName.text, name: ($0.secondName ?? $0.firstName).text,
        type: text(of: $0.type), defaultValue: $0.defaultValue.map { expression($0.value) })
      parameter.isDeferred = parameter.type?.has("@autoclosure") == true
      parameter.isVariadic = $0.ellipsis != nil
      return parameter
    }
  }

  /// The getter. Setters and observers are declarations of their own.
  private func accessors(_ block: AccessorBlockSyntax?) -> [Statement] {
    switch block?.accessors {
    case .getter(let items)?: return returning(items)
    case .accessors(let list)?: return returning(list.first { $0.accessorSpecifier.text == "get" }?.body?.statements)
    default: return []
    }
  }

  /// A body of one expression returns it.
  func returning(_ items: CodeBlockItemListSyntax?) -> [Statement] {
    let lowered = statements(items)
    guard lowered.count == 1, let items else { return lowered }
    switch lowered[0] {
    case .expression(let value): return [.return(value)]
    case .branch, .select, .alternatives: return [.return(Expression(.block(lowered), at: offset(of: items)))]
    default: return lowered
    }
  }

  func folded(_ sequence: SequenceExprSyntax) -> ExprSyntax {
    OperatorTable.standardOperators.foldSingle(sequence) { _ in }
  }
}
