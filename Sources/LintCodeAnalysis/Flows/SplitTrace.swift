import LintDataflow
import LintSupport

/// Shares the following of values between two cores.
///
/// Few senders pass data on, so a second program can examine those of every other file, and hand back the few. The
/// shares do not depend on the cores, and so nor does the result.
struct SplitTrace {
  private typealias Share = (trace: DataTrace, flows: [DataTrace.Flows])

  /// With fewer, a second program costs more than it saves.
  private static let sendersWorthSharing = 40

  let found: [FlowSearch.Found]
  /// The routines that were followed, and hand no data to their callers or to a property.
  let settled: Set<Location>
  let gaps: [Evidence]
  /// In the files that the second program needed.
  let unparsed: [Location]

  /// `known` are the routines that another search has settled.
  init(sources: DataSources, recipients: Recipients, sinks: DataSinks, senders: Senders, skipping known: Set<Location>)
  {
    // An extension has little left to search, and runs beside the others.
    let isLarge = known.isEmpty && senders.all.count >= Self.sendersWorthSharing
    let isShared = { [obtainers = Set(sources.seeds)] (sender: Routine) in
      isLarge && !obtainers.contains(sender) && sender.file.position.isMultiple(of: 2)
    }
    let sharing = Self.share(senders.all.filter(isShared), of: sources.code, sinks: sinks.all, senders: senders)
    sharing?.prepare()
    var own = DataTrace(sources: sources, recipients: recipients, sinks: sinks.all, senders: senders)
    own.seed(with: senders.all.filter { !isShared($0) }, skipping: known)
    own.run(from: own.seeds)
    var ownFlows = own.flows

    let (program, other) = (sources.code.program, sharing?.valueInTurn)
    let handedBack = (other?.trace.passingOn ?? []).compactMap(program.twin).filter { !own.hasExamined($0) }
    if !handedBack.isEmpty {
      own.run(from: handedBack)
      ownFlows = own.flows
    }
    let theirs = (other?.flows ?? []).compactMap { Self.twin(of: $0, in: program) }
    // The order is that of one trace, since only the first places of a flow are judged.
    let starts = (sources.seeds + senders.all).filter(Set(own.seeds + theirs.map(\.start)).contains)
    let ranks = starts.indices.keyed { starts[$0] }
    let flows = ownFlows + theirs.filter { !own.hasExamined($0.start) }
    found =
      flows.sorted { ranks[$0.start] ?? .max < ranks[$1.start] ?? .max }.flatMap(\.found)
      + sinks.builders.flatMap(own.flows(builtBy:))
    gaps = (own.gaps + (other?.trace.gaps ?? [])).uniqued()
    unparsed = other?.trace.code.unparsed ?? []
    let examined = own.seeds.filter(own.hasExamined) + theirs.map(\.start)
    settled = Set(Set(examined).subtracting(own.passingOn).map(\.location))
    SpareCores.discard((own, sharing))
  }

  /// In a program of its own, whose caches no other thread touches. Nil for no senders.
  private static func share(_ shared: [Routine], of code: AppCode, sinks: [DataSinks.Sink], senders: Senders)
    -> Deferred<Share>?
  {
    guard !shared.isEmpty else { return nil }
    return Deferred { [makeTwin = code.makeTwin] in
      let code = makeTwin()
      var trace = DataTrace(
        sources: DataSources(in: code), recipients: Recipients(in: code),
        sinks: sinks.compactMap { $0.twin(in: code.program) }, senders: Senders(senders, in: code.program))
      trace.seed(with: shared.compactMap(code.program.twin), skipping: [])
      trace.start()
      return (trace, trace.flows)
    }
  }

  private static func twin(of flows: DataTrace.Flows, in program: Program) -> DataTrace.Flows? {
    let found = flows.found.map { FlowSearch.Found(flow: $0.flow, usage: $0.usage.flatMap(program.twin)) }
    return program.twin(of: flows.start).map { ($0, found) }
  }
}
