import LintSupport
import LintSyntax

/// A function or property of the program.
package final class Routine: Digestible {
  package let declaration: Declaration
  /// The program keeps its files for as long as their routines are used.
  package unowned let file: ProgramFile
  /// Its position in the outline of its file.
  let position: Int
  package let traits: Traits
  /// Nil if it is too long or too deeply nested to parse.
  package private(set) lazy var body: Body? = file.parsed.isWhole ? declaration.body : parsing.valueInTurn
  private lazy var parsing = file.parsed.body(of: declaration, isCompiled: file.isCompiled)
  private var isPrepared = false
  private var locals: [Word: Local?] = [:]

  init(at position: Int, in file: ProgramFile) {
    declaration = file.parsed.outline.declarations[position]
    self.position = position
    self.file = file
    traits = file.parsed.traits
  }

  /// Says that its body will be needed soon.
  package func prepare(_ priority: SpareCores.Priority = .urgent) {
    guard !isPrepared, !file.parsed.isWhole else { return }
    isPrepared = true
    parsing.prepare(priority)
  }

  /// All those in its body, closures included, each before its parts.
  package private(set) lazy var expressions: [Expression] = {
    var found: [Expression] = []
    body?.statements.forEachExpression { found.append($0) }
    return found
  }()

  package var name: String { declaration.name }
  package var owner: String? { declaration.owner }
  /// The type that `self` is in it.
  var selfType: String? { declaration.selfType ?? owner }

  /// What has no name goes by its file's.
  package var title: String {
    if owner == file.path { return Paths.stem(of: file.path) + "." + name }
    return name == "default" ? Paths.name(of: file.path) : declaration.title
  }

  package var location: Location { file.location(at: file.parsed.nameOffset(at: position), length: name.count) }

  /// The names that its callers write.
  private(set) lazy var spellings: [String] =
    declaration.kind == .initializer ? (owner.map { [$0] } ?? []) + [name, "new"] : [name] + declaration.aliases

  /// A property's name, from that of its variable.
  func plain(_ name: String) -> String { traits.sendsMessages && name.hasPrefix("_") ? String(name.dropFirst()) : name }

  func local(named name: String) -> Local? {
    guard !file.parsed.isWhole else { return boundLocals[name] }
    if let known = locals[Word(name)] { return known }
    let local = file.parsed.local(named: name, in: declaration)
    locals[Word(name)] = .some(local)
    return local
  }

  package var takesArguments: Bool {
    !declaration.parameters.isEmpty || declaration.body?.parameters.isEmpty == false || traits.sendsMessages
  }

  /// Whether a function in a variable may be one that a caller gave. Any other is stored, and none of its callers'.
  func mayBeGiven(function name: String?) -> Bool {
    let parameters = body?.parameters ?? []
    let sources = sequence(first: name ?? "") { self.boundLocals[$0]?.source.first }.prefix(Limits.reexports)
    return parameters.contains { $0.type?.has("->") != false || sources.contains($0.name) }
  }

  /// A local as its parsed body shows it.
  package func boundLocal(named name: String) -> Local? { boundLocals[name] }

  /// Whether any of its names, labels or texts passes a test. Its body need not be parsed for that.
  package func hasWord(passing test: WordTest, as part: WordPart = .anything) -> Bool {
    guard file.parsed.isWhole else { return file.parsed.hasWord(in: declaration, passing: test, as: part) }
    return words.indices.contains { index in test.passes(words[index].word) { words[index].text } }
  }

  /// Those of its parsed body.
  private lazy var words: [(word: Word, text: String)] = {
    var words = (body?.parameters ?? []).flatMap { [$0.name, $0.type ?? $0.name] }
    for expression in expressions {
      switch expression.kind {
      case .name(let word), .member(_, let word), .text(let word): words.append(word)
      case .call(_, let arguments): for argument in arguments { if let label = argument.label { words.append(label) } }
      default: break
      }
    }
    return words.map { (word: Word($0), text: $0) }
  }()

  /// The capitalised words of its parameters' types. Its body need not be parsed for that.
  package var parameterWords: [String] {
    guard file.parsed.isWhole else { return takesArguments ? file.parsed.typeWords(inHeadingOf: declaration) : [] }
    return (body?.parameters ?? []).compactMap { $0.type?.lastRun }
  }

  /// Where two have one name, nothing is known of it.
  private lazy var boundLocals: [String: Local] = {
    var found: [String: Local] = [:]
    func add(_ name: String, _ local: Local) {
      let isSame = found[name].map { $0.type == local.type && $0.source == local.source } ?? true
      found[name] = isSame ? local : Local(type: nil)
    }
    for parameter in body?.parameters ?? [] { add(parameter.name, Local(type: parameter.type)) }
    body?.statements.forEachStatement(deep: true) {
      if case .branch(let tests, _, _) = $0 {
        for case .unwrap(let names, let value) in tests where names.count == 1 && value.chain != names {
          add(names[0], Local(type: nil, source: value.chain))
        }
      }
      guard case .bind(let names, let type, let value) = $0 else { return }
      for name in names {
        add(name, Local(type: type?.isCapitalized == true ? type : nil, source: value?.chain ?? []))
      }
    }
    for expression in expressions {
      if case .closure(let names, _) = expression.kind { for name in names { add(name, Local(type: nil)) } }
    }
    return found
  }()

  /// Each use of a name in its body.
  package var usages: [Usage] { references.map { Usage(reference: $0, routine: self) } }

  private lazy var references = UseIndex(of: body).references

  /// The names that its body refers to, and those that it assigns to.
  package private(set) lazy var usedNames: Set<String> = Set(references.map(\.name))
  package private(set) lazy var assignedNames: Set<String> = Set(references.filter(\.isWrite).map(\.name))

  /// What the locals of each name are declared with.
  package private(set) lazy var firstValues: [String: [Expression]] = {
    var found: [String: [Expression]] = [:]
    body?.statements.forEachStatement(deep: true) {
      if case .bind(let names, _, let value?) = $0, names.count == 1 { found[names[0], default: []].append(value) }
    }
    return found
  }()

  /// All the names and members in its body.
  private(set) lazy var names: Set<Word> = {
    var names = Set<Word>(minimumCapacity: expressions.count / 4)
    for expression in expressions { if let name = ownName(of: expression) { names.insert(Word(name)) } }
    return names
  }()

  /// A module's default export goes by the module's path, so a call must not give the name of what it calls.
  private func ownName(of expression: Expression) -> String? {
    switch expression.kind {
    case .member(let base?, "default"):
      guard case .name(let name) = base.kind, let module = name.module else { return "default" }
      return file.member.imports[module] ?? module
    case .name(let name), .member(_, let name): return name
    default: return nil
    }
  }

  /// The arguments of the call whose name is at an offset. Its body need not be parsed for that.
  func arguments(ofCallAt offset: Int) -> [Expression.Argument]? {
    let call = file.parsed.call(at: offset) ?? expression(at: offset)
    if case .call(_, let arguments)? = call?.kind { return arguments } else { return nil }
  }

  /// False only if the place is in no collection, and in no call that has more than one argument. Its body need not be
  /// parsed for that.
  package func mayBeAmongArguments(_ offset: Int) -> Bool { file.parsed.mayBeAmongArguments(offset, of: declaration) }

  /// The outermost one there.
  package func expression(at offset: Int) -> Expression? {
    searches += 1
    return searches < 16 ? expressions.first { $0.offset == offset } : expressionsByOffset[offset]
  }

  /// An index pays only after several.
  private var searches = 0
  private lazy var expressionsByOffset = expressions.keyed(by: \.offset)
}

/// A place in a file.
package struct Spot: Digestible {
  package let file: ObjectIdentifier
  package let offset: Int

  package init(_ offset: Int, in file: ProgramFile) {
    self.file = ObjectIdentifier(file)
    self.offset = offset
  }

  package var digest: UInt64 { file.bits.mixed(with: UInt64(truncatingIfNeeded: offset)) }
}
