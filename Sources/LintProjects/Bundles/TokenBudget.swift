import LintPOSIX
import LintSyntax

/// The memory in which scanned files keep their tokens for the analyses. No result depends on which files get it.
final class TokenBudget: @unchecked Sendable {
  /// Larger files are generated, and seldom needed again.
  private static let mostForOne = 1 << 20

  private let lock = Lock()
  private var bytes = 64 << 20

  /// False if there is no room for it.
  func take(for file: SourceFile) -> Bool {
    let size = file.bytes.count + file.tokens.count * (MemoryLayout<Token>.stride + MemoryLayout<Int32>.stride)
    return lock.holding {
      guard size <= min(bytes, Self.mostForOne) else { return false }
      bytes -= size
      return true
    }
  }
}
