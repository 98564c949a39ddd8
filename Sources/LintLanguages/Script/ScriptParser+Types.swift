import LintSupport
import LintSyntax

/// TypeScript's types are only passed over.
extension ScriptParser {
  private static let typePrefixes: [Word] = [
    "keyof", "typeof", "readonly", "unique", "infer", "new", "asserts", "abstract",
  ]

  /// How far ahead the token after a type is. Before a body, an arrow after brackets belongs to the function.
  func afterType(_ start: Int, beforeBody: Bool = true) -> Int {
    var ahead = start
    var openConditions = 0
    while token(ahead).kind != .edge {
      while token(ahead).isOne(of: "|&-") || sees("?", ahead) && !isWord(ahead - 1)
        || Self.typePrefixes.contains(token(ahead).word) && token(ahead + 1).kind != .edge
          && !token(ahead + 1).closesGroup
      {
        ahead += 1
      }
      ahead = afterAngles(ahead) ?? ahead
      guard token(ahead).kind != .symbol || token(ahead).opensGroup else { return ahead }
      let isParameters =
        !beforeBody
        || sees("(", ahead)
          && (sees(")", ahead + 1) || sees(":", ahead + 2) || sees("?:", ahead + 2) || sees("...", ahead + 1))
      ahead = afterParts(ofTypeAt: ahead)
      if isParameters, sees("=>", ahead) {
        ahead += 2
      } else if ["extends", "is"].contains(token(ahead).word), !token(ahead).startsLine {
        openConditions += token(ahead).word == "extends" ? 2 : 0
        ahead += 1
      } else if openConditions > 0, sees("?", ahead) || sees(":", ahead) {
        openConditions -= 1
        ahead += 1
      } else if !sees("|", ahead) && !sees("&", ahead) || sees("||", ahead) || sees("&&", ahead) {
        return ahead
      }
    }
    return ahead
  }

  private func afterParts(ofTypeAt start: Int) -> Int {
    var ahead = token(start).word == "import" ? after(start + 1) : after(start)
    while true {
      if sees(".", ahead), isWord(ahead + 1) {
        ahead += 2
      } else if let next = afterAngles(ahead) {
        ahead = next
      } else if sees("[", ahead), !token(ahead).startsLine {
        ahead = after(ahead)
      } else if token(ahead - 1).kind == .text, sees("{", ahead), token(ahead).offset == token(ahead - 1).end + 1,
        token(after(ahead)).kind == .text
      {
        ahead = after(ahead) + 1
      } else {
        return ahead
      }
    }
  }

  func skipType(beforeBody: Bool = false) {
    cursor = min(cursor + afterType(0, beforeBody: beforeBody), max(end, cursor))
  }

  /// Passes over a type, and gives its name if it is a class's.
  func typeName() -> String? {
    let name = text()
    skipType()
    return name == "boolean" ? "Bool" : name.isCapitalized ? name : nil
  }

  @discardableResult func skipDecorators() -> Bool {
    let start = cursor
    while take("@") {
      repeat { _ = takeName() } while take(".")
      if sees("(") { skip() }
    }
    return cursor > start
  }

  /// Whether a declaration of types only stood here.
  func skipsTypeDeclaration() -> Bool {
    guard isWord(1), !token(1).startsLine else { return false }
    if token().word == "const", token(1).word == "enum" { cursor += 1 }
    if ["declare", "opaque"].contains(token().word), token(1).word == "type" { cursor += 1 }
    switch token().word {
    case "type":
      while !isAtEnd, !take("=") { cursor += afterAngles(0) ?? after(0) }
      skipType()
    case "interface", "enum", "declare":
      if token().word == "enum" { outline.types.append(TypeDeclaration(.enumeration, name: text(1))) }
      repeat {
        cursor += afterAngles(0) ?? after(0)
      } while !isAtEnd && !sees("}", -1) && !sees(";")
        && (!token().startsLine || sees("{") || [token(), token(-1)].contains { $0.word == "extends" } || sees(",", -1))
    default: return false
    }
    return true
  }
}
