import LintPOSIX
import LintSystem

/// Threads that work ahead of the audit's own. No result depends on what they get done.
package enum SpareCores {
  /// More would only wait for the one thread that asks.
  private static let most = min(ProcessInfo.processInfo.activeProcessorCount - 1, 4)
  private static let lock = Lock()
  private static let arrivals = DispatchSemaphore(value: 0)
  // The lock guards these three.
  nonisolated(unsafe) private static var urgent: [@Sendable () -> Void] = []
  nonisolated(unsafe) private static var others: ArraySlice<@Sendable () -> Void> = []
  nonisolated(unsafe) private static var threads = 0

  /// The latest urgent job runs first, so that whoever takes a list from its front seldom waits for one.
  package static func add(isUrgent: Bool = true, _ job: @escaping @Sendable () -> Void) {
    guard most > 0 else { return }
    lock.acquire()
    defer { lock.release() }
    if isUrgent { urgent.append(job) } else { others.append(job) }
    arrivals.signal()
    guard threads < most else { return }
    threads += 1
    DispatchQueue(label: "consentlint.spare-core").async { try? withLargeStack(work) }
  }

  /// Frees a large value that the caller is done with, when there is nothing else to do.
  package static func discard(_ value: consuming Any) {
    nonisolated(unsafe) let held = value
    add(isUrgent: false) { withExtendedLifetime(held) {} }
  }

  /// It ends after a while with nothing to do.
  private static func work() {
    while true {
      let isIdle = arrivals.wait(timeout: .now() + .milliseconds(200)) == .timedOut
      lock.acquire()
      let job = urgent.popLast() ?? others.popFirst()
      if job == nil, isIdle { threads -= 1 }
      lock.release()
      if let job { job() } else if isIdle { return }
    }
  }
}
