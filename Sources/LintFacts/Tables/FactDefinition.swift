import LintModel
import LintRules
import LintSupport

/// A field's name, type and help, with the code that gives its value. One definition serves loading and evaluation.
struct Column<Row>: Sendable {
  typealias Getter<Value> = @Sendable (Row, Analysis) -> Value

  let field: FactField
  let value: Getter<FactValue>

  static func flag(_ name: String, _ help: String, _ get: @escaping Getter<Bool?>) -> Column {
    Column(field: FactField(name: name, kind: .flag, help: help)) { get($0, $1).map(FactValue.flag) ?? .absent }
  }

  static func number(_ name: String, _ help: String, _ get: @escaping Getter<Int>) -> Column {
    Column(field: FactField(name: name, kind: .number, help: help)) { .number(get($0, $1)) }
  }

  static func text(_ name: String, _ help: String, words: [String]? = nil, _ get: @escaping Getter<String?>) -> Column {
    Column(field: FactField(name: name, kind: .text, help: help, words: words)) {
      get($0, $1).map(FactValue.text) ?? .absent
    }
  }

  static func choice<Choice: RawRepresentable<String> & CaseIterable & SendableMetatype>(
    _ name: String, _ help: String, _ get: @escaping Getter<Choice?>
  ) -> Column {
    text(name, help, words: Choice.allCases.map(\.rawValue)) { get($0, $1)?.rawValue }
  }

  static func version(_ name: String, _ help: String, _ get: @escaping Getter<String?>) -> Column {
    Column(field: FactField(name: name, kind: .version, help: help)) { get($0, $1).map(FactValue.text) ?? .absent }
  }

  static func list(_ name: String, _ help: String, words: [String]? = nil, _ get: @escaping Getter<[String]>) -> Column
  {
    Column(field: FactField(name: name, kind: .list, help: help, words: words)) { .list(get($0, $1)) }
  }

  static func target(_ get: @escaping Getter<String?>) -> Column {
    text("target", "The target that it belongs to.", get)
  }

  static func platforms(_ help: String, _ get: @escaping Getter<Target>) -> Column {
    list("platforms", help, words: Platform.allCases.map(\.rawValue)) {
      get($0, $1).platforms.keys.map(\.rawValue).sorted()
    }
  }

  static func doubt(_ get: @escaping Getter<String?>) -> Column {
    text("doubt", "Why it is not certain, if it is not.", get)
  }
}

/// A kind of fact: its fields, and how to list its facts for one audit.
struct FactDefinition: Sendable {
  let kind: FactKind
  let table: @Sendable (Analysis) -> any FactTable

  init<Row>(
    _ name: String, _ help: String, rows: @escaping @Sendable (Analysis) -> [Row],
    places: @escaping @Sendable (Row) -> Places, evidence: @escaping @Sendable (Row) -> [Evidence] = { _ in [] },
    isInferred: @escaping @Sendable (Row) -> Bool = { _ in false }, columns: [Column<Row>]
  ) {
    kind = FactKind(name: name, help: help, fields: columns.map(\.field))
    table = { analysis in
      let rows = rows(analysis)
      return Table(
        count: rows.count, fields: columns.count, value: { columns[$1].value(rows[$0], analysis) },
        places: { places(rows[$0]) }, evidence: { evidence(rows[$0]) }, isInferred: { isInferred(rows[$0]) })
    }
  }

  /// It keeps each value, since many checks ask for the same field.
  private final class Table: FactTable {
    let count: Int
    private let valueOf: (_ row: Int, _ field: Int) -> FactValue
    private let placesOf: (Int) -> Places
    private let evidenceOf: (Int) -> [Evidence]
    private let isRowInferred: (Int) -> Bool
    /// By field, and then by row.
    private var known: [[FactValue?]?]
    private var lowered: [[FactValue?]?]

    init(
      count: Int, fields: Int, value: @escaping (Int, Int) -> FactValue, places: @escaping (Int) -> Places,
      evidence: @escaping (Int) -> [Evidence], isInferred: @escaping (Int) -> Bool
    ) {
      self.count = count
      valueOf = value
      placesOf = places
      evidenceOf = evidence
      isRowInferred = isInferred
      known = Array(repeating: nil, count: fields)
      lowered = known
    }

    func value(row: Int, field: Int) -> FactValue {
      if let value = known[field]?[row] { return value }
      let value = valueOf(row, field)
      Self.keep(value, row: row, of: count, in: &known[field])
      return value
    }

    func loweredValue(row: Int, field: Int) -> FactValue {
      if let value = lowered[field]?[row] { return value }
      let value = self.value(row: row, field: field).lowered
      Self.keep(value, row: row, of: count, in: &lowered[field])
      return value
    }

    private static func keep(_ value: FactValue, row: Int, of count: Int, in column: inout [FactValue?]?) {
      if case nil = column { column = Array(repeating: nil, count: count) }
      column?[row] = value
    }

    func location(row: Int, field: String?) -> Location { placesOf(row)[field ?? ""] }

    func evidence(row: Int) -> [Evidence] { evidenceOf(row) }

    func isInferred(row: Int) -> Bool { isRowInferred(row) }
  }
}

/// Every kind of fact that rules can select.
package enum Facts {
  private static let definitions: [FactDefinition] = [
    .app, .target, .consent, .consentReward, .trackingClaim, .party, .flow, .sdk, .traffic, .storage, .container,
    .permissionNeed, .purposeString, .plistKey, .manifest, .manifestValue, .trackingDomain, .declaredCategory,
    .reasonUse, .label, .labelEntry, .collection, .apiUse, .entitlement, .cloudUse, .statedPermission, .trackingCall,
    .accountCreation, .promptButton, .refusalStep, .bonjourUse, .kidsApp, .shownPurpose, .looseManifest, .contact,
    .savedAnswer, .signalFlow, .address, .addition, .suppression,
  ]

  package static let kinds: [FactKind] = definitions.map(\.kind)

  package static func isAboutSuppressions(_ rule: Rule) -> Bool {
    rule.checks.indices.contains { kinds[rule.checks[$0].kind].name == "suppression" }
  }

  package static func engine(for analysis: Analysis) -> Engine { Engine { definitions[$0].table(analysis) } }
}
