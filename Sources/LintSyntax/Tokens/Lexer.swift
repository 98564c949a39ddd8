import LintSupport

/// Splits source text into tokens in one pass with no recursion. It accepts any bytes.
struct Lexer: ~Copyable {
  /// What goes on once the code inside it is closed.
  enum Outer {
    case string(Quote)
    case element(Element)
  }

  let bytes: UnsafeBufferPointer<UInt8>
  let language: Language
  let hasElements: Bool
  var tokens: TokenList
  var offset = 0
  /// Where the code that is being read ends.
  var limit: Int
  var startsLine = true
  /// The start of a comment or string that runs to the end of the file.
  var unclosed: Int?
  /// The start of a merge conflict.
  private var conflict: Int?
  /// The strings and elements that are open round this code, each with the brackets opened inside.
  var suspended: [(outer: Outer, depth: Int)] = []

  static func tokens(of bytes: [UInt8], at path: String, in language: Language)
    -> (tokens: [Token], unclosed: Int?, conflict: Int?)
  {
    let isPage = language == .script && Language.isPage(path)
    let hasElements =
      language == .script && !isPage && ["js", "jsx", "mjs", "tsx"].contains(Paths.fileExtension(of: path))
    return bytes.withUnsafeBufferPointer {
      var lexer = Lexer(bytes: $0, language: language, hasElements: hasElements, limit: $0.count)
      if isPage { lexer.page() } else { lexer.run() }
      return (lexer.tokens.all, lexer.unclosed, lexer.conflict)
    }
  }

  private init(bytes: UnsafeBufferPointer<UInt8>, language: Language, hasElements: Bool, limit: Int) {
    self.bytes = bytes
    self.language = language
    self.hasElements = hasElements
    self.limit = limit
    tokens = TokenList(capacity: min(bytes.count / 4, Limits.fileTokens))
  }

  func peek(_ ahead: Int = 0) -> UInt8 { offset + ahead < limit ? bytes[offset + ahead] : 0 }

  func sees(_ character: Unicode.Scalar, _ ahead: Int = 0) -> Bool { UInt32(peek(ahead)) == character.value }

  var isAtLineEnd: Bool { offset >= limit || bytes[offset] == 0x0A || bytes[offset] == 0x0D }

  mutating func run() {
    let mostTokens = Limits.fileTokens
    while offset < limit, tokens.count < mostTokens {
      let byte = bytes[offset]
      if byte <= 0x20 {
        blanks()
      } else if byte.isInWord {
        word()
      } else {
        punctuation(byte)
      }
    }
  }

  @inline(__always) private mutating func blanks() {
    var (end, endsLine) = (offset, startsLine)
    repeat {
      endsLine = endsLine || bytes[end] == 0x0A || bytes[end] == 0x0D
      end &+= 1
      guard limit &- end >= 8 else { continue }
      // Indentation goes eight spaces at a time, with no branch on its length.
      let eight = UnsafeRawBufferPointer(bytes).loadUnaligned(fromByteOffset: end, as: UInt64.self).littleEndian
      end &+= (eight ^ 0x2020_2020_2020_2020).trailingZeroBitCount / 8
    } while end < limit && bytes[end] <= 0x20
    (offset, startsLine) = (end, endsLine)
  }

  mutating func skipLine() {
    var end = offset
    while end < limit, bytes[end] != 0x0A, bytes[end] != 0x0D { end += 1 }
    offset = end
  }

  @inline(__always) mutating func add(_ kind: Token.Kind, from start: Int, hash: UInt64 = 0, symbol: UInt8 = 0) {
    tokens.append(
      Token(
        word: Word(hash: hash), start: Int32(truncatingIfNeeded: min(start, bytes.count)),
        length: Int32(truncatingIfNeeded: max(min(offset, bytes.count) - start, 0)), kind: kind, startsLine: startsLine,
        symbol: symbol))
    startsLine = false
  }

  /// Moves past a word, and gives its hash.
  @inline(__always) mutating func letters() -> UInt64 {
    var (hash, end) = (Word.seed, offset)
    while end < limit, bytes[end].isInWord {
      hash = Word.mix(hash, bytes[end])
      end += 1
    }
    offset = end
    return hash
  }

  @inline(__always) private mutating func word() {
    let start = offset
    let hash = letters()
    if bytes[start].isDigit {
      // A fraction, or the digit separator of C++.
      while sees(".") || language == .c && sees("'"), peek(1).isDigit {
        repeat { offset += 1 } while peek().isInWord
      }
      return add(.number, from: start, hash: hash)
    }
    if offset - start == 1, sees("\"") || sees("'") || sees("@"), opensString(after: bytes[start]) { return }
    add(.word, from: start, hash: hash)
  }

  private mutating func punctuation(_ byte: UInt8) {
    switch Unicode.Scalar(byte) {
    case ".", ",", ":", "=": symbol()
    case "/" where sees("/", 1): skipLine()
    case "/" where sees("*", 1): blockComment()
    case "/" where skipsRegex(): break
    case "\"": openString()
    case "'" where language != .swift, "`" where language == .script: openString()
    case "`": offset += 1
    case "@" where language == .csharp: verbatim()
    case "<" where startsLine && (1..<7).allSatisfy { sees("<", $0) }:
      conflict = conflict ?? offset
      skipLine()
    case "<" where hasElements && isAtElement: resume(Element())
    case "#": hash()
    case "\\" where language == .c && (sees("\n", 1) || sees("\r", 1)): offset += sees("\r", 1) && sees("\n", 2) ? 3 : 2
    case "(", "{":
      if !suspended.isEmpty { suspended[suspended.count - 1].depth += 1 }
      symbol()
    case ")", "}":
      symbol()
      guard let open = suspended.popLast() else { return }
      guard open.depth == 0 else { return suspended.append((open.outer, open.depth - 1)) }
      switch open.outer {
      case .string(let quote): stringBody(quote)
      case .element(let element): resume(element)
      }
    default: symbol()
    }
  }

  @inline(__always) mutating func symbol() {
    let byte = bytes[offset]
    offset += 1
    add(.symbol, from: offset - 1, hash: Word.mix(Word.seed, byte), symbol: byte)
  }

  mutating func blockComment() {
    var depth = 1
    let start = offset
    defer { if depth > 0 { unclosed = start } }
    offset += 2
    while offset < limit, depth > 0 {
      if sees("*"), sees("/", 1) {
        depth -= 1
        offset += 2
      } else if sees("/"), sees("*", 1), language == .swift || language == .dart || language == .kotlin {
        depth += 1
        offset += 2
      } else {
        offset += 1
      }
    }
  }

  private mutating func hash() {
    var marks = 0
    while sees("#", marks) { marks += 1 }
    if language == .swift, sees("\"", marks) {
      offset += marks
      return openString(hashes: marks)
    }
    if language == .swift, sees("/", marks) {
      let start = offset
      offset += marks + 1
      while offset < limit, !(sees("/") && hasHashes(marks, at: 1)) { offset += 1 }
      if offset == limit { unclosed = start }
      offset += marks + 1
      return
    }
    let isConditional = sees("i", 1) && sees("f", 2) || sees("e", 1) && (sees("l", 2) || sees("n", 2) && !sees("r", 4))
    if language == .csharp && !isConditional && !sees("d", 1) || offset == 0 && sees("!", 1) {
      // The name of a region is free text.
      skipLine()
      return
    }
    // In JavaScript it marks a private name.
    if language == .script {
      offset += 1
      return
    }
    guard (language == .c || language == .csharp) && startsLine || language == .swift && isConditional else {
      offset += marks - 1
      return symbol()
    }
    offset += 1
    add(.directive, from: offset - 1)
  }

  func hasHashes(_ count: Int, at ahead: Int) -> Bool { (0..<count).allSatisfy { sees("#", ahead + $0) } }
}

extension UInt8 {
  /// A letter, a digit, `_`, `$`, or part of a character beyond ASCII. One bit stands for each, which spares branches.
  @inline(__always) var isInWord: Bool {
    let bits: UInt64 = self < 0x40 ? 0x03FF_0010_0000_0000 : self < 0x80 ? 0x07FF_FFFE_87FF_FFFE : .max
    return bits &>> UInt64(self & 0x3F) & 1 != 0
  }
}
