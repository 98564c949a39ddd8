import LintSupport
import LintSyntax

/// Splits a Swift file into declarations by its keywords and brackets, so that only those in question get parsed.
struct SwiftOutline {
  private struct Scope {
    let tokens: Range<Int>
    var owner: String?
  }

  private static let typeKeywords: [Word] = ["class", "struct", "enum", "extension", "actor", "protocol"]
  private static let memberKeywords: [Word] = ["func", "var", "let", "init", "deinit", "subscript"]
  private static let otherKeywords: [Word] = ["import", "case", "typealias", "associatedtype", "operator", "macro"]
  private static let modifiers: [Word] = [
    "public", "private", "fileprivate", "internal", "open", "package", "static", "final", "override", "lazy", "weak",
    "unowned", "mutating", "nonmutating", "nonisolated", "convenience", "required", "dynamic", "indirect", "optional",
  ]

  private let file: SourceFile
  private var found = Outline()
  private var waiting: [Scope] = []

  static func outline(of file: SourceFile) -> Outline {
    var reader = SwiftOutline(file: file, waiting: [Scope(tokens: file.tokens.indices)])
    while let scope = reader.waiting.popLast() { reader.read(scope) }
    reader.found.declarations.sort { $0.tokens.lowerBound < $1.tokens.lowerBound }
    return reader.found
  }

  private mutating func read(_ scope: Scope) {
    var index = scope.tokens.lowerBound
    while index < scope.tokens.upperBound {
      if file[index].kind == .directive {
        index = file.lineEnd(after: index)
        continue
      }
      let keyword = afterModifiers(from: index)
      var end = max(file.skip(keyword), index + 1)
      let isType = Self.typeKeywords.contains(file[keyword].word)
      while end < scope.tokens.upperBound, !startsMember(at: end), !(isType && file[end - 1].isSymbol("}")) {
        end = file.skip(end)
      }
      end = min(end, scope.tokens.upperBound)
      if keyword < end { add(keyword..<end, modifiers: index..<keyword, in: scope) }
      index = end
    }
  }

  private func afterModifiers(from start: Int) -> Int {
    var index = start
    for _ in 0..<64 {
      let isClassMember = file[index].word == "class" && !file.isCapitalized(at: index + 1)
      if file[index].isSymbol("@") {
        index += 2
      } else if Self.modifiers.contains(file[index].word) || isClassMember && isKeywordOrModifier(at: index + 1) {
        index += 1
      } else {
        return index
      }
      if file[index].isSymbol("("), file[index].offset == file[index - 1].end { index = file.skip(index) }
    }
    return index
  }

  private func isKeywordOrModifier(at index: Int) -> Bool {
    Self.memberKeywords.contains(file[index].word) || Self.modifiers.contains(file[index].word)
  }

  private func startsMember(at index: Int) -> Bool {
    let (token, previous) = (file[index], file[index - 1])
    if token.kind == .directive { return true }
    guard token.startsLine || previous.isSymbol(";") || previous.isSymbol("}") else { return false }
    let word = file[afterModifiers(from: index)].word
    return Self.typeKeywords.contains(word) || Self.memberKeywords.contains(word) || Self.otherKeywords.contains(word)
      || token.isSymbol("#") && file[index + 1].word == "Preview"
  }

  private mutating func add(_ tokens: Range<Int>, modifiers: Range<Int>, in scope: Scope) {
    let start = tokens.lowerBound
    let keyword = file[start].word
    // The heading ends at the body, or at a first value.
    var end = start
    while end < tokens.upperBound, !file[end].isSymbol("{"), !file[end].isSymbol("=") || keyword == "func" {
      end = file.skip(end)
    }
    if Self.typeKeywords.contains(keyword) { return addType(heading: start..<min(end, tokens.upperBound)) }
    var declaration: Declaration
    switch keyword {
    case "typealias", "associatedtype":
      return found.types.append(TypeDeclaration(.alias, name: file.text(at: start + 1)))
    case "func", "init", "deinit", "subscript": declaration = function(tokens, headingEnd: end)
    case "var", "let": declaration = property(tokens, headingEnd: end)
    case _ where scope.owner == nil && keyword != "#" && keyword != ";" && keyword != "import" && tokens.count > 2:
      declaration = Declaration(.topLevel, name: "top-level code", tokens: tokens, nameToken: start)
    default: return
    }
    let words = modifiers.filter { file[$0].kind == .word && !file[$0 + 1].isSymbol("(") || file[$0 - 1].isSymbol("@") }
    declaration.owner = scope.owner
    declaration.modifiers = words.map(file.text)
    declaration.isPrivate = words.contains { file[$0].word == "private" || file[$0].word == "fileprivate" }
    declaration.isStatic = words.contains { file[$0].word == "static" || file[$0].word == "class" }
    declaration.isEager =
      declaration.kind == .stored && scope.owner != nil && !declaration.isStatic
      && !declaration.modifiers.contains("lazy")
    if declaration.modifiers.contains("objc"), let label = declaration.parameters.first?.label {
      let rest = label.prefix(1).uppercased() + label.dropFirst()
      declaration.aliases = [declaration.name + "With" + rest, declaration.name + rest]
    }
    found.declarations.append(declaration)
    if declaration.runsWhenNamed { addSetters(of: declaration) }
  }

  private mutating func addType(heading: Range<Int>) {
    let keyword = file[heading.lowerBound].word
    let brace = heading.upperBound
    guard file[brace].isSymbol("{"), brace < file.partner(of: brace) else { return }
    let end = heading.first { file[$0].word == "where" } ?? brace
    let head = (heading.lowerBound + 1..<end).prefix { !file[$0].isSymbol("<") && !file[$0].isSymbol(":") }
    let name = file.text(at: head.last { file[$0].kind == .word } ?? heading.lowerBound + 1)
    let inherited = (head.upperBound..<end).filter(file.isCapitalized).map(file.text)
    let kind: TypeDeclaration.Kind = keyword == "enum" ? .enumeration : keyword == "extension" ? .extension : .concrete
    found.types.append(TypeDeclaration(kind, name: name, inherited: inherited))
    if keyword != "protocol" { waiting.append(Scope(tokens: brace + 1..<file.partner(of: brace), owner: name)) }
  }

  private func function(_ tokens: Range<Int>, headingEnd: Int) -> Declaration {
    let start = tokens.lowerBound
    let name = file[start].word == "func" ? start + 1 : start
    var declaration = Declaration(
      file[start].word == "init" ? .initializer : .function, name: file.text(at: name), tokens: tokens, nameToken: name)
    let heading = start..<min(headingEnd, tokens.upperBound)
    guard let open = heading.first(where: { file[$0].isSymbol("(") }) else { return declaration }
    // A comma in a generic type's brackets splits a parameter, and the rest of it has no colon of its own.
    for part in file.arguments(from: open) where !part.isEmpty {
      guard part.prefix(4).contains(where: { file[$0].isSymbol(":") }) else { continue }
      let label = file[part.lowerBound].isSymbol("@") ? part.lowerBound + 2 : part.lowerBound
      let isOptional = part.contains { file[$0].isSymbol("=") } || file[part.upperBound - 1].isSymbol(".")
      declaration.parameters.append(
        .init(label: file[label].word == "_" ? nil : file.text(at: label), isOptional: isOptional))
    }
    let arrows = heading.filter { file[$0].isSymbol("-") && file[$0 + 1].isSymbol(">") }
    declaration.type = arrows.first { $0 > file.partner(of: open) }.flatMap { file.swiftType(at: $0 + 2) }
    declaration.givesValue = declaration.kind == .initializer || !arrows.isEmpty
    return declaration
  }

  private func property(_ tokens: Range<Int>, headingEnd: Int) -> Declaration {
    let name = tokens.lowerBound + 1
    let isComputed =
      headingEnd < tokens.upperBound && file[headingEnd].isSymbol("{")
      && !["didSet", "willSet"].contains(file[headingEnd + 1].word)
    var declaration = Declaration(
      isComputed ? .computed : .stored, name: file.text(at: name), tokens: tokens, nameToken: name)
    declaration.type = file.swiftType(ofNameAt: name)
    return declaration
  }

  /// Each of a property's `set`, `willSet` and `didSet` is a declaration inside it.
  private mutating func addSetters(of property: Declaration) {
    guard file[property.tokens.upperBound - 1].isSymbol("}") else { return }
    var index = file.partner(of: property.tokens.upperBound - 1) + 1
    while property.tokens.contains(index) {
      let brace = file[index + 1].isSymbol("(") ? file.skip(index + 1) : index + 1
      if ["set", "willSet", "didSet"].contains(file[index].word), !file[index - 1].isSymbol("."),
        file[brace].isSymbol("{")
      {
        let tokens = (index..<file.skip(brace)).clamped(to: property.tokens)
        var setter = Declaration(.setter, name: property.name, tokens: tokens, nameToken: index)
        setter.owner = property.owner
        setter.isPrivate = property.isPrivate
        setter.isStatic = property.isStatic
        setter.givesValue = false
        found.declarations.append(setter)
      }
      index = file.skip(index)
    }
  }
}
