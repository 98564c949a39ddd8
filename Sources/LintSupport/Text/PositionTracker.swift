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
    if offset < end { advance(to: end) }
    return Location(path: path, line: line, column: column, length: length)
  }

  private mutating func advance(to end: Int) {
    var (index, line, column) = (offset, line, column)
    bytes.withUnsafeBytes { bytes in
      while index < end {
        if end - index >= 8, let feeds = Self.lineFeeds(in: bytes.loadUnaligned(fromByteOffset: index, as: UInt64.self))
        {
          line &+= feeds.nonzeroBitCount
          column = feeds == 0 ? column &+ 8 : feeds.leadingZeroBitCount / 8 &+ 1
          index &+= 8
          continue
        }
        for byte in bytes[index..<min(index + 8, end)] {
          index &+= 1
          if byte == 0x0A || byte == 0x0D && (index == bytes.count || bytes[index] != 0x0A) {
            (line, column) = (line &+ 1, 1)
          } else if byte & 0xC0 != 0x80 {
            column &+= 1
          }
        }
      }
    }
    (offset, self.line, self.column) = (end, line, column)
  }

  /// The top bit of each line feed among eight bytes, the last highest. Nil unless all are ASCII and none is a return.
  private static func lineFeeds(in eight: UInt64) -> UInt64? {
    let (ones, tops): (UInt64, UInt64) = (0x0101_0101_0101_0101, 0x8080_8080_8080_8080)
    let places = { (byte: UInt64) in ~((eight.littleEndian ^ byte &* ones) &+ 0x7F &* ones) & tops }
    return eight & tops == 0 && places(0x0D) == 0 ? places(0x0A) : nil
  }

  package static func endsLine(_ bytes: [UInt8], at index: Int) -> Bool {
    bytes[index] == 0x0A || bytes[index] == 0x0D && (index + 1 == bytes.count || bytes[index + 1] != 0x0A)
  }
}
