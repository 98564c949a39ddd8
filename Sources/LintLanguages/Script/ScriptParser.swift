import LintSupport
import LintSyntax

/// What JavaScript and TypeScript add to the core's expressions.
final class ScriptParser: DeclarationParser {
  /// For each imported name, the module and the members that it stands for.
  var imports: [String: [String]] = [:]
  /// The offset of the name that the binding of a function was given, by that name.
  var nameOffsets: [Word: Int] = [:]
  /// The first word of each function's stated result, by the function's offset.
  private(set) var resultTypes: [Int: String] = [:]

  /// Only then can a component show what it is given.
  private(set) lazy var namesChildren: Bool = file.tokens.contains { $0.word == "children" }

  override var endsAtLine: Bool { token().startsLine }
  override var namesInCatch: Int { 1 }

  override func readFile() {
    let body = Self.hoisted(statements())
    outline = ScriptModule(parser: self).outline(of: body)
  }

  override func member() { classMember() }

  override func ownStatement() -> [Statement]? { scriptStatement() }

  override func argument() -> Expression.Argument {
    let value = expression()
    // Flow writes a cast as `(value: Type)`.
    if isInBrackets, take(":") { skipType() }
    return Expression.Argument(value)
  }

  override func unary() -> Expression {
    if token(1).kind != .symbol || token(1).opensGroup, ["typeof", "void", "delete", "yield"].contains(token().word) {
      let isYield = token().word == "yield"
      cursor += 1
      depth += 1
      defer { depth -= 1 }
      return isTooDeep() || isAtEnd
        ? nothing() : isYield ? Expression(.awaited(unary()), at: Expression.nowhere) : nothing([unary()])
    }
    if token().word == "yield", sees("*", 1) { cursor += 2 }
    return super.unary()
  }

  override func wordOperator(after left: Expression) -> Expression? {
    guard !token().startsLine else { return nil }
    if take(word: "as") || take(word: "satisfies") {
      skipType()
      return left
    }
    return take(word: "instanceof") || take(word: "in") ? nothing([left, expression(level: Self.wordLevel + 1)]) : nil
  }

  /// A template after a value is a call of it.
  override func suffix(after value: Expression) -> Expression? {
    if takeBareAngles() { return value }
    let ahead = afterAngles(0) ?? 0
    let next = token(ahead)
    guard next.kind == .text, next.offset > 0, file.bytes[next.offset - 1] == 0x60 else { return nil }
    cursor += ahead
    return Expression(.call(value, [Expression.Argument(string())]), at: value.offset)
  }

  override func primary() -> Expression {
    let start = offset
    if token().isSymbol(Token.elementStart) { return inGroup(element) }
    if let function = function() { return function }
    if sees("{") { return Expression(.dictionary(items(property)), at: start) }
    if take(word: "class") { return classBody() }
    if let next = afterAngles(0) {
      cursor += next
      return unary()
    }
    if isWord(1) || sees("(", 1), take(word: "new") { return construction() }
    guard token().word == "require" || token().word == "import", sees("(", 1), token(2).kind == .text, after(1) == 4
    else {
      return super.primary()
    }
    defer { cursor += 4 }
    return Expression(.name(text(2).asModule), at: Expression.nowhere)
  }

  private func construction() -> Expression {
    var type = sees("(") ? super.primary() : Expression(.name(text()), at: offset)
    if case .name = type.kind, isWord(), token().offset == type.offset { cursor += 1 }
    while isWord(1), !isTooDeep(), take(".") {
      type = Expression(.member(type, text()), at: offset)
      cursor += 1
      depth += 1
    }
    skipAngles()
    return Expression(.call(type, sees("(") ? items(argument) : []), at: type.offset)
  }

  /// Nil if no function starts here.
  func function() -> Expression? {
    let start = offset
    let isAsync = token().word == "async" && (isWord(1) || sees("(", 1) || sees("<", 1))
    var ahead = isAsync ? 1 : 0
    if token(ahead).word == "function" {
      cursor += ahead + 1
      take("*")
      _ = takeName()
      return rest(ofFunctionAt: start, isAsync: isAsync)
    }
    if isWord(ahead), sees("=>", ahead + 1) {
      cursor += ahead
      return Expression(.closure(parameters: [takeName()], Self.hoisted(functionBody(isAsync: isAsync))), at: start)
    }
    let open = ahead
    ahead = afterAngles(ahead) ?? ahead
    guard sees("(", ahead), case let next = after(ahead),
      sees("=>", next) || sees(":", next) && sees("=>", afterType(next + 1))
    else { return nil }
    cursor += open
    return rest(ofFunctionAt: start, isAsync: isAsync)
  }

  /// From the parameters on.
  func rest(ofFunctionAt start: Int, isAsync: Bool) -> Expression {
    skipAngles()
    var unpacking: [Statement] = []
    let names = !sees("(") ? [] : items { parameter(unpacking: &unpacking) }
    if take(":") {
      resultTypes[start] = text()
      skipType(beforeBody: true)
    }
    let body = sees("{") || sees("=>") ? Self.hoisted(functionBody(isAsync: isAsync)) : []
    return Expression(.closure(parameters: names, unpacking + body), at: start)
  }

  private func parameter(unpacking: inout [Statement]) -> String {
    skipDecorators()
    let isField = isWord() && isWord(1)
    while isWord(), isWord(1) { cursor += 1 }
    take("...")
    let place = offset
    let name = isWord() ? takeName() : temporaryName()
    if token().opensGroup { unpacking += bindings(from: name) }
    take("?")
    let type = take(":") ? typeName() : nil
    if take("=") { unpacking.append(.expression(expression())) }
    if isField, owner != nil {
      var field = declaration(.stored, name, at: place, body: Body(statements: [.return(nothing())]))
      field.type = type
      outline.declarations.append(field)
    }
    return name
  }

  func temporaryName() -> String { "·\(offset)" }

  private func property() -> (key: Expression, value: Expression) {
    if sees("...") { return (nothing(), expression()) }
    var isAsync = false
    while ["async", "get", "set"].contains(token().word), !token(1).isOne(of: "(:,<"), token(1).kind != .edge {
      isAsync = takeName() == "async" || isAsync
    }
    take("*")
    let place = offset
    let name = text()
    let key = sees("[") ? inGroup { expression() } : Expression(.text(name), at: place)
    if case .text = key.kind, offset == place { cursor += 1 }
    if take(":") { return (key, expression()) }
    if sees("(") || sees("<") { return (key, rest(ofFunctionAt: place, isAsync: isAsync)) }
    if take("=") { _ = expression() }
    return (Expression(key.kind, at: Expression.nowhere), Expression(.name(name), at: place))
  }

  /// `<Name a={b}>…</Name>` is a call with its properties, among which a closure makes its children.
  private func element() -> Expression {
    var tag =
      isWord() && text().isCapitalized || sees(".", 1) ? Expression(.name(text()), at: offset) : nothing()
    if isWord() { cursor += 1 }
    while isWord(1), !isTooDeep(), take(".") {
      tag = Expression(.member(tag, text()), at: offset)
      cursor += 1
      depth += 1
    }
    var properties: [(key: Expression, value: Expression)] = []
    while !isAtEnd, !take(">") {
      let key = Expression(.text(text()), at: offset)
      if sees("{") { properties.append((nothing(), inGroup { expression() })) } else { cursor += 1 }
      if take("=") { properties.append((key, content())) }
    }
    var children: [Expression] = []
    let start = offset
    each { children.append(content()) }
    if !children.isEmpty {
      let maker = Expression.Kind.closure(
        parameters: [Expression.content], [.return(Expression(.array(children), at: Expression.nowhere))])
      properties.append((Expression(.text("children"), at: start), Expression(maker, at: start)))
    }
    return Expression(
      .call(tag, [Expression.Argument(Expression(.properties(properties), at: Expression.nowhere))]), at: tag.offset)
  }

  private func content() -> Expression {
    if sees("{") { return inGroup { isAtEnd ? nothing() : expression() } }
    if token().isSymbol(Token.elementStart) { return inGroup(element) }
    defer { cursor += isAtEnd ? 0 : 1 }
    return Expression(.text(text()), at: offset)
  }
}

extension String {
  /// The parser made this name up, as `temporaryName` does.
  var isTemporary: Bool { unicodeScalars.first == "·" }
}
