import LintSupport
import LintSyntax

/// A place among the compiled tokens of a file. No input makes it fail: it notes what it had to pass over.
class TokenCursor {
  final let file: SourceFile
  /// The positions of the tokens that are compiled.
  final let positions: [Int]
  private let tokens: [Token]
  /// It moves with every token, so its accesses go unchecked.
  @exclusivity(unchecked) final var cursor = 0
  /// The end of the group that is being read.
  @exclusivity(unchecked) final private(set) var end: Int
  /// The offsets of what could not be made out.
  private(set) var stumbles: [Int] = []
  /// How deep the tree that is being made is here.
  @exclusivity(unchecked) final var depth = 0
  @exclusivity(unchecked) private var nesting = 0

  init(_ file: SourceFile, positions: [Int]) {
    self.file = file
    self.positions = positions
    tokens = positions.count == file.tokens.count ? file.tokens : positions.map { file[$0] }
    end = positions.count
  }

  final var isAtEnd: Bool { cursor >= end }
  /// The group that is being read is in round brackets.
  final var isInBrackets: Bool { end < positions.count && file[positions[end]].isSymbol(")") }
  final var offset: Int { cursor < positions.count ? tokens[cursor].offset : file.tokens.last?.offset ?? 0 }

  /// An edge, outside the group.
  @inline(__always) final func token(_ ahead: Int = 0) -> Token {
    cursor + ahead >= 0 && cursor + ahead < end ? tokens[cursor + ahead] : .edge
  }

  final func text(_ ahead: Int = 0) -> String {
    token(ahead).kind == .edge ? "" : file.text(at: positions[cursor + ahead])
  }

  final func isWord(_ ahead: Int = 0) -> Bool { token(ahead).kind == .word }

  @inline(__always) final func sees(_ symbols: StaticString, _ ahead: Int = 0) -> Bool {
    let bytes = symbols.utf8Start
    guard token(ahead).symbol == bytes[0] else { return false }
    return (1..<symbols.utf8CodeUnitCount).allSatisfy {
      token(ahead + $0).symbol == bytes[$0] && token(ahead + $0).offset == token(ahead + $0 - 1).end
    }
  }

  /// A lone `=`.
  final func seesAssignment(_ ahead: Int = 0) -> Bool { sees("=", ahead) && !sees("==", ahead) && !sees("=>", ahead) }

  @discardableResult @inline(__always) final func take(_ symbols: StaticString) -> Bool {
    guard sees(symbols) else { return false }
    cursor += symbols.utf8CodeUnitCount
    return true
  }

  @discardableResult final func take(word: Word) -> Bool {
    guard token().word == word else { return false }
    cursor += 1
    return true
  }

  final func takeName() -> String {
    defer { cursor += isWord() ? 1 : 0 }
    return isWord() ? text() : ""
  }

  /// How far ahead the token after the one at `ahead` is, taking a bracketed group as one.
  final func after(_ ahead: Int) -> Int {
    guard token(ahead).opensGroup else { return ahead + 1 }
    let open = positions[cursor + ahead]
    let close = file.partner(of: open)
    let guess = cursor + ahead + close - open
    let next =
      positions.indices.contains(guess) && positions[guess] == close ? guess + 1 : positions.partition { $0 > close }
    return max(min(next, end) - cursor, ahead + 1)
  }

  final func skip() { cursor = min(cursor + after(0), max(end, cursor)) }

  final func stumble() { stumbles.append(offset) }

  /// Passes over what is left of the group, if the tree is as deep as it may be.
  final func isTooDeep() -> Bool {
    guard depth > Limits.statementTokens || nesting > Limits.codeNesting else { return false }
    stumble()
    cursor = max(cursor, end)
    return true
  }

  /// Reads the inside of the group that opens here, and leaves the cursor after it whatever was made of that.
  final func inGroup<Value>(_ read: () -> Value) -> Value {
    let outer = end
    let next = min(cursor + after(0), end)
    let isClosed = next > cursor + 1 && file[positions[next - 1]].closesGroup
    end = isClosed ? next - 1 : next
    cursor += 1
    nesting += 1
    defer {
      nesting -= 1
      end = outer
      cursor = next
    }
    return read()
  }

  /// Reads up to the end of the group, and never stands still.
  final func each(_ read: () -> Void) {
    while !isAtEnd, !isTooDeep() {
      let start = cursor
      read()
      guard cursor == start else { continue }
      stumble()
      skip()
    }
  }

  /// The comma-separated items of the group that opens here.
  final func items<Item>(_ read: () -> Item) -> [Item] {
    var items: [Item] = []
    inGroup {
      each {
        if take(",") { return }
        items.append(read())
        if !isAtEnd, !take(",") { stumble() }
      }
    }
    return items
  }

  /// How far ahead the token after some type arguments is. Nil if the `<` there opens none.
  @inline(__always) final func afterAngles(_ start: Int) -> Int? { sees("<", start) ? afterOpenAngle(start) : nil }

  private func afterOpenAngle(_ start: Int) -> Int? {
    var open = 0
    var ahead = start
    for _ in 0..<200 {
      let symbol = token(ahead).symbol
      let isInType =
        symbol == 0 || token(ahead).isOne(of: "<>,.?:|&=*([{@") || sees("->", ahead)
        || sees("-", ahead) && sees("|", ahead - 1)
      guard token(ahead).kind != .edge, isInType, !sees("&&", ahead), !sees("||", ahead), !sees("<=", ahead) else {
        return nil
      }
      open += sees("<", ahead) ? 1 : sees(">", ahead) && !sees("=>", ahead - 1) && !sees("->", ahead - 1) ? -1 : 0
      ahead = after(ahead)
      if open == 0 { return ahead }
    }
    return nil
  }

  final func skipAngles() { cursor += afterAngles(0) ?? 0 }

  /// Takes type arguments that stand with no call, as in `wrap(List<Item>)`.
  final func takeBareAngles() -> Bool {
    guard let next = afterAngles(0), token(next).kind == .edge || token(next).isOne(of: ",;") else { return false }
    cursor += next
    return true
  }
}
