import LintSupport
import LintSyntax

/// Answers questions about the surroundings of a name, from the tokens of its file alone.
package struct FileContext {
  let file: SourceFile
  let regions: Regions
  private var places: [Word: [Int]] = [:]
  private let words: WordFilter
  private var types: [Word: Set<Word>] = [:]

  package init(file: SourceFile, regions: Regions, words: WordFilter) {
    self.file = file
    self.regions = regions
    self.words = words
  }

  package mutating func names(_ word: Word) -> Bool { !positions(of: word).isEmpty }

  private mutating func positions(of word: Word) -> [Int] {
    guard words.mayContain(word) else { return [] }
    if let known = places[word] { return known }
    let found = file.positions(of: word)
    places[word] = found
    return found
  }

  /// Whether the member at `index` is used on one of these types. Nil if the file does not show its receiver's type.
  package mutating func receiver(at index: Int, isOneOf owners: Set<Word>) -> Bool? {
    let chain = receiverChain(before: index)
    if chain.contains(where: { owners.contains(file[$0].word) }) { return true }
    guard let last = chain.first, file[last].word != "self" else { return isInExtension(of: owners, at: index) }
    if file.isCapitalized(at: last) { return false }
    let declared = declaredTypes(of: file[last].word)
    return declared.isEmpty ? nil : !declared.isDisjoint(with: owners)
  }

  /// The names in `a.b().c` or `[[a b] c]` before a member, the nearest first.
  private func receiverChain(before member: Int) -> [Int] {
    var (chain, index) = ([Int](), member - 1)
    if file[index].isSymbol(".") { index -= 1 } else if file.language != .c { return [] }
    while chain.count < 8 {
      while file[index].isSymbol("?") || file[index].isSymbol("!") { index -= 1 }
      if file[index].closesGroup, file.partner(of: index) < index {
        let open = file.partner(of: index)
        if file.language == .c, file[index].isSymbol("]") {
          return chain + (open..<index).suffix(12).reversed().filter { file[$0].kind == .word }
        }
        index = open - 1
      }
      guard file[index].kind == .word, !["return", "case", "in"].contains(file[index].word) else { break }
      chain.append(index)
      guard file[index - 1].isSymbol(".") else { break }
      index -= 2
    }
    return chain
  }

  mutating func isInExtension(of owners: Set<Word>, at index: Int) -> Bool? {
    let starts = owners.flatMap { positions(of: $0) }.filter { $0 < index }
    let isInside = starts.contains { start in
      let before = file[start - 1]
      guard before.word == "extension" || before.isSymbol(":") && file[start - 3].word == "class",
        let open = (start..<start + 20).first(where: { file[$0].isSymbol("{") })
      else { return false }
      return index < file.partner(of: open)
    }
    return isInside ? true : nil
  }

  /// The types in `name: Type`, `name = Type(`, `name = Type.shared` and `Type *name`, anywhere in the file.
  package mutating func declaredTypes(of name: Word) -> Set<Word> {
    if let known = types[name] { return known }
    var found: Set<Word> = []
    for index in positions(of: name) {
      let next = file[index + 1]
      let isAssigned = next.isSymbol("=") && !file[index + 2].isSymbol("=")
      if file.language == .c, file[index - 1].isSymbol("*"), file.isCapitalized(at: index - 2) {
        found.insert(file[index - 2].word)
      } else if file.language == .swift, next.isSymbol(":"),
        file[index + 2].word == "any" || file[index + 2].word == "some"
      {
        found.insert(file[index + 3].word)
      } else if file.language == .swift, next.isSymbol(":") || isAssigned, file.isCapitalized(at: index + 2) {
        // `Factory.make()` gives something other than a `Factory`.
        let member = file[index + 4].word
        let givesOwnType = !file[index + 3].isSymbol(".") || Self.singletons.contains(member)
        if givesOwnType { found.insert(file[index + 2].word) }
      }
    }
    types[name] = found
    return found
  }

  private static let singletons: Set<Word> = [
    "init", "shared", "sharedInstance", "current", "default", "main", "standard", "processInfo", "local",
  ]
}
