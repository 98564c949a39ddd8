import LintDocuments
import LintSupport

/// Loads rule files, and reports every fault in them with its line.
package struct RuleLoader {
  private var compiler: ConditionCompiler
  private let areOwn: Bool
  /// The tests have found no fault in its file.
  private let isTrusted: Bool

  /// The files' rules after `existing`, whose ids they may not take. Rules that follow others are a team's own.
  package static func load(
    _ files: [YAMLFile], kinds: [FactKind], after existing: [Rule] = []
  ) throws(Problems) -> [Rule] {
    let results = files.concurrentMap { file in
      var loader = RuleLoader(
        compiler: ConditionCompiler(kinds: kinds), areOwn: !existing.isEmpty, isTrusted: file.isTrusted)
      return (rule: loader.rule(in: file), problems: loader.compiler.problems)
    }
    let rules = existing + results.compactMap(\.rule)
    var problems = Problems()
    for result in results { problems.add(result.problems) }
    problems.addDuplicates(among: rules.map { Located($0.id, at: $0.location) }, of: "rule id")
    try problems.throwIfAny()
    return rules
  }

  private mutating func rule(in file: YAMLFile) -> Rule? {
    guard let root = file.document(of: RuleShape.file, named: "the rule", problems: &compiler.problems),
      let id = root["id"]?.located
    else { return nil }
    if !id.value.utf8.allSatisfy({ $0.isLetter && $0 >= 0x61 || $0.isDigit || $0 == 0x2D }) {
      compiler.problems.add("an id is made of lower-case letters, digits and hyphens", at: id.location)
    }
    let severity: Severity = root.choice("severity") ?? .error
    let cases = root.items("checks").map { Node(.map(root.entries + $0.entries), at: $0.location) }
    return Rule(
      id: id.value, title: root.text("title")?.trimmed ?? id.value, severity: severity,
      why: root.text("why")?.trimmed ?? "", advice: (root.text("advice") ?? root.text("remedy"))?.trimmed ?? "",
      references: root.texts("references"),
      checks: (cases.isEmpty ? [root] : cases).compactMap { check($0, atMost: severity) },
      examples: examples(root["examples"], "fires") + examples(root["examples"], "passes"),
      location: id.location, isPerFile: root.flag("per_file"), countsPlaces: root.flag("counts_places"),
      keepsLevel: areOwn || root.flag("keeps_level"), needs: root.texts("needs"))
  }

  private mutating func check(_ node: Node, atMost highest: Severity) -> Rule.Check? {
    compiler.scope = []
    guard let query = compiler.enter(node) else { return nil }
    let join = node["join"].flatMap { $0["select"] == nil ? nil : compiler.enter($0) }
    let severity = node.choice("severity") ?? highest
    if severity > highest {
      compiler.problems.add("a check cannot be more severe than its rule", at: node["severity"]?.location)
    }
    guard let message = node["message"] else {
      compiler.problems.add("a 'message' is needed", at: node.location)
      return nil
    }
    let loader = self
    let read = isTrusted ? nil : statement(of: node, saying: message, at: severity)
    return Rule.Check(
      summary: node.text("case"), severity: severity, appleCode: node.text("apple_code"), location: node.location,
      query: query, join: join,
      statement: Deferred {
        var loader = loader
        return read ?? loader.statement(of: node, saying: message, at: severity)
      })
  }

  private mutating func statement(of node: Node, saying message: Node, at severity: Severity) -> Rule.Statement {
    Rule.Statement(
      confidence: node.choice("confidence") ?? .high,
      subject: node["subject"].map { compiler.template($0, from: 0) }, target: target(node["target"]),
      message: compiler.template(message, from: 0),
      remedy: (node["remedy"] ?? node["advice"]).map { compiler.template($0, from: 0) },
      place: place(node["at"], from: 0), trace: node["trace"]?.located.flatMap { compiler.field($0, from: 0) },
      related: node.records("related").compactMap { related($0) },
      showsEvidence: node.flag("evidence") || node.flag("path"), showsPath: node.flag("path"),
      lowerings: node.records("lower").compactMap { lowering($0, from: severity) },
      outcomes: node["consequence"].map { outcomes($0) } ?? [],
      headline: node["headline"].map { compiler.template($0, from: 0) }, command: node.text("command"))
  }

  private mutating func outcomes(_ node: Node) -> [Rule.Outcome] {
    if node.isMap { return outcomes(Node(.list([node]), at: node.location)) }
    guard node.isList else {
      let word = RuleShape.consequence.check(node, named: "'consequence'", problems: &compiler.problems)
      let entry = word.map { Node.Entry(key: "is", location: node.location, value: $0) }
      return entry.flatMap { outcome(Node(.map([$0]), at: node.location)) }.map { [$0] } ?? []
    }
    if let condition = node.items.last?["where"] {
      compiler.problems.add("the last consequence is for all the rest, and takes no 'where'", at: condition.location)
    }
    return node.items.compactMap { outcome($0) }
  }

  private mutating func outcome(_ node: Node) -> Rule.Outcome? {
    guard let consequence: Consequence = node.choice("is") else { return nil }
    let enforcement = Enforcement(
      consequence: consequence, gate: node.choice("gate") ?? (consequence == .review ? .review : nil),
      isInferred: node.flag("inferred"), evidence: node.text("seen")?.trimmed ?? "", sources: node.list("source"))
    return Rule.Outcome(
      condition: node["where"].map { compiler.conditionOnSelected($0) }, enforcement: enforcement,
      sdk: node["sdk"]?.located.flatMap { compiler.field($0, from: 0) })
  }

  private mutating func lowering(_ node: Node, from severity: Severity) -> Rule.Lowering? {
    guard let condition = node["where"], let lower: Severity = node.choice("severity") else { return nil }
    return Rule.Lowering(
      condition: compiler.conditionOnSelected(condition), severity: min(lower, severity),
      confidence: node.choice("confidence") ?? .medium, because: node["because"].map { compiler.template($0, from: 0) })
  }

  private mutating func target(_ node: Node?) -> FieldPath? {
    if let name = node?.located { return name.value == "none" ? nil : compiler.field(name, from: 0) }
    let kind = compiler.scope[0]
    return kind.position(ofField: "target").map { FieldPath(depth: 0, position: $0, field: kind.fields[$0]) }
  }

  private mutating func place(_ node: Node?, from depth: Int) -> Rule.Place {
    guard let name = node?.located else { return Rule.Place(depth: depth, field: nil) }
    if compiler.scope[depth].position(ofField: name.value) == nil,
      let named = compiler.scope.lastIndex(where: { $0.name == name.value })
    {
      return Rule.Place(depth: named, field: nil)
    }
    let path = compiler.field(name, from: depth)
    return Rule.Place(depth: path?.depth ?? depth, field: path?.field.name)
  }

  private mutating func related(_ node: Node) -> Rule.Related? {
    let outer = compiler.scope
    defer { compiler.scope = outer }
    let selects = node["select"] != nil || node["where"] != nil
    let query = selects ? compiler.enter(node) : nil
    guard let message = node["message"], selects == (query != nil) else { return nil }
    let depth = selects ? outer.count : 0
    return Rule.Related(
      query: query, message: compiler.template(message, from: depth), place: place(node["at"], from: depth))
  }

  private func examples(_ node: Node?, _ key: String) -> [Rule.Example] {
    (node?.items(key) ?? []).map {
      Rule.Example(
        name: $0.text("name") ?? "", fires: key == "fires", findings: $0["findings"]?.items.compactMap(\.text),
        files: $0["files"]?.entries ?? [], location: $0.location)
    }
  }
}
