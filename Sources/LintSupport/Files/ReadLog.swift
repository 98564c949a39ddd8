import LintPOSIX

/// Notes which of the files that an audit reads hold a marker, so that no file is read twice to look for it.
package final class ReadLog: @unchecked Sendable {
  private let marker: [UInt8]
  private let lock = Lock()
  private var found: Set<String> = []

  package convenience init(marker: String) { self.init(marker: Array(marker.utf8)) }

  private init(marker: [UInt8]) { self.marker = marker }

  /// Another for the same marker.
  package var blank: ReadLog { ReadLog(marker: marker) }

  package func add(_ other: ReadLog) {
    let paths = other.paths
    if !paths.isEmpty { lock.holding { found.formUnion(paths) } }
  }

  package var paths: [String] { lock.holding { found.sorted() } }

  func note(_ bytes: [UInt8], of path: String) {
    guard TextDecoding.lenientUTF8(bytes).offset(of: marker) != nil else { return }
    lock.holding { _ = found.insert(path) }
  }
}
