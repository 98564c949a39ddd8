import LintSupport

/// Markup inside code, and code inside markup.
extension Lexer {
  /// How far the reading of a JSX element has come.
  struct Element {
    var open = 0
    var isInTag = false
  }

  /// False for the type parameters of a function, as in `<T,>(`, `<T>(` and Flow's `<T: Bound>(`.
  var isAtElement: Bool {
    guard expectsValue, peek(1).isLetter || sees(">", 1) || sees("_", 1) else { return false }
    var ahead = 1
    while peek(ahead).isInWord { ahead += 1 }
    if sees(",", ahead) || sees(" extends ", at: ahead) || sees(" =", at: ahead) || sees(": ", at: ahead) {
      return false
    }
    let isParameter = ahead == 2 && peek(1) < 0x5B || sees("T", 1) && peek(2) < 0x5B && peek(2).isLetter
    return !(isParameter && sees(">(", at: ahead))
  }

  private func sees(_ text: StaticString, at ahead: Int) -> Bool {
    text.withUTF8Buffer { buffer in buffer.indices.allSatisfy { peek(ahead + $0) | 0x20 == buffer[$0] | 0x20 } }
  }

  private mutating func mark(_ end: Unicode.Scalar, length: Int) {
    offset += length
    add(.symbol, from: offset - length, symbol: UInt8(end.value))
  }

  /// Reads on until the outermost element ends, or code inside it starts.
  mutating func resume(_ start: Element) {
    var element = start
    while offset < limit, tokens.count < Limits.fileTokens {
      if sees("{") {
        suspended.append((.element(element), 0))
        return symbol()
      }
      if element.isInTag ? sees("/") && sees(">", 1) : sees("<") && sees("/", 1) {
        var length = 2
        while offset + length < limit, !sees(">", length - 1) { length += 1 }
        mark(Token.elementEnd, length: length)
        element = Element(open: element.open - 1)
        if element.open == 0 { return }
      } else if element.isInTag {
        element.isInTag = !sees(">")
        partOfTag()
      } else if sees("<") {
        mark(Token.elementStart, length: 1)
        element = Element(open: element.open + 1, isInTag: true)
      } else {
        while offset < limit, peek() <= 0x20 { offset += 1 }
        let text = offset
        while offset < limit, !sees("<"), !sees("{") { offset += 1 }
        if offset > text { add(.text, from: text) }
      }
    }
  }

  private mutating func partOfTag() {
    let start = offset
    let byte = peek()
    if byte <= 0x20 {
      offset += 1
    } else if byte.isInWord {
      let hash = letters()
      add(.word, from: start, hash: hash)
    } else if sees("\"") || sees("'") {
      repeat { offset += 1 } while offset < limit && peek() != byte
      add(.text, from: start + 1)
      offset += 1
    } else if sees("/"), sees("*", 1) {
      blockComment()
    } else if sees("/"), sees("/", 1) {
      skipLine()
    } else if sees("<") {
      var depth = 0
      repeat {
        depth += sees("<") ? 1 : sees(">") && bytes[offset - 1] != UInt8(ascii: "=") ? -1 : 0
        offset += 1
      } while offset < limit && depth > 0
    } else {
      symbol()
    }
  }

  /// The scripts of a page as code, and the words in its tags and braces as markup.
  mutating func page() {
    var depth = 0
    while offset < limit, tokens.count < Limits.fileTokens {
      if sees("<"), sees("<!--", at: 0) {
        while offset < limit, !sees("-->", at: 0) { offset += 1 }
      } else if sees("<"), sees("<script", at: 0) {
        script()
      } else if depth > 0, peek().isInWord {
        let start = offset
        let hash = letters()
        add(.markup, from: start, hash: hash)
      } else {
        depth = max(
          0, depth + (sees("<") || sees("{") ? 1 : sees("}") || sees(">") && !sees("=", -min(offset, 1)) ? -1 : 0))
        offset += 1
      }
    }
  }

  /// A script with a `src` reads as an import of that.
  private mutating func script() {
    var isCode = true
    while offset < limit, !sees(">") {
      if sees("json", at: 0) && sees("\"", 4) || sees("importmap", at: 0) || sees("template\"", at: 0) {
        isCode = false
      }
      guard sees(" src=", at: 0) else {
        offset += 1
        continue
      }
      offset += 5
      startsLine = true
      add(.word, from: offset, hash: Word("import").hash)
      if sees("\"") || sees("'") { partOfTag() }
    }
    let start = offset + 1
    while offset < limit, !(sees("<") && sees("</script", at: 0)) { offset += 1 }
    guard isCode, start < offset else { return }
    let end = offset
    limit = end
    offset = start
    startsLine = true
    run()
    suspended = []
    limit = bytes.count
    offset = end
  }
}
