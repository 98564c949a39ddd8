import LintSupport
import LintSyntax

/// What an interpreter has worked out. It holds for one choice of watched properties, until a name that it rests on
/// comes to stand for more.
final class Memo {
  var summaries: [Routine: [State: Summary]] = [:]
  /// What closures gave in the summaries of each routine.
  var closureRuns: [Routine: [Closure.Code: [State: Summary]]] = [:]
  var quietness: [Routine: [Expression: Interpreter.Quiet?]] = [:]
  var notableNames: [Word: Bool] = [:]
  /// The routines whose summaries rest on what each name stands for, and on those of each routine.
  private var users: [Word: [Routine]] = [:]
  private var callers: [Routine: [Routine]] = [:]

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
    for routine in quietness.keys.filter({ spellings.contains(where: $0.names.contains) }) { quietness[routine] = nil }
    var waiting = spellings.flatMap { users.removeValue(forKey: $0) ?? [] }
    while let routine = waiting.popLast() {
      summaries[routine] = nil
      closureRuns[routine] = nil
      waiting += callers.removeValue(forKey: routine) ?? []
    }
  }
}
