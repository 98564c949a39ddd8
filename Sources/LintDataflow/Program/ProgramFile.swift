import LintSupport
import LintSyntax

/// A file of the program, as one target compiles it.
package final class ProgramFile {
  /// Its position among the program's members.
  package let position: Int
  let parsed: ParsedFile
  let member: Program.Member
  /// Whether the code at an offset is; nil if that is not known.
  let isCompiled: @Sendable (Int) -> Bool?
  /// By position in the outline. Most are never asked for.
  private var made: [Routine?]
  /// The positions of the declarations that may be compiled.
  private lazy var compiled: [Int] = made.indices.filter(mayBeCompiled)
  private var usagesByName: [Word: [Usage]] = [:]
  package private(set) lazy var routines: [Routine] = compiled.map(routine(declaredAt:))

  init(_ parsed: ParsedFile, member: Program.Member, position: Int) {
    self.parsed = parsed
    self.member = member
    self.position = position
    isCompiled = parsed.regions.judge(by: member.holds)
    made = Array(repeating: nil, count: parsed.outline.declarations.count)
  }

  private func mayBeCompiled(_ position: Int) -> Bool { isCompiled(parsed.span(at: position).lowerBound) != false }

  func routine(declaredAt position: Int) -> Routine {
    if let known = made[position] { return known }
    let routine = Routine(at: position, in: self)
    made[position] = routine
    return routine
  }

  package var path: String { parsed.path }

  /// Where its parser first had to pass over something.
  package var unparsed: Location? { parsed.outline.unparsed.map { location(at: $0) } }

  package func names(_ name: String) -> Bool { member.file.words.mayContain(Word(name)) }

  package func location(at offset: Int, length: Int = 0) -> Location {
    parsed.location(at: max(offset, 0), length: length)
  }

  func routines(named name: String) -> [Routine] {
    parsed.declarations(named: name).filter(mayBeCompiled).map(routine(declaredAt:))
  }

  package func routines(where isWanted: (Declaration) -> Bool) -> [Routine] {
    compiled.filter { isWanted(parsed.outline.declarations[$0]) }.map(routine(declaredAt:))
  }

  /// The innermost one. Only a setter stands inside another.
  package func routine(at offset: Int) -> Routine? {
    guard !parsed.isWhole else { return holders[offset].map(routine(declaredAt:)) }
    let next = compiled.partition { parsed.span(at: $0).lowerBound > offset }
    return compiled[..<next].suffix(4).last { parsed.span(at: $0).contains(offset) }.map(routine(declaredAt:))
  }

  /// For the offset of each expression in a file that was parsed whole, the first declaration that has it.
  private lazy var holders: [Int: Int] = {
    var found: [Int: Int] = [:]
    for position in compiled.reversed() {
      parsed.outline.declarations[position].body?.statements.forEachExpression { found[$0.offset] = position }
    }
    return found
  }()

  /// The uses of a name in code that is compiled, each with the routine that it stands in.
  package func uses(of name: String) -> [Usage] {
    if let known = usagesByName[Word(name)] { return known }
    let found = parsed.isWhole ? parsedUses(of: name) : spelledUses(of: name)
    usagesByName[Word(name)] = found
    return found
  }

  private func parsedUses(of name: String) -> [Usage] {
    parsed.useIndex.references(to: name).filter { mayBeCompiled($0.declaration) }.map {
      Usage(reference: $0.reference, routine: routine(declaredAt: $0.declaration))
    }
  }

  private func spelledUses(of name: String) -> [Usage] {
    parsed.references(to: name).compactMap { reference in
      guard isCompiled(reference.offset) != false, let routine = routine(at: reference.offset),
        parsed.nameOffset(at: routine.position) != reference.offset
      else { return nil }
      return Usage(reference: reference, routine: routine)
    }
  }

  /// The calls that have one of some labels.
  package func calls(labelled labels: Set<String>) -> [Usage] {
    let names =
      parsed.isWhole
      ? parsed.useIndex.callees(labelled: labels).sorted()
      : labels.sorted().flatMap(parsed.source.callees(labelled:)).compactMap { $0 }
    return names.uniqued().flatMap(uses).filter { $0.reference.labels?.contains { labels.contains($0 ?? "") } == true }
  }

  /// The calls whose first type argument ends with some names, as `ask<Kinds.Camera>()` does. Parsers drop those.
  package func calls(withTypeArgument names: [String]) -> [Usage] {
    let source = parsed.source
    return source.positions(of: Word(names.last ?? "")).compactMap { last in
      var first = last
      while source[first - 1].isSymbol("."), source[first - 2].kind == .word { first -= 2 }
      guard source[first - 1].isSymbol("<"), source[first - 2].kind == .word,
        stride(from: first, through: last, by: 2).map(source.text).suffix(names.count).elementsEqual(names)
      else { return nil }
      return uses(of: source.text(at: first - 2)).first { $0.reference.offset == source[first - 2].offset }
    }
  }

  /// The routines in which a name, or a string of that text, stands.
  package func routines(spelling text: String) -> [Routine] {
    parsed.offsets(ofText: text).compactMap(routine).uniqued()
  }
}

/// A reference, and the routine that it stands in.
package struct Usage {
  package let reference: Reference
  package let routine: Routine

  package init(reference: Reference, routine: Routine) {
    self.reference = reference
    self.routine = routine
  }

  /// Nil if it is no call. A trailing closure may be left out.
  package var arguments: [Expression.Argument]? { routine.arguments(ofCallAt: reference.offset) }
  package var spot: Spot { Spot(reference.offset, in: routine.file) }
  package var location: Location { routine.file.location(at: reference.offset, length: reference.name.count) }
}
