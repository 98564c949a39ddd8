import LintSupport

/// One statement of a Podfile or podspec, which are Ruby. Only words and string literals are read.
struct RubyStatement {
  let location: Location
  /// The text outside strings and comments, with `"` in place of each string.
  private(set) var code = ""
  private(set) var locatedStrings: [Located<String>] = []

  var strings: [String] { locatedStrings.map(\.value) }

  /// Its first word, with any dots in it.
  var head: String {
    String(code.drop(while: \.isWhitespace).prefix { $0.isLetter || $0.isNumber || "_.!".contains($0) })
  }

  var words: [Substring] { code.split { !$0.isLetter && !$0.isNumber && $0 != "_" } }

  /// Whether a later `end` belongs to it.
  var opensBlock: Bool {
    let keywords = ["def", "if", "unless", "case", "begin", "while", "class", "module"]
    guard (keywords + ["do"]).contains(where: code.has) else { return false }
    let words = words
    let assigned = code.split(separator: "=").dropFirst().first?.split(separator: " ").first.map(String.init)
    return words.last != "end" && (keywords.contains(head) || words.contains("do") || keywords.contains(assigned ?? ""))
  }

  /// The strings after an option's name, as in `:path => "a"` and `path: "a"`, up to the next option.
  func option(_ name: String) -> [String]? {
    guard let range = code.firstRange(of: ":" + name) ?? code.firstRange(of: name + ":") else { return nil }
    let value = code[range.upperBound...].drop { "s:=> ".contains($0) }
    let count = value.first == "[" ? value.prefix { $0 != "]" }.count { $0 == "\"" } : value.first == "\"" ? 1 : 0
    return Array(strings.dropFirst(code[..<range.upperBound].count { $0 == "\"" }).prefix(count))
  }

  /// A statement goes on while a bracket is open or its line ends in a comma.
  static func all(in lines: [String], path: String) -> [RubyStatement] {
    var statements: [RubyStatement] = []
    var (depth, isContinued, heredoc) = (0, false, String?.none)
    for (index, line) in lines.enumerated() {
      if let end = heredoc {
        if line.trimmed.hasPrefix(end) { heredoc = nil }
        continue
      }
      if !isContinued { statements.append(RubyStatement(location: Location(path: path, line: index + 1))) }
      let added = statements[statements.count - 1].append(line, number: index + 1)
      depth = max(
        0, depth + added.utf8.count(where: "([{".utf8.contains) - added.utf8.count(where: ")]}".utf8.contains))
      isContinued = depth > 0 || added.trimmed.hasSuffix(",") || isContinued && added.trimmed.isEmpty
      let marker = added.firstRange(ofRare: "<<").map {
        added[$0.upperBound...].drop { "-~".contains($0) }.prefix(while: \.isUppercase)
      }
      heredoc = line.hasPrefix("=begin") ? "=end" : marker.flatMap { $0.isEmpty ? nil : String($0) }
    }
    return statements.filter { !$0.code.trimmed.isEmpty }
  }

  private mutating func append(_ line: String, number: Int) -> String {
    var (added, rest) = ("", line[...])
    while let character = rest.popFirst(), character != "#" {
      var literals: [Substring] = []
      if character == "\"" || character == "'" {
        literals = [rest.prefix { $0 != character }]
        rest = rest.dropFirst(literals[0].count + 1)
      } else if character == "%", rest.first == "w" {
        let list = rest.dropFirst(2).prefix { !")]}".contains($0) }
        literals = list.split(whereSeparator: \.isWhitespace)
        rest = rest.dropFirst(list.count + 2)
        added += "["
      } else {
        added.append(character)
        continue
      }
      locatedStrings += literals.map { Located(String($0), at: Location(path: location.path, line: number)) }
      added += String(repeating: "\"", count: literals.count)
    }
    code += added + " "
    return added
  }
}
