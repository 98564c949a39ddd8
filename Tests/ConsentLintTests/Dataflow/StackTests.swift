import ConsentLintKit
import LintReaders
import LintSupport
import Testing

/// Apps in Dart, JavaScript, C# and Kotlin. A file's first word says which project its programs are put in.
struct StackTests {
  private static let packages = [
    "react-native", "react-native-google-mobile-ads", "expo-tracking-transparency", "react-native-permissions",
    "react-native-appsflyer", "react-native-fbsdk-next",
  ]
  private static let projects: [String: [String: String]] = [
    "flutter": [
      "ios/Runner/Info.plist": Fixture.askingApp,
      "pubspec.yaml":
        "name: pal\ndependencies: {google_mobile_ads: any, app_tracking_transparency: any, permission_handler: any, appsflyer_sdk: any}",
    ],
    "react": [
      "ios/Pal/Info.plist": Fixture.askingApp,
      "package.json": "{\"dependencies\": {\(packages.map { "\"\($0)\": \"1\"" }.joined(separator: ", "))}}",
    ],
    "unity": [
      "ProjectSettings/ProjectVersion.txt": "m_EditorVersion: 6000.0.1f1",
      "Packages/manifest.json": #"{"dependencies": {"com.unity.ads": "4.4.2", "com.unity.ads.ios-support": "1.0.0"}}"#,
    ],
  ]

  @Test(arguments: try ProgramCase.all(in: "stacks"))
  func eachProgramGetsItsVerdict(program: ProgramCase) throws {
    let report = try program.audit(over: Self.projects[String(program.testDescription.prefix { $0 != ":" })] ?? [:])
    let asks = program.expected.contains { $0.contains("consent-never") }
    let found = report.summary("tracking-*") + report.summary(asks ? "consent-*" : "consent-requested-*")
    #expect(found == program.expected)
    #expect(!report.notChecked.contains { $0.why.contains("parsed") })
  }

  @Test(arguments: [
    ("package-lock.json", #"{"packages": {"node_modules/@a/b": {"version": "1.2.3"}}}"#),
    ("package-lock.json", #"{"dependencies": {"@a/b": {"version": "1.2.3"}}}"#),
    ("yarn.lock", "\"@a/b@^0.1.0\":\n  version \"0.1.0\"\n\n\"@a/b@1\", \"@a/b@^1.0.0\":\n  version \"1.2.3\"\n"),
    ("yarn.lock", "\"@a/b@npm:^1.0.0\":\r\n  version: 1.2.3\r\n"),
    ("pnpm-lock.yaml", "importers: {.: {dependencies: {'@a/b': {specifier: ^1.0.0, version: 1.2.3(c@2.0.0)}}}}"),
    ("pnpm-lock.yaml", "lockfileVersion: '6.0'\r\ndependencies:\r\n  '@a/b': 1.2.3\r\npackages:\r\n  c: {}\r\n"),
    ("pnpm-lock.yaml", "lockfileVersion: '6.0'\npackages:\n  c: {}\ndependencies:\n  '@a/b': 1.2.3\n"),
  ])
  func eachLockfileGivesTheVersion(name: String, text: String) throws {
    #expect(
      try NodeLockfile.versions(Array(text.utf8), path: name, ranges: ["@a/b": "^1.0.0"], member: "") == [
        "@a/b": "1.2.3"
      ])
  }

  @Test func aSecondDocumentInALockfileIsNotDroppedInSilence() {
    let text = "importers:\n  .: {}\npackages:\n  c: {}\n---\nimporters:\n  .: {dependencies: {'@a/b': 1.2.3}}\n"
    #expect(throws: (any Error).self) {
      try NodeLockfile.versions(Array(text.utf8), path: "pnpm-lock.yaml", ranges: [:], member: "")
    }
  }

  @Test(
    arguments: [
      "requestTrackingPermissionsAsync(); const a = = 1;", "requestTrackingPermissionsAsync(); function f() {",
      "requestTrackingPermissionsAsync(); a" + String(repeating: ".b()", count: 50_000),
      "requestTrackingPermissionsAsync(); " + String(repeating: "[", count: 5000) + String(repeating: "]", count: 5000),
    ].enumerated().map(Broken.init))
  func aFileThatCannotBeParsedIsNamed(broken: Broken) throws {
    let code = "import { requestTrackingPermissionsAsync } from 'expo-tracking-transparency';\n" + broken.code
    let report = try Sandbox((Self.projects["react"] ?? [:]).merging(["index.js": code]) { $1 }).audit()
    #expect(report.notChecked.contains { $0.what == "index.js" && $0.why.contains("line 2") })
  }

  struct Broken: CustomTestStringConvertible {
    let testDescription: String
    let code: String

    init(_ number: Int, _ code: String) {
      testDescription = String(number)
      self.code = code
    }
  }

  @Test(arguments: [
    "google_mobile_ads", "@capacitor-community/admob", "Plugin.MauiMTAdmob", "GADMobileAds",
    "https://github.com/googleads/swift-package-manager-google-mobile-ads.git",
  ])
  func theSDKCommandKnowsEveryName(name: String) {
    #expect(ToolRun(["sdk", name]).output.hasPrefix("GoogleMobileAds"))
  }
}
