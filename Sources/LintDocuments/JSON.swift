/// JSON for output. Objects keep their order, so the same input gives the same bytes on every platform.
package enum JSON: Sendable {
  case null
  case boolean(Bool)
  case integer(Int)
  case string(String)
  case array([JSON])
  case members([(key: String, value: JSON)])

  package init(_ node: Node) {
    switch node.plistValue {
    case .map(let entries): self = .members(entries.map { ($0.key, JSON($0.value)) })
    case .list(let items): self = .array(items.map(JSON.init))
    case .boolean(let flag): self = .boolean(flag)
    case .number(let text): self = Int(text).map(JSON.integer) ?? .string(text)
    default: self = .string(node.text ?? "")
    }
  }

  package static func object(_ members: KeyValuePairs<String, JSON>) -> JSON { .members(members.map { ($0, $1) }) }

  package static func strings(_ texts: [String]) -> JSON { .array(texts.map(JSON.string)) }

  package static func optional(_ text: String?) -> JSON { text.map(JSON.string) ?? .null }

  /// Indented, with a final line end.
  package var text: String { text(inlining: 8) }

  /// A list of up to `most` plain values stays on one line.
  package func text(inlining most: Int) -> String {
    var output = ""
    write(to: &output, indent: "", inlining: most)
    return output + "\n"
  }

  private var isScalar: Bool {
    switch self {
    case .array, .members: false
    default: true
    }
  }

  private func write(to output: inout String, indent: String, inlining most: Int) {
    switch self {
    case .null: output += "null"
    case .boolean(let flag): output += String(flag)
    case .integer(let number): output += String(number)
    case .string(let text): output += Self.literal(text)
    case .array(let items):
      let isShort = items.count <= most && items.allSatisfy(\.isScalar)
      Self.write(
        items.map { (nil, $0) }, between: ("[", "]"), onOneLine: isShort, to: &output, indent: indent, inlining: most)
    case .members(let members):
      Self.write(members, between: ("{", "}"), onOneLine: members.isEmpty, to: &output, indent: indent, inlining: most)
    }
  }

  private static func write(
    _ members: [(key: String?, value: JSON)], between brackets: (String, String), onOneLine: Bool,
    to output: inout String, indent: String, inlining most: Int
  ) {
    let inner = indent + "  "
    output += brackets.0
    for (index, member) in members.enumerated() {
      output += onOneLine ? (index > 0 ? ", " : "") : (index > 0 ? ",\n" : "\n") + inner
      if let key = member.key { output += literal(key) + ": " }
      member.value.write(to: &output, indent: inner, inlining: most)
    }
    output += (onOneLine ? "" : "\n" + indent) + brackets.1
  }

  /// A quoted string, valid in YAML too.
  package static func literal(_ text: String) -> String {
    guard text.utf8.contains(where: { $0 < 0x20 || $0 >= 0x7F || $0 == 0x22 || $0 == 0x5C }) else {
      return "\"\(text)\""
    }
    var output = "\""
    for scalar in text.unicodeScalars {
      switch scalar {
      case "\"", "\\": output += "\\\(scalar)"
      case "\n": output += "\\n"
      case "\t": output += "\\t"
      case "\0"..."\u{1F}", "\u{7F}"..."\u{9F}", "\u{2028}", "\u{2029}":
        output += "\\u" + ("000" + String(scalar.value, radix: 16)).suffix(4)
      default: output.unicodeScalars.append(scalar)
      }
    }
    return output + "\""
  }
}
