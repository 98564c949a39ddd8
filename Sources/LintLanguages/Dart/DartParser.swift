import LintSupport
import LintSyntax

/// What Dart adds to the core's expressions and statements.
final class DartParser: TypedParser {
  /// The names that imports are given with `as`, which are left out of chains.
  var prefixes: Set<Word> = []
  /// Private names are seen by the other parts of a library.
  var hasParts = false
  private var isInCascade = false

  override var joinsStrings: Bool { true }
  override var fallsThrough: Bool { false }
  override var namesInCatch: Int { 2 }

  override func member() { readMember() }

  override func expression(level: Int = 0) -> Expression {
    let value = super.expression(level: level)
    guard level == 0, !isInCascade, sees("..") && !sees("...") || sees("?..") else { return value }
    var steps: [Expression] = []
    while !isTooDeep(), take("?..") || take("..") {
      let object = Expression(chain: value.chain, at: Expression.nowhere)
      let first = isWord() ? Expression(.member(object, text()), at: offset) : object
      if isWord() { cursor += 1 }
      let place = chain(from: first)
      guard seesAssignment() || sees("+=") || sees("-=") || sees("??=") else {
        steps.append(place)
        continue
      }
      while !take("=") { cursor += 1 }
      isInCascade = true
      steps.append(Expression(.binary("=", place, super.expression(level: 1)), at: Expression.nowhere))
      isInCascade = false
    }
    return Expression(.cascade(value, steps), at: Expression.nowhere)
  }

  override func argument() -> Expression.Argument {
    let outer = isInCascade
    isInCascade = false
    defer { isInCascade = outer }
    return super.argument()
  }

  override func suffix(after value: Expression) -> Expression? {
    // A type may stand as a value, as in `kind == List<String>`.
    if sees("<"), value.lastName?.isCapitalized == true, takeBareAngles() { return value }
    // A formatter may break the line before it. With a colon after it, it is a choice between lists.
    guard sees("?["), token().offset == token(-1).end || token().startsLine && !sees(":", after(1)) else { return nil }
    cursor += 1
    return value
  }

  override func wordOperator(after left: Expression) -> Expression? {
    guard token().word == "as" || token().word == "is" else { return nil }
    let isCast = token().word == "as"
    cursor += 1
    take("!")
    cursor += afterType() ?? 0
    return isCast ? left : nothing([left])
  }

  override func primary() -> Expression {
    let start = offset
    while take(word: "const") || take(word: "new") {}
    if prefixes.contains(token().word), sees(".", 1), isWord(2) { cursor += 2 }
    skipAngles()
    if token().word == "switch", sees("(", 1) {
      cursor += 1
      let subject = condition().subject
      return sees("{") ? arms(on: subject) : subject
    }
    if sees("("), !mayBeInGuard, case let next = after(0),
      sees("{", next) || sees("=>", next) || ["async", "sync"].contains(token(next).word)
    {
      return Expression(.closure(parameters: parameters().map(\.name), rest(ofFunction: false)), at: start)
    }
    if sees("[") || sees("{") { return collection() }
    if sees("."), isWord(1) {
      cursor += 2
      return Expression(.member(nil, text(-1)), at: token(-1).offset)
    }
    take("#")
    return super.primary()
  }

  /// The arrow after a case's guard is the case's, and starts no closure's body.
  private var mayBeInGuard: Bool { token(-1).word == "when" || sees("&&", -2) || sees("||", -2) || sees("!", -1) }

  override var isAtBlock: Bool { !sees("=>", -2) }

  override func rest(ofFunction isAsync: Bool) -> [Statement] {
    let isAsync = take(word: "async")
    take(word: "sync")
    take("*")
    return functionBody(isAsync: isAsync)
  }

  private func collection() -> Expression {
    let start = offset
    let elements = items(element)
    guard elements.contains(where: { $0.key != nil }) else {
      return Expression(.array(elements.map(\.value)), at: start)
    }
    return Expression(.dictionary(elements.map { ($0.key ?? nothing(), $0.value) }), at: start)
  }

  private func element() -> (key: Expression?, value: Expression) {
    let outer = depth
    defer { depth = outer }
    depth += 2
    guard !isTooDeep() else { return (nil, nothing()) }
    if take(word: "if") {
      let test = condition()
      let yes = element()
      let no: [Statement] = take(word: "else") ? [.expression(element().value)] : []
      return (
        yes.key,
        Expression(.block([.branch([test], then: [.expression(yes.value)], otherwise: no)]), at: Expression.nowhere)
      )
    }
    if take(word: "for") {
      let heading = forHeading().before
      let item = element()
      return (item.key, Expression(.block(heading + [.return(item.value)]), at: Expression.nowhere))
    }
    _ = take("...?") || take("?")
    let first = expression()
    guard take(":") else { return (nil, first) }
    take("?")
    return (first, expression())
  }

  /// With `case`, it may match or not.
  override func condition() -> Statement.Test {
    guard sees("(") else { return super.condition() }
    return inGroup {
      var parts = [expression()]
      while take(","), !isAtEnd { parts.append(expression()) }
      if take(word: "case") {
        let matched = patterns()
        if matched.count == 1, isAtEnd { return .match(pattern: matched[0], parts[0]) }
        return .boolean(nothing(parts + (take(word: "when") ? [expression()] : [])))
      }
      return .boolean(parts.count == 1 ? parts[0] : Expression(.tuple(parts), at: Expression.nowhere))
    }
  }

  override func ownStatement() -> [Statement]? {
    skipAnnotations()
    if take(word: "yield") {
      take("*")
      return finish([.expression(expression())])
    }
    // A release build leaves it out.
    if token().word == "assert", sees("(", 1) {
      cursor += after(1)
      return finish([])
    }
    var isDeclared = false
    while take(word: "final") || take(word: "var") || take(word: "late") || take(word: "const") { isDeclared = true }
    return locals(isDeclared: isDeclared)
  }

  @discardableResult override func skipAnnotations() -> [String] {
    var names: [String] = []
    while take("@") {
      repeat { names.append(takeName()) } while take(".")
      skipAngles()
      if sees("("), token().offset == token(-1).end { skip() }
    }
    return names
  }
}
