import ConsentLintKit
import LintDocuments
import LintSupport
import Testing

struct RuleLanguageTests {
  private static let description =
    descriptionHead + """
      parties: [{id: backend, kind: first_party}, {id: maps, kind: third_party, company: Maps Ltd}]
      sdks: [{name: Old, version: 1.9}, {name: New, version: 1.10}]
      flows:
        - {id: a, to: backend, data: [name, health]}
        - {id: b, to: maps, data: [precise_location], signals: [screen, locale]}
        - {id: c, to: app}
      """

  private func sandbox(rule body: String) throws -> Sandbox {
    try Sandbox(["privacy.yml": Self.description, "rules/own.yml": "version: 1\nid: own\nseverity: error\n" + body])
  }

  private func findings(rule body: String) throws -> [AuditFinding] {
    let sandbox = try sandbox(rule: body)
    var auditor = Auditor()
    auditor.ruleFolders = [sandbox.path("rules")]
    return try auditor.audit(sandbox.root).findings.filter { $0.rule == "own" }
  }

  @Test(arguments: [
    ("{to: BACKEND}", "a"), ("{to: {is_not: backend}}", "bc"), ("{to: [maps, app]}", "bc"),
    ("{to_kind: {not_in: [device, first_party]}}", "b"), ("{data: {contains: [name, health]}}", "a"),
    ("{data: {contains: [name, precise_location]}}", ""), ("{data: [name, precise_location]}", "ab"),
    ("{data: {within: [name, health]}}", "ac"), ("{to: {matches: '*a*s'}}", "b"), ("{data: {empty: true}}", "c"),
    ("{signals: {at_least: 2}}", "b"), ("{data: {at_least: 1, below: 2}}", "b"),
    ("{any: [{id: a}, {id: c}], not: {leaves_device: no}}", "a"), ("{all: [{linked: true}, {id: b}]}", "b"),
    ("{exists: {select: party, where: {id: $flow.to, company: {empty: false}}}}", "b"),
    ("{exists: {select: flow, where: {id: {is_not: $flow.id}, leaves_device: $flow.leaves_device}}}", "ab"),
  ])
  func aConditionSelects(condition: String, ids: String) throws {
    let found = try findings(rule: "select: flow\nsubject: '{id}'\nmessage: m\nwhere: \(condition)")
    #expect(found.compactMap(\.subject).joined() == ids)
  }

  @Test func versionsCompareAsVersions() throws {
    #expect(
      try findings(rule: "select: sdk\nwhere: {version: {below: 1.10}}\nmessage: '{name}'").map(\.message) == ["Old"])
  }

  @Test func aJoinFillsTheMessageAndALoweringSoftensIt() throws {
    let found = try findings(
      rule: """
        select: flow
        join: {select: party, where: {id: $flow.to}}
        subject: "{id}"
        at: data
        message: "{{{data|or}} to {party.kind|quoted}."
        lower: [{where: {party.kind: first_party}, severity: note, because: It is ours.}]
        """)
    #expect(
      found.map(\.message) == [
        "{precise_location} to 'third_party'.", "{name or health} to 'first_party'. It is ours.",
      ])
    #expect(found.map(\.severity) == [.error, .note])
    #expect((found[0].line, found[0].column) == (7, 23))
  }

  @Test func findingsWithOneSubjectMerge() throws {
    #expect(try findings(rule: "select: flow\nmessage: '{id}'").map(\.message) == ["a"])
  }

  @Test(arguments: [
    ("select: flows\nmessage: m", "own.yml:4:9: unknown kind of fact 'flows'; did you mean 'flow'?"),
    ("select: flow\nmessage: m\nwhere: {dta: name}", "own.yml:6:9: 'flow' has no field 'dta'; did you mean 'data'?"),
    ("select: flow\nmessage: m\nwhere: {data: precise_loction}", "did you mean 'precise_location'?"),
    ("select: flow\nmessage: m\nwhere: {data: {containz: name}}", "did you mean 'contains'?"),
    ("select: flow\nmessage: m\nwhere: {tracking: {contains: a}}", "does not apply to the flag 'tracking'"),
    ("select: flow\nmessage: m\nwhere: {id: $party.id}", "no 'party' is selected here"),
    ("select: flow\nmessage: m\nwhere: {id: $tracking}", "is a flag, and this needs a text"),
    ("select: flow\nmessage: '{flow..id}'", "has no field '.id'"),
    ("select: flow\nmessage: '{idd}'", "has no field 'idd'"), ("select: flow\nmessage: '{id'", "has no '}'"),
    ("select: flow", "a 'message' is needed"), ("message: m", "expected 'select'"),
  ])
  func aBrokenRuleIsRefusedAtLoad(body: String, cause: String) throws {
    let problems = try sandbox(rule: body).problems(rules: "rules")
    #expect(problems.count == 1 && problems[0].contains(cause), "\(problems)")
  }

  @Test func aBuiltInIdCannotBeTaken() throws {
    let rule = "version: 1\nid: fingerprinting\nseverity: note\nselect: flow\nmessage: m"
    let problems = try Sandbox(["privacy.yml": descriptionHead, "rules/a.yml": rule]).problems(rules: "rules")
    #expect(problems.first?.contains("duplicate rule id 'fingerprinting'") == true)
  }

  @Test func anExampleThatLiesFailsTheTest() throws {
    let sandbox = try sandbox(
      rule:
        "select: flow\nmessage: m\nexamples: {fires: [{name: none, files: {privacy.yml: {version: 1, app: {name: A}}}}]}"
    )
    let run = ToolRun(["rules", "--test", "--rules", sandbox.path("rules")])
    #expect(run.status == 1 && run.output.contains("example 'none' does not fire"))
  }
}
