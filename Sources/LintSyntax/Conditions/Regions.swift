import LintSupport

/// Which `#if` condition each part of a file is compiled under. Previews are compiled under none.
package struct Regions: Sendable {
  package struct Include: Sendable {
    package let name: String
    /// It is in quotes, and not in angle brackets.
    package let isQuoted: Bool
    package let condition: CompileCondition?
  }

  private struct Block {
    let offset: Int
    let outer: CompileCondition?
    /// The macro that an `#ifndef` defines at once, as an include guard or a default does.
    var guarded: String?
    /// That no earlier branch was taken.
    var untaken: CompileCondition?
  }

  /// From each byte offset on, the condition in force; nil where there is none.
  private var changes: [(offset: Int, condition: CompileCondition?)] = []
  private var previews: [Range<Int>] = []
  /// The token positions of each `#` line, and whether it defines a macro.
  private(set) var directives: [(tokens: Range<Int>, definesMacro: Bool)] = []
  package private(set) var includes: [Include] = []
  /// The offset of an `#if` that has no `#endif`.
  package private(set) var unclosed: Int?

  package init(of file: SourceFile) {
    var blocks: [Block] = []
    var macros = OwnMacros()
    for index in file.tokens.indices {
      let token = file.tokens[index]
      if token.kind == .directive {
        read(at: index, in: file, blocks: &blocks, macros: &macros)
      } else if token.word == "Preview" && file[index - 1].isSymbol("#") || token.word == "PreviewProvider" {
        addPreview(at: index, in: file)
      }
    }
    unclosed = blocks.first?.offset
  }

  private mutating func read(at index: Int, in file: SourceFile, blocks: inout [Block], macros: inout OwnMacros) {
    let keyword = file[index + 1].word
    let end = file.lineEnd(after: index)
    let current = changes.last?.condition
    let rest = min(index + 2, end)..<end
    directives.append((index..<end, keyword == "define"))
    var test = CompileCondition.number(1)
    var guarded: String?
    switch keyword {
    case "if", "elif", "elseif": test = ConditionParser.parse(rest, in: file, macros: macros)
    case "ifdef": test = macros.isDefined(file.text(at: index + 2))
    case "ifndef":
      let name = file.text(at: index + 2)
      if file[end + 1].word == "define", file[end + 2].word == file[index + 2].word {
        guarded = name
      } else {
        test = .not(macros.isDefined(name))
      }
    case "else": break
    case "endif":
      if let block = blocks.popLast() { changes.append((file[index].offset, block.outer)) }
      return
    case "define":
      let name = file.text(at: index + 2)
      let number = rest.count == 1 ? 1 : rest.count == 2 ? Int(file.text(at: index + 3)) : nil
      // A default yields to whatever defined the macro before.
      let value = blocks.last?.guarded == name ? macros.value(of: name) : number.map { .number($0) } ?? .unknown
      return macros.define(name, as: value, under: current)
    case "undef": return macros.define(file.text(at: index + 2), as: nil, under: current)
    case "import", "include":
      let isQuoted = file[index + 2].kind == .text
      guard isQuoted || rest.count > 2 && file[index + 2].isSymbol("<") else { return }
      let name = isQuoted ? file.text(at: index + 2) : file.text(of: index + 3..<end - 1)
      return includes.append(Include(name: name, isQuoted: isQuoted, condition: current))
    default: return
    }
    if keyword == "if" || keyword == "ifdef" || keyword == "ifndef" {
      blocks.append(Block(offset: file[index].offset, outer: current, guarded: guarded))
    }
    guard let block = blocks.last else { return }
    let condition = test.and(block.untaken).and(block.outer)
    let isTooDeep = condition.isLarger(than: 400)
    changes.append((file[index].offset, isTooDeep ? .unknown : condition))
    blocks[blocks.count - 1].untaken = isTooDeep ? .unknown : CompileCondition.not(test).and(block.untaken)
  }

  private mutating func addPreview(at index: Int, in file: SourceFile) {
    var open = index + 1
    while open < index + 40, file[open].kind != .edge, !file[open].isSymbol("{") { open = file.skip(open) }
    guard file[open].isSymbol("{"), previews.last?.upperBound ?? 0 <= file[index].offset else { return }
    let close = file[file.partner(of: open)]
    previews.append(file[index].offset..<(close.kind == .edge ? file.bytes.count : max(close.end, file[index].offset)))
  }

  package func condition(at offset: Int) -> CompileCondition? {
    let preview = previews.partition { $0.upperBound > offset }
    if preview < previews.count, previews[preview].contains(offset) { return .number(0) }
    let next = changes.partition { $0.offset > offset }
    return next == 0 ? nil : changes[next - 1].condition
  }

  /// Says whether the code at an offset is compiled, and judges each condition once.
  package func judge(by holds: (CompileCondition?) -> Bool?) -> @Sendable (Int) -> Bool? {
    guard !changes.isEmpty || !previews.isEmpty else { return { _ in true } }
    let offsets = (changes.map(\.offset) + previews.flatMap { [$0.lowerBound, $0.upperBound] }).sorted()
    let verdicts = [true] + offsets.map { holds(condition(at: $0)) }
    return { offset in verdicts[offsets.partition { $0 > offset }] }
  }

  /// Every build compiles these tokens.
  package func isUnconditional(_ tokens: Range<Int>) -> Bool {
    changes.isEmpty && previews.isEmpty && directives(in: tokens).isEmpty
  }

  /// Whether two builds compile the same parts.
  package func areAlike(by first: (CompileCondition?) -> Bool?, and second: (CompileCondition?) -> Bool?) -> Bool {
    changes.allSatisfy { first($0.condition) == second($0.condition) }
  }

  /// The positions of the `#`s among some tokens.
  func directives(in tokens: Range<Int>) -> [Int] {
    let next = directives.partition { $0.tokens.lowerBound >= tokens.lowerBound }
    return directives[next...].lazy.map(\.tokens.lowerBound).prefix { $0 < tokens.upperBound }.map { $0 }
  }

  /// The `#` line that a token is on.
  package func directive(at index: Int) -> (tokens: Range<Int>, definesMacro: Bool)? {
    let next = directives.partition { $0.tokens.lowerBound > index }
    return next > 0 && directives[next - 1].tokens.contains(index) ? directives[next - 1] : nil
  }
}
