import LintSupport

/// The value of one field of a fact.
package enum FactValue: Hashable, Sendable {
  case absent
  case flag(Bool)
  case number(Int)
  case text(String)
  case list([String])

  package var text: String? {
    switch self {
    case .absent: nil
    case .flag(let flag): String(flag)
    case .number(let number): String(number)
    case .text(let text): text
    case .list(let items): items.listed()
    }
  }

  /// As comparisons take it.
  package var lowered: FactValue {
    switch self {
    case .text(let text): .text(text.lowered)
    case .list(let items): .list(items.map(\.lowered))
    default: self
    }
  }

  /// A list's items, or any other value as a list of one.
  package var items: [String] { if case .list(let items) = self { items } else { text.map { [$0] } ?? [] } }
}

/// A field that rules may ask about.
package struct FactField: Sendable {
  package enum Kind: String, Sendable { case flag, number, text, version, list }

  package let name: String
  package let kind: Kind
  package let help: String
  /// The only words that it can hold, if they are known. A rule that names another is refused.
  package let words: [String]?

  package init(name: String, kind: Kind, help: String, words: [String]? = nil) {
    self.name = name
    self.kind = kind
    self.help = help
    self.words = words
  }
}

/// A kind of fact that rules may select.
package struct FactKind: Sendable {
  package let name: String
  package let help: String
  package let fields: [FactField]

  package init(name: String, help: String, fields: [FactField]) {
    self.name = name
    self.help = help
    self.fields = fields
  }

  func position(ofField name: String) -> Int? { fields.firstIndex { $0.name == name } }
}

/// The facts of one kind in one audit. Fields are worked out only when a rule asks.
package protocol FactTable: AnyObject {
  var count: Int { get }
  /// `field` is a position in the kind's fields.
  func value(row: Int, field: Int) -> FactValue
  /// The same, in lower case.
  func loweredValue(row: Int, field: Int) -> FactValue
  /// Where the field was written, or else the fact.
  func location(row: Int, field: String?) -> Location
  /// The places that an analysis passed on its way to the fact.
  func evidence(row: Int) -> [Evidence]
  /// The fact was inferred from code, so that no finding about it is an error.
  func isInferred(row: Int) -> Bool
}
