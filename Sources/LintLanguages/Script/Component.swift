import LintSupport
import LintSyntax

/// A React component or hook, read as a type: its state is its properties, and its inner functions are its methods.
struct Component {
  private let parser: ScriptParser
  private let name: String
  private var renamer: Renamer
  private var members: [(name: String, offset: Int, value: Expression?, isState: Bool)] = []
  /// The values that patterns take apart.
  private var unpacked: [String: Expression] = [:]

  static func isHook(_ name: String) -> Bool { name.hasPrefix("use") && name.dropFirst(3).first?.isUppercase == true }

  static func isOne(named name: String) -> Bool { name == "default" || name.isCapitalized || isHook(name) }

  /// The function, followed by its members.
  static func declarations(of function: Declaration, as type: String, renamer: Renamer, parser: ScriptParser)
    -> [Declaration]
  {
    var component = Component(parser: parser, name: type, renamer: renamer)
    return component.read(function)
  }

  private mutating func read(_ function: Declaration) -> [Declaration] {
    guard let body = function.body else { return [function] }
    let parameters = body.parameters.map(\.name)
    let kept = body.statements.compactMap { take($0) }
    var whole = function
    whole.body?.statements = renamer.rename(kept, parameters: parameters)
    whole.type = name
    whole.selfType = name
    whole.isView = !Self.isHook(function.name) && kept.last?.givesElement == true
    if whole.isView, parser.namesChildren {
      kept.forEachExpression { if $0.lastName == "children" { whole.isView = false } }
    }
    // Its own body has its plain locals. Its methods see them as properties.
    for case .bind(let names, _, let value?) in kept {
      guard let local = names.first, !local.isTemporary, !value.chain.contains(where: \.isTemporary) else { continue }
      add(local, value: value.makesCall ? nil : value, at: value.offset)
    }
    if case .return(let result?)? = kept.last, case .dictionary(let pairs) = result.kind {
      for (key, value) in pairs where key.offset != Expression.nowhere && !value.makesCall && value.statements.isEmpty {
        if case .text(let key) = key.kind, renamer.meanings[Word(key)] == nil {
          members.append((key, value.offset, value, false))
        }
      }
    }
    let outer = parser.owner
    parser.owner = name
    defer { parser.owner = outer }
    return [whole] + members.compactMap { declaration(of: $0, in: function, kept: kept) }
  }

  private func declaration(
    of member: (name: String, offset: Int, value: Expression?, isState: Bool), in function: Declaration,
    kept: [Statement]
  ) -> Declaration? {
    let place = member.offset == Expression.nowhere ? parser.file[function.nameToken].offset : member.offset
    var declaration = parser.declare(member.name, at: place, as: member.value.map { renamer.rename($0) })
    declaration.needsCaller = declaration.kind == .function
    guard !member.isState, declaration.kind == .stored, let body = declaration.body else { return declaration }
    guard member.value == nil else {
      declaration = parser.declaration(.computed, member.name, at: place, body: body)
      declaration.isAlias = true
      return declaration
    }
    declaration.body = Body(statements: [.return(parser.nothing())])
    for case .bind([member.name], _, let value?) in kept { declaration.source = renamer.rename(value).chain }
    return declaration
  }

  private mutating func add(_ name: String, value: Expression?, at offset: Int, isState: Bool = false) {
    members.append((name, offset, value, isState))
    renamer.meanings[Word(name)] = .chain(["self", name])
  }

  /// Gives what is left of a statement in the body.
  private mutating func take(_ statement: Statement) -> Statement? {
    guard case .bind(let names, _, var value?) = statement, let local = names.first else { return statement }
    if case .call(_, let arguments) = value.kind, value.lastName == "useCallback", let first = arguments.first {
      value = first.value
    }
    if value.isClosure {
      add(local, value: value, at: value.offset)
      renamer.members.insert(local)
      return nil
    }
    if case .call(_, let arguments) = value.kind, value.lastName == "useRef" {
      members.append((local, value.offset, arguments.first?.value, true))
      renamer.meanings[Word(local)] = .box(["self", local])
      return nil
    }
    if local.isTemporary, Self.isHook(value.lastName ?? "") {
      unpacked[local] = value
      return value.lastName == "useState" ? nil : .expression(value)
    }
    guard case .member(let base?, let key) = value.kind, let source = unpacked[base.lastName ?? ""] else {
      return statement
    }
    if source.lastName != "useState" {
      renamer.meanings[Word(local)] = .chain(renamer.rename(source).chain + [key])
      renamer.members.insert(local)
    } else if key == "0" {
      add(local, value: source.children.dropFirst().first.map(Self.initial), at: value.offset, isState: true)
      unpacked[base.lastName ?? ""] = Expression(
        .member(Expression(.name(local), at: Expression.nowhere), "useState"), at: Expression.nowhere)
    } else {
      renamer.meanings[Word(local)] = .setter(["self", source.names[0] == "useState" ? local : source.names[0]])
    }
    return nil
  }

  /// A function gives the first value.
  private static func initial(_ value: Expression) -> Expression {
    if value.isClosure { Expression(.call(value, []), at: Expression.nowhere) } else { value }
  }
}

extension Statement {
  fileprivate var givesElement: Bool {
    guard case .return(let result?) = self else { return false }
    if case .dictionary = result.kind { return false }
    if case .call(_, let arguments) = result.kind, case .properties? = arguments.first?.value.kind { return true }
    var hasElement = false
    result.walk { if case .properties = $0.kind { hasElement = true } }
    return hasElement
  }
}
