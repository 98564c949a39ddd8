import ConsentLintKit
import Testing

struct PluginCallTests {
  @Test(arguments: try ProgramCase.all(in: "plugins"))
  func eachProgramGetsItsFindings(program: ProgramCase) throws {
    let plist = program.files["Pal.csproj"] == nil ? "ios/Pal/Info.plist" : "Platforms/iOS/Info.plist"
    let findings = try program.audit(over: program.files["app.json"] == nil ? [plist: Fixture.app] : [:]).findings
      .filter {
        $0.rule == "usage-description-missing"
      }
    #expect(findings.map { "\($0.severity) \($0.subject ?? "") \($0.path):\($0.line)" }.sorted() == program.expected)
  }
}
