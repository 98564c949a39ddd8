import LintSyntax

/// What an interpreter has worked out. It holds for one choice of watched properties, until a name that it rests on
/// comes to stand for more.
final class Memo {
  var summaries: [Routine: [State: Summary]] = [:]
  /// What closures gave in the summaries of each routine.
  var closureRuns: [Routine: [Closure.Code: [State: Summary]]] = [:]
  var quietness: [Routine: [Expression: Interpreter.Quiet?]] = [:]
  var notableNames: [Word: Bool] = [:]
  /// For each name, the routines whose summaries rest on what it stands for.
  private var dependents: [Word: [Routine]] = [:]

  func note(_ routine: Routine, restsOn name: Word) {
    if dependents[name]?.last !== routine { dependents[name, default: []].append(routine) }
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
    closureRuns = [:]
    let spellings = [Word(name), Word("_" + name)]
    for routine in quietness.keys.filter({ spellings.contains(where: $0.names.contains) }) { quietness[routine] = nil }
    var waiting = spellings
    while let next = waiting.popLast() {
      for routine in dependents.removeValue(forKey: next) ?? [] where summaries.removeValue(forKey: routine) != nil {
        waiting += routine.spellings.map { Word($0) }
      }
    }
  }
}
