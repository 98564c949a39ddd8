import LintPOSIX
import LintSystem

/// Threads that work ahead of the audit's own. No result depends on what they get done.
package enum SpareCores {
  package enum Priority: Int, CaseIterable, Sendable {
    /// Someone is about to ask for it.
    case urgent
    /// It is about to be asked for, in the order in which such jobs come. It waits for nothing itself.
    case next
    /// It is sure to be needed, or likely to be.
    case ordinary
    /// It is worth only a core that would otherwise rest.
    case idle
    /// It can wait until a core has rested, and so need never be done by a process that is about to end.
    case last
  }

  static let count = ProcessInfo.processInfo.activeProcessorCount - 1
  private static let lock = Lock()
  private static let arrivals = DispatchSemaphore(value: 0)
  // The lock guards these two.
  nonisolated(unsafe) private static var queues = Priority.allCases.map { _ in ArraySlice<@Sendable () -> Void>() }
  nonisolated(unsafe) private static var threads = 0

  package static func add(_ priority: Priority, _ job: @escaping @Sendable () -> Void) {
    guard count > 0 else { return }
    lock.acquire()
    defer { lock.release() }
    queues[priority.rawValue].append(job)
    arrivals.signal()
    guard threads < count else { return }
    threads += 1
    DispatchQueue(label: "consentlint.spare-core").async { try? withLargeStack(work) }
  }

  /// Frees a large value that the caller is done with, when there is nothing else to do.
  package static func discard(_ value: consuming Any) {
    // The job empties the variable, since the caller may be the last to hold the job itself.
    nonisolated(unsafe) var held: Any? = consume value
    add(.last) { _ = held.take() }
  }

  /// Runs one job that is needed on the caller's thread. False if there is none.
  static func help() -> Bool { lock.holding(takeNeededJob)?() != nil }

  /// Runs the first job of those that come next. Any thread may, since they wait for nothing.
  static func helpWithNext() -> Bool { lock.holding { queues[Priority.next.rawValue].popFirst() }?() != nil }

  private static func takeNeededJob() -> (@Sendable () -> Void)? {
    queues[Priority.urgent.rawValue].popLast() ?? queues[Priority.next.rawValue].popFirst()
      ?? queues[Priority.ordinary.rawValue].popFirst()
  }

  /// It ends after a while with nothing to do.
  private static func work() {
    var rests = 0
    while true {
      rests += arrivals.wait(timeout: .now() + .milliseconds(4)) == .timedOut ? 1 : 0
      lock.acquire()
      let job =
        takeNeededJob() ?? queues[Priority.idle.rawValue].popFirst()
        ?? (rests > 0 ? queues[Priority.last.rawValue].popFirst() : nil)
      let ends = job == nil && rests > 50
      if ends { threads -= 1 }
      lock.release()
      if ends { return }
      guard let job else { continue }
      job()
      rests = 0
    }
  }
}
