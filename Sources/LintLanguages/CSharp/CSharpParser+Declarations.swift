import LintSupport
import LintSyntax

extension CSharpParser {
  private static let modifiers: [Word] = [
    "public", "private", "protected", "internal", "static", "abstract", "sealed", "partial", "virtual", "override",
    "async",
    "readonly", "const", "extern", "unsafe", "new", "volatile", "event", "required", "implicit", "explicit", "ref",
    "file",
  ]

  func readMember() {
    var modifiers = Set(skipAnnotations())
    guard !isAtEnd else { return }
    while Self.modifiers.contains(token().word) { modifiers.insert(takeName()) }
    if ["using", "global", "delegate"].contains(token().word) {
      while !isAtEnd, !take(";") { skip() }
    } else if take(word: "namespace") {
      _ = inheritedNames()
      if sees("{") { inGroup(members) }
    } else if ["class", "struct", "interface", "record", "enum"].contains(token().word) {
      type()
    } else {
      take("~")
      member(giving: token().word == "operator" ? nil : takeTypeBeforeName(), modifiers: modifiers)
    }
  }

  private func type() {
    let isEnumeration = takeName() == "enum"
    _ = take(word: "class") || take(word: "struct")
    let type = TypeDeclaration(isEnumeration ? .enumeration : .concrete, name: takeName(), inherited: inheritedNames())
    guard isEnumeration else { return members(of: type) }
    outline.types.append(type)
    skip()
  }

  private func member(giving type: String?, modifiers: Set<String>) {
    // The interface that it implements, or the symbol of an operator.
    while case let dot = afterAngles(1) ?? 1, isWord(), sees(".", dot) { cursor += dot + 1 }
    if token().word == "operator" { while !isAtEnd, !sees("(", 1) { cursor += 1 } }
    let describe = { (declaration: inout Declaration) in
      declaration.modifiers = Array(modifiers)
      declaration.isStatic = !modifiers.isDisjoint(with: ["static", "const"])
      declaration.type = type
    }
    let place = offset
    var name = text()
    if sees("(", afterAngles(1) ?? 1) {
      let isInitializer = name == owner
      if isInitializer { name = "init" }
      cursor += afterAngles(1) ?? 1
      var body = Body(parameters: parameters(), statements: [])
      while !isAtEnd, !sees("{"), !sees("=>"), !sees(";") {
        if sees("(") { body.statements += items(argument).map { .expression($0.value) } } else { cursor += 1 }
      }
      guard !take(";") else { return }
      body.statements += functionBody(isAsync: modifiers.contains("async"))
      var function = declaration(isInitializer ? .initializer : .function, name, at: place, body: body)
      describe(&function)
      outline.declarations.append(function)
    } else if case let next = sees("[", 1) ? after(1) : 1, sees("{", next) || sees("=>", next) {
      cursor += next
      for var accessor in property(name, at: place, isBoolean: type == "Bool") {
        describe(&accessor)
        outline.declarations.append(accessor)
      }
    } else {
      fields(of: type) { field, value in
        describe(&field)
        field.isEager = value?.makesCall == true
        // Unity's editor may give a field that it shows another value.
        let isShown = !modifiers.isDisjoint(with: ["public", "SerializeField"]) && !field.isStatic
        if value == nil, type == "Bool" { field.body = Body(statements: [.return(isShown ? nothing() : Self.no)]) }
      }
    }
  }

  private static var no: Expression { Expression(.boolean(false), at: Expression.nowhere) }

  private func property(_ name: String, at place: Int, isBoolean: Bool) -> [Declaration] {
    guard sees("{") else {
      return [declaration(.computed, name, at: place, body: Body(statements: functionBody(isAsync: false)))]
    }
    var accessors: [Declaration] = []
    inGroup {
      each {
        skipAnnotations()
        while isWord(1) { cursor += 1 }
        let keyword = offset
        let isGetter = takeName() == "get"
        guard sees("{") || sees("=>") else {
          cursor += 1
          return
        }
        let parameters = isGetter ? [] : [Body.Parameter(label: nil, name: "value", type: nil)]
        let body = Body(parameters: parameters, statements: functionBody(isAsync: false))
        accessors.append(declaration(isGetter ? .computed : .setter, name, at: keyword, body: body))
        take(";")
      }
    }
    guard accessors.isEmpty else { return accessors }
    let value = take("=") ? expression() : isBoolean ? Self.no : nil
    return [declaration(.stored, name, at: place, body: Body(statements: value.map { [.return($0)] } ?? []))]
  }
}
