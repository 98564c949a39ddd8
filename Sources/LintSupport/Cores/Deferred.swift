import LintPOSIX

/// A value that is worked out once: when it is first needed, or before that on a spare core.
package final class Deferred<Value>: @unchecked Sendable {
  private let lock = Lock()
  private var work: (() -> Value)?
  private var result: Value?

  /// `work` may run on another thread, so it must use nothing that changes.
  package init(_ work: @escaping () -> Value) { self.work = work }

  package var value: Value {
    lock.acquire()
    defer { lock.release() }
    finish()
    return result!
  }

  /// Asking for the value now would cost nothing.
  package var isDone: Bool {
    guard lock.acquireIfFree() else { return false }
    defer { lock.release() }
    return work == nil
  }

  /// While another thread works it out, this one takes other jobs. So it is not for use inside another's `work`.
  package var valueAfterHelping: Value { value(helpingBy: SpareCores.help) }

  /// While another thread works it out, this one does the jobs of ``SpareCores/Priority/next``. They wait for
  /// nothing, so it is safe inside another's `work`.
  package var valueInTurn: Value { value(helpingBy: SpareCores.helpWithNext) }

  private func value(helpingBy help: () -> Bool) -> Value {
    while valueIfFree == nil, help() {}
    return value
  }

  package func prepare(_ priority: SpareCores.Priority = .urgent) {
    SpareCores.add(priority) { [weak self] in self?.workOutIfFree() }
  }

  package func workOutIfFree() {
    guard lock.acquireIfFree() else { return }
    defer { lock.release() }
    finish()
  }

  /// Nil if another thread is working it out.
  package var valueIfFree: Value? {
    guard lock.acquireIfFree() else { return nil }
    defer { lock.release() }
    finish()
    return result
  }

  private func finish() {
    guard let work else { return }
    self.work = nil
    result = .some(work())
  }
}
