import LintSupport
import LintSyntax

extension ScriptParser {
  func scriptStatement() -> [Statement]? {
    let isDecorated = skipDecorators()
    guard isWord() else { return nil }
    if skipsTypeDeclaration() { return [] }
    if token().word == "abstract", token(1).word == "class" { cursor += 1 }
    switch token().word {
    case "import" where !sees("(", 1) && !sees(".", 1): return importStatement()
    case "export": return exportStatement(isDecorated: isDecorated)
    case "class":
      cursor += 1
      _ = classBody(isDecorated: isDecorated)
      return []
    case "namespace" where sees("{", 2), "module" where isWord(1) && sees("{", 2):
      cursor += 2
      return inGroup(statements)
    case "const", "let", "var": return isWord(1) || token(1).opensGroup ? variables() : nil
    default:
      let keyword = token().word == "async" ? 1 : 0
      guard token(keyword).word == "function", case let name = keyword + (sees("*", keyword + 1) ? 2 : 1), isWord(name)
      else { return nil }
      let spelling = text(name)
      nameOffsets[Word(spelling)] = token(name).offset
      return [.bind([spelling], type: Self.hoistedType, function())]
    }
  }

  /// What stands for the type of a function's declaration, which can be called before it.
  private static let hoistedType = "function"

  static func hoisted(_ body: [Statement]) -> [Statement] {
    if body.count == 1, case .return(let task?) = body[0], case .task(let inner) = task.kind {
      return [.return(Expression(.task(hoisted(inner)), at: task.offset))]
    }
    let isHoisted = { (statement: Statement) in if case .bind(_, hoistedType, _) = statement { true } else { false } }
    return body.contains(where: isHoisted) ? body.filter(isHoisted) + body.filter { !isHoisted($0) } : body
  }

  private func variables() -> [Statement] {
    var statements: [Statement] = []
    cursor += 1
    repeat {
      let place = offset
      let name = isWord() ? takeName() : temporaryName()
      nameOffsets[Word(name)] = place
      let parts = token().opensGroup && !token().startsLine ? bindings(from: name) : []
      take("!")
      let type = take(":") ? typeName() : nil
      statements += [.bind([name], type: type, take("=") ? expression() : nil)] + parts
    } while take(",")
    return finish(statements)
  }

  /// Binds each name of the pattern that opens here to its member of a variable. An array's members are numbers.
  func bindings(from source: String) -> [Statement] {
    let isArray = sees("[")
    var statements: [Statement] = []
    var index = 0
    inGroup {
      each {
        if take(",") {
          index += 1
          return
        }
        let isRest = take("...")
        let key = isArray ? String(index) : text()
        let place = offset
        if !isArray, sees(":", after(0)) { cursor += after(0) + 1 }
        let name = isWord() ? takeName() : temporaryName()
        nameOffsets[Word(name)] = place
        let whole = Expression(.name(source), at: Expression.nowhere)
        statements.append(
          .bind([name], type: nil, isRest ? nothing([whole]) : Expression(.member(whole, key), at: place)))
        if token().opensGroup { statements += bindings(from: name) }
        if take("=") { statements.append(.expression(expression())) }
      }
    }
    return statements
  }

  /// Each name of `a, * as b, { c as d }`, with what it is called at its source. Nil stands for the whole module.
  private func specifiers() -> [(source: String?, name: String, offset: Int)] {
    var found: [(source: String?, name: String, offset: Int)] = []
    repeat {
      if take("*") {
        found.append((nil, take(word: "as") ? takeName() : "", token(-1).offset))
      } else if sees("{") {
        found += items {
          if isWord(1), token(1).word != "as" { cursor += 1 }
          let place = offset
          let source = text()
          cursor += 1
          return (source, take(word: "as") ? takeName() : source, place)
        }
      } else if isWord() {
        found.append(("default", text(), offset))
        cursor += 1
      }
    } while take(",")
    return found
  }

  private func takeModule() -> String? {
    take(word: "from")
    guard token().kind == .text else { return nil }
    let module = text().asModule
    cursor += 1
    if ["with", "assert"].contains(token().word), sees("{", 1) { cursor += after(1) }
    return module
  }

  private func importStatement() -> [Statement] {
    cursor += 1
    if token().word == "type", token(1).word != "from" { cursor += 1 }
    let names = specifiers()
    if take("=") { return finish([.bind(names.map(\.name), type: nil, expression())]) }
    guard let module = takeModule() else { return [] }
    outline.isModule = outline.isModule || !names.isEmpty
    for (source, name, _) in names { imports[name] = [module] + (source.map { [$0] } ?? []) }
    return finish([])
  }

  private func exportStatement(isDecorated: Bool) -> [Statement] {
    outline.isModule = true
    cursor += 1
    nameOffsets["default"] = offset
    if take(word: "default") || take("=") {
      if skipsTypeDeclaration() { return [] }
      if token().word == "abstract" { cursor += 1 }
      let keyword = token().word == "async" ? 1 : 0
      let isNamed =
        ["function", "class"].contains(token(keyword).word) && isWord(keyword + 1)
        && token(keyword + 1).word != "extends"
      guard isNamed else { return finish([.bind(["default"], type: nil, expression())]) }
      let name = Expression(.name(text(keyword + 1)), at: token(keyword).offset)
      return statement() + [.bind(["default"], type: nil, name)]
    }
    if token().word == "type", sees("{", 1) || sees("*", 1) { cursor += 1 }
    guard sees("{") || sees("*") else {
      return take(word: "class") ? [.expression(classBody(isDecorated: isDecorated))] : statement()
    }
    let names = specifiers()
    let module = token().word == "from" ? takeModule() : nil
    let renamed = names.filter {
      !$0.name.isEmpty && (module != nil || $0.source != $0.name || imports[$0.name] != nil)
    }
    return finish(
      renamed.map { source, name, place in
        nameOffsets[Word(name)] = place
        let chain =
          module.map { [$0] + (source.map { [$0] } ?? []) } ?? source.flatMap { imports[$0] } ?? [source ?? ""]
        return .bind([name], type: ScriptModule.exportedType, Expression(chain: chain, at: place))
      })
  }

  /// From its name on. Gives that name.
  func classBody(isDecorated: Bool = false) -> Expression {
    let name = isWord() && token().word != "extends" ? takeName() : "default"
    var inherited: [String] = []
    while !isAtEnd, !sees("{") {
      if isWord(), !sees(".", 1), text().isCapitalized { inherited.append(text()) }
      cursor += afterAngles(0) ?? after(0)
    }
    let first = outline.declarations.count
    members(of: TypeDeclaration(.concrete, name: name, inherited: inherited))
    for index in outline.declarations.indices.dropFirst(first) where outline.declarations[index].kind == .function {
      outline.declarations[index].needsCaller =
        inherited.isEmpty && !isDecorated && outline.declarations[index].modifiers.isEmpty
    }
    return Expression(.name(name), at: Expression.nowhere)
  }

  func classMember() {
    let isDecorated = skipDecorators()
    var modifiers: Set<String> = []
    while isWord(), isWord(1) && !token(1).startsLine || sees("*", 1) || sees("[", 1) { modifiers.insert(takeName()) }
    take("*")
    let place = offset
    let name = text()
    skip()
    _ = take("?") || take("!")
    var type: String?
    var value: Expression?
    let isMethod = sees("(") || sees("<")
    if isMethod {
      value = rest(ofFunctionAt: place, isAsync: modifiers.contains("async"))
    } else if sees("{") {
      skip()
    } else {
      type = take(":") ? typeName() : nil
      value = take("=") ? expression() : nil
    }
    var member = declare(name == "constructor" ? "init" : name, at: place, as: value)
    if isMethod, name == "constructor" || !modifiers.isDisjoint(with: ["get", "set"]), let body = member.body {
      member = declaration(
        modifiers.contains("get") ? .computed : modifiers.contains("set") ? .setter : .initializer, member.name,
        at: place, body: body)
    }
    member.type = type
    member.isStatic = modifiers.contains("static")
    if isDecorated { member.modifiers = ["decorated"] }
    outline.declarations.append(member)
  }

  /// A function if the value is one, and else a property.
  func declare(_ name: String, at place: Int, as value: Expression?) -> Declaration {
    if case .closure(let names, let statements)? = value?.kind {
      let parameters = names.map { Body.Parameter(label: nil, name: $0, type: nil) }
      return declaration(.function, name, at: place, body: Body(parameters: parameters, statements: statements))
    }
    var property = declaration(.stored, name, at: place, body: Body(statements: value.map { [.return($0)] } ?? []))
    property.isEager = value?.makesCall == true
    property.isAlias = value?.reference != nil && !property.isEager
    return property
  }
}
