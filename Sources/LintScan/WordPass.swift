import LintCatalog
import LintSyntax

/// The one look at every token of a file. It notes each word, and picks out the few tokens that need more.
struct WordPass {
  private static let anchors = Anchors(RoleBook.builtIn[.accountAnchors].union(RoleBook.builtIn[.deletionTitles]))

  let words: WordFilter
  /// The positions of the names and texts that may be about accounts.
  let phrases: [Int]
  /// The texts, imports and types, and the names that may be an API's, each with the braces that are open there.
  let places: [(index: Int, depth: Int)]

  /// The positions of the words that may begin an import, in a language that is not native.
  let imports: [Int]

  init(over file: SourceFile) {
    let (anchors, matcher, isNative) = (Self.anchors, APIMatcher.builtIn, file.language.isNative)
    var words = WordFilter(capacity: file.tokens.count / 6)
    var (phrases, imports, places, depth) = ([Int](), [Int](), [(index: Int, depth: Int)](), 0)
    for index in file.tokens.indices {
      let token = file.tokens[index]
      guard token.isName else {
        depth += (token.isSymbol("{") ? 1 : 0) - (token.isSymbol("}") ? 1 : 0)
        guard token.kind == .text else { continue }
        places.append((index, depth))
        if anchors.isIn(token, of: file) { phrases.append(index) }
        continue
      }
      words.note(token.word) { known in
        var notes = known ?? []
        if case nil = known {
          if anchors.isIn(token, of: file) { notes.insert(.phrase) }
          let isKeyword = token.word == "struct" || token.word == "class" || token.word == "import"
          if isKeyword || isNative && matcher.isAnchor(token.word) { notes.insert(.anchor) }
          if !isNative, ImportedModules.isKeyword(token.word) { notes.insert(.importing) }
        }
        if notes.contains(.phrase) { phrases.append(index) }
        if notes.contains(.anchor) { places.append((index, depth)) }
        if notes.contains(.importing), token.kind == .word { imports.append(index) }
        return notes.union(file.parts(ofWordAt: index, besides: notes))
      }
    }
    (self.words, self.phrases, self.places, self.imports) = (words, phrases, places, imports)
  }
}
