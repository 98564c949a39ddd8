import LintSupport
import LintSwiftSyntax
import LintSyntax

struct SwiftFrontEnd: LazyFrontEnd {
  private static let declaring: [Word] = [
    "func", "var", "let", "class", "struct", "enum", "protocol", "actor", "extension", "typealias", "import", "case",
  ]
  /// Words that may stand before a `.name`, and are not its receiver.
  private static let keywords: [Word] = [
    "return", "case", "in", "if", "guard", "else", "try", "await", "while", "switch", "where", "throw",
  ]

  private static let beforeBlocks: [Word] = ["func", "init", "if", "for", "while", "switch"]

  var traits: Traits {
    var traits = Traits()
    traits.hasImplicitSelf = true
    traits.labelsArguments = true
    traits.marksThrowingCalls = true
    traits.alwaysAwaits = true
    return traits
  }

  func outline(of file: SourceFile) -> Outline { SwiftOutline.outline(of: file) }

  func parse(_ declaration: Declaration, in source: SourceFile, regions: Regions) -> ParsedBody {
    guard declaration.kind == .setter else {
      return SwiftLowering.parse(declaration.tokens, in: source, asDeclaration: declaration.kind != .topLevel)
    }
    let keyword = declaration.tokens.lowerBound
    let isNamed = source[keyword + 1].isSymbol("(")
    let first = (isNamed ? source.skip(keyword + 1) : keyword + 1) + 1
    let inside = first..<max(first, declaration.tokens.upperBound - 1)
    let parsed = SwiftLowering.parse(inside, in: source, asDeclaration: false)
    guard source[keyword].word != "didSet" else { return parsed }
    let value = Body.Parameter(label: nil, name: isNamed ? source.text(at: keyword + 2) : "newValue", type: nil)
    return { isCompiled in parsed(isCompiled).map { Body(parameters: [value], statements: $0.statements) } }
  }

  func call(at index: Int, in file: SourceFile) -> Expression? {
    let tokens = index..<min(file.skip(index + 1), file.tokens.count)
    // A member may be named like a keyword, and an `#if` needs its build.
    guard file[index + 1].isSymbol("("), !tokens.contains(where: { file[$0].kind == .directive }),
      let body = SwiftLowering.parse(tokens, in: file, asDeclaration: false)({ _ in nil }),
      case .expression(let call)? = body.statements.first, call.reference?.labels != nil
    else { return nil }
    return call
  }

  func reference(at index: Int, in file: SourceFile) -> Reference? {
    let previous = file[index - 1]
    let next = file[index + 1]
    let isLabel = next.isSymbol(":") && (previous.isSymbol("(") || previous.isSymbol(","))
    guard !isLabel, !Self.declaring.contains(previous.word) || file[index].startsLine else { return nil }
    var reference = Reference(file.text(at: index), at: file[index].offset)
    if previous.isSymbol(".") { reference.receiver = receiver(before: index - 1, in: file) }
    guard reference.name != "init" || reference.receiver != .none else { return nil }
    let open = next.isSymbol("?") || next.isSymbol("!") ? index + 2 : index + 1
    if file[open].isSymbol("("), !file[open].startsLine {
      reference.labels = file.arguments(from: open).map {
        file[$0.lowerBound + 1].isSymbol(":") ? file.text(at: $0.lowerBound) : nil
      }
      if file[file.skip(open)].isSymbol("{") { reference.labels?.append(nil) }
    } else if next.isSymbol("{"), file.isCapitalized(at: index), !previous.isSymbol(":"), !previous.isSymbol(">") {
      reference.labels = [nil]
    }
    // `self` is a member even of a function.
    reference.isValue = file[open].isSymbol(".") && file[open + 1].word != "self"
    let equals = "+-*/|&".utf8.contains(next.symbol) ? index + 2 : index + 1
    reference.isWrite =
      file[equals].isSymbol("=") && !file[equals + 1].isSymbol("=")
      || next.isSymbol(".") && file[index + 2].word == "toggle"
    return reference
  }

  private func receiver(before dot: Int, in file: SourceFile) -> Reference.Receiver {
    var names: [String] = []
    var index = dot - 1
    while true {
      while file[index].isSymbol("?") || file[index].isSymbol("!"), file[index].offset == file[index - 1].end {
        index -= 1
      }
      let isGroup = file[index].closesGroup
      if file[index].isSymbol(")"), file.partner(of: index) < index { index = file.partner(of: index) - 1 }
      guard file[index].kind == .word, !Self.keywords.contains(file[index].word) else {
        return names.isEmpty && !isGroup && file[index].kind != .text ? .inferred : .chain([""] + names.reversed())
      }
      names.append(file.text(at: index))
      guard file[index - 1].isSymbol(".") else { return .chain(names.reversed()) }
      index -= 2
    }
  }

  func mayBeAmongArguments(_ token: Int, of declaration: Declaration, in file: SourceFile) -> Bool {
    var open = file.opening(around: token)
    while open > declaration.tokens.lowerBound {
      let isLabelled = file[open - 1].isSymbol(":")
      let isBeforeLabel = file[file.skip(open) + 1].isSymbol(":")
      let isAfterArguments = file[open - 1].isSymbol(")") && !opensBlock(at: open, in: file)
      if !file[open].isSymbol("{") || isLabelled || isBeforeLabel || isAfterArguments { return true }
      open = file.opening(around: open)
    }
    return false
  }

  /// Whether a brace has a keyword before it in its statement, and so is no closure's.
  private func opensBlock(at brace: Int, in file: SourceFile) -> Bool {
    var index = brace - 1
    while index >= 0, !file[index].opensGroup, !file[index].isOne(of: "};") {
      if file[index].closesGroup { index = min(file.partner(of: index), index) }
      if Self.beforeBlocks.contains(file[index].word), !file[index - 1].isSymbol(".") { return true }
      if file[index].startsLine { break }
      index -= 1
    }
    return false
  }

  func hasToken(among tokens: Range<Int>, thatMayBe part: WordPart, in file: SourceFile, where passes: (Int) -> Bool)
    -> Bool
  {
    switch part {
    case .anything: tokens.contains { file[$0].isWordOrText && passes($0) }
    case .member: tokens.contains { file[$0 - 1].isSymbol(".") && file[$0].isWordOrText && passes($0) }
    case .key(let isWanted):
      tokens.contains { mayBeKey(at: $0, in: file) && passes($0) && isKey(at: $0, in: file, inCalls: isWanted) }
    }
  }

  private func mayBeKey(at index: Int, in file: SourceFile) -> Bool {
    let next = file[index + 1]
    guard file[index].kind == .word else { return file[index].kind == .text && next.isOne(of: ":],") }
    return next.isOne(of: ":]") || file[index + 2].word == "rawValue"
  }

  /// Of those, a label counts only in a dictionary or in a call that is wanted.
  private func isKey(at index: Int, in file: SourceFile, inCalls isWanted: (String) -> Bool) -> Bool {
    guard file[index].kind == .word, file[index + 1].isSymbol(":"), file[index + 2].word != "rawValue" else {
      return true
    }
    let open = file.opening(around: index)
    guard file[open].isSymbol("(") else { return file[open].isSymbol("[") }
    // A generic type's name stands before its arguments.
    return file[open - 1].kind != .word || isWanted(file.text(at: open - 1))
  }

  func local(named name: String, in declaration: Declaration, of file: SourceFile) -> Local? {
    let word = Word(name)
    let heading = declaration.tokens.prefix { !file[$0].isSymbol("{") }
    var types: Set<String?> = []
    for index in declaration.tokens where file[index].word == word && index != declaration.nameToken {
      let previous = file[index - 1]
      let isParameter = heading.contains(index) && file[index + 1].isSymbol(":") && !declaration.runsWhenNamed
      if isParameter || previous.word == "let" || previous.word == "var" {
        // `if let name`, with or without `= self.name`, keeps the type of the outer one.
        let source = file[index + 2].word == "self" ? index + 4 : index + 2
        let isRebound = !file[index + 1].isSymbol(":") && (!file[index + 1].isSymbol("=") || file[source].word == word)
        let isCondition = ["if", "guard", ","].contains(file[index - 2].word)
        if !isRebound || !isCondition { types.insert(file.swiftType(ofNameAt: index)) }
      } else if previous.word == "for" || isClosureParameter(at: index, in: file) {
        types.insert(nil)
      }
    }
    return types.isEmpty ? nil : Local(type: types.count == 1 ? types.first ?? nil : nil)
  }

  private func isClosureParameter(at index: Int, in file: SourceFile) -> Bool {
    guard !file[index - 1].isSymbol("."), !file[index + 1].isSymbol(".") else { return false }
    let rest = (index + 1..<index + 12).prefix {
      file[$0].kind == .word || file[$0].isSymbol(",") || file[$0].isSymbol(")")
    }
    return rest.contains { file[$0].word == "in" && !file[$0].startsLine }
  }
}
