import LintSupport
import LintSyntax

/// Finds the words that a script may declare: at its top, in a class, and in the objects and components at its top.
struct ScriptNames {
  private enum Scope {
    /// The file, or braces whose statements count as the file's.
    case top
    case block, classBody, pattern, brackets
    /// An object that is the value of another's key, as a style is.
    case value
  }

  private static let binders: [Word] = ["const", "let", "var"]
  private static let namespaces: [Word] = ["namespace", "module"]
  private static let modifiers: [Word] = ["async", "get", "set", "type"]
  private static let fieldModifiers: [Word] = ["public", "private", "protected", "readonly"]

  private let file: SourceFile
  private var scopes: [Scope] = []
  /// The blocks and objects that are open.
  private var depth = 0
  /// How many scopes were open where a class's heading began.
  private var classHeading: Int?
  /// The angle brackets that are open in that heading, in which a type may have braces too.
  private var angles = 0

  static func read(_ file: SourceFile, _ add: (Word, _ mayBeGlobal: Bool, _ mayBeType: Bool) -> Void) {
    var reader = ScriptNames(file: file)
    var index = 0
    while index < file.tokens.count {
      let token = file[index]
      if token.kind == .word {
        if reader.mayNameType(at: index) {
          add(token.word, reader.depth == 0, true)
        } else if reader.mayDeclare(at: index) {
          add(token.word, reader.depth == 0, false)
        }
        if reader.classHeading != nil, file[index - 1].word != "class" { add(token.word.asParent, false, false) }
        if token.word == "class", !file[index - 1].isSymbol("."), !file[index + 1].isOne(of: ":=") {
          (reader.classHeading, reader.angles) = (reader.scopes.count, 0)
          if file[index + 1].word == "extends" || file[index + 1].kind != .word { add("default", false, true) }
        }
        if let braces = reader.bracesOfNoValue(after: index) { index = file.skip(braces) - 1 }
      } else if token.kind == .text, reader.mayDeclare(at: index) {
        add(file.word(at: index), false, false)
      } else if token.opensGroup {
        reader.open(at: index)
      } else if token.closesGroup, [.block, .value].contains(reader.scopes.popLast()) {
        reader.depth -= 1
      } else if reader.classHeading == reader.scopes.count, token.isOne(of: "<>"), !file[index - 1].isSymbol("=") {
        reader.angles += token.isSymbol("<") ? 1 : -1
      }
      index += 1
    }
  }

  /// The position of the braces of an import, an interface or a type, if one starts at a word.
  private func bracesOfNoValue(after index: Int) -> Int? {
    let isNamed = file[index + 1].kind == .word && !file[index + 1].startsLine
    let braces: Int? =
      switch file[index].word {
      case "import": isNamed && file[index + 2].isSymbol(",") ? index + 3 : isNamed ? index + 2 : index + 1
      case "interface" where isNamed: index + 2
      case "type" where isNamed && file[index + 2].isSymbol("="): index + 3
      default: nil
      }
    return braces.flatMap { scopes.last ?? .top == .top && file[$0].isSymbol("{") ? $0 : nil }
  }

  private mutating func open(at index: Int) {
    let (previous, outer) = (file[index - 1], scopes.last ?? .top)
    let isBraces = file[index].isSymbol("{")
    let isLaterPattern = previous.isSymbol(",") && file[file.skip(index)].isSymbol("=")
    let scope: Scope =
      if Self.binders.contains(previous.word) || previous.word == "export" || isLaterPattern
        || outer == .pattern && !file[index].isSymbol("(")
      {
        .pattern
      } else if !isBraces {
        .brackets
      } else if classHeading == scopes.count {
        .classBody
      } else if outer == .top, Self.namespaces.contains(file[index - 2].word) || previous.isOne(of: ";}") || index == 0
      {
        .top
      } else if depth == 1, outer == .block, isValueOfKey(at: index) {
        .value
      } else {
        .block
      }
    if scope == .classBody, angles <= 0 { classHeading = nil }
    if scope == .block || scope == .value { depth += 1 }
    scopes.append(scope)
  }

  /// What stands under `methods` counts as its object's own.
  private func isValueOfKey(at index: Int) -> Bool {
    file[index - 1].isSymbol(":") && file[index - 2].isWordOrText && file.text(at: index - 2) != "methods"
  }

  /// A component or an object at the top is read as a type too.
  private func mayNameType(at index: Int) -> Bool {
    let previous = file[index - 1]
    if previous.word == "class" || previous.word == "enum" { return true }
    return depth == 0 && (isBound(at: index) || isExported(at: index))
  }

  private func isBound(at index: Int) -> Bool {
    let previous = file[index - 1]
    return Self.binders.contains(previous.word) || previous.word == "function"
      || previous.isSymbol("*") && file[index - 2].word == "function"
      || previous.isSymbol(",") && scopes.last != .brackets
        && (file[index + 1].isSymbol("=") || scopes.last ?? .top == .top)
  }

  /// As in `exports.name = …`.
  private func isExported(at index: Int) -> Bool {
    file[index - 1].isSymbol(".") && file[index - 2].word == "exports" && file[index + 1].isSymbol("=")
  }

  private func mayDeclare(at index: Int) -> Bool {
    let (previous, next) = (file[index - 1], file[index + 1])
    guard !previous.isSymbol(".") else { return false }
    switch scopes.last ?? .top {
    case .top:
      return previous.word == "export" || previous.word == "as" || previous.word == "import" && next.isSymbol("=")
    case .classBody: return !next.isSymbol(".") && !previous.isOne(of: ":<|")
    case .value: return false
    case .pattern: return depth <= 1
    case .brackets: return Self.fieldModifiers.contains(previous.word)
    case .block:
      if depth == 1, isBound(at: index) || previous.word == "as" { return true }
      guard depth <= 2, previous.isOne(of: "{,*") || Self.modifiers.contains(previous.word) else { return false }
      return next.isOne(of: ":,}<") || next.isSymbol("(") && file[file.skip(index + 1)].isOne(of: "{:")
    }
  }
}
