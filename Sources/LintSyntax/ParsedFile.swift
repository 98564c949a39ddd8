import LintPOSIX
import LintSupport

/// A source file as its front end sees it, once for all targets that share it, on whatever threads.
package final class ParsedFile {
  package let source: SourceFile
  package let regions: Regions
  package let outline: Outline
  package let traits: Traits
  /// Its declarations come with their bodies.
  package let isWhole: Bool
  /// The name of each declaration, and its bytes.
  private let names: [Word]
  private let spans: [ClosedRange<Int>]
  private let uses: Deferred<UseIndex>
  private let lazyFrontEnd: (any LazyFrontEnd)?
  private let lines: Deferred<LineIndex>
  /// A byte of each token's word, among which a search is quick.
  private let initials: Deferred<[UInt8]>
  private let lock = Lock()
  /// Builds that take the same arms of the `#if`s in a declaration share its body.
  private var bodies: [Range<Int>: [[Bool?]: Deferred<Body?>]] = [:]
  /// The others share its syntax tree, which is kept only where there is an `#if`.
  private var trees: [Range<Int>: Deferred<ParsedBody?>] = [:]
  private var referencesByName: [Word: [Reference]] = [:]

  /// `holds` judges an `#if` for a front end that parses the whole file at once.
  package init(_ source: SourceFile, regions: Regions, frontEnd: any FrontEnd, holds: (CompileCondition?) -> Bool?) {
    self.source = source
    traits = frontEnd.traits
    lines = Deferred { LineIndex(path: source.path, bytes: source.bytes) }
    initials = Deferred { source.tokens.map { UInt8(truncatingIfNeeded: $0.word.hash) } }
    lazyFrontEnd = frontEnd.ifLazy
    self.regions = regions
    outline = frontEnd.outline(of: source, regions: regions, isCompiled: regions.judge(by: holds))
    isWhole = lazyFrontEnd == nil
    names = outline.declarations.indices.map { [outline] in Word(outline.declarations[$0].name) }
    spans = outline.declarations.indices.map { [outline] in source.span(of: outline.declarations[$0].tokens) }
    uses = Deferred { [outline] in UseIndex(outline.declarations) }
  }

  /// The positions in the outline of the declarations of a name.
  package func declarations(named name: String) -> [Int] {
    let word = Word(name)
    return names.indices.filter { names[$0] == word }
  }

  /// For a file that is whole.
  package var useIndex: UseIndex { uses.value }

  package var path: String { source.path }

  package func location(at offset: Int, length: Int = 0) -> Location {
    lines.value.location(at: offset, length: length)
  }

  /// The bytes that the declaration at a position in the outline takes.
  package func span(at position: Int) -> ClosedRange<Int> { spans[position] }

  package func nameOffset(at position: Int) -> Int { source[outline.declarations[position].nameToken].offset }

  /// For a file that is not whole. Nil if it is too long or too deeply nested to parse.
  package func body(of declaration: Declaration, isCompiled: @escaping (Int) -> Bool?) -> Deferred<Body?> {
    lock.acquire()
    defer { lock.release() }
    let arms = regions.directives(in: declaration.tokens).map { isCompiled(source[$0].offset) }
    if let known = bodies[declaration.tokens]?[arms] { return known }
    let tree =
      trees[declaration.tokens]
      ?? Deferred { [lazyFrontEnd, source, regions] in lazyFrontEnd?.parse(declaration, in: source, regions: regions) }
    if !arms.isEmpty { trees[declaration.tokens] = tree }
    let body = Deferred { tree.value?(isCompiled) }
    bodies[declaration.tokens, default: [:]][arms] = body
    return body
  }

  package func references(to name: String) -> [Reference] {
    let word = Word(name)
    if let known = lock.holding({ referencesByName[word] }) { return known }
    let found = positions(of: word).compactMap { index -> Reference? in
      guard source[index].kind == .word, regions.directive(at: index)?.definesMacro != false else { return nil }
      return lazyFrontEnd?.reference(at: index, in: source)
    }
    lock.holding { referencesByName[word] = found }
    return found
  }

  private func positions(of word: Word) -> [Int] {
    let (initials, initial) = (initials.value, [UInt8(truncatingIfNeeded: word.hash)])
    var (found, start) = ([Int](), 0)
    while let index = initials.offset(of: initial, from: start) {
      if source[index].word == word { found.append(index) }
      start = index + 1
    }
    return found
  }

  /// The call whose name is at an offset, less its receiver. Nil if the front end cannot parse it alone.
  package func call(at offset: Int) -> Expression? { lazyFrontEnd?.call(at: source.position(at: offset), in: source) }

  package func mayBeAmongArguments(_ offset: Int, of declaration: Declaration) -> Bool {
    lazyFrontEnd?.mayBeAmongArguments(source.position(at: offset), of: declaration, in: source) ?? true
  }

  package func local(named name: String, in declaration: Declaration) -> Local? {
    lazyFrontEnd?.local(named: name, in: declaration, of: source)
  }

  /// For a file that is not whole.
  package func hasWord(in declaration: Declaration, passing test: WordTest, as part: WordPart) -> Bool {
    let source = source
    let passes = { (index: Int) in test.passes(source.word(at: index)) { source.text(at: index) } }
    return lazyFrontEnd?.hasToken(among: declaration.tokens, thatMayBe: part, in: source, where: passes) == true
  }

  package func typeWords(inHeadingOf declaration: Declaration) -> [String] {
    declaration.tokens.prefix { !source[$0].isSymbol("{") }.filter(source.isCapitalized).map(source.text)
  }

  /// Where a name, or a string of exactly that text, stands.
  package func offsets(ofText text: String) -> [Int] {
    source.tokens.filter {
      $0.end - $0.offset == text.utf8.count && source.bytes[$0.offset..<$0.end].elementsEqual(text.utf8)
    }
    .map(\.offset)
  }
}
