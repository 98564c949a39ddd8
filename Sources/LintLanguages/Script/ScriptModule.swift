import LintSupport
import LintSyntax

/// Sorts the statements of a file into declarations and the code that runs when it is imported.
struct ScriptModule {
  /// What stands for the type of a name that is only passed on to other files.
  static let exportedType = "export"

  let parser: ScriptParser

  func outline(of statements: [Statement]) -> Outline {
    let body = statements.flatMap(commonJSExports)
    let renamer = renamer(for: body)
    var outline = parser.outline
    outline.isModule =
      outline.isModule || !renamer.meanings.isEmpty
      || Language.isPage(parser.file.path) && !parser.file.path.hasSuffix(".html")
    outline.declarations = outline.declarations.map { rename($0, by: renamer) }
    var loose: [Statement] = []
    for statement in body {
      guard case .bind(let names, let type, let value) = statement, let name = names.first else {
        loose.append(statement)
        continue
      }
      guard renamer.meanings[Word(name)] == nil || type == Self.exportedType else { continue }
      // What follows an `await` in the file runs after it.
      var isAwaited = name.isTemporary || value?.chain.first?.isTemporary == true
      if case .awaited? = value?.kind { isAwaited = true }
      loose += isAwaited ? [statement] : declare(name, as: value, type: type, by: renamer, in: &outline)
    }
    loose += markupUses(of: outline, renamer: renamer)
    guard !loose.isEmpty else { return outline }
    outline.declarations.append(
      parser.declaration(
        .topLevel, Paths.name(of: parser.file.path), at: 0, body: Body(statements: renamer.rename(loose))))
    return outline
  }

  /// `exports.a = b` and `module.exports = …`.
  private func commonJSExports(_ statement: Statement) -> [Statement] {
    guard case .expression(let whole) = statement, case .binary("=", let place, let value) = whole.kind,
      case let names = place.names.drop(while: { $0 == "module" }), names.first == "exports", names.count <= 2
    else { return [statement] }
    let name = names.dropFirst().first ?? "default"
    parser.nameOffsets[Word(name)] = parser.nameOffsets[Word(name)] ?? place.offset
    return value.names == [name] ? [] : [.bind([name], type: nil, value)]
  }

  /// A variable that is given a module anywhere in the file stands for it.
  private func renamer(for body: [Statement]) -> Renamer {
    var renamer = Renamer(meanings: [:])
    for (name, chain) in parser.imports { renamer.meanings[Word(name)] = .chain(chain) }
    var globals: Set<String> = []
    for case .bind(let names, let type, let value) in body where type != Self.exportedType {
      globals.formUnion(names)
      if let chain = value.flatMap(renamer.moduleChain), let name = names.first {
        renamer.meanings[Word(name)] = .chain(chain)
      }
    }
    guard loadsModules else { return renamer }
    var locals = renamer
    (body + parser.outline.declarations.flatMap { $0.body?.statements ?? [] }).forEachStatement(deep: true) {
      statement in
      if case .bind(let names, _, let value?) = statement, let chain = locals.moduleChain(of: value),
        let name = names.first
      {
        locals.meanings[Word(name)] = .chain(chain)
      }
      guard case .expression(let whole) = statement, case .binary("=", let place, let value) = whole.kind,
        case .name(let name) = place.kind, globals.contains(name),
        let chain = locals.moduleChain(of: locals.rename(value))
      else { return }
      renamer.meanings[Word(name)] = .chain(chain)
    }
    return renamer
  }

  private var loadsModules: Bool {
    let file = parser.file
    return file.tokens.indices.contains {
      file[$0].word == "require" || file[$0].word == "import" && file[$0 + 1].isSymbol("(")
    }
  }

  private func rename(_ declaration: Declaration, by renamer: Renamer) -> Declaration {
    guard let body = declaration.body else { return declaration }
    var renamed = declaration
    renamed.body?.statements = renamer.rename(body.statements, parameters: body.parameters.map(\.name))
    if !declaration.source.isEmpty, case .return(let value?)? = renamed.body?.statements.first {
      renamed.source = value.chain
    }
    // A function may give a module that it loads.
    guard declaration.kind == .function else { return renamed }
    renamed.body?.statements.forEachOfFunction { statement in
      guard case .return(let value?) = statement, value.chain.first?.module != nil,
        !value.makesCall
      else { return }
      renamed.source = value.chain
    }
    return renamed
  }

  /// Gives the calls round the value, which run when the file is imported.
  private func declare(
    _ name: String, as given: Expression?, type: String?, by renamer: Renamer, in outline: inout Outline
  ) -> [Statement] {
    var wrappers: [Statement] = []
    var value = given
    // `memo(…)` and the like give a component that runs the one which they wrap.
    while Component.isOne(named: name), !Component.isHook(name), case .call(let wrapper, let arguments)? = value?.kind,
      let first = arguments.first?.value,
      Self.isComponent(first), name == "default" || name != name.uppercased()
    {
      wrappers.append(.expression(Expression(.call(wrapper, Array(arguments.dropFirst())), at: wrapper.offset)))
      value = first
    }
    let place = parser.nameOffsets[Word(name)] ?? value?.offset ?? 0
    var (object, rest) = value.map(Self.objectWithMethods) ?? ([], nil)
    if case .closure? = value?.kind { object = [] }
    if object.isEmpty { rest = value }
    var declaration = parser.declare(name, at: place, as: rest)
    declaration.type = type?.isCapitalized == true ? type : resultClass(of: value)
    declaration.needsCaller = declaration.kind == .function && !Component.isOne(named: name) && outline.isModule
    let typeName = name == "default" ? parser.file.path : name
    if declaration.kind == .function, Component.isOne(named: name) {
      outline.types.append(TypeDeclaration(.open, name: typeName))
      outline.declarations += Component.declarations(of: declaration, as: typeName, renamer: renamer, parser: parser)
      return wrappers
    }
    if !object.isEmpty {
      declaration.type = typeName
      outline.types.append(TypeDeclaration(.concrete, name: typeName))
      parser.owner = typeName
      outline.declarations += object.map { rename(parser.declare($0.name, at: $0.offset, as: $0.value), by: renamer) }
      parser.owner = nil
    }
    outline.declarations.append(rename(declaration, by: renamer))
    return wrappers
  }

  /// Only a class of this file counts, since any object may stand for an interface.
  private func resultClass(of function: Expression?) -> String? {
    guard case .closure? = function?.kind, let name = function.flatMap({ parser.resultTypes[$0.offset] }) else {
      return nil
    }
    return parser.outline.types.contains { $0.name == name && $0.kind == .concrete } ? name : nil
  }

  private static func isComponent(_ value: Expression) -> Bool {
    switch value.kind {
    case .closure: true
    case .name(let name): name.isCapitalized && name != name.uppercased()
    case .call(_, let arguments): arguments.count == 1 && isComponent(arguments[0].value)
    default: false
    }
  }

  /// The members of the object that a value is, or makes a store of, and what is left of the value without them.
  private static func objectWithMethods(_ value: Expression) -> (
    members: [(name: String, offset: Int, value: Expression)], rest: Expression?
  ) {
    switch value.kind {
    case .dictionary(let pairs):
      var members: [(name: String, offset: Int, value: Expression)] = []
      var others: [Expression] = []
      for (key, part) in pairs {
        if case .text("methods") = key.kind {
          members += objectWithMethods(part).members
        } else if case .text(let name) = key.kind {
          members.append((name, key.offset == Expression.nowhere ? part.offset : key.offset, part))
        } else {
          others.append(part)
        }
      }
      return (members, Expression(.other(others), at: Expression.nowhere))
    case .call(let maker, let arguments) where ["create", "persist", "defineComponent"].contains(value.names.first):
      guard let (members, rest) = arguments.first.map({ objectWithMethods($0.value) }), let rest else {
        return ([], nil)
      }
      return (members, Expression(.call(maker, [Expression.Argument(rest)] + arguments.dropFirst()), at: value.offset))
    case .closure(_, let body) where body.count == 1:
      guard case .return(let result?) = body[0], case .dictionary(let pairs) = result.kind,
        pairs.contains(where: { !$0.value.statements.isEmpty })
      else { return ([], nil) }
      return objectWithMethods(result)
    default: return ([], nil)
    }
  }

  /// A page may call whatever its markup names.
  private func markupUses(of outline: Outline, renamer: Renamer) -> [Statement] {
    let file = parser.file
    guard Language.isPage(file.path) else { return [] }
    let own = outline.declarations.filter { $0.kind == .function }.keyed { Word($0.name) }
    return file.tokens.indices.filter { file[$0].kind == .markup }.uniqued { file[$0].word }.compactMap { index in
      let chain =
        own[file[index].word].map { ($0.owner.map { [$0] } ?? []) + [$0.name] }
        ?? renamer.meanings[file[index].word].map { _ in [file.text(at: index)] }
      return chain.map {
        .expression(Expression(.selector(Expression(chain: $0, at: file[index].offset)), at: Expression.nowhere))
      }
    }
  }
}
