import LintCatalog
import LintSupport
import LintSyntax

/// Says what a reference may stand for, and what may refer to a routine. Both directions ask ``link(from:to:)``, so a
/// caller that is found is also followed.
package final class CallGraph {
  package enum Link: Comparable {
    /// Nothing shows the type that it is used on.
    case possible
    /// It is used on a protocol or a superclass, which others may implement too.
    case dispatched
    case direct
  }

  /// What some use is made on.
  private final class Receiver {
    let routine: Routine
    let spelling: Reference.Receiver
    let origin: Origin

    init(of usage: Usage, origin: Origin) {
      (routine, spelling, self.origin) = (usage.routine, usage.reference.receiver, origin)
    }
  }

  package let program: Program
  let origins: Origins
  private var spelled: [Routine: [(usage: Usage, link: Link)]] = [:]
  private var linked: [Routine: [(usage: Usage, link: Link)]] = [:]
  private var soughtNames: Set<Word> = []
  private var useGroups: [Word: UseGroups] = [:]
  private var plainlyUsed: [Routine: Bool] = [:]

  /// The other names that a function is given, which are as good as its own.
  private var aliases: [Routine: [Routine]] = [:]
  private var encodable: [String: Bool] = [:]
  private var receivers: [Spot: Receiver] = [:]
  /// What each alias stands for, by the number of others that led to it.
  private var meanings: [Routine: [Int: [(routine: Routine, link: Link)]]] = [:]

  package init(_ program: Program, roles: RoleBook) {
    self.program = program
    origins = Origins(program: program, roles: roles)
  }

  /// Every use in the program that may be of this routine.
  package func usages(of routine: Routine) -> [(usage: Usage, link: Link)] {
    if let known = linked[routine] { return known }
    let found = spelledUsages(of: routine).map {
      (usage: $0.usage, link: $0.link == .possible && isLikely($0.usage, to: routine) ? .direct : $0.link)
    }
    linked[routine] = found
    return found
  }

  /// Those that are more than possible.
  package func plainUsages(of routine: Routine) -> [Usage] {
    usages(of: routine).filter { $0.link != .possible }.map(\.usage)
  }

  /// Nil if the use cannot be of this routine.
  func link(from usage: Usage, to routine: Routine) -> Link? {
    // To name an object is not to call it.
    if usage.reference.labels == nil, usage.reference.name != routine.name, isInvoker(routine) { return nil }
    let link =
      if let others = aliases[routine] {
        ([routine] + others).filter { $0.name == usage.reference.name }.compactMap { spelledLink(from: usage, to: $0) }
          .max()
      } else {
        spelledLink(from: usage, to: routine)
      }
    return link.map { $0 == .possible && isLikely(usage, to: routine) ? .direct : $0 }
  }

  /// With the declarations that only give it another name.
  func withAliases(_ routine: Routine) -> [Routine] {
    if routine.traits.isPortable || isInvoker(routine) { _ = spelledUsages(of: routine) }
    return [routine] + (aliases[routine] ?? [])
  }

  /// What a use may stand for, among all the program's routines. Of those that are only possible, it may give just one.
  package func targets(of usage: Usage) -> [(routine: Routine, link: Link)] { targets(of: usage, depth: 0) }

  /// The declarations among which ``targets(of:)`` chooses, which cost less to find.
  package func candidates(for usage: Usage) -> [Routine] {
    let name = usage.reference.name
    let receiver = usage.routine.traits.isPortable ? receiver(of: usage) : Origin()
    guard receiver.package == nil else { return [] }
    let isNew = name == "init" && !usage.routine.traits.isPortable
    var named = isNew ? [] : declarations(named: name, for: usage, on: receiver)
    named.removeAll { $0.declaration.kind == .initializer }
    if let type = name.isCapitalized ? name : isNew ? receiverType(of: usage) : nil {
      named += program.members(of: type).filter { $0.declaration.kind == .initializer }
    } else if !usage.routine.traits.isPortable, name.hasPrefix("_") || name.hasPrefix("set") {
      let unmarked = name.dropFirst(name.hasPrefix("_") ? 1 : 0)
      let bare = unmarked.dropFirst(unmarked.hasPrefix("set") ? 3 : 0)
      named += program.routines(named: bare.prefix(1).lowercased() + bare.dropFirst()).filter {
        $0.spellings.contains(name)
      }
    }
    return named
  }

  private func targets(of usage: Usage, depth: Int) -> [(routine: Routine, link: Link)] {
    candidates(for: usage).flatMap { routine -> [(routine: Routine, link: Link)] in
      guard let link = link(from: usage, to: routine) else { return [] }
      if usage.reference.labels != nil, link != .possible, case let invokers = invokers(heldBy: routine),
        !invokers.isEmpty
      {
        return invokers.map { ($0, link) }
      }
      let functions = functions(behind: routine, depth: depth)
      return functions.isEmpty ? [(routine, link)] : functions.map { ($0.routine, min($0.link, link)) }
    }
  }

  /// Those that an alias gives another name to. Aliases may stand for one another in very many ways.
  private func functions(behind alias: Routine, depth: Int) -> [(routine: Routine, link: Link)] {
    guard alias.declaration.isAlias, alias.declaration.kind == .stored, depth < Limits.reexports else { return [] }
    if let known = meanings[alias]?[depth] { return known }
    let found = alias.usages.prefix(1).flatMap { targets(of: $0, depth: depth + 1) }.filter {
      $0.routine.declaration.kind == .function
    }
    meanings[alias, default: [:]][depth] = found
    return found
  }

  private func declarations(named name: String, for usage: Usage, on receiver: Origin) -> [Routine] {
    if name == "default" {
      return receiver.module.flatMap { program.file(at: $0.position) }?.routines(named: name) ?? []
    }
    let (file, isPortable) = (usage.routine.file, usage.routine.traits.isPortable)
    guard usage.reference.receiver != .none else {
      return isPortable
        ? program.routines(named: name, seenFrom: file)
        : program.routines(named: name, usedOn: usage.routine.owner, bareIn: file)
    }
    guard program.declares(name) else { return [] }
    let origin = isPortable ? receiver : self.receiver(of: usage)
    if let type = origin.type, !isPortable { return program.routines(named: name, usedOn: type, bareIn: nil) }
    if let module = origin.module {
      return program.exports(name, of: module) + program.routines(named: name, in: [module.path])
    }
    if let type = origin.type {
      guard !program.mayHaveHeirs(type) else { return program.routines(named: name) }
      let own = program.routines(named: name, in: program.lineage(of: type))
      guard own.isEmpty, isOpen(type, to: name) else { return own }
    }
    guard program.hasSeveralOwners(name) else { return program.routines(named: name) }
    // None of them is more than possible, so one says as much as all.
    return program.someRoutine(named: name) { spelledLink(from: usage, to: $0) != nil }.map { [$0] } ?? []
  }

  package func receiver(of usage: Usage) -> Origin {
    // A file's tokens and its syntax tree may give different chains for one place.
    if let known = receivers[usage.spot], known.routine === usage.routine, known.spelling == usage.reference.receiver {
      return known.origin
    }
    let origin = origins.origin(of: usage.reference.chain, in: usage.routine)
    receivers[usage.spot] = Receiver(of: usage, origin: origin)
    return origin
  }

  /// What the whole use stands for, where its name is a variable's.
  package func origin(of usage: Usage) -> Origin {
    origins.origin(of: usage.reference.chain + [usage.reference.name], in: usage.routine)
  }

  /// Whether a value of the program's own type is sent with all its stored properties.
  package func isEncodable(_ type: String) -> Bool {
    if let known = encodable[type] { return known }
    let isEncodable =
      !program.lineage(of: type).isDisjoint(with: origins.roles[.encodable])
      || program.members(of: type).contains { origins.roles[.serializers].contains($0.name) }
    encodable[type] = isEncodable
    return isEncodable
  }

  package func receiverType(of usage: Usage) -> String? { receiver(of: usage).type }

  /// Whether a use is of someone else's call. The program's own of that name never is.
  package func isUse(_ usage: Usage, of call: Role.Call) -> Bool {
    let chain = usage.reference.chain
    guard usage.reference.name == call.name else { return false }
    // What is imported from a package goes by its own name.
    let isImported = chain.count == 1 && chain[0].module != nil
    guard call.isMember == (usage.reference.receiver != .none) || isImported && call.type == nil else { return false }
    if let type = call.type {
      return chain.contains(type) || program.lineage(of: receiverType(of: usage)).contains(type)
    }
    return !targets(of: usage).contains { $0.link != .possible }
  }

  package func usages(of call: Role.Call, inFilesWithOneOf words: [String] = []) -> [Usage] {
    program.uses(of: call.name, inFilesWithOneOf: words.isEmpty ? call.type.map { [$0] } ?? [] : words)
      .filter { isUse($0, of: call) }
  }

  private func spelledUsages(of routine: Routine) -> [(usage: Usage, link: Link)] {
    if let known = spelled[routine] { return known }
    var names = routine.spellings
    var types: [String] = []
    if routine.declaration.kind == .initializer, let owner = routine.owner {
      types = [owner] + program.heirs(of: owner)
      names = (names + types).uniqued()
    }
    var found = names.flatMap { spelledUsages(of: routine, as: $0, withOneOf: types) }
    if case let holders = holders(of: routine), !holders.isEmpty {
      found += holders.flatMap(spelledUsages).filter { $0.usage.reference.labels != nil }
      found += localCalls(of: routine).map { ($0, .direct) }
      aliases[routine] = holders
    }
    spelled[routine] = found
    guard routine.declaration.kind == .function || routine.declaration.isAlias else { return found }
    let isAlias = { (usage: Usage) in usage.routine.declaration.isAlias && usage.routine.declaration.kind == .stored }
    let others = found.filter { isAlias($0.usage) && $0.link == .direct }.map(\.usage.routine).filter { $0 !== routine }
    guard !others.isEmpty else { return found }
    found = found.filter { !others.contains($0.usage.routine) } + others.flatMap(spelledUsages)
    aliases[routine, default: []] += others + others.flatMap { aliases[$0] ?? [] }
    spelled[routine] = found
    return found
  }

  private func spelledUsages(of routine: Routine, as name: String, withOneOf types: [String])
    -> [(usage: Usage, link: Link)]
  {
    let uses = { self.files(thatMayUse: routine, as: name, withOneOf: types).map { $0.uses(of: name) } }
    let link = { (usage: Usage) in self.spelledLink(from: usage, to: routine) }
    let declaration = routine.declaration
    let isMethod = routine.owner != nil && !declaration.isPrivate && !declaration.isStatic && types.isEmpty
    // Grouping pays from the second method of a name.
    guard isMethod, !soughtNames.insert(Word(name)).inserted else {
      return uses().joined().compactMap { usage in link(usage).map { (usage, $0) } }
    }
    let groups = useGroups[Word(name)] ?? UseGroups(Array(uses().joined()))
    useGroups[Word(name)] = groups
    return groups.linked(fitting: { fits($0, routine) }, receiver: groupedReceiver, link: link)
  }

  private func files(thatMayUse routine: Routine, as name: String, withOneOf types: [String]) -> [ProgramFile] {
    if routine.declaration.isPrivate { return [routine.file] }
    return name == "default" && routine.owner == nil
      ? program.files(importing: routine.file) : program.files(using: name, andOneOf: types)
  }

  /// A use on an unknown type counts if no other has the name, and something else points to this one.
  private func isLikely(_ usage: Usage, to routine: Routine) -> Bool {
    guard routine.declaration.kind != .initializer, let owner = routine.owner, !program.hasSeveralOwners(routine.name)
    else { return false }
    if owner != usage.routine.owner, usage.routine.file.names(owner) { return true }
    if !Set(owner.nameWords).isDisjoint(with: usage.reference.chain.last?.nameWords ?? []) { return true }
    return !isPlainlyUsed(routine, of: owner)
  }

  /// Whether some use is more than possible. One is mostly found where its type is named, with few files opened.
  private func isPlainlyUsed(_ routine: Routine, of owner: String) -> Bool {
    if let known = plainlyUsed[routine] { return known }
    let isUsed =
      spelled[routine] == nil && !routine.declaration.isPrivate
      && program.hasUse(of: routine.name, inFilesWith: owner) {
        !$0.routine.declaration.isAlias && spelledLink(from: $0, to: routine) ?? .possible != .possible
      }
      || spelledUsages(of: routine).contains { $0.link != .possible }
    plainlyUsed[routine] = isUsed
    return isUsed
  }
}
