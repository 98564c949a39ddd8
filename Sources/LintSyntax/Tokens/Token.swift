import LintSupport

// Parsers in other modules ask these of every token, so they are open to inlining.

/// Each of these stands for a word in one part: as what some type inherits from, and as declared outside any type.
extension Word {
  @inlinable package var asParent: Word { Word(hash: Self.mix(hash, UInt8(ascii: "<"))) }
  @inlinable package var asGlobal: Word { Word(hash: Self.mix(hash, UInt8(ascii: "/"))) }
}

/// One piece of source text. Comments and white space give none.
@usableFromInline package struct Token: Sendable {
  @usableFromInline package enum Kind: UInt8, Sendable {
    case word, number
    /// The inside of a string literal, up to its end or its next interpolation.
    case text
    /// One character of punctuation.
    case symbol
    /// A `#` that begins a preprocessor line or a Swift `#if`. The words after it are ordinary tokens.
    case directive
    /// A word in a page's markup, which may name something in its scripts.
    case markup
    /// Before the first token and after the last.
    case edge

    @inlinable package static func == (left: Kind, right: Kind) -> Bool {
      unsafeBitCast(left, to: UInt8.self) == unsafeBitCast(right, to: UInt8.self)
    }
  }

  @inlinable package static var edge: Token {
    Token(word: Word(hash: 0), start: 0, length: 0, kind: .edge, startsLine: true, symbol: 0)
  }

  /// Its spelling, for a word or a symbol.
  @usableFromInline package let word: Word
  @usableFromInline let start: Int32
  @usableFromInline let length: Int32
  @usableFromInline package let kind: Kind
  @usableFromInline package let startsLine: Bool
  /// The character of a symbol, or else 0.
  @usableFromInline package let symbol: UInt8

  @inlinable init(word: Word, start: Int32, length: Int32, kind: Kind, startsLine: Bool, symbol: UInt8) {
    self.word = word
    self.start = start
    self.length = length
    self.kind = kind
    self.startsLine = startsLine
    self.symbol = symbol
  }

  @inlinable package var offset: Int { Int(start) }
  @inlinable package var end: Int { Int(start + length) }

  @inlinable package var isWordOrText: Bool { kind == .word || kind == .text }

  @inlinable package func isSymbol(_ character: Unicode.Scalar) -> Bool { UInt32(symbol) == character.value }

  /// With no early way out, the compiler makes a few instructions of it.
  @inlinable @inline(__always) package func isOne(of symbols: StaticString) -> Bool {
    var isFound = false
    for index in 0..<symbols.utf8CodeUnitCount where symbols.utf8Start[index] == symbol { isFound = true }
    return isFound
  }

  /// The symbols that stand for the two ends of a JSX element.
  package static let elementStart: Unicode.Scalar = "\u{1}"
  package static let elementEnd: Unicode.Scalar = "\u{2}"

  @inlinable package var opensGroup: Bool { isOne(of: "([{\u{1}") }
  @inlinable package var closesGroup: Bool { isOne(of: ")]}\u{2}") }
}
