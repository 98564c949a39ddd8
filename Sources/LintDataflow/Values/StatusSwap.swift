import ConsentState

extension [State: Summary] {
  /// Most code never looks at the status, so its run under one gives that under another.
  func summary(like state: State) -> Summary? {
    guard !state.isLegacy, !isEmpty else { return nil }
    for other in TrackingStatus.allCases where other != state.status {
      let swap = StatusSwap(first: other, second: state.status)
      if let known = self[swap(state)], known.alike.contains(state.status), !known.isBound { return swap(known) }
    }
    return nil
  }
}

/// Puts each of two statuses in the other's place, on every path.
private struct StatusSwap {
  let first: TrackingStatus
  let second: TrackingStatus

  func callAsFunction(_ summary: Summary) -> Summary {
    var swapped = summary
    swapped.returned = summary.returned.map { self($0) }
    swapped.thrown = summary.thrown.map { self($0) }
    for index in swapped.events.indices { swapped.events[index].state = self(summary.events[index].state) }
    return swapped
  }

  func callAsFunction(_ state: State) -> State {
    var swapped = state.with(self(state.locals))
    if !state.isLegacy {
      swapped.status = state.status == first ? second : state.status == second ? first : state.status
    }
    return swapped
  }

  private func callAsFunction(_ outcome: Outcome) -> Outcome { Outcome(self(outcome.value), on: self(outcome.state)) }

  private func callAsFunction(_ locals: Locals) -> Locals {
    locals.contains(where: \.value.mayHoldPaths) ? locals.mapValues { self($0) } : locals
  }

  private func callAsFunction(_ value: Value) -> Value {
    guard value.mayHoldPaths else { return value }
    var known = value.known
    if case .future(let endings) = known { known = .future(endings.map { self($0) }) }
    if case .record(let members) = known { known = .record(members.mapValues { self($0) }) }
    let closures = value.closures.map { closure -> Closure in
      guard case .literal(let code, let captured) = closure else { return closure }
      return .literal(code, captured: self(captured))
    }
    return Value(known, taints: value.taints, closures: closures)
  }
}

extension Value {
  /// Only work that was started has any, though a record or a closure may hold such work.
  fileprivate var mayHoldPaths: Bool {
    switch known {
    case .future, .record: true
    default: hasClosures
    }
  }
}
