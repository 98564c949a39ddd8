import LintDocuments
import LintSupport

/// A rule as loaded from YAML, with every name in it resolved against the kinds of fact.
package struct Rule: Sendable {
  package let id: String
  package let title: String
  /// The highest level that it reports.
  package let severity: Severity
  package let why: String
  /// What to change, in general words.
  package let advice: String
  package let references: [String]
  package let checks: [Check]
  package let examples: [Example]
  package let location: Location
  /// Findings in different files are different faults, even with the same subject and target.
  let isPerFile: Bool
  /// Each further place is a further fault, which a baseline does not cover.
  package let countsPlaces: Bool
  /// No consequence lowers its levels, since a team asked for them.
  package let keepsLevel: Bool
  /// The parts of a description that it needs, besides those that its kinds of fact come from.
  package let needs: [String]

  /// Each consequence that it can have, the worst first.
  package var enforcements: [Enforcement] {
    checks.flatMap(\.enforcements).uniqued { [$0.consequence.rawValue, $0.evidence] }
      .sorted { $0.consequence.rank < $1.consequence.rank }
  }

  /// The highest level that it reports when no option asks for more.
  package var defaultSeverity: Severity { checks.map(defaultSeverity).max() ?? severity }

  package func defaultSeverity(of check: Check) -> Severity {
    keepsLevel || check.enforcements.contains(where: \.allowsError) ? check.severity : min(check.severity, .warning)
  }

  /// One way in which the rule fires.
  package struct Check: Sendable {
    package let summary: String?
    package let severity: Severity
    package let appleCode: String?
    package let location: Location
    let query: Query
    /// A second fact that must exist, and that the templates may name.
    let join: Query?
    /// Few checks fire, so a built-in one is read this far only when it does.
    let statement: Deferred<Statement>

    package var enforcements: [Enforcement] { statement.value.outcomes.map(\.enforcement) }

    /// The positions of the kinds of fact without which it cannot fire.
    package var neededKinds: [Int] { [query.kind] + (join.map { [$0.kind] } ?? []) }

    /// The position of the kind of fact that it selects.
    package var kind: Int { query.kind }
  }

  /// What a check says when it fires.
  struct Statement: Sendable {
    let confidence: Confidence
    let subject: Template?
    let target: FieldPath?
    let message: Template
    let remedy: Template?
    let place: Place
    let trace: FieldPath?
    let related: [Related]
    let showsEvidence: Bool
    let showsPath: Bool
    let lowerings: [Lowering]
    let outcomes: [Outcome]
    let headline: Template?
    let command: String?
  }

  /// The consequence of the findings that meet a condition.
  struct Outcome: Sendable {
    /// Nil for all.
    let condition: Condition?
    let enforcement: Enforcement
    let sdk: FieldPath?
  }

  /// A lower level for the findings whose evidence is weaker.
  struct Lowering: Sendable {
    let condition: Condition
    let severity: Severity
    let confidence: Confidence
    /// A sentence to add to the message.
    let because: Template?
  }

  /// A remark at another place: one for each fact that `query` finds, or one in all.
  struct Related: Sendable {
    let query: Query?
    let message: Template
    let place: Place
  }

  /// A fact in scope, or one of its fields.
  struct Place: Sendable {
    let depth: Int
    let field: String?
  }

  /// A small input on which the rule must fire, or must not.
  package struct Example: Sendable {
    package let name: String
    package let fires: Bool
    /// The level and subject of each finding, such as `error searches`, if the example lists them.
    package let findings: [String]?
    package let files: [Node.Entry]
    package let location: Location
  }
}

/// A field of one of the facts in scope, counted from the outermost.
struct FieldPath: Sendable {
  let depth: Int
  let position: Int
  let field: FactField
}

/// The facts of one kind that meet a condition.
struct Query: Sendable {
  let kind: Int
  let condition: Condition
  /// The fields that must equal or contain an outer fact's, which let a join use an index instead of a scan.
  let keys: [(position: Int, outer: FieldPath)]
}

indirect enum Condition: Sendable {
  case all([Condition])
  case any([Condition])
  case not(Condition)
  case exists(Query)
  case test(FieldPath, Operator, Operand)
}

enum Operand: Sendable {
  /// In lower case.
  case constant(FactValue)
  case field(FieldPath)
}

/// Text with `{field}` holes.
struct Template: Sendable {
  enum Style: String, CaseIterable, Sendable { case and, or, quoted }

  enum Part: Sendable {
    case text(String)
    case field(FieldPath, Style)
  }

  let parts: [Part]
}
