import LintSupport
import LintSyntax

extension KotlinParser {
  private static let keywords: [Word] = ["fun", "val", "var", "class", "object", "interface", "init", "constructor"]

  func readMember() {
    skipAnnotations()
    var modifiers: Set<String> = []
    while isWord(), !Self.keywords.contains(token().word) || token().word == "fun" && token(1).word == "interface" {
      if ["import", "package", "typealias"].contains(token().word) {
        repeat { skip() } while !token().startsLine
        return
      }
      modifiers.insert(takeName())
    }
    let place = offset
    switch takeName() {
    case "fun":
      let (name, place, body) = function()
      if !body.statements.isEmpty { add(declaration(.function, name, at: place, body: body), modifiers) }
    case "init": add(declaration(.initializer, "init", at: place, body: Body(statements: statement())), modifiers)
    case "constructor": add(declaration(.initializer, "init", at: place, body: function().body), modifiers)
    case "val", "var": property(modifiers: modifiers)
    case "class", "object", "interface":
      let name = takeName()
      skipAngles()
      skipToPrimaryConstructor()
      let defaults = sees("(") ? parameters().compactMap(\.defaultValue) : []
      if !defaults.isEmpty {
        add(declaration(.topLevel, name, at: place, body: Body(statements: defaults.map { .expression($0) })), [])
      }
      let kind: TypeDeclaration.Kind = modifiers.contains("enum") ? .enumeration : .concrete
      members(
        of: TypeDeclaration(kind, name: modifiers.contains("companion") ? owner ?? name : name, inherited: supertypes())
      )
    // The cases of an enumeration.
    default: if !isAtEnd { skip() }
    }
  }

  /// Its annotations, visibility and keyword may stand on lines of their own.
  private func skipToPrimaryConstructor() {
    let start = cursor
    repeat {
      skipAnnotations()
    } while ["public", "internal", "protected", "private", "actual"].contains { take(word: $0) }
    if !take(word: "constructor") { cursor = start }
  }

  private func add(_ declaration: Declaration, _ modifiers: Set<String>) {
    var declaration = declaration
    declaration.modifiers = Array(modifiers)
    declaration.isPrivate = modifiers.contains("private")
    outline.declarations.append(declaration)
  }

  func skipAnnotations() {
    while sees("@"), isWord(1) {
      repeat { cursor += 2 } while (sees(".") || sees(":")) && isWord(1)
      if sees("("), token().offset == token(-1).end { skip() }
    }
  }

  /// Gives its name, if it is a plain one.
  func takeType() -> String? {
    skipAnnotations()
    take(word: "suspend")
    var name: String?
    repeat {
      name = isWord() ? text() : nil
      if isWord() || sees("(") { skip() }
      skipAngles()
      if !sees("?:") { take("?") }
    } while take(".") || sees(")", -1) && take("->")
    return name == "Boolean" ? "Bool" : name
  }

  func supertypes() -> [String] {
    var names: [String] = []
    while !isAtEnd, !sees("{"), !token().startsLine || sees(":") || sees(":", -1) || sees(",", -1) {
      if isWord(), sees(":", -1) || sees(",", -1) { names.append(text()) }
      cursor += afterAngles(0) ?? after(0)
    }
    return names
  }

  func parameters() -> [Body.Parameter] {
    items {
      skipAnnotations()
      while isWord(1) { cursor += 1 }
      let name = takeName()
      let type = take(":") ? takeType() : nil
      return Body.Parameter(label: nil, name: name, type: type, defaultValue: take("=") ? expression() : nil)
    }
  }

  /// Passes over the type that it extends.
  private func name() -> (name: String, offset: Int) {
    skipAngles()
    while case let dot = afterAngles(1) ?? 1, isWord(), sees(".", dot) || sees("?.", dot) {
      cursor += dot + (sees(".", dot) ? 1 : 2)
    }
    let place = offset
    return (takeName(), place)
  }

  func function() -> (name: String, offset: Int, body: Body) {
    let (name, place) = name()
    var body = Body(parameters: sees("(") ? parameters() : [], statements: [])
    if take(":") { _ = takeType() }
    if sees("(") { body.statements = items(argument).map { .expression($0.value) } }
    body.statements += take("=") ? [.return(expression())] : sees("{") ? statement() : []
    return (name, place, body)
  }

  private func property(modifiers: Set<String>) {
    let (name, place) = name()
    let type = take(":") ? takeType() : nil
    let value = take("=") || take(word: "by") ? expression() : nil
    var property = declaration(.stored, name, at: place, body: Body(statements: value.map { [.return($0)] } ?? []))
    property.isEager = value?.makesCall == true
    while case let ahead = token().word == "private" ? 1 : 0, ["get", "set"].contains(token(ahead).word) {
      cursor += ahead
      let (keyword, place, body) = function()
      let accessor = declaration(keyword == "get" ? .computed : .setter, name, at: place, body: body)
      if keyword == "get" { property = accessor } else if !body.statements.isEmpty { add(accessor, modifiers) }
    }
    property.type = type
    add(property, modifiers)
  }
}
