import LintSupport
import LintSyntax

/// A run of tokens to look for, written as code. `...` stands for a few tokens that do not leave the bracket.
struct Pattern: Sendable {
  private enum Element: Equatable {
    case token(Word)
    /// A string literal with this content.
    case text([UInt8])
    case gap
  }

  private static let gap = Array("...".utf8)
  private static let longestGap = 40

  /// Its first word, by which it is indexed.
  let anchor: Word
  /// It begins with a type, a constant or a function, and not with a member of something.
  let startsWithGlobal: Bool
  /// It is one name, so that anything else of that name would match too.
  let isBare: Bool
  private let before: [Word]
  private let after: [Element]

  /// Nil if it has no word, or not the one that is wanted as its anchor.
  init?(_ text: String, isFunction: Bool = false, anchoredAt wanted: Word? = nil) {
    var bytes = Array(text.utf8)
    while let gap = bytes.offset(of: Self.gap) { bytes.replaceSubrange(gap..<gap + Self.gap.count, with: " ~ ".utf8) }
    let file = SourceFile(bytes, path: "", language: .script)
    guard let first = file.tokens.firstIndex(where: { $0.kind == .word && $0.word == wanted ?? $0.word }) else {
      return nil
    }
    anchor = file[first].word
    let isConstant = text.hasPrefix("k") && text.dropFirst().first?.isUppercase == true
    startsWithGlobal = !file[first - 1].isSymbol(".") && (isFunction || isConstant || file.isCapitalized(at: first))
    isBare = file.tokens.count { $0.kind != .symbol } == 1
    before = file.tokens[..<first].map(\.word)
    after = file.tokens[(first + 1)...].map {
      $0.isSymbol("~") ? .gap : $0.kind == .text ? .text(Array(file.bytes[$0.offset..<$0.end])) : .token($0.word)
    }
  }

  /// It starts with a dot, and so needs a receiver.
  var startsWithMember: Bool { before == ["."] }

  /// The same as `match`, for a member that is written with no receiver.
  func matchWithoutReceiver(at index: Int, in file: SourceFile) -> Int? { match(after[...], at: index + 1, in: file) }

  /// The position after the match whose anchor is at `index`.
  func match(at index: Int, in file: SourceFile) -> Int? {
    for (distance, word) in before.reversed().enumerated() where file[index - 1 - distance].word != word { return nil }
    return match(after[...], at: index + 1, in: file)
  }

  private func match(_ elements: ArraySlice<Element>, at start: Int, in file: SourceFile) -> Int? {
    var (rest, index) = (elements, start)
    while let element = rest.popFirst() {
      switch element {
      case .token(let word):
        // Optional chaining changes nothing here.
        if word == ".", file[index].isSymbol("?") || file[index].isSymbol("!") { index += 1 }
        guard file[index].word == word else { return nil }
      case .text(let content):
        if file[index].isSymbol("@") { index += 1 }
        let token = file[index]
        guard token.kind == .text, file.bytes[token.offset..<token.end].elementsEqual(content) else { return nil }
      case .gap: return matchAfterGap(rest, from: index, in: file)
      }
      index += 1
    }
    return index
  }

  private func matchAfterGap(_ rest: ArraySlice<Element>, from start: Int, in file: SourceFile) -> Int? {
    var depth = 0
    for index in start...start + Self.longestGap {
      if let end = match(rest, at: index, in: file) { return end }
      let token = file[index]
      depth += token.opensGroup ? 1 : token.closesGroup ? -1 : 0
      if depth < 0 || token.isSymbol("{") || token.isSymbol(";") { break }
    }
    return nil
  }
}
