import LintSupport
import LintSyntax

/// What an interpreter has worked out. It holds for one choice of watched properties, until a name that it rests on
/// comes to stand for more.
final class Memo {
  /// What is known of the expressions of one routine.
  final class Quietness {
    var verdicts: [Expression: Interpreter.Quiet?] = [:]
    /// How many changed names it takes account of.
    fileprivate var changes = 0
  }

  var summaries: [Routine: [State: Summary]] = [:]
  /// What closures gave in the summaries of each routine.
  var closureRuns: [Routine: [Closure.Code: [State: Summary]]] = [:]
  var notableNames: [Word: Bool] = [:]
  private var quietness: [Routine: Quietness] = [:]
  /// The names that have come to stand for more, in order.
  private var changed: [Word] = []
  /// The routines whose summaries rest on what each name stands for, and on those of each routine.
  private var users: [Word: [Routine]] = [:]
  private var callers: [Routine: [Routine]] = [:]

  /// It is emptied here if a name in it has changed, since most routines never run again.
  func quietness(of routine: Routine) -> Quietness {
    guard let known = quietness[routine] else {
      let new = Quietness()
      new.changes = changed.count
      quietness[routine] = new
      return new
    }
    if known.changes < changed.count {
      if !routine.names.isDisjoint(with: changed[known.changes...]) { known.verdicts = [:] }
      known.changes = changed.count
    }
    return known
  }

  func note(_ routine: Routine, restsOn name: Word) {
    if users[name]?.last !== routine { users[name, default: []].append(routine) }
  }

  func note(_ routine: Routine, calls callee: Routine) {
    if callers[callee]?.last !== routine { callers[callee, default: []].append(routine) }
  }

  /// For a question in which writes are no longer events.
  func dropWrites() {
    summaries = summaries.mapValues { $0.mapValues(\.withoutWrites) }
    closureRuns = [:]
    quietness = [:]
    notableNames = [:]
  }

  /// Drops what rests on a name, and what rests on that.
  func forget(usersOf name: String) {
    let spellings = [Word(name), Word("_" + name)]
    changed += spellings
    var waiting = spellings.flatMap { users.removeValue(forKey: $0) ?? [] }
    while let routine = waiting.popLast() {
      summaries[routine] = nil
      closureRuns[routine] = nil
      waiting += callers.removeValue(forKey: routine) ?? []
    }
  }
}
