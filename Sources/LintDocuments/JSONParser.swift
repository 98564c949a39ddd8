import LintSupport

/// Parses JSON with positions, which Foundation's parsers do not give. Comments and trailing commas are let by.
package struct JSONParser {
  private var scanner: ByteScanner

  package static func parse(_ bytes: [UInt8], path: String) throws(Problem) -> Node {
    var parser = JSONParser(scanner: ByteScanner(try TextDecoding.utf8(bytes, path: path), path: path))
    do throws(Problem) {
      let root = try parser.value(depth: 0)
      parser.scanner.skipBlanks()
      guard parser.scanner.isAtEnd else { throw parser.scanner.expected("the end of the file") }
      return root
    } catch {
      throw Problem("not valid JSON: \(error.message)", at: error.location)
    }
  }

  private mutating func value(depth: Int) throws(Problem) -> Node {
    scanner.skipBlanks()
    var location = scanner.here()
    guard depth <= Limits.nesting else { throw Problem(Limits.nestingMessage, at: location) }
    if scanner.take("{") {
      var entries: [Node.Entry] = []
      while try hasMember(before: "}", isFirst: entries.isEmpty) { entries.append(try entry(depth: depth)) }
      return Node(.map(entries), at: location)
    }
    if scanner.take("[") {
      var items: [Node] = []
      while try hasMember(before: "]", isFirst: items.isEmpty) { items.append(try value(depth: depth + 1)) }
      return Node(.list(items), at: location)
    }
    let value = try scalar(at: location)
    location.length = scanner.here().column - location.column
    return Node(value, at: location)
  }

  private mutating func scalar(at location: Location) throws(Problem) -> Node.Value {
    if scanner.sees("\"") { return .string(try scanner.quotedString()) }
    let word = scanner.take { $0.isLetter || $0.isDigit || "+-.".utf8.contains($0) }
    switch word {
    case "true", "false": return .boolean(word == "true")
    case "null": return .null
    case "": throw scanner.expected("a value")
    default:
      guard Double(word) != nil else { throw Problem("\(word.quoted) needs double quotes", at: location) }
      return .number(word)
    }
  }

  private mutating func hasMember(before close: Unicode.Scalar, isFirst: Bool) throws(Problem) -> Bool {
    scanner.skipBlanks()
    if scanner.take(close) { return false }
    guard isFirst || scanner.take(",") else { throw scanner.expected("',' or '\(close)'") }
    scanner.skipBlanks()
    return isFirst || !scanner.take(close)
  }

  private mutating func entry(depth: Int) throws(Problem) -> Node.Entry {
    let location = scanner.here()
    guard scanner.sees("\"") else { throw scanner.expected("a key in double quotes") }
    let key = try scanner.quotedString()
    scanner.skipBlanks()
    guard scanner.take(":") else { throw scanner.expected("':'") }
    return Node.Entry(key: key, location: location, value: try value(depth: depth + 1))
  }
}
