extension String {
  /// The words of a name in camel or snake case, in lower case.
  package var nameWords: [String] {
    var text = self
    return text.withUTF8 { bytes in
      var (words, start) = ([String](), 0)
      words.reserveCapacity(4)
      for index in 0...bytes.count {
        let isInWord = index < bytes.count && bytes[index].isInName
        guard !isInWord || bytes.startsWord(at: index) else { continue }
        if start < index { words.append(String(lowering: bytes[start..<index])) }
        start = isInWord ? index : index + 1
      }
      return words
    }
  }

  /// The last of those, or else nothing.
  package var lastNameWord: String {
    var text = self
    return text.withUTF8 { bytes in
      guard let last = bytes.lastIndex(where: \.isInName) else { return "" }
      var start = last
      while start > 0, bytes[start - 1].isInName, !bytes.startsWord(at: start) { start -= 1 }
      return String(lowering: bytes[start...last])
    }
  }

  /// Its last run of letters and digits, as `Item` is of `[Shop.Item]?`.
  package var lastRun: String? {
    var text = self
    return text.withUTF8 { bytes in
      guard let last = bytes.lastIndex(where: \.isInName) else { return nil }
      let start = bytes[..<last].lastIndex { !$0.isInName }.map { $0 + 1 } ?? 0
      return String(decoding: UnsafeBufferPointer(rebasing: bytes[start...last]), as: UTF8.self)
    }
  }

  /// Letters and digits in lower case, so that `Email Address`, `EMAIL_ADDRESS` and `emailAddress` are one word.
  package var folded: String {
    var text = self
    let (kept, isASCII) = text.withUTF8 { (String(lowering: $0[...]), $0.allSatisfy { $0 < 0x80 }) }
    return isASCII ? kept : kept.lowered
  }

  /// Of the letters and digits alone. Only those of ASCII are lowered.
  private init(lowering bytes: Slice<UnsafeBufferPointer<UInt8>>) {
    self.init(unsafeUninitializedCapacity: bytes.count) { buffer in
      var count = 0
      for byte in bytes where byte.isInName {
        buffer[count] = byte &- 0x41 < 26 ? byte | 0x20 : byte
        count += 1
      }
      return count
    }
  }

  /// It starts with a capital letter. Unicode's tables are asked only beyond ASCII.
  package var isCapitalized: Bool {
    utf8.first.map { $0 < 0x80 ? $0 &- 0x41 < 26 : first?.isUppercase == true } ?? false
  }

  /// Whether one of its words starts with one of these.
  package func hasWord(_ stems: String...) -> Bool {
    nameWords.contains { word in stems.contains(where: word.hasPrefix) }
  }
}

extension UnsafeBufferPointer<UInt8> {
  /// A capital after a small letter, or the last of several before one.
  fileprivate func startsWord(at index: Int) -> Bool {
    let isUpper = { (index: Int) in self[index] &- 0x41 < 26 }
    return isUpper(index) && (index > 0 && !isUpper(index - 1) || index + 1 < count && self[index + 1] &- 0x61 < 26)
  }
}

extension UInt8 {
  fileprivate var isInName: Bool { isLetter || isDigit || self >= 0x80 }
}
