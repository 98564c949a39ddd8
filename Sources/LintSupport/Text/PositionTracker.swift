/// Turns byte offsets in UTF-8 text into lines and columns. Offsets asked for in order cost one pass in all.
package struct PositionTracker {
  private let path: String
  private let bytes: [UInt8]
  private var offset = 0
  private var line = 1
  private var column = 1

  package init(path: String, bytes: [UInt8]) {
    self.path = path
    self.bytes = bytes
  }

  package mutating func location(at target: Int, length: Int = 0) -> Location {
    if target < offset { (offset, line, column) = (0, 1, 1) }
    let end = min(target, bytes.count)
    if offset < end {
      let passed = Self.count(in: bytes, offset..<end)
      (offset, line, column) = (end, line + passed.lines, (passed.lines > 0 ? 1 : column) + passed.columns)
    }
    return Location(path: path, line: line, column: column, length: length)
  }

  /// The line ends, and the scalars after the last one. The loops have no branches, so they take many bytes at a time.
  private static func count(in bytes: [UInt8], _ range: Range<Int>) -> (lines: Int, columns: Int) {
    let lastEnd = range.last { bytes[$0] <= 0x0D && endsLine(bytes, at: $0) }
    return bytes.withUnsafeBufferPointer { bytes in
      var (lines, columns) = (0, 0)
      for index in range.lowerBound..<(lastEnd ?? range.lowerBound) {
        let (byte, next) = (bytes[index], bytes[index &+ 1])
        lines &+= (byte == 0x0A ? 1 : 0) | (byte == 0x0D ? 1 : 0) & (next == 0x0A ? 0 : 1)
      }
      for index in (lastEnd.map { $0 + 1 } ?? range.lowerBound)..<range.upperBound {
        columns &+= bytes[index] & 0xC0 == 0x80 ? 0 : 1
      }
      return (lastEnd == nil ? 0 : lines + 1, columns)
    }
  }

  package static func endsLine(_ bytes: [UInt8], at index: Int) -> Bool {
    bytes[index] == 0x0A || bytes[index] == 0x0D && (index + 1 == bytes.count || bytes[index + 1] != 0x0A)
  }
}
