extension Array {
  /// On all cores. `transform` must use nothing that changes.
  package func concurrentMap<Value>(_ transform: @escaping (Element) -> Value) -> [Value] {
    map { element in Deferred { transform(element) } }.values()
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
