extension StringProtocol {
  package var trimmed: String { String(self).trimmed }

  package var folded: String { String(self).folded }

  package var words: [String] { String(self).words }

  package var quoted: String { String(self).quoted }
}

extension String {
  package var trimmed: String {
    let isVisible = { (byte: UInt8?) in byte.map { $0 > 0x20 && $0 < 0x80 } == true }
    if isVisible(utf8.first), isVisible(utf8.last) { return self }
    guard let first = firstIndex(where: { !$0.isBlank }), let last = lastIndex(where: { !$0.isBlank })
    else { return "" }
    return String(self[first...last])
  }

  /// In quotes for a message, cut to a readable length, with line ends and tabs made visible.
  package var quoted: String {
    let shown = utf8.count > 100 && count > 100 ? prefix(97) + "..." : self
    guard shown.utf8.contains(where: { $0 < 0x20 }) else { return "'" + shown + "'" }
    return "'" + shown.replacing("\r\n", with: "\\r\\n").replacing("\n", with: "\\n").replacing("\t", with: "\\t") + "'"
  }

  /// As `lowercased()`, which asks Unicode's tables even of ASCII.
  package var lowered: String {
    var text = self
    let ascii = text.withUTF8 { bytes -> String? in
      guard bytes.contains(where: { $0 >= 0x80 || $0 &- 0x41 < 26 }) else { return self }
      guard bytes.allSatisfy({ $0 < 0x80 }) else { return nil }
      return String(unsafeUninitializedCapacity: bytes.count) { buffer in
        for index in bytes.indices { buffer[index] = bytes[index].isLetter ? bytes[index] | 0x20 : bytes[index] }
        return bytes.count
      }
    }
    return ascii ?? loweredBeyondASCII
  }

  private var loweredBeyondASCII: String {
    var bytes: [UInt8] = []
    bytes.reserveCapacity(utf8.count)
    for scalar in unicodeScalars {
      if scalar.isASCII {
        let byte = UInt8(truncatingIfNeeded: scalar.value)
        bytes.append(byte.isLetter ? byte | 0x20 : byte)
      } else if scalar.properties.changesWhenLowercased {
        bytes += scalar.properties.lowercaseMapping.utf8
      } else {
        UTF8.encode(scalar) { bytes.append($0) }
      }
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  /// Its runs of letters and digits, in lower case.
  package var words: [String] {
    let isInWord = { (scalar: Unicode.Scalar) in
      scalar.isASCII ? UInt8(scalar.value).isLetter || UInt8(scalar.value).isDigit : scalar.properties.isIDContinue
    }
    var text = lowered
    guard text.utf8.allSatisfy({ $0 < 0x80 }) else {
      return text.unicodeScalars.split { !isInWord($0) }.map { String(Substring($0)) }
    }
    return text.withUTF8 { bytes in
      bytes.split { !$0.isLetter && !$0.isDigit }.map {
        String(decoding: UnsafeBufferPointer(rebasing: $0), as: UTF8.self)
      }
    }
  }
}

extension Sequence<String> {
  /// "a, b and c".
  package func listed(with conjunction: String = "and") -> String {
    let words = Array(self)
    guard words.count > 1, let last = words.last else { return words.first ?? "" }
    return "\(words.dropLast().joined(separator: ", ")) \(conjunction) \(last)"
  }
}

extension [String] {
  /// The first few, and how many more.
  package var abridged: String { abridged(to: 6) }

  package func abridged(to most: Int) -> String {
    count - 1 > most ? (prefix(most) + ["\(count - most) more"]).listed() : listed()
  }
}

extension Sequence {

  /// The first element for each key, in order.
  @inlinable package func uniqued<Key: Hashable>(by key: (Element) -> Key) -> [Element] {
    var seen = Set<Key>()
    return filter { seen.insert(key($0)).inserted }
  }

  /// The elements by key; the first of several wins.
  @inlinable package func keyed<Key: Hashable>(by key: (Element) -> Key) -> [Key: Element] {
    Dictionary(map { (key($0), $0) }) { first, _ in first }
  }
}

extension Sequence where Element: Hashable {
  @inlinable package func uniqued() -> [Element] {
    // Among a few, comparing costs less than hashing.
    var (kept, seen) = ([Element](), Set<Element>())
    for element in self {
      if kept.count == 8, seen.isEmpty { seen = Set(kept) }
      if kept.count < 8 ? !kept.contains(element) : seen.insert(element).inserted { kept.append(element) }
    }
    return kept
  }
}

extension Int {
  /// "1 error", "2 errors".
  package func counting(_ noun: String) -> String { "\(self) \(noun)\(self == 1 ? "" : "s")" }
}

extension Character {
  /// As `isWhitespace`, which asks Unicode's tables even of ASCII.
  fileprivate var isBlank: Bool { utf8.first.map { $0 < 0x80 ? $0.isSpace : isWhitespace } ?? false }
}
