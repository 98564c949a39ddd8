import LintSupport
import LintSyntax

extension SourceFile {
  private static let singletons: [Word] = [
    "init", "shared", "sharedInstance", "current", "default", "main", "standard",
  ]

  /// The name of the type that is written at a position. Nil for a collection, a function or a generic parameter.
  func swiftType(at start: Int) -> String? {
    var index = start
    while ["any", "some", "inout"].contains(self[index].word) { index += 1 }
    guard isCapitalized(at: index) else { return nil }
    while self[index + 1].isSymbol("."), isCapitalized(at: index + 2), self[index + 2].word != "Type" { index += 2 }
    let isOpen = ["Any", "AnyObject", "Self"].contains(self[index].word) || self[index + 1].isSymbol("&")
    return isOpen || isGenericParameter(self[index].word, before: index) ? nil : text(at: index)
  }

  /// From `name: Type`, `name = Type(` or `name = Type.shared`. `Factory.make()` gives something other than a `Factory`.
  func swiftType(ofNameAt index: Int) -> String? {
    if self[index + 1].isSymbol(":") { return swiftType(at: index + 2) }
    guard self[index + 1].isSymbol("="), isCapitalized(at: index + 2) else { return nil }
    var end = index + 3
    if self[end].isSymbol("."), Self.singletons.contains(self[end + 1].word) { end += 2 }
    if self[end].isSymbol("(") { end = skip(end) }
    return self[end].isSymbol(".") || end == index + 3 ? nil : text(at: index + 2)
  }

  /// As in `<Name: Bound>`, shortly before its use or in its type's heading.
  private func isGenericParameter(_ word: Word, before end: Int) -> Bool {
    let isBound = { (index: Int) in
      self[index].word == word && self[index + 1].isSymbol(":") && self[index - 1].isSymbol("<")
    }
    return (max(end - 200, 0)..<end).contains(where: isBound)
  }
}
