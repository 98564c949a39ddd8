import LintPOSIX

extension Array {
  /// On all cores. `transform` must use nothing that changes.
  package func concurrentMap<Value>(_ transform: @escaping (Element) -> Value) -> [Value] {
    map { element in Deferred { transform(element) } }.values()
  }

  /// For a `transform` with caches that no two threads may share. A spare core makes its own with `another`, and takes
  /// elements from the end.
  package func sharedMap<Value>(_ transform: (Element) -> Value, another: @escaping () -> (Element) -> Value) -> [Value]
  {
    let lock = Lock()
    var left = self[...]
    let theirs = Deferred { () -> [Value] in
      guard let last = lock.holding({ left.popLast() }) else { return [] }
      return sequence(first: last) { _ in lock.holding { left.popLast() } }.map(another()).reversed()
    }
    theirs.prepare()
    var own: [Value] = []
    while let next = lock.holding({ left.popFirst() }) { own.append(transform(next)) }
    return own + theirs.value
  }

  /// Works them out on all cores. None is waited for while another is left.
  package func values<Value>() -> [Value] where Element == Deferred<Value> {
    for _ in 0..<Swift.max(0, Swift.min(SpareCores.count, count - 1)) {
      SpareCores.add(.urgent) { for part in reversed() { part.workOutIfFree() } }
    }
    for part in self { part.workOutIfFree() }
    return map { $0.value }
  }
}
