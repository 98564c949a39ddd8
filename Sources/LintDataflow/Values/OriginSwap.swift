/// Equal data may have been obtained in two places. A summary that was made for one names the other in its stead.
struct OriginSwap {
  private var pairs: [(old: Taint, new: Taint)] = []

  /// The two are equal.
  init(from old: Locals, to new: Locals) { add(old, new) }

  private mutating func add(_ old: Locals, _ new: Locals) {
    for (first, second) in zip(old, new) where !first.value.isBlank {
      pairs += zip(first.value.taints.all, second.value.taints.all).filter { !$0.origin.isIdentical(to: $1.origin) }
      for case (.literal(_, let one), .literal(_, let other)) in zip(first.value.closures, second.value.closures) {
        add(one, other)
      }
    }
  }

  func callAsFunction(_ summary: Summary) -> Summary {
    guard !pairs.isEmpty else { return summary }
    var swapped = summary
    for index in swapped.returned.indices { swapped.returned[index].value = self(summary.returned[index].value) }
    for index in swapped.events.indices { swapped.events[index].value = self(summary.events[index].value) }
    return swapped
  }

  private func callAsFunction(_ value: Value) -> Value {
    guard !value.taints.isEmpty else { return value }
    var known = value.known
    if case .tuple(let parts) = known { known = .tuple(parts.map { self($0) }) }
    if case .future(let endings) = known { known = .future(endings.map { Outcome(self($0.value), on: $0.state) }) }
    let taints = value.taints.map { taint in pairs.first { $0.old.origin.isIdentical(to: taint.origin) }?.new ?? taint }
    return Value(known, taints: taints, closures: value.closures)
  }
}
