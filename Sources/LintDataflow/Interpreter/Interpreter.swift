import ConsentState
import LintCatalog
import LintSupport
import LintSyntax

/// Runs code on what is known of its values. Each routine is summarised once for each way in which it is called.
///
/// It enters only the routines that it is told to follow, and those that are handed something that matters. Any other
/// call gives an unknown value, and may run its closures.
package final class Interpreter {
  /// The run of one routine or closure.
  final class Frame {
    let routine: Routine
    var thrown: [State] = []
    /// The paths on which a call may throw, though nothing says that it does.
    var slips: [State] = []
    var jumps: [(label: String, state: State)] = []
    /// A call here may throw.
    var mayThrow = false
    var marks: Marks?
    /// The offsets in its file that the question names.
    var notableOffsets: Set<Int>?

    init(_ routine: Routine) { self.routine = routine }
  }

  struct Context: Digestible {
    let routine: Routine
    let state: State

    var digest: UInt64 { routine.digest.mixed(with: state.digest) }
  }

  package let graph: CallGraph
  let roles: RoleBook
  let entries: Entries
  var question: Question
  var heap = Heap()
  /// The properties whose writes are events. Nil for all that are given something known or tainted.
  private(set) var watchedKeys: Set<Heap.Key>?
  var frame: Frame!
  private(set) var followed: [Word: [Routine]] = [:]
  /// Those of them whose results or callbacks tell a caller something.
  var telling: Set<Routine> = []
  /// How many summaries of each routine were made for a call with closures.
  var runsWithClosures: [Routine: Int] = [:]
  /// The references to followed routines that some path has reached, and who has been found to call whom.
  var visited: Set<Spot> = []
  var callers: [Routine: Set<Routine>] = [:]
  /// A limit was reached since this was last cleared, so paths are missing.
  var limit: String?
  var steps = 0
  var totalSteps = 0
  var nesting = 0

  let roleIndex: RoleIndex
  var callees: [Expression: Callee] = [:]
  var codes: [Expression: Closure.Code] = [:]
  /// In the summary that is being made, since one caller's data is not another's. A doubt about the answer lasts.
  var assignments = Assignments()
  var lastChanges: [Routine: [Locals.Key: Int]] = [:]
  /// The closures that are running in the routine being summarised.
  var running: [Closure.Code] = []
  /// The words that a status or a system goes by.
  let words: Set<String>
  private(set) lazy var wordStarts: Set<UInt8> = Set(
    (Array(words) + roles.statusValues.keys.map(\.folded)).compactMap(\.utf8.first))
  let invokers: Set<Word>
  /// How often the status has been read.
  var readCount = 0
  /// The types with a property that gives data.
  var holders: Set<Word> = []
  private lazy var notableOffsets: [ObjectIdentifier: Set<Int>] = {
    let spots = Array(question.watched) + question.requests.keys + question.readings.keys
    return Dictionary(grouping: spots, by: \.file).mapValues { Set($0.map(\.offset)) }
  }()
  /// It changes whenever more is followed or kept.
  private(set) var generation = 0
  private var marksByRoutine: [Routine: Marks] = [:]
  var platformTests: [Routine: Bool] = [:]
  var answerNames: [[String]: Bool] = [:]
  private(set) var memo = Memo()
  /// The memo for the other choice of watched properties that was last in use.
  private var shelved: (keys: Set<Heap.Key>?, memo: Memo) = (nil, Memo())
  /// The statuses under which the run so far would have gone the same way.
  var alike = Statuses.all
  var drafts: [Draft] = []
  var draftPositions: [Context: Int] = [:]

  package init(_ graph: CallGraph, roles: RoleBook, question: Question) {
    self.graph = graph
    self.roles = roles
    self.question = question
    entries = Entries(graph.program, roles: roles, hasScenes: question.hasScenes)
    invokers = Set(roles[.invokers].map(Word.init))
    roleIndex = RoleIndex(roles, question: question)
    let answers = (Array(question.requests.values) + question.readings.values).flatMap(\.values)
    words = roles[.constantWords].union(TrackingStatus.allCases.map(\.rawValue.folded))
      .union(answers.compactMap { if case .word(let word) = $0 { word } else { nil } })
  }

  var program: Program { graph.program }
  var routine: Routine { frame.routine }
  var marks: Marks {
    if let known = frame.marks { return known }
    let marks = marks(of: routine)
    frame.marks = marks
    return marks
  }

  func marks(of routine: Routine) -> Marks {
    if let known = marksByRoutine[routine] { return known }
    let marks = question.marks(routine)
    marksByRoutine[routine] = marks
    return marks
  }

  /// The events so far of the summary that is being made.
  var events: [Event] { drafts.last?.events ?? [] }

  func location(of expression: Expression) -> Location {
    routine.file.location(at: expression.offset, length: expression.lastName?.count ?? 0)
  }

  func spot(of expression: Expression) -> Spot { Spot(expression.offset, in: routine.file) }

  /// Whether the question names its place.
  func isAsked(about expression: Expression) -> Bool {
    if frame.notableOffsets == nil { frame.notableOffsets = notableOffsets[ObjectIdentifier(routine.file)] ?? [] }
    return frame.notableOffsets?.contains(expression.offset) == true
  }

  func isFollowed(_ routine: Routine) -> Bool {
    followed[Word(routine.spellings.first ?? "")]?.contains(routine) == true
  }

  package func follow(_ routine: Routine) {
    guard !isFollowed(routine) else { return }
    if !question.followsConsent, routine.declaration.kind == .stored { hold(by: routine.owner) }
    let heirs = routine.declaration.kind == .initializer ? routine.owner.map(program.heirs) ?? [] : []
    let named = graph.withAliases(routine)
    for name in named.flatMap(\.spellings).uniqued() + heirs {
      followed[Word(name), default: []].append(routine)
      forget(usersOf: name)
    }
    for export in named where export.name == "default" { forget(usersOf: export.file.path) }
  }

  /// A name has come to stand for more.
  func forget(usersOf name: String) {
    generation += 1
    memo.forget(usersOf: name)
    shelved.memo.forget(usersOf: name)
  }

  /// Does some work in which only the writes to some properties are events. What was worked out before is kept.
  func watching(_ keys: Set<Heap.Key>, _ work: () -> Void) {
    if shelved.keys != keys { shelved = (keys, Memo()) }
    swapMemos()
    work()
    swapMemos()
  }

  private func swapMemos() {
    swap(&watchedKeys, &shelved.keys)
    swap(&memo, &shelved.memo)
  }

  /// From now on no write is an event, unless some are being watched.
  func ignoreWrites() {
    guard watchedKeys == nil else { return }
    watchedKeys = []
    memo.dropWrites()
    shelved = (nil, Memo())
  }

  /// Making a value of the type now matters, since it may be encoded.
  func hold(by type: String?) {
    guard let type, !program.lineage(of: type).isDisjoint(with: roles[.encodable]), holders.insert(Word(type)).inserted
    else {
      return
    }
    forget(usersOf: type)
  }

  /// Emitting it, with whatever details, would change nothing.
  func hasSeen(_ event: Event) -> Bool { drafts.last.map { $0.openClosures == 0 && $0.seen.contains(event) } ?? true }

  func emit(_ event: Event) {
    guard let draft = drafts.last else { return }
    if draft.openClosures > 0 { draft.emitted.append(event) }
    if draft.seen.insert(event).inserted { draft.events.append(event) }
  }

  func emit(
    _ subject: Event.Subject, _ value: Value = Value(), at place: Expression, on state: State, role: Role? = nil,
    name: String? = nil
  ) {
    var details = Event.Details(location: location(of: place), name: name ?? place.lastName ?? "", role: role)
    details.callers = [routine]
    emit(Event(subject: subject, state: state.withoutLocals, value: value.flat, remark: Remark(details)))
  }

  func events(about subject: Event.Subject) -> [Event] {
    drafts.last?.bindings += 1
    return events.filter { $0.subject == subject }
  }

  func takeEvents(about subject: Event.Subject) -> [Event] {
    let taken = events(about: subject)
    guard !taken.isEmpty else { return [] }
    drafts.last?.events.removeAll { $0.subject == subject }
    drafts.last?.seen.subtract(taken)
    drafts.last?.runs = [:]
    return taken
  }

  /// Code that looks at a path's status says so here, with what it learns under each.
  func depend<Learnt: Equatable>(onStatusOf state: State, learning learnt: (TrackingStatus) -> Learnt) {
    let own = learnt(state.status)
    alike.formIntersection(Statuses { learnt($0) == own })
  }

  func isUnasked(_ state: State) -> Bool {
    if !state.isAfterPrompt, !state.isLegacy { depend(onStatusOf: state) { $0 == .notDetermined } }
    return state.isUnasked
  }

  func answered(_ state: State) -> [State] {
    depend(onStatusOf: state) { $0 == .notDetermined }
    return state.answered
  }

  /// False once a limit is reached.
  func step() -> Bool {
    steps += 1
    if steps > Limits.stepsInRoutine { limit = limit ?? "there are too many paths to follow" }
    return limit == nil
  }
}
