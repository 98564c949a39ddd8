import LintSupport
import LintSyntax

extension DartParser {
  private static let modifiers: [Word] = [
    "abstract", "base", "sealed", "interface", "final", "const", "var", "late", "static", "external", "factory",
    "covariant",
  ]

  func readMember() {
    var modifiers = Set(skipAnnotations())
    if owner == nil, ["import", "export", "part", "library", "typedef"].contains(token().word) { return directive() }
    while Self.modifiers.contains(token().word), !seesAssignment(1), !sees(";", 1) { modifiers.insert(takeName()) }
    if token().word == "mixin", token(1).word == "class" { cursor += 1 }
    if owner == nil, ["class", "mixin", "enum", "extension"].contains(token().word) { return type() }
    let isAccessor = { (self.token().word == "get" || self.token().word == "set") && self.isWord(1) }
    let type = isAccessor() ? nil : takeTypeBeforeName()
    if isAccessor() {
      return function(takeName() == "get" ? .computed : .setter, giving: type, modifiers: modifiers)
    }
    if token().word == "operator", !sees("(", 1) {
      while !isAtEnd, !sees("(", 1) { cursor += 1 }
      return function(.function, giving: type, modifiers: ["override"])
    }
    if text() == owner, sees(".", 1) {
      cursor += 2
      return function(.function, giving: owner, modifiers: modifiers.union(["static"]))
    }
    guard !sees("(", afterAngles(1) ?? 1) else {
      return function(text() == owner ? .initializer : .function, giving: type, modifiers: modifiers)
    }
    fields(of: type) { field, value in
      describe(&field, modifiers: modifiers)
      field.isEager = owner != nil && modifiers.isDisjoint(with: ["static", "late"]) && value?.makesCall == true
    }
  }

  private func describe(_ declaration: inout Declaration, modifiers: Set<String>) {
    declaration.modifiers = Array(modifiers)
    declaration.isStatic = modifiers.contains("static")
    declaration.isPrivate = declaration.name.hasPrefix("_") && !hasParts
    // Any annotation may have a generator or the framework call it.
    declaration.needsCaller = declaration.kind == .function && modifiers.isSubset(of: ["static"])
  }

  private func directive() {
    hasParts = hasParts || token().word == "part"
    while !isAtEnd, !take(";") {
      if token().word == "as" { prefixes.insert(token(1).word) }
      skip()
    }
  }

  private func type() {
    let keyword = token().word
    cursor += 1
    if keyword == "extension", take(word: "type") { take(word: "const") }
    let name = token().word == "on" ? "" : takeName()
    let inherited = inheritedNames()
    if keyword == "extension" { return members(of: TypeDeclaration(.extension, name: inherited.first ?? name)) }
    guard keyword == "enum", sees("{") else {
      return members(of: TypeDeclaration(.concrete, name: name, inherited: inherited))
    }
    outline.types.append(TypeDeclaration(.enumeration, name: name, inherited: inherited))
    owner = name
    inGroup {
      while !isAtEnd, !take(";") { skip() }
      members()
    }
    owner = nil
  }

  private func function(_ kind: Declaration.Kind, giving type: String?, modifiers: Set<String>) {
    let place = offset
    let name = kind == .initializer ? "init" : text()
    cursor += 1
    skipAngles()
    var body = Body(parameters: sees("(") ? parameters() : [], statements: [])
    if take(":") { body.statements = initializers() }
    if seesAssignment() { while !isAtEnd, !sees(";") { skip() } }
    let isAbstract = sees(";") && body.statements.isEmpty
    if !sees(";") { body.statements += rest(ofFunction: false) }
    take(";")
    if isAbstract, kind != .initializer, !modifiers.contains("static") {
      var requirement = TypeDeclaration(.extension, name: owner ?? "")
      requirement.requirements = [name]
      return outline.types.append(requirement)
    }
    var function = declaration(kind, name, at: place, body: body)
    function.type = type
    describe(&function, modifiers: modifiers)
    outline.declarations.append(function)
  }

  /// `: name = value, super(…)`, up to the body.
  private func initializers() -> [Statement] {
    var statements: [Statement] = []
    repeat {
      guard token().word == "assert" else {
        statements.append(.expression(initializer()))
        continue
      }
      cursor += after(1)
    } while take(",")
    return statements
  }

  private func initializer() -> Expression {
    guard isWord(), seesAssignment(1) else { return expression() }
    let place = Expression(chain: ["self", text()], at: offset)
    cursor += 2
    return Expression(.binary("=", place, expression()), at: Expression.nowhere)
  }
}
