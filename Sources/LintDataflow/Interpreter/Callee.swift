import LintCatalog
import LintSupport
import LintSyntax

/// What one name, member or call in the code may stand for. Each answer is worked out once, if it is asked for.
final class Callee {
  let usage: Usage
  /// That of its name.
  let word: Word
  private let graph: CallGraph
  private let candidates: [Role]
  /// The texts and last names of its arguments.
  private let arguments: [Expression.Argument]
  private(set) lazy var targets: [(routine: Routine, link: CallGraph.Link)] = graph.targets(of: usage)
  /// Its name has been found not to speak of the answer.
  var isUnlikeAnswer = false
  /// What it is if it is a constant, once that is known.
  var constant: Value??
  /// What an interpreter's generation knew of its name.
  var standing: (generation: Int, followed: [Routine], isKept: Bool) = (-1, [], false)
  /// The name under which a path remembers it. That of another object's property may be any object's.
  private(set) lazy var fact: Locals.Key? = isOnSelf ? Locals.Key(property: usage.routine.plain(name)) : nil
  private(set) lazy var operands: [Expression] = arguments.map(\.value)
  /// Its arguments, with a closure round each that all its targets work out only when they need it.
  private(set) lazy var deferringArguments: [Expression] = {
    let bodies = targets.filter { $0.link != .possible }.map(\.routine.body)
    return arguments.indices.map { position in
      let value = arguments[position].value
      guard !bodies.isEmpty, bodies.allSatisfy({ $0?.defers(position, of: arguments) == true }) else { return value }
      return Expression(.closure(parameters: [], [.return(value)]), at: Expression.nowhere)
    }
  }()
  private var verdicts: [Bool?]
  private var links: [Routine: CallGraph.Link?] = [:]

  init(_ usage: Usage, arguments: [Expression.Argument], roles: RoleIndex, graph: CallGraph) {
    self.usage = usage
    word = Word(usage.reference.name)
    self.arguments = arguments
    self.graph = graph
    candidates = roles.candidates(for: usage.reference)
    verdicts = Array(repeating: nil, count: candidates.count)
  }

  var name: String { usage.reference.name }

  /// It has no receiver, or is taken from `self`.
  var isOnSelf: Bool { usage.reference.receiver == .none || graph.origins.isSelf(usage.reference.chain) }

  func link(to routine: Routine) -> CallGraph.Link? {
    if let known = links[routine] { return known }
    let link = graph.link(from: usage, to: routine)
    links[routine] = .some(link)
    return link
  }

  /// The first role of a kind that it has.
  func role(_ kind: Role.Kind) -> Role? {
    for index in candidates.indices where candidates[index].kind == kind {
      let role = candidates[index]
      let fits = verdicts[index] ?? graph.fits(usage, with: arguments, role)
      verdicts[index] = fits
      if fits { return role }
    }
    return nil
  }

  var mayHaveRole: Bool { !candidates.isEmpty }
}

extension CallGraph {
  /// Whether a use has a role.
  package func fits(_ usage: Usage, with arguments: @autoclosure () -> [Expression.Argument], _ role: Role) -> Bool {
    let reference = usage.reference
    func has(_ wanted: Set<String>, _ words: () -> [String]) -> Bool {
      wanted.isEmpty || !wanted.isDisjoint(with: words())
    }
    let receiverWords = { reference.chain.suffix(2).flatMap(\.nameWords) }
    return has(role.labels) { reference.labels?.compactMap { $0 } ?? [] }
      && has(role.words) { reference.name.nameWords } && has(role.receiverWords, receiverWords)
      && has(role.argumentWords) {
        arguments().flatMap { [$0.value] + $0.value.children }.compactMap(\.spelling).flatMap(\.nameWords)
      }
      && (role.exceptWords.isEmpty || role.exceptWords.isDisjoint(with: reference.name.nameWords))
      && (role.exceptReceiverWords.isEmpty || role.exceptReceiverWords.isDisjoint(with: receiverWords()))
      && (role.calls.isEmpty || role.calls.contains { isUse(usage, of: $0) })
  }
}

/// The roles that a question needs, by what they match.
final class RoleIndex {
  private static let passive: Set<Role.Kind> = [
    .runs, .schedules, .awaits, .suspends, .resumes, .continues, .recovers, .finishes, .passes, .contains, .carries,
    .mutates, .fills, .measures, .sink, .constant,
  ]

  private var byName: [Word: [Role]] = [:]
  private var byWords: [Role] = []
  /// Those of them that each name fits.
  private var fitting: [Word: [Role]] = [:]

  private lazy var mayBeActiveByWords = byWords.contains { !Self.passive.contains($0.kind) }

  init(_ roles: RoleBook, question: Question) {
    let optional: Set<Role.Kind> = [
      .sink, .rewards, .withholds, .disables, .entry, .source, .tracks, .identifier, .navigates, .obtains, .receives,
      .asks, .settings, .form, .browses, .field, .key, .hint, .sends, .builds,
    ]
    let forConsent: Set<Role.Kind> = [
      .status, .request, .constant, .settles, .prompted, .prompts, .delays, .stores, .loads, .toggles, .contains,
    ]
    let forData: Set<Role.Kind> = [.carries, .mutates, .fills, .measures]
    for role in roles.all where !optional.contains(role.kind) || question.reported.contains(role.kind) {
      guard question.followsConsent || !forConsent.contains(role.kind),
        question.followsData || !forData.contains(role.kind)
      else { continue }
      for name in Set(role.calls.map(\.name)) { byName[Word(name), default: []].append(role) }
      if role.calls.isEmpty { byWords.append(role) }
    }
  }

  func hasRole(_ name: String) -> Bool { byName[Word(name)] != nil }

  /// Whether a use of the name may matter though it is given nothing that does.
  func isActive(_ name: String) -> Bool {
    if byName[Word(name)]?.contains(where: { !Self.passive.contains($0.kind) }) == true { return true }
    return mayBeActiveByWords && roles(byWordsOf: name).contains { !Self.passive.contains($0.kind) }
  }

  private func roles(byWordsOf name: String) -> [Role] {
    guard !byWords.isEmpty else { return [] }
    if let known = fitting[Word(name)] { return known }
    let words = name.nameWords
    let found = byWords.filter { $0.words.isEmpty || !$0.words.isDisjoint(with: words) }
    fitting[Word(name)] = found
    return found
  }

  func candidates(for reference: Reference) -> [Role] {
    let named = byName[Word(reference.name)] ?? []
    guard reference.labels != nil || reference.isWrite else { return named }
    let others = roles(byWordsOf: reference.name)
    return named.isEmpty ? others : named + others
  }
}

extension Expression {
  /// A text, or the name that a constant goes by.
  package var spelling: String? {
    if case .text(let text) = kind { return text }
    return names.last { $0 != "rawValue" }
  }
}
