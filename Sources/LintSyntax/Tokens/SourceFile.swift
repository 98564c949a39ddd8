import LintSupport

/// A source file as tokens.
@usableFromInline package final class SourceFile: Sendable {
  package let path: String
  package let language: Language
  package let bytes: [UInt8]
  @usableFromInline package let tokens: [Token]
  /// Why part of it may have been misread.
  package let fault: String?
  /// For each bracket, the position of its partner. One that is never closed has the number of tokens.
  @usableFromInline let partners: [Int32]

  package init(_ bytes: [UInt8], path: String, language: Language) {
    self.path = path
    self.language = language
    let bytes = TextDecoding.lenientUTF8(bytes)
    self.bytes = bytes
    let lexed = Lexer.tokens(of: bytes, at: path, in: language)
    tokens = lexed.tokens
    var positions = PositionTracker(path: path, bytes: bytes)
    let unclosed = lexed.unclosed.map {
      "a comment or string on line \(positions.location(at: $0).line) never ends, so the rest was not read as code"
    }
    let tooLong = lexed.tokens.count >= Limits.fileTokens ? "only its first \(Limits.fileTokens) tokens were read" : nil
    let conflict = lexed.conflict.map {
      "a merge conflict on line \(positions.location(at: $0).line) is not resolved, so both its sides were read as code"
    }
    let (partners, firstOpen) = Self.pairBrackets(lexed.tokens)
    self.partners = partners
    // C's macros may open what they do not close.
    let unpaired = (language.isNative ? nil : firstOpen).map {
      "a bracket on line \(positions.location(at: lexed.tokens[$0].offset).line) is never closed, so the rest may be misread"
    }
    fault = bytes.prefix(4096).contains(0) ? "it is not text" : tooLong ?? unclosed ?? conflict ?? unpaired
  }

  /// Branches of an `#if` in C may each open the same block, so every branch starts from the brackets open before it.
  private static func pairBrackets(_ tokens: [Token]) -> (partners: [Int32], firstUnclosed: Int?) {
    var partners = [Int32](repeating: Int32(tokens.count), count: tokens.count)
    var open: [Int] = []
    var depths: [Int] = []
    for index in brackets(among: tokens).lazy.map(Int.init) {
      let token = tokens[index]
      if token.opensGroup {
        open.append(index)
      } else if token.closesGroup, let start = open.popLast() {
        (partners[start], partners[index]) = (Int32(index), Int32(start))
      } else if token.kind == .directive, index + 1 < tokens.count {
        switch tokens[index + 1].word {
        case "if", "ifdef", "ifndef": depths.append(open.count)
        case "endif": _ = depths.popLast()
        case "else", "elif", "elseif":
          while open.count > depths.last ?? .max, let start = open.popLast() { partners[start] = Int32(index - 1) }
        default: break
        }
      }
    }
    return (partners, open.first)
  }

  /// With the directives. No branch depends on a token, since none could be predicted.
  private static func brackets(among tokens: [Token]) -> [Int32] {
    [Int32](unsafeUninitializedCapacity: tokens.count + 1) { found, total in
      // One bit for each of the two ends of an element, `(` and `)`; and from 0x40 on, for `[`, `]`, `{` and `}`.
      let (below, above): (UInt64, UInt64) = (0x0000_0300_0000_0006, 0x2800_0000_2800_0000)
      var count = 0
      for index in tokens.indices {
        let symbol = UInt64(tokens[index].symbol)
        found[count] = Int32(truncatingIfNeeded: index)
        count &+= Int((symbol < 0x40 ? below : above) &>> symbol & 1) | (tokens[index].kind == .directive ? 1 : 0)
      }
      total = count
    }
  }

  /// The token at a position, or an edge outside the file.
  @inlinable package subscript(index: Int) -> Token { index >= 0 && index < tokens.count ? tokens[index] : .edge }

  package func positions(of word: Word) -> [Int] {
    tokens.withUnsafeBufferPointer { tokens in
      var found: [Int] = []
      for index in tokens.indices where tokens[index].word == word { found.append(index) }
      return found
    }
  }

  /// The position of the token at an offset.
  package func position(at offset: Int) -> Int { max(tokens.partition { $0.offset > offset } - 1, 0) }

  @inlinable package func partner(of index: Int) -> Int { Int(partners[index]) }

  /// The position after a token, or after the whole group if it opens one.
  @inlinable package func skip(_ index: Int) -> Int {
    self[index].opensGroup ? max(partner(of: index), index) + 1 : index + 1
  }

  /// The position of the bracket that a token is in, or else of the file's start.
  package func opening(around start: Int) -> Int {
    var index = start - 1
    while index > 0, !self[index].opensGroup {
      index = self[index].closesGroup ? min(partner(of: index), index) - 1 : index - 1
    }
    return index
  }

  /// For each place where a word may label an argument, the name before the brackets, if one stands there.
  package func callees(labelled label: String) -> [String?] {
    positions(of: Word(label)).filter { self[$0 + 1].isOne(of: ":=") }.map { start in
      let index = opening(around: start)
      return self[start + 1].isSymbol(":") && self[index].isSymbol("(") && self[index - 1].kind == .word
        ? text(at: index - 1) : nil
    }
  }

  /// The offsets at which some tokens start and end.
  func span(of range: Range<Int>) -> ClosedRange<Int> {
    let start = self[range.lowerBound].offset
    return start...max(start, self[range.upperBound - 1].end)
  }

  /// A name or a text, with no string made of it.
  package func word(at index: Int) -> Word {
    let token = self[index]
    guard token.kind == .text else { return token.word }
    return bytes.withUnsafeBufferPointer { Word(hash: $0[token.offset..<token.end].reduce(Word.seed, Word.mix)) }
  }

  package func text(at index: Int) -> String { text(of: index..<index + 1) }

  /// The source text of some tokens.
  package func text(of range: Range<Int>) -> String {
    let range = range.clamped(to: tokens.indices)
    guard let first = range.first, let last = range.last else { return "" }
    return bytes.withUnsafeBufferPointer {
      String(decoding: UnsafeBufferPointer(rebasing: $0[tokens[first].offset..<tokens[last].end]), as: UTF8.self)
    }
  }

  package func isCapitalized(at index: Int) -> Bool {
    self[index].kind == .word && (0x41...0x5A).contains(bytes[self[index].offset])
  }

  /// The position after the last token on the line of a token.
  package func lineEnd(after index: Int) -> Int {
    var end = index + 1
    while !self[end].startsLine { end += 1 }
    return end
  }

  /// The comma-separated parts of the group that opens at a position.
  package func arguments(from open: Int) -> [Range<Int>] {
    let close = partner(of: open)
    var (parts, start, index) = ([Range<Int>](), open + 1, open + 1)
    while index < close {
      if tokens[index].isSymbol(",") {
        parts.append(start..<index)
        start = index + 1
      }
      index = skip(index)
    }
    return start < close ? parts + [start..<close] : parts
  }

  /// Whether a recursive parser can take these tokens without running out of stack.
  package func isSafeToParse(_ range: Range<Int>) -> Bool {
    guard range.count <= Limits.declarationTokens else { return false }
    // For each open bracket, the length of the statements that it stands in.
    var (outer, length, squares) = ([Int](), 0, 0)
    for index in range {
      let (token, previous) = (tokens[index], self[index - 1])
      let followsValue =
        previous.kind != .symbol || previous.closesGroup || previous.isSymbol("?") || previous.isSymbol("!")
      let startsStatement =
        token.startsLine && token.kind != .symbol && followsValue && token.word != "else" || token.word == "case"
      if startsStatement || token.isSymbol(";") || token.isSymbol(",") { length = outer.last ?? 0 }
      length += 1
      if token.opensGroup { outer.append(length) } else if token.closesGroup { length = outer.popLast() ?? length }
      if language == .swift { squares = max(0, squares + (token.isSymbol("[") ? 1 : token.isSymbol("]") ? -1 : 0)) }
      if squares > Limits.squareNesting || outer.count > Limits.codeNesting || length > Limits.statementTokens {
        return false
      }
    }
    return true
  }

  package var positions: PositionTracker { PositionTracker(path: path, bytes: bytes) }
}
