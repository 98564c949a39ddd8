import LintSyntax

/// The expressions that C and its descendants share. A language overrides the parts in which it differs.
class ExpressionParser: TokenCursor {
  /// By their first byte, and longer ones first.
  private static let operators: [[(symbol: StaticString, level: Int)]] = {
    let all: [(symbol: StaticString, level: Int)] = [
      (">>>=", 0), ("<<=", 0), (">>=", 0), ("??=", 0), ("||=", 0), ("&&=", 0), ("**=", 0), ("~/=", 0), ("===", 7),
      ("!==", 7),
      (">>>", 9), ("+=", 0), ("-=", 0), ("*=", 0), ("/=", 0), ("|=", 0), ("&=", 0), ("^=", 0), ("%=", 0), ("??", 2),
      ("||", 2), ("&&", 3), ("==", 7), ("!=", 7), ("<<", 9), (">>", 9), ("<=", 8), (">=", 8), ("~/", 11), ("=", 0),
      ("?", 1), ("|", 4), ("^", 5), ("&", 6), ("<", 8), (">", 8), ("+", 10), ("-", 10), ("*", 11), ("/", 11), ("%", 11),
    ]
    return (0...UInt8.max).map { byte in all.filter { $0.symbol.utf8Start[0] == byte } }
  }()

  /// The level of `is`, `as` and the like.
  static let wordLevel = 8

  /// Whether `?.`, a `!` after a value, and `await` are the language's.
  var hasOptionals: Bool { true }

  /// An operator that is a word. Nil if none stands here.
  func wordOperator(after left: Expression) -> Expression? { nil }

  /// A step of a chain that only this language has.
  func suffix(after value: Expression) -> Expression? { nil }

  func argument() -> Expression.Argument {
    let label = isWord() && sees(":", 1) && !sees("::", 1) ? text() : nil
    if label != nil { cursor += 2 }
    return Expression.Argument(expression(), label: label)
  }

  final func nothing(_ parts: [Expression] = [], at offset: Int? = nil) -> Expression {
    Expression(.other(parts), at: offset ?? Expression.nowhere)
  }

  /// Whether the token here goes on with the expression before it, where line ends matter.
  var continuesLine: Bool { true }

  func expression(level: Int = 0) -> Expression {
    let outer = depth
    defer { depth = outer }
    depth += 1
    var left = unary()
    while !isTooDeep() {
      depth += 1
      if isWord() {
        guard level <= Self.wordLevel, let whole = wordOperator(after: left) else { break }
        left = whole
        continue
      }
      guard !isAtEnd, !token().isOne(of: ",;:"), !sees("=>"), !sees("?.."), continuesLine,
        let (symbol, own) = Self.operators[Int(token().symbol)].first(where: { sees($0.symbol) }),
        own >= level
      else { break }
      take(symbol)
      left =
        own == 1 ? conditional(on: left) : binary(symbol.description, left, expression(level: own == 0 ? 0 : own + 1))
    }
    return left
  }

  private func binary(_ symbol: String, _ left: Expression, _ right: Expression) -> Expression {
    guard symbol.utf8.count == 3, ["??=", "||=", "&&="].contains(symbol) else {
      return Expression(.binary(symbol, left, right), at: Expression.nowhere)
    }
    return binary(String(symbol.dropLast()), left, binary("=", Expression(left.kind, at: left.offset), right))
  }

  private func conditional(on test: Expression) -> Expression {
    if take(":") { return binary("??", test, expression(level: 1)) }
    let yes = expression()
    if !take(":") { stumble() }
    return choice(test, yes, expression(level: 1))
  }

  final func choice(_ test: Expression, _ yes: Expression, _ no: Expression) -> Expression {
    Expression(
      .block([.branch([.boolean(test)], then: [.expression(yes)], otherwise: [.expression(no)])]),
      at: Expression.nowhere)
  }

  func unary() -> Expression {
    let outer = depth
    defer { depth = outer }
    depth += 1
    guard !isTooDeep() else { return nothing() }
    let start = offset
    if take("++") || take("--") { return increment(unary()) }
    if take("...") { return nothing([expression(level: 1)]) }
    if token().isOne(of: "!&*-+~") {
      let symbol = text()
      cursor += 1
      return Expression(.prefix(symbol, unary()), at: start)
    }
    if hasOptionals, take(word: "await") { return Expression(.awaited(unary()), at: start) }
    if take(word: "throw") { return Expression(.block([.expression(expression()), .throw]), at: start) }
    return chain(from: primary())
  }

  private func increment(_ place: Expression) -> Expression {
    binary("+=", place, Expression(.number("1"), at: Expression.nowhere))
  }

  /// The members, calls and subscripts after a value.
  final func chain(from start: Expression) -> Expression {
    let outer = depth
    defer { depth = outer }
    var value = start
    while !isTooDeep(), !isAtEnd, !sees(",") {
      depth += 1
      if let whole = suffix(after: value) {
        value = whole
      } else if sees("("), continuesLine {
        value = Expression(.call(value, items(argument)), at: value.offset)
      } else if sees("["), continuesLine {
        value = Expression(.index(value, items(argument)), at: Expression.nowhere)
      } else if hasOptionals,
        sees("?.") && !sees("?..") && token(2).kind != .number || sees("!") && !sees("!=") && !token().startsLine
      {
        cursor += sees("?.(") || sees("?.[") ? 2 : 1
      } else if isWord(1) && take(".") || isWord(2) && (!hasOptionals && take("->") || take("::")) {
        value = Expression(.member(value, text()), at: offset)
        cursor += 1
      } else if !token().startsLine, take("++") || take("--") {
        value = increment(value)
      } else if hasOptionals, let next = afterAngles(0), sees("(", next) || sees(".", next) && isWord(next + 1) {
        value = generic(value, argumentsEnd: next)
      } else {
        break
      }
    }
    return value
  }

  /// Passes over the type arguments of a call.
  func generic(_ callee: Expression, argumentsEnd: Int) -> Expression {
    cursor += argumentsEnd
    return callee
  }

  func primary() -> Expression {
    let first = token()
    if first.kind == .text { return string() }
    if sees("."), token(1).kind == .number { cursor += 1 }
    if first.opensGroup {
      let parts = items(argument).map(\.value)
      guard first.isSymbol("(") else { return Expression(.array(parts), at: first.offset) }
      return parts.count == 1 ? parts[0] : Expression(.tuple(parts), at: first.offset)
    }
    guard isWord() || token().kind == .number else {
      stumble()
      return nothing()
    }
    defer { cursor += 1 }
    guard isWord() else { return Expression(.number(text()), at: first.offset) }
    switch first.word {
    case "true", "YES", "TRUE": return Expression(.boolean(true), at: first.offset)
    case "false", "NO", "FALSE": return Expression(.boolean(false), at: first.offset)
    case "null", "nil", "NULL", "undefined": return Expression(.null, at: first.offset)
    case "this": return Expression(.name("self"), at: first.offset)
    default: return Expression(.name(text()), at: first.offset)
    }
  }

  /// Whether literals that stand side by side are one.
  var joinsStrings: Bool { false }

  /// A literal with its interpolations.
  final func string() -> Expression {
    var parts: [Expression] = []
    var goesOn = true
    while goesOn, token().kind == .text {
      let piece = token()
      parts.append(Expression(.text(text()), at: piece.offset))
      cursor += 1
      let mark = piece.end < file.bytes.count ? file.bytes[piece.end] : 0
      let isOpen =
        (mark == UInt8(ascii: "$") || mark == UInt8(ascii: "{")) && token().offset <= piece.end + 1 && !isAtEnd
      if isOpen { parts.append(sees("{") ? inGroup { expression() } : primary()) }
      goesOn = isOpen || joinsStrings
    }
    return parts.count == 1 ? parts[0] : Expression(.template(parts), at: parts[0].offset)
  }
}
