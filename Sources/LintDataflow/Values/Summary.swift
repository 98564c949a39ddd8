/// All that a routine does, for one status and what is known of its arguments. Callers use this, and never its code.
struct Summary {
  var returned: [Outcome] = []
  var thrown: [State] = []
  var events: [Event] = []
  /// By the closures that it was handed.
  var assignments = Assignments()
  /// The statuses under which the run would have gone just the same.
  var alike = Statuses.all
  /// How often it read the status.
  var reads = 0
  /// It lacks what a recursive call does, or took events from the code round it, and so holds only where it was made.
  var isBound = false

  var withoutWrites: Summary {
    var summary = self
    summary.events.removeAll { if case .wrote = $0.subject { true } else { false } }
    return summary
  }
}
