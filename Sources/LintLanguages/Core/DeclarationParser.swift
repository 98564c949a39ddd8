import LintSyntax

/// Reads a whole file into an outline, with every body.
class DeclarationParser: StatementParser {
  var outline = Outline()
  /// The type whose members are being read.
  var owner: String?
  private let approximation: Int?

  required init(_ file: SourceFile, compiled: CompiledTokens) {
    approximation = compiled.approximation
    super.init(file, positions: compiled.positions)
  }

  static func outline(of file: SourceFile, regions: Regions, isCompiled: (Int) -> Bool?) -> Outline {
    let parser = Self(
      file, compiled: CompiledTokens(of: file.tokens.indices, in: file, regions: regions, isCompiled: isCompiled))
    parser.readFile()
    parser.markStumbles()
    return parser.outline
  }

  func readFile() { members() }

  /// One declaration in a file or a type.
  func member() { skip() }

  final func members() {
    each { if token().kind == .directive || sees(";") { cursor += 1 } else { member() } }
  }

  /// Reads the members in the braces that open here.
  final func members(of type: TypeDeclaration) {
    outline.types.append(type)
    let outer = owner
    owner = type.name
    if sees("{") { inGroup(members) }
    owner = outer
  }

  final func declaration(_ kind: Declaration.Kind, _ name: String, at offset: Int, body: Body) -> Declaration {
    let position = file.position(at: offset)
    var declaration = Declaration(kind, name: name, tokens: position..<position + 1, nameToken: position)
    declaration.owner = owner
    declaration.body = body
    guard kind == .stored || kind == .computed, body.statements.count == 1,
      case .return(let value?) = body.statements[0]
    else { return declaration }
    declaration.source = value.chain
    return declaration
  }

  /// What could not be parsed casts a doubt on the declaration before it.
  private func markStumbles() {
    outline.unparsed = stumbles.min()
    let order = outline.declarations.indices.sorted {
      outline.declarations[$0].nameToken < outline.declarations[$1].nameToken
    }
    for offset in stumbles + (approximation.map { [$0] } ?? []) {
      let next = order.partition { file[outline.declarations[$0].nameToken].offset > offset }
      if next > 0 { outline.declarations[order[next - 1]].body?.approximation = offset }
    }
  }
}

extension Expression {
  /// Whether working it out calls anything, closures aside.
  var makesCall: Bool {
    if case .call = kind { return true }
    if case .block(let body) = kind {
      return body.flatMap { [$0] + $0.bodies.joined() }.flatMap(\.expressions).contains(where: \.makesCall)
    }
    var makesCall = false
    forEachChild { makesCall = makesCall || $0.makesCall }
    return makesCall
  }
}
