import LintSupport

extension Lexer {
  /// How a string literal is delimited.
  struct Quote {
    var character: UInt8
    var count = 1
    /// The `#` marks around a Swift raw string.
    var hashes = 0
    var isRaw = false
    /// C#'s `@` and `$`.
    var isVerbatim = false
    var hasBraces = false

    var spansLines: Bool { count == 3 || character == 0x60 || isVerbatim }
  }

  /// In JavaScript, whether a value may start here, so that `/` and `<` are no operators.
  var expectsValue: Bool {
    guard let last = tokens.last else { return true }
    if last.kind == .word {
      return ["return", "case", "default", "typeof", "yield", "await", "else"].contains(last.word)
    }
    // TypeScript's `!` stands after a value.
    if last.isSymbol("!"), last.offset > 0 { return !bytes[last.offset - 1].isInWord && bytes[last.offset - 1] != 0x29 }
    return last.kind == .symbol && !last.closesGroup && !last.isSymbol("<")
  }

  /// A slash begins a regular expression where no value stands before it and another slash ends it on the same line.
  mutating func skipsRegex() -> Bool {
    if language == .swift {
      guard !sees(" ", 1), let last = tokens.last, "(,=:[&|?".utf8.contains(last.symbol) || last.word == "return"
      else { return false }
    } else if language != .script || !expectsValue {
      return false
    }
    var ahead = 1
    var isInClass = false
    while ahead < 4000, peek(ahead) >= 0x20, isInClass || !sees("/", ahead) {
      if language == .script, sees("[", ahead) || sees("]", ahead) { isInClass = sees("[", ahead) }
      ahead += sees("\\", ahead) ? 2 : 1
    }
    guard sees("/", ahead), language == .script || !sees(" ", ahead - 1) else { return false }
    offset += ahead + 1
    if language == .script { _ = letters() }
    add(.text, from: offset)
    return true
  }

  /// For a string with a prefix of one letter.
  mutating func opensString(after prefix: UInt8) -> Bool {
    switch (language, Unicode.Scalar(prefix)) {
    case (.dart, "r") where !sees("@"): openString(isRaw: true)
    case (.c, "R") where sees("\""): rawCString()
    case (.csharp, "$"):
      let isVerbatim = sees("@")
      if isVerbatim { offset += 1 }
      openString(isVerbatim: isVerbatim, hasBraces: true)
    default: return false
    }
    return true
  }

  /// C#'s `@`, before a string or a name.
  mutating func verbatim() {
    let hasBraces = sees("$", 1)
    offset += hasBraces ? 2 : 1
    if sees("\"") { openString(isVerbatim: true, hasBraces: hasBraces) }
  }

  private mutating func rawCString() {
    let delimiter = bytes[(offset + 1)...].prefix(16).prefix { $0 != UInt8(ascii: "(") }
    let closing = [UInt8(ascii: ")")] + delimiter + [UInt8(ascii: "\"")]
    let start = min(offset + delimiter.count + 2, bytes.count)
    offset = bytes.offset(of: closing, from: start) ?? bytes.count
    if offset == bytes.count { unclosed = start }
    add(.text, from: start)
    offset += closing.count
  }

  mutating func openString(hashes: Int = 0, isRaw: Bool = false, isVerbatim: Bool = false, hasBraces: Bool = false) {
    var quote = Quote(character: peek(), hashes: hashes, isRaw: isRaw, isVerbatim: isVerbatim, hasBraces: hasBraces)
    let isTriple = peek(1) == quote.character && peek(2) == quote.character && !(hashes > 0 && sees("#", 3))
    if isTriple, language != .c, language != .script, !isVerbatim { quote.count = 3 }
    offset += quote.count
    stringBody(quote)
  }

  mutating func stringBody(_ quote: Quote) {
    var start = offset
    let hasDollars = language == .dart && !quote.isRaw || language == .kotlin
    let hasEscapes = !quote.isRaw && !quote.isVerbatim && (quote.count == 1 || language == .swift || language == .dart)
    while offset < limit, quote.spansLines || !isAtLineEnd {
      let byte = bytes[offset]
      if byte.isLetter || byte == 0x20 || byte >= 0x80 {
        offset += 1
        continue
      }
      if peek(1) == byte, quote.isVerbatim && byte == quote.character || quote.hasBraces && sees("{") {
        offset += 2
        continue
      }
      if byte == quote.character, (0..<quote.count).allSatisfy({ peek($0) == byte }),
        hasHashes(quote.hashes, at: quote.count)
      {
        add(.text, from: start)
        offset += quote.count + quote.hashes
        return
      }
      let isEscape = byte == 0x5C && hasEscapes && hasHashes(quote.hashes, at: 1)
      let opensCode =
        language == .swift
        ? isEscape && sees("(", 1 + quote.hashes)
        : (hasDollars || quote.character == 0x60) && sees("$") && sees("{", 1) || quote.hasBraces && sees("{")
      if opensCode {
        add(.text, from: start)
        offset += quote.hasBraces ? 0 : 1 + quote.hashes
        suspended.append((.string(quote), 0))
        return symbol()
      }
      if hasDollars, sees("$"), peek(1).isLetter || sees("_", 1) {
        add(.text, from: start)
        interpolatedName()
        start = offset
        continue
      }
      offset += !isEscape ? 1 : sees("\r", 1) && sees("\n", 2) ? 3 : 2 + quote.hashes
    }
    if quote.spansLines { unclosed = start }
    add(.text, from: start)
  }

  private mutating func interpolatedName() {
    offset += 1
    let start = offset
    var hash = Word.seed
    while peek().isLetter || peek().isDigit || sees("_") {
      hash = Word.mix(hash, peek())
      offset += 1
    }
    add(.word, from: start, hash: hash)
  }
}
