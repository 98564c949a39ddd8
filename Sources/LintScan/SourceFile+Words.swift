import LintSyntax

/// What a word may be, by its neighbours alone. A wrong yes costs time, and a wrong no a finding.
extension SourceFile {
  /// Those that it is not yet known to play.
  @inline(__always) func parts(ofWordAt index: Int, besides known: WordFilter.Notes) -> WordFilter.Notes {
    var parts: WordFilter.Notes = []
    if !known.contains(.call), mayBeCalled(at: index) { parts.insert(.call) }
    if !known.contains(.use), mayBeUsed(at: index) { parts.insert(.use) }
    if !known.contains(.label), mayLabel(at: index) { parts.insert(.label) }
    return parts
  }

  /// A script may give a function another name, by which it is then called, and needs no brackets for `new` or a tag.
  @inline(__always) private func mayBeRenamedOrMade(at index: Int) -> Bool {
    let (previous, next) = (self[index - 1], self[index + 1])
    guard previous.isSymbol(".") else {
      let isWrapped =
        next.word == "as" || next.word == "satisfies" || next.isSymbol(")") && self[index + 2].isOne(of: "()?!<")
      return isWrapped || next.isOne(of: ":>") || previous.isSymbol("[") || previous.word == "new"
        || previous.isSymbol(Token.elementStart) || isCapitalized(at: index)
    }
    let isTag = self[index - 3].isSymbol(Token.elementStart) || isCapitalized(at: index)
    return isTag || self[index - 2].isSymbol(")")
  }

  /// As `render() {`, or `render(): Node {` after another member. A function may be a default export, which is a use.
  private func declaresMethod(at index: Int) -> Bool {
    let (previous, following) = (self[index - 1], self[skip(index + 1)])
    guard self[index].kind == .word, !previous.isSymbol("."), previous.word != "extends", previous.word != "function"
    else {
      return false
    }
    return following.isSymbol("{") && !following.startsLine || following.isSymbol(":") && previous.isOne(of: ";}")
  }

  /// Or assigned to.
  @inline(__always) private func mayBeCalled(at index: Int) -> Bool {
    let next = self[index + 1]
    if language == .script, mayBeRenamedOrMade(at: index) { return true }
    if language == .c, next.isOne(of: ":]") { return true }
    return next.isOne(of: "({<?!=+-*/|&") || next.kind == .text
      || language == .swift && self[index + 2].word == "toggle"
  }

  @inline(__always) private func mayLabel(at index: Int) -> Bool {
    let next = self[index + 1]
    // A script's arguments have no labels.
    guard language == .swift else { return language != .script && next.isOne(of: ":=") }
    return next.isSymbol(":") && self[index - 1].isOne(of: "(,}")
  }

  /// False where it is plainly being declared, or is a label.
  @inline(__always) private func mayBeUsed(at index: Int) -> Bool {
    let (previous, next) = (self[index - 1], self[index + 1])
    switch language {
    case .swift:
      let isDeclared = previous.word == "func" || previous.word == "var" || previous.word == "let"
      return (!isDeclared || self[index].startsLine) && !(next.isSymbol(":") && previous.isOne(of: "(,"))
    case .dart:
      let followsType = previous.word == "void" || isCapitalized(at: index - 1)
      return previous.word != "get" && !(followsType && next.isSymbol("("))
    case .script: return !next.isSymbol("(") || !declaresMethod(at: index)
    default: return true
    }
  }
}
