import ConsentLintKit
import LintSupport
import Testing

struct InferredFlowTests {
  @Test(arguments: try ProgramCase.all(in: "flows"))
  func eachProgramGivesItsFlowsAndNoOthers(program: ProgramCase) throws {
    let base = program.isNative ? ["App/Info.plist": Fixture.app] : [:]
    #expect(try results(of: program.audit(over: base)) == program.expected)
  }

  /// Many senders make the search share its files between two cores, and one more file swaps the shares.
  @Test(arguments: try ProgramCase.all(in: "flows").filter(\.isNative), [false, true])
  func aSharedSearchGivesTheSame(program: ProgramCase, swapsShares: Bool) throws {
    let pings = (1...100).map { "func ping\($0)() { request.httpBody = nil }\n" }.joined()
    var base = ["App/Info.plist": Fixture.app, "App/ZPings.swift": pings]
    if swapsShares { base["App/AAA.swift"] = "let first = 1" }
    #expect(try results(of: program.audit(over: base)) == program.expected)
  }

  private func results(of report: AuditReport) -> [String] {
    let flows = report.flows.filter { $0.basis == "inferred" }.map { flow in
      "\(flow.data) to \(flow.to), \(flow.confidence)" + (flow.when == "always" ? "" : ", \(flow.when)")
    }
    let accounts = [("creation", report.accounts.creation), ("deletion", report.accounts.deletion)]
    return flows + accounts.filter { $0.1 == true }.map(\.0)
  }

  private static let files = [
    "App/Info.plist": Fixture.app,
    "Podfile.lock":
      "PODS:\n  - Mixpanel-swift (4.3.0)\n  - SVProgressHUD (2.3.1)\nDEPENDENCIES:\n  - Mixpanel-swift\n  - SVProgressHUD\n",
    "App/Join.swift": """
    import Mixpanel
    func join(email: String) { Mixpanel.mainInstance().track(event: "Joined", properties: ["email": email]) }
    """,
  ]

  @Test func theDraftHoldsTheFlowWithItsPlaceAndAuditsAsAFile() throws {
    let sandbox = try Sandbox(Self.files)
    #expect(ToolRun(["init", sandbox.root]).status == 0)
    let draft = try sandbox.text("privacy.yml")
    #expect(draft.contains("email_address") && draft.contains("App/Join.swift:2") && draft.contains("reviewed: false"))
    #expect(!draft.split(separator: "\n").contains { $0.contains("SVProgressHUD") && $0.contains("TODO") })
    #expect(ToolRun(["audit", sandbox.root]).status == 0)
  }

  @Test func aManifestSaysNoDataIsUnlinkedOutOfIgnorance() throws {
    let source = """
      func join(email: String) {
        var request = URLRequest(url: URL(string: "https://api.walks.example/join")!)
        request.httpBody = try? JSONSerialization.data(withJSONObject: ["email": email])
        URLSession.shared.dataTask(with: request).resume()
      }
      """
    let sandbox = try Sandbox(["App/Info.plist": Fixture.app, "App/Join.swift": source])
    let output = ToolRun(["generate", "manifest", sandbox.root, "--output", "-"]).output
    #expect(output.filter { !$0.isWhitespace }.contains("<key>NSPrivacyCollectedDataTypeLinked</key><true/>"))
  }

  @Test func dataReachesEachOfManyCallbacks() throws {
    let hosts = (1...Limits.closureContexts * 3).map { "api.walks\($0).example" }
    let calls = hosts.map {
      """
      locate { place in
        var request = URLRequest(url: URL(string: "https://\($0)/here")!)
        request.httpBody = "\\(place)".data(using: .utf8)
        URLSession.shared.dataTask(with: request).resume()
      }

      """
    }
    let source = """
      import CoreLocation
      func locate(_ done: (CLLocation?) -> Void) { done(CLLocationManager().location) }

      """
    let sandbox = try Sandbox([
      "App/Info.plist": Fixture.app,
      "App/A.swift": source + calls.enumerated().map { "func start\($0)() {\n\($1)}\n" }.joined(),
    ])
    #expect(try sandbox.audit().flows.map(\.to).sorted() == hosts.sorted())
  }

  @Test(arguments: [
    (Limits.farRounds - 1, Limits.farReaders, true), (Limits.farRounds, Limits.farReaders / 2, true),
    (Limits.farRounds, Limits.farReaders, false),
  ])
  func dataIsFollowedFarOrWideAndTheReportSaysIfNot(properties: Int, readers: Int, isFound: Bool) throws {
    let last = "Store.place\(properties)"
    let source = """
      import CoreLocation
      enum Store {
      \((1...properties).map { "static var place\($0): CLLocation?\n" }.joined())
      }
      func locate() { Store.place1 = CLLocationManager().location }
      \((1..<properties).map { "func pass\($0)() { Store.place\($0 + 1) = Store.place\($0) }\n" }.joined())
      \((1...readers).map { "func show\($0)() { print(\(last)) }\n" }.joined())
      func send() { request.httpBody = Data("\\(\(last))".utf8) }
      """
    let report = try Sandbox(["App/Info.plist": Fixture.app, "App/A.swift": source]).audit()
    #expect(report.flows.map(\.data) == (isFound ? ["precise_location"] : []))
    #expect(report.notChecked.contains { $0.why.contains("properties in turn") } == !isFound)
  }

  /// Each may stand for all the others, in more ways than could ever be tried.
  @Test func aliasesOfOneNameAreEachWorkedOutOnce() throws {
    var files = [
      "package.json": #"{"dependencies": {"expo": "54"}}"#, "app.json": #"{"expo": {"name": "Walks"}}"#,
      "App.js": (1...60).map { "import './tools\($0)'\n" }.joined()
        + "import { Tools } from './tools1'\nfetch(url, {body: form.email}); Tools.tidy(form.email)",
    ]
    for number in 1...60 { files["tools\(number).js"] = "export const Tools = { tidy: Tools.tidy, run() {} }" }
    #expect(try Sandbox(files).audit().flows.map(\.data) == ["email_address"])
  }

  @Test func eachCallerOfOneHelperHasItsOwnEvidence() throws {
    let source = """
      func post(_ text: String, to url: String) {
        var request = URLRequest(url: URL(string: url)!)
        request.httpBody = Data(text.utf8)
      }
      func join(_ form: Form) { post(form.email, to: "https://api.one.example") }
      func invite(_ form: Form) { post(form.email, to: "https://api.two.example") }
      """
    let flows = try Sandbox(["App/Info.plist": Fixture.app, "App/Send.swift": source]).audit().flows
    #expect(flows.map(\.to) == ["api.one.example", "api.two.example"])
    #expect(flows.map { $0.evidence.map(\.line) } == [[5, 5, 3], [6, 6, 3]])
  }

  @Test(arguments: [["./a", "./b"], ["./b"]])
  func aFileThatOnlyTheSecondCoreOpensIsListedIfItCannotBeParsed(imports: [String]) throws {
    let sandbox = try Sandbox([
      "package.json": #"{"dependencies": {"expo": "54"}}"#, "app.json": #"{"expo": {"name": "Walks"}}"#,
      "App.js": (imports + ["./pings"]).map { "import '\($0)'\n" }.joined(), "a.js": "let a = 1",
      "b.js": "import {tidy} from './tidy'\nfetch(url, {body: tidy(form.email)})",
      "pings.js": (1...100).map { "function ping\($0)() { fetch(url) }\n" }.joined(),
      "tidy.js": "export function tidy(text) { return text.trim() }\nexport function broken() { let = = 1 }",
    ])
    #expect(try sandbox.audit().notChecked.contains { $0.what == "tidy.js" })
  }

  @Test func aFlowThatTheLabelLacksIsNoErrorAndCanBeRejected() throws {
    var files = Self.files
    files["privacy.yml"] = "version: 1\napp: {name: Pal}\nlabel: []\n"
    let subjects = { try Sandbox(files).audit().findings.filter { $0.subject == "email_address" }.map(\.severity) }
    #expect(try subjects() == [.warning])
    files["privacy.yml"]? += "rejected_flows: [{data: email_address, to: Mixpanel, reason: It is a team alias.}]\n"
    #expect(try subjects() == [])
  }
}

extension ProgramCase {
  fileprivate var isNative: Bool { !files.keys.contains { ["package.json", "pubspec.yaml"].contains($0) } }
}
