import LintSupport
import LintSyntax

/// The words that a file may declare, so that it is opened only for a name that its outline may have. A word too many
/// costs time, and one too few a finding.
struct DeclaredNames {
  private static let swiftTypes: [Word] = ["class", "struct", "enum", "actor", "protocol", "extension"]
  private static let swiftMembers: [Word] = ["func", "var", "let", "typealias"]
  private static let dartTypes: [Word] = ["class", "mixin", "enum", "extension"]
  private static let csharpTypes: [Word] = ["class", "struct", "interface", "record", "enum", "namespace"]

  private let file: SourceFile
  /// Those that may be in no type are there as globals too, and those that may be inherited from as parents.
  private(set) var words: WordFilter
  /// The types that Swift declares or extends.
  private(set) var types: [String] = []

  init(of file: SourceFile) {
    self.file = file
    words = WordFilter(capacity: file.tokens.count / 32)
    switch file.language {
    case .swift: readSwift()
    case .dart: readMembers(ofTypesAfter: Self.dartTypes)
    case .csharp: readMembers(ofTypesAfter: Self.csharpTypes)
    case .c: readC()
    case .script: ScriptNames.read(file) { add($0, mayBeGlobal: $1, mayBeType: $2) }
    case .kotlin:
      for index in file.tokens.indices where file[index].isName {
        if mayDeclare(at: index) { add(file[index].word, mayBeGlobal: true, mayBeType: true) }
        if file[index - 1].isOne(of: ":,") { words.insert(file[index].word.asParent) }
      }
    }
  }

  private mutating func add(_ word: Word, mayBeGlobal: Bool, mayBeType: Bool) {
    words.insert(word, as: mayBeType ? .type : [])
    if mayBeGlobal { words.insert(word.asGlobal) }
  }

  /// Of all brackets, only a type's braces are entered, since locals are no declarations.
  private mutating func readSwift() {
    var isInTypeHeading = false
    /// Where the outermost type that was last entered ends.
    var typeEnd = 0
    var index = 0
    while index < file.tokens.count {
      let token = file[index]
      if token.kind == .word {
        let isKeyword = !file[index - 1].isSymbol(".")
        if isKeyword, Self.swiftTypes.contains(token.word), !Self.swiftMembers.contains(file[index + 1].word) {
          isInTypeHeading = true
          addSwiftType(at: index + 1)
        } else if isKeyword, Self.swiftMembers.contains(token.word) || token.word == "init" {
          isInTypeHeading = isInTypeHeading && file[index - 1].isOne(of: "<,")
          add(
            token.word == "init" ? token.word : file[index + 1].word, mayBeGlobal: index >= typeEnd,
            mayBeType: token.word == "typealias")
        } else if isInTypeHeading, !Self.swiftTypes.contains(file[index - 1].word) {
          words.insert(token.word.asParent)
        }
      }
      guard isInTypeHeading, token.isSymbol("{") else {
        index = file.skip(index)
        continue
      }
      isInTypeHeading = false
      typeEnd = max(typeEnd, file.partner(of: index))
      index += 1
    }
  }

  /// `extension Outer.Inner` extends the last.
  private mutating func addSwiftType(at start: Int) {
    var last = start
    while file[last + 1].isSymbol(".") { last += 2 }
    words.insert(file[last].word, as: .type)
    types.append(file.text(at: last))
  }

  private mutating func readMembers(ofTypesAfter keywords: [Word]) {
    var heading: Word?
    var typeEnd = 0
    var index = 0
    while index < file.tokens.count {
      let token = file[index]
      if token.kind == .word {
        // An extension goes by the type that it is on.
        let isType = keywords.contains(file[index - 1].word) || heading == "extension"
        if isType || mayDeclare(at: index) && !isTypeInUse(at: index) {
          add(token.word, mayBeGlobal: index >= typeEnd, mayBeType: isType)
        }
        if heading != nil, !keywords.contains(file[index - 1].word) { words.insert(token.word.asParent) }
        if keywords.contains(token.word) { heading = token.word }
      }
      let opensType = heading != nil && token.isSymbol("{")
      if opensType, heading != "namespace" { typeEnd = max(typeEnd, file.partner(of: index)) }
      if opensType || token.isSymbol(";") { heading = nil }
      index = opensType ? index + 1 : file.skip(index)
    }
  }

  /// As in `String name`, `String? name` and Dart's `List<String>`.
  private func isTypeInUse(at index: Int) -> Bool {
    guard file.isCapitalized(at: index), file[index - 1].word != "get" else { return false }
    let next = file[index + 1]
    return next.kind == .word || next.isOne(of: "?>") || file.language == .dart && next.isOne(of: "<{.")
  }

  private mutating func readC() {
    var isInTypeHeading = false
    for index in file.tokens.indices {
      let (token, previous) = (file[index], file[index - 1])
      if token.startsLine { isInTypeHeading = false }
      guard token.kind == .word else { continue }
      if isInTypeHeading { words.insert(token.word.asParent) }
      if file[index - 2].isSymbol("@") { isInTypeHeading = true }
      let isSetAtOnce = file[index + 1].isSymbol("=") && (previous.kind == .word || previous.isSymbol("*"))
      if isSetAtOnce || previous.isOne(of: ")^") || file[index + 1].isOne(of: "(;") || file[index - 2].isSymbol("@") {
        add(token.word, mayBeGlobal: true, mayBeType: true)
      }
    }
  }

  /// By its neighbours alone.
  private func mayDeclare(at index: Int) -> Bool {
    let (previous, next) = (file[index - 1], file[index + 1])
    if file.language == .dart {
      // A getter's keyword, a parent, or a call on a variable at the start of a line.
      if file[index].word == "get" && next.kind == .word || previous.word == "extends" { return false }
      if previous.isSymbol("."), !file.isCapitalized(at: index - 2),
        file[index - 2].kind != .word || file.bytes[file[index - 2].offset] != UInt8(ascii: "_")
      {
        return false
      }
    }
    if previous.isSymbol(".") { return next.isOne(of: "(<") }
    return previous.kind == .word || previous.isOne(of: ">?]),;{}") || file[index].startsLine
  }
}

extension Token {
  var isName: Bool { kind == .word || kind == .markup }
}
