import LintSupport
import LintSyntax

extension ScannedFile {
  /// The names of the catalog's APIs that a file or module declares for itself.
  package struct OwnNames: Sendable {
    private(set) var topLevel: Set<Word> = []
    private(set) var functions: Set<Word> = []
    private(set) var all: Set<Word> = []

    package init(of files: some Sequence<ScannedFile>) {
      for file in files where !file.ownNames.all.isEmpty {
        topLevel.formUnion(file.ownNames.topLevel)
        functions.formUnion(file.ownNames.functions)
        all.formUnion(file.ownNames.all)
      }
    }

    /// Notes the name at `index` if it is being declared there, and says whether it is. `depth` counts braces.
    mutating func addsDeclaration(at index: Int, in context: FileContext, depth: Int) -> Bool {
      let file = context.file
      let role =
        file.language == .swift
        ? file.swiftRole(at: index, depth: depth) : file.cRole(at: index, depth: depth, regions: context.regions)
      guard case .declaration(let isFunction, let isTopLevel) = role else { return role == .alias }
      all.insert(file[index].word)
      if isFunction { functions.insert(file[index].word) }
      if isTopLevel { topLevel.insert(file[index].word) }
      return true
    }
  }
}

private enum Role: Equatable {
  case use
  /// As in `let systemUptime = info.systemUptime`, which hides nothing.
  case alias
  case declaration(isFunction: Bool = false, isTopLevel: Bool = false)
}

extension SourceFile {
  private static let declaring: Set<Word> = [
    "func", "var", "let", "class", "struct", "enum", "protocol", "actor", "typealias", "case",
  ]
  /// The words of C that may stand before a name and are not its type.
  private static let notTypes: Set<Word> = ["return", "else", "do", "case", "throw", "struct", "class", "in"]

  fileprivate func swiftRole(at index: Int, depth: Int) -> Role {
    let (word, previous) = (self[index].word, self[index - 1].word)
    if previous == "func" { return .declaration(isFunction: true, isTopLevel: depth == 0) }
    guard Self.declaring.contains(previous) || continuesDeclaration(at: index) else {
      return labelsClosureOrResult(at: index) ? .declaration() : .use
    }
    let isClosure = self[index + 1].isSymbol("=") && self[index + 2].isSymbol("{")
    let rest = (index + 1..<index + 60).prefix { !self[$0].startsLine }
    let takesArguments = isClosure && rest.contains { self[$0].word == "in" }
    if !takesArguments, rest.contains(where: { self[$0].word == word }) { return .alias }
    return .declaration(isTopLevel: depth == 0 && previous != "typealias")
  }

  fileprivate func cRole(at index: Int, depth: Int, regions: Regions) -> Role {
    let (previous, next) = (self[index - 1], self[index + 1])
    if previous.isSymbol(")"), depth == 0 { return .declaration(isFunction: true) }
    // Portable code often redefines a system call for Windows alone.
    if previous.word == "define" { return regions.condition(at: self[index].offset) == nil ? .declaration() : .use }
    let followsType = previous.kind == .word && !Self.notTypes.contains(previous.word)
    if next.isSymbol("(") {
      let after = skip(index + 1)
      let hasBody = self[after].isSymbol("{") || self[after].word == "const"
      return hasBody && (depth == 0 || followsType) ? .declaration(isTopLevel: depth == 0) : .use
    }
    if depth == 0, next.isSymbol(";"), !previous.isSymbol("=") { return .declaration() }
    guard !isCapitalized(at: index) else { return .use }
    let endsName = next.isSymbol(";") || next.isSymbol(",") || isCapitalized(at: index + 1) && !next.startsLine
    let isListed = previous.isSymbol(",") && next.isSymbol(";")
    return endsName && followsType || isListed ? .declaration() : .use
  }

  /// A later name in `case a, b` or `let a = 1, b = 2`.
  private func continuesDeclaration(at index: Int) -> Bool {
    guard self[index - 1].isSymbol(","), !isCapitalized(at: index), let start = startOfList(at: index) else {
      return false
    }
    // Among a switch's patterns, or the conditions after `if let`, a name is a use.
    let next = self[index + 1]
    if self[start].word == "case" {
      return !next.isSymbol(":") && !["if", "guard", "while", ","].contains(self[start - 1].word)
    }
    return self[start].kind == .word && (next.isSymbol(":") || next.isSymbol("=") && !self[index + 2].isSymbol("="))
  }

  /// As in `func f(stat: (Int) -> Void)` and `-> (systemUptime: Double, load: Double)`.
  private func labelsClosureOrResult(at index: Int) -> Bool {
    guard self[index + 1].isSymbol(":"), let open = startOfList(at: index), self[open].isSymbol("(") else {
      return false
    }
    let type = self[index + 2].isSymbol("@") ? index + 4 : index + 2
    let isArrow = { (position: Int) in self[position].isSymbol("-") && self[position + 1].isSymbol(">") }
    return isArrow(open - 2) || self[type].isSymbol("(") && isArrow(skip(type))
  }

  /// The bracket, `case`, `let` or `var` that begins the list in which a token stands.
  private func startOfList(at index: Int) -> Int? {
    var position = index - 1
    for _ in 0..<400 {
      let token = self[position]
      if token.opensGroup || ["case", "let", "var"].contains(token.word) { return position }
      let startsStatement = token.startsLine && !self[position - 1].isSymbol(",") && !self[position - 1].opensGroup
      if token.kind == .edge || token.isSymbol(";") || startsStatement { break }
      position = (token.closesGroup ? min(partner(of: position), position) : position) - 1
    }
    return nil
  }
}
