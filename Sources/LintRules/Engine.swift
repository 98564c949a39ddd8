import LintSupport

/// Runs rules over facts and merges what they find.
package struct Engine {
  private let evaluator: Evaluator

  /// `table` gives the facts of a kind, by its position in the list that the rules were loaded against.
  package init(table: @escaping (Int) -> any FactTable) { evaluator = Evaluator(makeTable: table) }

  /// The most severe first and then in the order of the files.
  package static func sorted(_ findings: [Finding]) -> [Finding] {
    findings.sorted { ($1.severity, $0.location, $0.rule) < ($0.severity, $1.location, $1.rule) }
  }

  /// Each place where a rule fires, before merging.
  package func hits(of rule: Rule) -> [Finding] { rule.checks.flatMap { findings(of: $0, in: rule) } }

  /// What one check finds, before merging.
  package func findings(of check: Rule.Check, in rule: Rule) -> [Finding] {
    evaluator.matches(check.query, in: []).compactMap { selected in
      guard let join = check.join else { return finding(of: check, in: rule, scope: selected) }
      return evaluator.firstMatch(join, in: selected).map { finding(of: check, in: rule, scope: $0) }
    }
  }

  private func finding(of check: Rule.Check, in rule: Rule, scope: [Evaluator.Fact]) -> Finding {
    let statement = check.statement.value
    let location = evaluator.location(statement.place, in: scope)
    let subject = statement.subject.map { evaluator.text($0, in: scope) }
    let target = statement.target.flatMap { evaluator.value($0, in: scope).text }
    let lowering = statement.lowerings.first { evaluator.holds($0.condition, in: scope) }
    let withCaveat = { (template: Template) in
      [template, lowering?.because].compactMap { $0.map { evaluator.text($0, in: scope) } }.joined(separator: " ")
    }
    let evidence = statement.showsEvidence ? scope[0].table.evidence(row: scope[0].row) : []
    var related = evidence
    for remark in statement.related {
      for inner in remark.query.map({ evaluator.matches($0, in: scope) }) ?? [scope] {
        related.append(
          Evidence(evaluator.text(remark.message, in: inner), at: evaluator.location(remark.place, in: inner)))
      }
    }
    let outcome = statement.outcomes.first { $0.condition.map { evaluator.holds($0, in: scope) } ?? true }
    let severity = min(
      lowering?.severity ?? check.severity, scope[0].table.isInferred(row: scope[0].row) ? .warning : .error)
    return Finding(
      rule: rule.id, severity: severity,
      confidence: lowering?.confidence ?? statement.confidence, subject: subject, target: target,
      appleCode: check.appleCode, message: withCaveat(statement.message), why: rule.why,
      remedy: statement.remedy.map { evaluator.text($0, in: scope) } ?? "", location: location,
      related: related.filter { $0.location != location }.uniqued(),
      trace: statement.trace.map { evaluator.value($0, in: scope).items } ?? [],
      fingerprint: stableHash([rule.id, target ?? "", subject ?? "", rule.isPerFile ? location.path : ""]),
      steps: statement.showsPath ? evidence : [], ruleSeverity: severity, enforcement: outcome?.enforcement,
      sdk: outcome?.sdk.flatMap { evaluator.value($0, in: scope).text }, keepsLevel: rule.keepsLevel,
      headline: statement.headline.map(withCaveat), command: statement.command, places: [location])
  }

  /// One fault is one finding per target and subject. The most severe leads, and the others become related places.
  package static func merged(_ findings: [Finding]) -> [Finding] {
    let groups = Dictionary(grouping: findings, by: \.fingerprint)
    return findings.map(\.fingerprint).uniqued().compactMap { fingerprint in
      let group = (groups[fingerprint] ?? []).sorted { $0.weight > $1.weight }
      guard var lead = group.first else { return nil }
      // A place that is certain in one build is not doubted again for another.
      let weights = Dictionary(group.map { ($0.location, $0.weight) }) { first, _ in first }
      let others = group.dropFirst().filter { other in
        weights[other.location].map { $0 == other.weight } == true
          && (other.location != lead.location || other.message != lead.message)
      }
      let remarks = others.map { Evidence($0.message, at: $0.location) }.uniqued()
      lead.otherPlaces = remarks.filter { $0.location != lead.location }
      lead.related = (lead.related + remarks).uniqued()
      lead.places = group.map(\.location).uniqued()
      return lead
    }
  }
}
