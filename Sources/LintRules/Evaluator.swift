import LintSupport

/// Evaluates conditions and templates over the facts of one audit.
final class Evaluator {
  struct Fact {
    let table: any FactTable
    var row: Int
  }

  private let makeTable: (Int) -> any FactTable
  private var tables: [Int: any FactTable] = [:]
  /// Rows by value, for each kind and field that a join has used.
  private var indexes: [Int: [FactValue: [Int]]] = [:]

  init(makeTable: @escaping (Int) -> any FactTable) { self.makeTable = makeTable }

  /// The scope extended by each fact that the query finds.
  func matches(_ query: Query, in scope: [Fact], atMost most: Int = .max) -> [[Fact]] {
    let table = table(of: query.kind)
    guard table.count > 0 else { return [] }
    let narrowed = rows(for: query, of: table, in: scope)
    var inner = scope + [Fact(table: table, row: 0)]
    var found: [[Fact]] = []
    for position in 0..<(narrowed?.count ?? table.count) {
      inner[scope.count].row = narrowed?[position] ?? position
      guard holds(query.condition, in: inner) else { continue }
      found.append(inner)
      if found.count == most { break }
    }
    return found
  }

  func firstMatch(_ query: Query, in scope: [Fact]) -> [Fact]? { matches(query, in: scope, atMost: 1).first }

  private func table(of kind: Int) -> any FactTable {
    if let known = tables[kind] { return known }
    let table = makeTable(kind)
    tables[kind] = table
    return table
  }

  /// Nil for all.
  private func rows(for query: Query, of table: any FactTable, in scope: [Fact]) -> [Int]? {
    // A list contains an absent value, so such a key narrows nothing.
    let candidates = query.keys.compactMap { key -> [Int]? in
      let wanted = lowered(key.outer, in: scope)
      return wanted == .absent ? nil : index(of: key.position, kind: query.kind, in: table)[wanted] ?? []
    }
    return candidates.min { $0.count < $1.count }
  }

  /// A row whose field is a list is there under each item.
  private func index(of field: Int, kind: Int, in table: any FactTable) -> [FactValue: [Int]] {
    let number = kind << 32 | field
    if let known = indexes[number] { return known }
    var index: [FactValue: [Int]] = [:]
    for row in 0..<table.count {
      var values = [table.loweredValue(row: row, field: field)]
      if case .list(let items) = values[0] { values = items.map(FactValue.text) }
      for value in values.uniqued() { index[value, default: []].append(row) }
    }
    indexes[number] = index
    return index
  }

  func holds(_ condition: Condition, in scope: [Fact]) -> Bool {
    switch condition {
    case .all(let parts): parts.allSatisfy { holds($0, in: scope) }
    case .any(let parts): parts.contains { holds($0, in: scope) }
    case .not(let part): !holds(part, in: scope)
    case .exists(let query): firstMatch(query, in: scope) != nil
    case .test(let path, let comparison, .constant(let operand)): comparison.holds(lowered(path, in: scope), operand)
    case .test(let path, let comparison, .field(let other)):
      comparison.holds(lowered(path, in: scope), lowered(other, in: scope))
    }
  }

  func value(_ path: FieldPath, in scope: [Fact]) -> FactValue {
    scope[path.depth].table.value(row: scope[path.depth].row, field: path.position)
  }

  private func lowered(_ path: FieldPath, in scope: [Fact]) -> FactValue {
    scope[path.depth].table.loweredValue(row: scope[path.depth].row, field: path.position)
  }

  func location(_ place: Rule.Place, in scope: [Fact]) -> Location {
    scope[place.depth].table.location(row: scope[place.depth].row, field: place.field)
  }

  func text(_ template: Template, in scope: [Fact]) -> String {
    template.parts.map { part in
      switch part {
      case .text(let text): text
      case .field(let path, .and): value(path, in: scope).items.listed()
      case .field(let path, .or): value(path, in: scope).items.listed(with: "or")
      case .field(let path, .quoted): value(path, in: scope).items.map(\.quoted).listed()
      }
    }.joined()
  }
}
