import LintSupport
import LintSyntax

/// The code of one app. Files are opened, and declarations parsed, only when a question needs them.
package final class Program {
  /// A file that another imports. It need not have been opened.
  struct Module {
    let position: Int
    let path: String
  }

  private lazy var positionsByPath: [String: Int] = members.indices.keyed { members[$0].path }
  private lazy var importers: [String: [Int]] = members.indices.reduce(into: [:]) { found, position in
    for path in Set(members[position].imports.values) { found[path, default: []].append(position) }
  }
  private let members: [Member]
  private let filters: [WordFilter]
  private let declaredFilters: [WordFilter]
  /// The members that may have a word, and those that may declare it.
  private let wordSearch: WordSearch
  private let declaredSearch: WordSearch
  private var opened: [ProgramFile??]
  private var declared: [Word: [Routine]] = [:]
  private var sharedNames: [Word: Bool] = [:]
  private var membersByType: [Word: [Routine]] = [:]
  private var typePositions: [Word: [Int]] = [:]
  private var types: [Word: [TypeDeclaration]] = [:]
  private var stepsByModule: [Int: [Int: Int]] = [:]
  private var ancestors: [Word: Set<String>] = [:]

  package init(_ members: [Member], from pool: SourcePool) {
    self.members = members
    filters = members.map(\.file.words)
    declaredFilters = members.map(\.file.declared)
    let numbers = members.map(\.file.number)
    wordSearch = WordSearch(filters, in: pool.words, at: numbers)
    declaredSearch = WordSearch(declaredFilters, in: pool.declared, at: numbers)
    opened = Array(repeating: nil, count: members.count)
  }

  package func file(at position: Int) -> ProgramFile? {
    if let known = opened[position] { return known }
    return files(at: [position]).first
  }

  /// Several are opened at once. `withUsages` says that they are about to be searched.
  package func files(at positions: [Int], withUsages: Bool = false) -> [ProgramFile] {
    if positions.contains(where: { opened[$0] == nil }) {
      open(positions.filter { opened[$0] == nil }, withUsages: withUsages)
    }
    return positions.compactMap { opened[$0] ?? nil }
  }

  private func open(_ positions: [Int], withUsages: Bool) {
    let unparsed = positions.map { members[$0].file.parsing }.filter { !$0.isDone }
    // Another bundle may be opening the same files, so none is waited for while one is left.
    if unparsed.count > 1 {
      _ = unparsed.concurrentMap { parsing in
        if let file = parsing.valueIfFree ?? nil, withUsages, file.isWhole { _ = file.useIndex }
      }
    }
    for position in positions {
      let member = members[position]
      opened[position] = .some(member.file.parsing.value.map { ProgramFile($0, member: member, position: position) })
    }
  }

  /// The same routine in this program, from another of the same members.
  package func twin(of routine: Routine) -> Routine? {
    file(at: routine.file.position)?.routine(declaredAt: routine.position)
  }

  package func twin(of usage: Usage) -> Usage? {
    twin(of: usage.routine).map { Usage(reference: usage.reference, routine: $0) }
  }

  /// Those that some question has needed.
  package var openFiles: [ProgramFile] { opened.compactMap { $0 ?? nil } }

  func module(imported name: String, by importer: ProgramFile) -> Module? {
    importer.member.imports[name].flatMap { path in positionsByPath[path].map { Module(position: $0, path: path) } }
  }

  package func files(importing file: ProgramFile) -> [ProgramFile] {
    files(at: importers[file.path] ?? [], withUsages: true)
  }

  /// Those of them that may call or assign to one of some names.
  package func files(importing file: ProgramFile, andCallingOneOf names: [String]) -> [ProgramFile] {
    let words = names.map { Word($0) }
    let found = (importers[file.path] ?? []).filter { position in
      words.contains { filters[position].mayContain($0, as: .call) }
    }
    return files(at: found, withUsages: true)
  }

  /// What a module gives under a name: its own, or else that of a module which it passes on.
  func exports(_ name: String, of module: Module) -> [Routine] {
    let mayDeclare = name == "default" || declaredFilters[module.position].mayContain(Word(name))
    let own = mayDeclare ? file(at: module.position)?.routines(named: name).filter { $0.owner == nil } ?? [] : []
    guard own.isEmpty, name != "default", case let others = routines(named: name).filter({ $0.owner == nil }),
      !others.isEmpty
    else { return own }
    let steps = importSteps(from: module)
    guard let fewest = others.compactMap({ steps[$0.file.position] }).min() else { return [] }
    return others.filter { steps[$0.file.position] == fewest }
  }

  /// By position, how many imports lead to each of the modules near one.
  private func importSteps(from module: Module) -> [Int: Int] {
    if let known = stepsByModule[module.position] { return known }
    var (steps, latest) = ([Int: Int](), [module.position])
    for step in 0..<Limits.reexports {
      latest = latest.flatMap { members[$0].imports.values.compactMap { positionsByPath[$0] } }.uniqued().filter {
        steps[$0] == nil
      }
      for position in latest { steps[position] = step }
    }
    stepsByModule[module.position] = steps
    return steps
  }

  /// A default export is always its module's own, so no other module is opened for it.
  func module(_ module: Module, exports routine: Routine, as name: String) -> Bool {
    (name != "default" || module.position == routine.file.position) && exports(name, of: module).contains(routine)
  }

  /// The number of files that have a word.
  package func count(ofFilesNaming name: String) -> Int { positions(naming: name).count }

  /// Whether any file has a word.
  package func names(_ name: String) -> Bool { !positions(naming: name).isEmpty }

  /// Whether any file may declare a name.
  func declares(_ name: String) -> Bool { !declaredSearch.positions(of: Word(name)).isEmpty }

  /// Those that have the name and, if any are given, one of the others too.
  package func files(naming name: String, andOneOf others: [String] = []) -> [ProgramFile] {
    files(among: positions(naming: name), withOneOf: others)
  }

  /// The uses of a name. If any other words are given, only in the files that have one of them too.
  package func uses(of name: String, inFilesWithOneOf others: [String] = []) -> [Usage] {
    files(using: name, andOneOf: others).flatMap { $0.uses(of: name) }
  }

  package func files(using name: String, andOneOf others: [String] = []) -> [ProgramFile] {
    let word = Word(name)
    return files(among: positions(naming: name).filter { filters[$0].mayContain(word, as: .use) }, withOneOf: others)
  }

  /// Those that may call or assign to a name. If any are given, they have one of the `words` and one of the `labels` too.
  package func files(calling name: String, andOneOf words: [String], labelled labels: Set<String>) -> [ProgramFile] {
    let call = Word(name)
    let labels = labels.map { Word($0) }
    let found = positions(naming: name).filter { position in
      filters[position].mayContain(call, as: .call)
        && (labels.isEmpty || labels.contains { filters[position].mayContain($0, as: .label) })
    }
    return files(among: found, withOneOf: words)
  }

  /// Those in which a word may label an argument of one of some calls.
  package func files(labelling label: String, inCalls isWanted: (_ callee: String) -> Bool) -> [ProgramFile] {
    let word = Word(label)
    let found = positions(naming: label).filter { position in
      filters[position].mayContain(word, as: .label)
        && members[position].file.source?.callees(labelled: label).contains { $0.map(isWanted) ?? true } != false
    }
    return files(at: found, withUsages: true)
  }

  /// Whether some use of a name passes a test, in the files that have another word too. It opens no more than it must.
  func hasUse(of name: String, inFilesWith other: String, where isWanted: (Usage) -> Bool) -> Bool {
    let (word, other) = (Word(name), Word(other))
    return positions(naming: name).contains { position in
      filters[position].mayContain(word, as: .use) && filters[position].mayContain(other)
        && file(at: position)?.uses(of: name).contains(where: isWanted) == true
    }
  }

  /// The declarations of a name, in any type.
  package func routines(named name: String) -> [Routine] {
    routines(named: name, inFilesDeclaring: Word(name))
  }

  private func routines(named name: String, inFilesDeclaring word: Word) -> [Routine] {
    if let known = declared[word] { return known }
    let found = files(at: declaredSearch.positions(of: word)).flatMap { $0.routines(named: name) }
    declared[word] = found
    return found
  }

  /// It opens no more files than it must: it tries those that are open, and then those with the fewest words.
  func someRoutine(named name: String, where isWanted: (Routine) -> Bool) -> Routine? {
    let positions = declaredSearch.positions(of: Word(name))
    for position in positions {
      if let found = opened[position]??.routines(named: name).first(where: isWanted) { return found }
    }
    for position in positions.filter({ opened[$0] == nil }).sorted(by: { filters[$0].count < filters[$1].count }) {
      if let found = file(at: position)?.routines(named: name).first(where: isWanted) { return found }
    }
    return nil
  }

  /// Being in no type counts as one owner.
  func hasSeveralOwners(_ name: String) -> Bool {
    if let known = sharedNames[Word(name)] { return known }
    let first = someRoutine(named: name) { _ in true }
    let isShared = someRoutine(named: name) { $0.owner != first?.owner } != nil
    sharedNames[Word(name)] = isShared
    return isShared
  }

  /// Those of them that are members of one of some types. Files that declare none of the types need not be opened.
  package func routines(named name: String, in types: Set<String>) -> [Routine] {
    let isOwned = { (routine: Routine) in routine.owner.map(types.contains) ?? false }
    let word = Word(name)
    let found = types.flatMap(positions(declaringType:)).filter { declaredFilters[$0].mayContain(word) }
    return files(at: found.sorted().uniqued()).flatMap { $0.routines(named: name) }.filter(isOwned)
  }

  /// For native code, at least those that a use on a type can be of. With `file`, the name is a bare one there.
  func routines(named name: String, usedOn type: String?, bareIn file: ProgramFile?) -> [Routine] {
    guard type.map(mayHaveHeirs) != true else { return routines(named: name) }
    let word = Word(name)
    var near = lineage(of: type).flatMap { declaredSearch.positions(of: Word($0)) } + (file.map { [$0.position] } ?? [])
    near.removeAll {
      !declaredFilters[$0].mayContain(word) || file != nil && declaredFilters[$0].mayContain(word.asGlobal)
    }
    let own = files(at: near.sorted().uniqued()).flatMap { $0.routines(named: name) }
    guard file != nil else { return own }
    // In C, hundreds of files may declare it outside any type.
    let others = routines(named: name, inFilesDeclaring: word.asGlobal)
    return own.isEmpty
      ? others : (own + others).sorted { ($0.file.position, $0.position) < ($1.file.position, $1.position) }
  }

  /// Those that a bare name in a file can be of, where it cannot be a member's. Other modules need not be opened.
  func routines(named name: String, seenFrom file: ProgramFile) -> [Routine] {
    guard file.member.isModule else { return routines(named: name) }
    let shared = declaredSearch.positions(of: Word(name)).filter { !members[$0].isModule }
    return files(at: (shared + [file.position]).sorted()).flatMap { $0.routines(named: name) }
  }

  /// Those that are in no type. Other modules need not be opened.
  func globals(named name: String, seenFrom file: ProgramFile) -> [Routine] {
    let positions = declaredSearch.positions(of: Word(name).asGlobal).filter {
      $0 == file.position || !members[$0].isModule
    }
    return files(at: positions).flatMap { $0.routines(named: name) }.filter { $0.owner == nil }
  }

  /// Those of one type and its extensions.
  package func members(of type: String) -> [Routine] {
    if let known = membersByType[Word(type)] { return known }
    let found = files(declaringType: type).flatMap { $0.routines { $0.owner == type } }
    membersByType[Word(type)] = found
    return found
  }

  package func declarations(ofType name: String) -> [TypeDeclaration] {
    if let known = types[Word(name)] { return known }
    let found = files(declaringType: name).flatMap { $0.parsed.outline.types.filter { $0.name == name } }
    types[Word(name)] = found
    return found
  }

  /// It declares the type, and does not merely extend it.
  package func owns(type name: String) -> Bool { declarations(ofType: name).contains { $0.kind != .extension } }

  /// A type with all that it inherits from or conforms to.
  package func lineage(of type: String?) -> Set<String> {
    guard let type else { return [] }
    if let known = ancestors[Word(type)] { return known }
    var lineage: Set = [type]
    var waiting = [type]
    while let next = waiting.popLast() {
      waiting += declarations(ofType: next).flatMap(\.inherited).filter { lineage.insert($0).inserted }
    }
    ancestors[Word(type)] = lineage
    return lineage
  }

  func mayHaveHeirs(_ type: String) -> Bool { !declaredSearch.positions(of: Word(type).asParent).isEmpty }

  /// The types that inherit from one directly.
  package func heirs(of type: String) -> [String] {
    files(naming: type).flatMap(\.parsed.outline.types).filter { $0.inherited.contains(type) }.map(\.name).uniqued()
  }

  /// All of them if no words are given.
  private func files(among positions: [Int], withOneOf words: [String]) -> [ProgramFile] {
    let words = words.map { Word($0) }
    let found = positions.filter { words.isEmpty || words.contains(where: filters[$0].mayContain) }
    return files(at: found, withUsages: true)
  }

  private func files(declaringType name: String) -> [ProgramFile] { files(at: positions(declaringType: name)) }

  private func positions(declaringType name: String) -> [Int] {
    guard !Self.isPath(name) else { return positionsByPath[name].map { [$0] } ?? [] }
    let word = Word(name)
    if let known = typePositions[word] { return known }
    let found = declaredSearch.positions(of: word).filter { declaredFilters[$0].mayContain(word, as: .type) }
    typePositions[word] = found
    return found
  }

  /// A type with no name goes by its file's path.
  private static func isPath(_ type: String) -> Bool { type.utf8.contains(UInt8(ascii: ".")) }

  private func positions(naming name: String) -> [Int] { wordSearch.positions(of: Word(name)) }
}
