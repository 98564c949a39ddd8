import LintSupport

/// What a YAML document may hold. One shape both checks a document and gives its JSON Schema, so they cannot differ.
package indirect enum Shape: Sendable {
  package struct Field: Sendable {
    package let name: String
    package let shape: Shape
    package let help: String
    package let isRequired: Bool

    package init(_ name: String, _ shape: Shape, _ help: String = "", required: Bool = false) {
      self.name = name
      self.shape = shape
      self.help = help
      isRequired = required
    }
  }

  case text
  case boolean
  /// A dotted number such as `16.10`, quoted or not.
  case version
  /// The `version` of a file format, from 1 to the newest that this release reads.
  case formatVersion(newest: Int)
  case choice(Choices)
  /// A single item also stands for a list of one.
  case list(Shape)
  case record([Field])
  /// Any keys, with values of one shape.
  case map(Shape)
  /// A path to a file, or the contents written in place.
  case pathOr(Shape)
  /// Checked by its reader. `definition` names its part of the JSON Schema.
  case unchecked(definition: String? = nil)

  package static func choice<Choice: RawRepresentable<String> & CaseIterable>(_ noun: String, of _: Choice.Type)
    -> Shape
  {
    .choice(Choices(noun, Choice.allCases.map(\.rawValue)))
  }
}

/// A closed set of words. Letter case and separators do not matter, and a word may have other spellings.
package struct Choices: Sendable {
  package let noun: String
  package let words: [String]
  /// Other spellings, each with the word that it stands for.
  package let aliases: [String: String]
  private let byFoldedSpelling: [String: String]

  package init(_ noun: String, _ words: [String], aliases: [String: String] = [:]) {
    self.noun = noun
    self.words = words
    self.aliases = aliases
    let spellings = words.map { ($0.folded, $0) } + aliases.keys.sorted().map { ($0.folded, aliases[$0] ?? $0) }
    byFoldedSpelling = Dictionary(spellings) { first, _ in first }
  }

  package func word(for spelling: String) -> String? { byFoldedSpelling[spelling.folded] }

  package func complaint(about spelling: String) -> String {
    let nearest =
      Spelling.nearest(to: spelling, among: words)
      ?? Spelling.nearest(to: spelling, among: aliases.keys.sorted()).flatMap { aliases[$0] }
    return "unknown \(noun) \(spelling.quoted)" + Spelling.hint(for: nearest ?? spelling, among: words)
  }
}
