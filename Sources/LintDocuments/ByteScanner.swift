import LintSupport

/// A cursor over UTF-8 text, shared by the JSON and OpenStep parsers.
struct ByteScanner {
  let bytes: [UInt8]
  var offset = 0
  private var positions: PositionTracker

  init(_ text: [UInt8], path: String) {
    bytes = text
    positions = PositionTracker(path: path, bytes: text)
  }

  var isAtEnd: Bool { offset >= bytes.count }

  /// The byte some way ahead, or 0 past the end.
  func peek(_ ahead: Int = 0) -> UInt8 { offset + ahead < bytes.count ? bytes[offset + ahead] : 0 }

  func sees(_ character: Unicode.Scalar, ahead: Int = 0) -> Bool { peek(ahead) == UInt8(ascii: character) }

  mutating func take(_ character: Unicode.Scalar) -> Bool {
    guard sees(character) else { return false }
    offset += 1
    return true
  }

  mutating func take(while isWanted: (UInt8) -> Bool) -> String {
    bytes.withUnsafeBufferPointer { bytes in
      let wanted = bytes[min(offset, bytes.count)...].prefix(while: isWanted)
      offset += wanted.count
      return String(decoding: UnsafeBufferPointer(rebasing: wanted), as: UTF8.self)
    }
  }

  mutating func here() -> Location { positions.location(at: offset) }

  mutating func expected(_ what: String) -> Problem {
    let found = isAtEnd ? "the end of the file" : String(decoding: bytes[offset...].prefix(1), as: UTF8.self).quoted
    return Problem("expected \(what), found \(found)", at: here())
  }

  /// Skips white space and comments in the style of C.
  mutating func skipBlanks() {
    while offset < bytes.count {
      if bytes[offset].isSpace {
        offset += 1
      } else if sees("/"), sees("/", ahead: 1) {
        while offset < bytes.count, bytes[offset] != 0x0A, bytes[offset] != 0x0D { offset += 1 }
      } else if sees("/"), sees("*", ahead: 1) {
        offset += 2
        while offset < bytes.count, !(sees("*") && sees("/", ahead: 1)) { offset += 1 }
        offset = min(offset + 2, bytes.count)
      } else {
        return
      }
    }
  }

  /// Reads a string from its opening quote, with the escapes of JSON and OpenStep.
  mutating func quotedString() throws(Problem) -> String {
    let (start, quote) = (offset, peek())
    offset += 1
    var text = take { $0 != quote && $0 != 0x5C }
    while take("\\") {
      text += escape()
      text += take { $0 != quote && $0 != 0x5C }
    }
    guard !isAtEnd else { throw Problem("this string has no closing quote", at: positions.location(at: start)) }
    offset += 1
    return text
  }

  private mutating func escape() -> String {
    if sees("u") || sees("U") {
      var units = [number(radix: 16, digits: 4, after: 1)]
      if UTF16.isLeadSurrogate(units[0]), sees("\\"), peek(1) | 0x20 == UInt8(ascii: "u") {
        units.append(number(radix: 16, digits: 4, after: 2))
      }
      return String(decoding: units, as: UTF16.self)
    }
    if (0x30...0x37).contains(peek()) { return String(decoding: [number(radix: 8, digits: 3)], as: UTF16.self) }
    guard !isAtEnd, peek() < 0x80 else { return "" }
    offset += 1
    let letter = Unicode.Scalar(bytes[offset - 1])
    return String(["n": "\n", "r": "\r", "t": "\t", "b": "\u{8}", "f": "\u{C}"][letter] ?? letter)
  }

  private mutating func number(radix: Int, digits: Int, after skipped: Int = 0) -> UInt16 {
    offset += skipped
    var value = 0
    for _ in 0..<digits {
      guard let digit = Character(Unicode.Scalar(peek())).hexDigitValue, digit < radix else { break }
      value = value * radix + digit
      offset += 1
    }
    return UInt16(value)
  }
}
