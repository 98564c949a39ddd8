import LintSyntax

/// What an interpreter has worked out. It holds for one choice of watched properties, until a name that it rests on
/// comes to stand for more.
final class Memo {
  var summaries: [Routine: [State: Summary]] = [:]
  /// What closures gave in the summaries of each routine.
  var closureRuns: [Routine: [Closure.Code: [State: Summary]]] = [:]
  var quietness: [Routine: [Expression: Interpreter.Quiet?]] = [:]
  var notableNames: [Word: Bool] = [:]
  /// The names that have come to stand for more, in order.
  private(set) var forgotten: [String] = []
  /// For each name, the routines whose summaries rest on what it stands for.
  private var dependents: [Word: [Routine]] = [:]

  func note(_ routine: Routine, restsOn name: Word) {
    if dependents[name]?.last !== routine { dependents[name, default: []].append(routine) }
  }

  /// Drops what rests on a name, and what rests on that.
  func forget(usersOf name: String) {
    forgotten.append(name)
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
