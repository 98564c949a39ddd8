import LintSupport
import LintSyntax

/// The statements that C and its descendants share.
class StatementParser: ExpressionParser {
  /// The function that is being read has yielded.
  var hasYielded = false

  /// A declaration of locals, or a statement that only this language has. Nil if none stands here.
  func ownStatement() -> [Statement]? { nil }

  /// What a `case` matches, up to its colon or arrow.
  func patterns() -> [Expression] { [expression(level: 2)] }

  /// Whether a statement can stand in a list of values, whose commas are then not its own.
  var isValue: Bool { false }

  /// Whether a case with statements goes on into the next.
  var fallsThrough: Bool { true }

  final func statements() -> [Statement] {
    var body: [Statement] = []
    each { body += statement() }
    return body
  }

  final func statement() -> [Statement] {
    let outer = depth
    defer { depth = outer }
    depth += 2
    if take(";") || isAtEnd || isTooDeep() { return [] }
    if token().kind == .directive { return alternatives() }
    if let own = ownStatement() { return own }
    if sees("{") { return inGroup(statements) }
    if isWord(), sees(":", 1), !sees("::", 1) {
      defer { cursor += 2 }
      return [.label(text())]
    }
    return keywordStatement().map(withChain) ?? finish([.expression(expression())])
  }

  /// Where a statement is a value, members may be taken from it.
  private func withChain(after body: [Statement]) -> [Statement] {
    guard isValue, sees(".") || sees("?.") else { return body }
    return [.expression(chain(from: Expression(.block(body), at: Expression.nowhere)))]
  }

  final func finish(_ statements: [Statement]) -> [Statement] {
    if !take(";"), !(isValue ? sees(",") : take(",")), !token().startsLine, token().word != "else",
      !token(-1).closesGroup
    {
      stumble()
    }
    return statements
  }

  private var directive: Word? { token().kind == .directive ? file[positions[cursor] + 1].word : nil }

  /// An `#if` whose value is not known.
  private func alternatives() -> [Statement] {
    var arms: [[Statement]] = []
    var isExhaustive = false
    while let keyword = directive, keyword != "endif" {
      isExhaustive = keyword == "else"
      cursor += 1
      var arm: [Statement] = []
      while !isAtEnd, !["elif", "else", "endif"].contains(directive) {
        let start = cursor
        arm += statement()
        if cursor == start { skip() }
      }
      arms.append(arm)
    }
    if directive != nil { cursor += 1 }
    return [.alternatives(isExhaustive ? arms : arms + [[]])]
  }

  func condition() -> Statement.Test {
    .boolean(sees("(") ? items { expression() }.last ?? nothing() : nothing())
  }

  private func keywordStatement() -> [Statement]? {
    if take(word: "if") {
      let test = condition()
      let yes = statement()
      return [.branch([test], then: yes, otherwise: take(word: "else") ? statement() : [])]
    }
    if take(word: "while") { return [.loop([condition()], statement())] }
    if take(word: "do") {
      let body = statement()
      take(word: "while")
      return finish([.loop([], body + [.expression(condition().subject)])])
    }
    if token().word == "await", token(1).word == "for" || token(1).word == "foreach" { cursor += 1 }
    if take(word: "for") || take(word: "foreach") { return forLoop() }
    if take(word: "switch") { return [.select(condition().subject, cases())] }
    if take(word: "try") { return attempt() }
    if take(word: "return") {
      return finish([.return(sees(";") || sees(",") || isAtEnd || endsAtLine ? nil : expression())])
    }
    if take(word: "throw") || take(word: "rethrow") {
      return finish((sees(";") ? [] : [.expression(expression())]) + [.throw])
    }
    guard ["break", "continue", "goto"].contains(token().word) else { return nil }
    let keyword = token().word
    cursor += 1
    let label = token().startsLine ? "" : takeName()
    return finish([keyword == "goto" ? .goto(label) : keyword == "break" ? .break : .continue])
  }

  /// Whether a `return` ends with its line.
  var endsAtLine: Bool { false }

  /// `try` with its `catch` and `finally` blocks.
  final func attempt() -> [Statement] {
    let body = statement()
    var handlers: [[Statement]] = []
    var cleanup: [Statement] = []
    var catchesAll = false
    while case let mark = sees("@") ? 1 : 0, ["catch", "finally", "on"].contains(token(mark).word) {
      let keyword = token(mark).word
      cursor += mark + 1
      let start = cursor
      while !isAtEnd, !sees("{"), !sees(";") { skip() }
      let heading = (start..<cursor).map { file[positions[$0]] }.filter { $0.kind == .word }
      let isGeneral = heading.contains { ["Exception", "Throwable", "any", "unknown", "Object"].contains($0.word) }
      catchesAll =
        catchesAll || keyword != "finally" && (isGeneral || keyword == "catch" && heading.count <= namesInCatch)
      if keyword == "finally" { cleanup = statement() } else { handlers.append(statement()) }
    }
    // A handler may be for another class of exception.
    let attempt = Statement.attempt(body, handlers: catchesAll ? handlers : handlers + [[.throw]])
    return [cleanup.isEmpty ? attempt : .attempt([.defer(cleanup), attempt], handlers: [])]
  }

  /// The most words that the heading of a `catch` has when it names no class.
  var namesInCatch: Int { 0 }

  private func forLoop() -> [Statement] {
    take(word: "await")
    let heading = forHeading()
    return heading.before + [.loop([.boolean(heading.test ?? nothing())], statement())]
  }

  final func forHeading() -> (before: [Statement], test: Expression?) {
    guard sees("(") else { return ([], nil) }
    return inGroup {
      var ahead = 0
      while token(ahead).kind != .edge, !sees(";", ahead),
        !["in", "of"].contains(token(ahead).word) || sees(".", ahead - 1)
      {
        ahead = after(ahead)
      }
      guard isWord(ahead) else { return (statements(), nil) }
      // Each name of a pattern stands for some part of an item.
      let names = token(ahead - 1).closesGroup ? (1..<ahead).filter(isWord).map(text) : [text(ahead - 1)]
      cursor += ahead + 1
      return ([.bind(names, type: nil, nothing([expression()]))], nil)
    }
  }

  private func cases() -> [Statement.Case] {
    guard sees("{") else { return [] }
    var cases: [Statement.Case] = []
    var isAtCase: Bool { token().word == "case" || token().word == "default" && sees(":", 1) }
    inGroup {
      each {
        let isDefault = token().word == "default"
        cursor += 1
        let matched = isDefault ? [] : patterns()
        let filter = take(word: "when") ? expression(level: 2) : nil
        take(":")
        var body: [Statement] = []
        while !isAtEnd, !isAtCase {
          let start = cursor
          body += statement()
          if cursor == start { skip() }
        }
        cases.append(
          Statement.Case(
            patterns: matched, filter: filter, body: fallsThrough || body.isEmpty ? body + [.fallthrough] : body))
      }
    }
    return cases.contains { $0.patterns.isEmpty } ? cases : cases + [Statement.Case(patterns: [], body: [])]
  }

  /// The statements of a function, from its `{` or `=>`. One that can be awaited gives a task.
  final func functionBody(isAsync: Bool) -> [Statement] {
    let outer = hasYielded
    hasYielded = false
    defer { hasYielded = outer }
    take("=>")
    let body = sees("{") && isAtBlock ? inGroup(statements) : [.return(expression())]
    return isAsync || hasYielded ? [.return(Expression(.task(body), at: Expression.nowhere))] : body
  }

  /// Whether the `{` here starts statements, and not a value.
  var isAtBlock: Bool { true }
}
