import LintPOSIX

extension [UInt8] {
  /// Where some bytes next stand.
  package func offset(of needle: [UInt8], from start: Int = 0) -> Int? {
    withUnsafeBufferPointer { $0.offset(of: needle, from: start) }
  }
}

extension UnsafeBufferPointer<UInt8> {
  package func offset(of needle: [UInt8], from start: Int) -> Int? {
    guard start < count else { return nil }
    let rest = UnsafeRawBufferPointer(UnsafeBufferPointer(rebasing: self[start...]))
    return needle.withUnsafeBytes { Search.offset(of: $0, in: rest) }.map { start + $0 }
  }
}

extension String {
  /// Whether the two are equal and of one length in bytes, which tells most texts apart sooner than `==` does.
  @inlinable package func isSame(as other: String) -> Bool { utf8.count == other.utf8.count && self == other }

  /// As `split(separator:)` for a character of ASCII, and many times as fast.
  package func parts(between separator: Unicode.Scalar) -> [String] {
    var text = self
    return text.withUTF8 { bytes in
      bytes.split(separator: UInt8(ascii: separator)).map {
        String(decoding: UnsafeBufferPointer(rebasing: $0), as: UTF8.self)
      }
    }
  }

  /// Whether it has some text, byte for byte. That is many times as fast as `contains`.
  package func has(_ part: String) -> Bool {
    var (text, part) = (self, part)
    return text.withUTF8 { bytes in
      part.withUTF8 { Search.offset(of: UnsafeRawBufferPointer($0), in: UnsafeRawBufferPointer(bytes)) != nil }
    }
  }

  /// As `firstRange(of:)`, and quick where the text is seldom there.
  package func firstRange(ofRare part: String) -> Range<Index>? { has(part) ? firstRange(of: part) : nil }
}
