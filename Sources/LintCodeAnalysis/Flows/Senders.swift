import LintDataflow
import LintSupport

/// The routines that send something, and their nearest callers.
struct Senders {
  let all: [Routine]
  /// Those of them that lead to a server.
  let toServer: Set<Routine>

  init(of sinks: [DataSinks.Sink], in graph: CallGraph) {
    all = Self.withCallers(sinks, in: graph)
    toServer = Set(Self.withCallers(sinks.filter(\.isToServer), in: graph))
  }

  /// The same, in another program of the same files.
  init(_ other: Senders, in program: Program) {
    all = other.all.compactMap(program.twin)
    toServer = Set(other.toServer.compactMap(program.twin))
  }

  private static func withCallers(_ sinks: [DataSinks.Sink], in graph: CallGraph) -> [Routine] {
    var latest = sinks.map(\.usage.routine).uniqued()
    var seen = Set(latest)
    var senders = latest
    for _ in 0..<Limits.callersOfSinks {
      var takers = exchange(&latest, with: [])[...]
      while let taker = takers.popFirst() {
        guard [.function, .initializer].contains(taker.declaration.kind), taker.takesArguments else { continue }
        for usage in graph.plainUsages(of: taker) where seen.insert(usage.routine).inserted {
          senders.append(usage.routine)
          // An overload that hands on to its namesake is no step further away.
          if usage.routine.title == taker.title { takers.append(usage.routine) } else { latest.append(usage.routine) }
        }
      }
    }
    return senders
  }
}
