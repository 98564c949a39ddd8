/// Turns byte offsets in UTF-8 text into lines and columns, in any order.
package struct LineIndex: Sendable {
  package let path: String
  private let bytes: [UInt8]
  private let starts: [Int]

  package init(path: String, bytes: [UInt8]) {
    self.path = path
    self.bytes = bytes
    starts = [0] + bytes.indices.filter { bytes[$0] <= 0x0D && PositionTracker.endsLine(bytes, at: $0) }.map { $0 + 1 }
  }

  package func location(at offset: Int, length: Int = 0) -> Location {
    let offset = min(max(offset, 0), bytes.count)
    let line = starts.partition { $0 > offset }
    let column = bytes[starts[line - 1]..<offset].count { $0 & 0xC0 != 0x80 }
    return Location(path: path, line: line, column: column + 1, length: length)
  }

  package func offset(of location: Location) -> Int {
    let start = starts[min(max(location.line, 1), starts.count) - 1]
    return bytes.indices[start...].lazy.filter { bytes[$0] & 0xC0 != 0x80 }.dropFirst(location.column - 1).first
      ?? bytes.count
  }
}

extension Array {
  /// The first position from which every element passes a test, by binary search.
  @inlinable package func partition(where passes: (Element) -> Bool) -> Int {
    var (low, high) = (0, count)
    while low < high {
      let middle = (low + high) / 2
      if passes(self[middle]) { high = middle } else { low = middle + 1 }
    }
    return low
  }
}
