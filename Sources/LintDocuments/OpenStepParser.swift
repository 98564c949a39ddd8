import LintSupport

/// Parses OpenStep property lists (`project.pbxproj`, `.strings`) with positions, which Foundation does not give.
struct OpenStepParser {
  private var scanner: ByteScanner

  /// `text` is valid UTF-8.
  static func parse(_ text: [UInt8], path: String) throws(Problem) -> Node {
    var parser = OpenStepParser(scanner: ByteScanner(text, path: path))
    parser.scanner.skipBlanks()
    let location = parser.scanner.here()
    // A strings file is a dictionary with no braces.
    guard parser.scanner.sees("{") || parser.scanner.sees("(") else {
      return Node(.map(try parser.entries(isBraced: false, depth: 0)), at: location)
    }
    let root = try parser.value(depth: 0)
    parser.scanner.skipBlanks()
    guard parser.scanner.isAtEnd else { throw parser.scanner.expected("the end of the file") }
    return root
  }

  private mutating func value(depth: Int) throws(Problem) -> Node {
    scanner.skipBlanks()
    let location = scanner.here()
    guard depth <= Limits.nesting else { throw Problem(Limits.nestingMessage, at: location) }
    if scanner.take("{") { return Node(.map(try entries(isBraced: true, depth: depth)), at: location) }
    if scanner.take("(") { return Node(.list(try items(depth: depth)), at: location) }
    if scanner.take("<") {
      _ = scanner.take { $0.isSpace || Character(Unicode.Scalar($0)).isHexDigit }
      guard scanner.take(">") else { throw scanner.expected("'>' to end the data") }
      return Node(.opaque(type: "data"), at: location)
    }
    return Node(.string(try string("a value")), at: location)
  }

  private mutating func items(depth: Int) throws(Problem) -> [Node] {
    var items: [Node] = []
    while true {
      scanner.skipBlanks()
      if scanner.take(")") { return items }
      items.append(try value(depth: depth + 1))
      scanner.skipBlanks()
      guard scanner.take(",") || scanner.sees(")") else { throw scanner.expected("',' or ')'") }
    }
  }

  private mutating func entries(isBraced: Bool, depth: Int) throws(Problem) -> [Node.Entry] {
    var entries: [Node.Entry] = []
    while true {
      scanner.skipBlanks()
      if isBraced ? scanner.take("}") : scanner.isAtEnd { return entries }
      if scanner.take(";") { continue }
      let location = scanner.here()
      let key = try string("a key")
      scanner.skipBlanks()
      // In a strings file, `"key";` stands for `"key" = "key";`.
      let value = scanner.take("=") ? try value(depth: depth + 1) : Node(.string(key), at: location)
      scanner.skipBlanks()
      guard scanner.take(";") else { throw scanner.expected("';'") }
      entries.append(Node.Entry(key: key, location: location, value: value))
    }
  }

  private mutating func string(_ role: String) throws(Problem) -> String {
    if scanner.sees("\"") || scanner.sees("'") { return try scanner.quotedString() }
    let word = scanner.take { byte in
      switch Unicode.Scalar(byte) {
      case "_", "$", "/", ":", ".", "-", "+", "@", "~": true
      default: byte.isLetter || byte.isDigit || byte >= 0x80
      }
    }
    guard !word.isEmpty else { throw scanner.expected(role) }
    return word
  }
}
