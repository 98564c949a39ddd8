import LintPOSIX

/// A path pattern with `*`, `?`, `[…]`, `**` and `{a,b}`.
package struct Glob {
  /// Each with a text that is in whatever it matches, by which most paths are ruled out.
  private let patterns: [(parts: [String], ending: String)]

  package init(_ pattern: String) {
    patterns = Self.alternatives(pattern).map { pattern in
      let parts = Paths.components(pattern)
      return (parts, String((parts.last ?? "").reversed().prefix { !"*?]\\".contains($0) }.reversed()))
    }
  }

  /// The leading folders of a pattern that have no wildcard.
  package static func fixedStart(of pattern: String) -> String {
    Paths.components(pattern).prefix { !$0.contains { "*?[{".contains($0) } }.joined(separator: "/")
  }

  /// The patterns that the braces stand for.
  package static func alternatives(_ pattern: String) -> [String] {
    var (done, waiting) = ([String](), [pattern])
    while done.count + waiting.count < 1000, let next = waiting.popLast() {
      guard let close = next.firstIndex(of: "}"), let open = next[..<close].lastIndex(of: "{") else {
        done.append(next)
        continue
      }
      let choices = next[open..<close].dropFirst().split(separator: ",", omittingEmptySubsequences: false)
      waiting += choices.reversed().map { next[..<open] + $0.trimmed + next[close...].dropFirst() }
    }
    return done
  }

  /// As Xcode matches `EXCLUDED_SOURCE_FILE_NAMES`: against as many of the path's last parts as the pattern has.
  package static func matches(endOf path: String, _ pattern: String) -> Bool {
    let end = Paths.components(path).suffix(Paths.components(pattern).count).joined(separator: "/")
    return Search.matches(end, pattern: pattern, asPath: true)
  }

  /// Whether it matches the path or a folder above it.
  package func covers(_ path: String) -> Bool {
    patterns.contains { pattern, ending in
      guard ending.isEmpty || path.has(ending) else { return false }
      // The positions in the pattern that the parts so far can have reached.
      var reached = [0]
      for part in Paths.components(path) {
        for index in pattern.indices where reached.contains(index) && pattern[index].isSame(as: "**") {
          reached.append(index + 1)
        }
        if reached.contains(pattern.count) { return true }
        reached = reached.uniqued().compactMap {
          pattern[$0].isSame(as: "**") ? $0 : Search.matches(part, pattern: pattern[$0]) ? $0 + 1 : nil
        }
        if reached.isEmpty { return false }
      }
      return reached.contains(pattern.count)
    }
  }
}

extension String {
  /// Whether the text matches a pattern in which only `*` is special, and stands for any text. Letter case is ignored.
  package func matches(glob: String) -> Bool { lowered.matches(exactly: glob.lowered) }

  /// The same, where letter case counts.
  package func matches(exactly glob: String) -> Bool {
    guard glob.utf8.first == utf8.first || glob.utf8.first == UInt8(ascii: "*") else { return false }
    let isSpecial = { (byte: UInt8) in byte == UInt8(ascii: "?") || byte == UInt8(ascii: "[") || byte == 0x5C }
    guard glob.utf8.contains(where: isSpecial) else { return Search.matches(self, pattern: glob) }
    var escaped: [UInt8] = []
    escaped.reserveCapacity(glob.utf8.count)
    for byte in glob.utf8 {
      if isSpecial(byte) { escaped.append(UInt8(ascii: "\\")) }
      escaped.append(byte)
    }
    return Search.matches(self, pattern: String(decoding: escaped, as: UTF8.self))
  }
}
