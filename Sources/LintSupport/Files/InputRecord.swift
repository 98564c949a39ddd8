import LintPOSIX
import LintSystem

/// The files that are read while it lives, on any thread and through any ``InputFolder``, so that none is overwritten.
package final class InputRecord: Sendable {
  private static let lock = Lock()
  nonisolated(unsafe) private static var living: [UUID: Set<FileIdentity>] = [:]

  private let id = UUID()

  package init() { Self.lock.holding { Self.living[id] = [] } }

  deinit { Self.lock.holding { Self.living[id] = nil } }

  package func contains(_ file: FileIdentity) -> Bool { Self.lock.holding { Self.living[id]?.contains(file) == true } }

  static func note(_ status: FileStatus) {
    guard let file = FileIdentity(status) else { return }
    lock.holding {
      for id in Array(living.keys) { living[id]?.insert(file) }
    }
  }
}
