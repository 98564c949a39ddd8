import LintSyntax

/// The tokens of a function that may be compiled, with the `#if`s among them whose value is not known.
struct CompiledTokens {
  private struct Conditional {
    /// The position of the `#` of each of its lines.
    var directives: [Int]
    var isUnknown = false
    /// Each arm is whole statements.
    var isRegular = true
    var depth: Int
  }

  /// Of an unknown `#if` between statements, the `#` of each line stays, for the parser to make alternatives of.
  private(set) var positions: [Int] = []
  /// The offset of an unknown `#if` that cuts through a statement, whose arms are read one after the other.
  private(set) var approximation: Int?

  init(of range: Range<Int>, in file: SourceFile, regions: Regions, isCompiled: (Int) -> Bool?) {
    guard !regions.isUnconditional(range) else {
      positions = Language.isPage(file.path) ? range.filter { file[$0].kind != .markup } : Array(range)
      return
    }
    var open: [Conditional] = []
    var depth = 0
    var markers: [Int] = []
    for index in range {
      guard let directive = regions.directive(at: index) else {
        guard file[index].kind != .markup, isCompiled(file[index].offset) != false else { continue }
        depth += file[index].opensGroup ? 1 : file[index].closesGroup ? -1 : 0
        positions.append(index)
        continue
      }
      let keyword = file[index + 1].word
      let opens = ["if", "ifdef", "ifndef"].contains(keyword)
      guard directive.tokens.lowerBound == index, opens || ["elif", "else", "endif"].contains(keyword) else { continue }
      if opens { open.append(Conditional(directives: [], depth: depth)) }
      guard var conditional = open.popLast() else { continue }
      conditional.directives.append(index)
      let isBetweenStatements = positions.last.map { ";{}".utf8.contains(file[$0].symbol) } ?? false
      conditional.isRegular = conditional.isRegular && isBetweenStatements && depth == conditional.depth
      if keyword != "endif" {
        conditional.isUnknown = conditional.isUnknown || isCompiled(file[index].offset) == nil
        open.append(conditional)
      } else if conditional.isUnknown, conditional.isRegular {
        markers += conditional.directives
      } else if conditional.isUnknown {
        approximation = approximation ?? file[conditional.directives[0]].offset
      }
    }
    if !markers.isEmpty { positions = (positions + markers).sorted() }
  }
}
