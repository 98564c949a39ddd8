import ConsentLintKit
import LintDocuments
import Testing

struct LayoutTests {
  private static let code = "let store = UserDefaults.standard\nlet people = CNContactStore()"

  @Test func xcodeGenMergesIncludesAndTemplates() throws {
    let files = [
      "project.yml": """
      include: [specs/base.yml]
      targets:
        App:
          templates: [Module]
          type: application
          dependencies: [{target: Kit}]
          info: {path: Info.plist, properties: {NSContactsUsageDescription: Invites friends to dinner.}}
      """,
      "specs/base.yml": """
      targetTemplates:
        Module: {platform: iOS, sources: [{path: "../${target_name}", excludes: ["**/Old*"]}]}
      targets:
        Kit: {templates: [Module], type: framework}
      """,
      "App/A.swift": "", "App/Sub/Old.swift": "let a = NSFileSystemSize", "Kit/A.swift": Self.code,
    ]
    #expect(try Sandbox(files).audit().faults() == ["error Kit UserDefaults"])
  }

  @Test(arguments: [
    ([:], ["error Mail UserDefaults"]),
    (["ios/project.yml": "targets: {Kit: {type: framework, platform: iOS, sources: App}}"], ["error Kit UserDefaults"]),
  ])
  func aSpecOfAnotherNameCountsWhereThereIsNoUsualOne(others: [String: String], expected: [String]) throws {
    let files = [
      "ios/mail-project.yml": "name: Mail\ntargets: {Mail: {type: application, platform: iOS, sources: App}}",
      "ios/App/A.swift": Fixture.defaultsCode, "deploy/project-rules.yml": "name: [",
      "deploy/project-hosts.yml": "name: hosts\ntargets: {web: {port: 80}}",
    ]
    let report = try Sandbox(files + others).audit()
    #expect(report.faults() == expected)
    #expect(!report.notChecked.contains { $0.what.contains("deploy") })
  }

  @Test(arguments: [
    ("", ["error"]), ("ios/App.xcodeproj", []), ("App.xcodeproj", ["warning"]), ("mac/App.xcodeproj", ["error"]),
  ])
  func aProjectThatIsAbsentMayShipAManifest(project: String, expected: [String]) throws {
    let member = project.isEmpty ? "" : "<FileRef location=\"group:\(project)\"/>"
    let files = [
      "All.xcworkspace/contents.xcworkspacedata": "<Workspace version=\"1.0\">\(member)</Workspace>",
      "sdk/project.yml": "targets: {Kit: {type: framework, platform: iOS, sources: Kit}}", "sdk/Kit/A.swift": "",
      "ios/App/PrivacyInfo.xcprivacy": Fixture.manifest(["UserDefaults": "CA92.1"]),
    ]
    let findings = try Sandbox(files).audit().findings.filter { $0.rule == "manifest-not-bundled" }
    #expect(findings.map(\.severity.rawValue) == expected)
  }

  @Test(arguments: [(1, false), (3, true)])
  func anAppWithNoProjectIsNotPassedOffAsItsPackage(sources: Int, isNamed: Bool) throws {
    var files = [
      "Kit/Package.swift": """
      import PackageDescription
      let package = Package(
        name: "Kit", products: [.library(name: "Kit", targets: ["Kit"])], targets: [.target(name: "Kit")])
      """,
      "Kit/Sources/Kit/A.swift": "",
    ]
    for number in 1...sources { files["App/Screen\(number).swift"] = "" }
    #expect(try Sandbox(files).audit().notChecked.contains { $0.what == "sources outside the packages" } == isNamed)
  }

  @Test func tuistIsReadThroughItsHelpers() throws {
    let helper = """
      import ProjectDescription
      extension Target {
        static func module(_ name: String, product: Product = .staticFramework, plist: [String: Plist.Value] = [:],
                           uses: [TargetDependency] = []) -> Target {
          .target(name: name, destinations: .iOS, product: product, bundleId: "a", infoPlist: .extendingDefault(with: plist),
                  sources: ["\\(name)/**"], dependencies: uses)
        }
      }
      """
    let project = """
      import ProjectDescription
      let keys: [String: Plist.Value] = ["NSCameraUsageDescription": .string("")]
      let project = Project(name: "P", targets: [.module("App", product: .app, plist: keys, uses: [.target(name: "Kit")]), .module("Kit")])
      """
    let files = [
      "Project.swift": project, "Tuist/ProjectDescriptionHelpers/Target.swift": helper, "App/A.swift": "",
      "Kit/A.swift": Self.code,
    ]
    #expect(
      try Sandbox(files).audit().faults() == ["error App NSCamera", "error App NSContacts", "error App UserDefaults"])
  }

  @Test func aTuistProjectThatIsNotLiteralIsAGuessAndSaysSo() throws {
    let files = [
      "Project.swift": "import ProjectDescription\nlet project = make()",
      "Sources/PalApp.swift": "@main struct A {}\n" + Self.code,
    ]
    let report = try Sandbox(files).audit()
    #expect(report.findings.map(\.severity) == [.warning, .warning])
    #expect(report.notChecked.contains { $0.what == "target membership" })
  }

  @Test func aPodspecIsALibrary() throws {
    let spec = """
      Pod::Spec.new do |s|
        s.name = "Kit"
        s.description = <<-DESC
          s.source_files = 'Demo/*'
        DESC
        s.subspec 'Core' do |core|
          core.source_files = 'Kit/**/*.{h,m,swift}'
          core.resource_bundles = { 'Kit' => ['Kit/PrivacyInfo.xcprivacy'] }
        end
      end
      """
    let files = [
      "Kit.podspec": spec, "Kit/A/A.swift": Self.code + "\nlet a = mach_absolute_time()",
      "Demo/A.swift": "let a = NSFileSystemSize",
      "Kit/PrivacyInfo.xcprivacy": Fixture.manifest(["UserDefaults": "C56D.1"]),
    ]
    #expect(try Sandbox(files).audit().faults() == ["error Kit SystemBootTime"])
  }

  @Test func aFileOutsideEveryTargetsFolderIsAGuess() throws {
    let report = try Sandbox([
      "App/Info.plist": Fixture.app, "Shared/A.swift": Self.code, "AppTests/A.swift": "let a = NSFileSystemSize",
    ]).audit()
    #expect(report.faults() == ["warning App NSContacts", "warning App UserDefaults"])
    #expect(report.notChecked.contains { $0.what == "target membership" })
  }

  @Test func aPlainFolderIsOneLibrary() throws {
    #expect(try Sandbox(["Kit/a/A.swift": Self.code]).audit("Kit").faults() == ["error Kit UserDefaults"])
  }

  @Test func aVendoredFrameworkOnApplesListNeedsItsManifest() throws {
    let files = [
      "App/Info.plist": Fixture.app,
      "Libraries/Lottie.xcframework/ios-arm64/Lottie.framework/Info.plist": Fixture.plist(),
      "Libraries/SnapKit.framework/PrivacyInfo.xcprivacy": Fixture.manifest(),
    ]
    #expect(try Sandbox(files).audit().faults("sdk-manifest-*") == ["error App Lottie"])
  }

  @Test func expoKeysComeFromItsConfigAndPlugins() throws {
    let files = [
      "package.json": #"{"dependencies": {"expo": "51", "expo-camera": "1", "expo-tracking-transparency": "1"}}"#,
      "app.json":
        #"{"expo": {"name": "Pal", "ios": {"infoPlist": {"NSSiriUsageDescription": ""}}, "plugins": ["expo-camera", "expo-tracking-transparency"]}}"#,
      "src/App.tsx":
        "import { requestTrackingPermissionsAsync } from 'expo-tracking-transparency'\n// requestTrackingPermissionsAsync()",
    ]
    #expect(try Sandbox(files).audit().faults("consent-*") == ["warning Pal NSUserTracking"])
    var asking = files
    asking["src/App.tsx"] = """
      import { requestTrackingPermissionsAsync } from 'expo-tracking-transparency'
      export default function App() { useEffect(() => console.log(`${requestTrackingPermissionsAsync()}`), []) }
      """
    #expect(try Sandbox(asking).audit().faults("consent-*") == [])
    #expect(try Sandbox(asking).audit().faults("*-invalid") == ["error Pal NSSiri"])
  }

  @Test func flutterPluginsNeedTheKeysThatThePodfileSwitchesOn() throws {
    let pin = "{dependency: direct main, source: hosted, version: 11.0.0}"
    let files = [
      "ios/Runner/Info.plist": Fixture.app, "ios/Runner/AppDelegate.swift": "",
      "ios/Podfile":
        "post_install do |i|\n  flags = [\n    'PERMISSION_CAMERA=1',\n    # 'PERMISSION_CONTACTS=1',\n    'PERMISSION_PHOTOS=0',\n  ]\nend",
      "pubspec.lock": "packages: {permission_handler: \(pin), app_tracking_transparency: \(pin)}",
      "lib/main.dart": "void ask() async { await AppTrackingTransparency.requestTrackingAuthorization(); }",
    ]
    let report = try Sandbox(files).audit()
    #expect(report.faults() == ["error Runner NSCamera", "error Runner NSUserTracking"])
    #expect(report.findings.first { $0.subject == "NSCameraUsageDescription" }?.line == 3)
  }

  @Test(arguments: [("transitive", false), ("direct main", true)])
  func aPackageThatBringsInTheTrackingPluginMayAsk(kind: String, isReported: Bool) throws {
    let report = try Sandbox([
      "ios/Runner/Info.plist": Fixture.plist(["NSUserTrackingUsageDescription": "Shows offers from shops you visit."]),
      "ios/Runner/AppDelegate.swift": "", "lib/main.dart": "void main() {}", "pubspec.yaml": "name: pal",
      "pubspec.lock": "packages: {app_tracking_transparency: {dependency: \(kind), source: hosted, version: 2.0.6}}",
    ]).audit()
    #expect(report.findings.contains { $0.rule == "consent-never-requested" } == isReported)
    #expect(report.notChecked.contains { $0.what == "the tracking prompt" } != isReported)
  }

  @Test(arguments: [
    ("AdManager", "requestPermission", false), ("AdManager", "load", true), ("Scanner", "requestPermission", true),
  ])
  func anUnknownPackageForAdsMayAsk(package: String, call: String, isReported: Bool) throws {
    let files = [
      "App/Info.plist": Fixture.askingApp, "App/A.swift": "import \(package)\nfunc f() { manager.\(call)() }",
    ]
    let report = try Sandbox(files.merging(Fixture.pods("\(package.lowercased()) (1.0.0)")) { $1 }).audit()
    #expect(report.findings.contains { $0.rule == "consent-never-requested" } == isReported)
    #expect(report.notChecked.contains { $0.what == "the tracking prompt" } != isReported)
  }

  @Test func initDraftsADescriptionThatAgreesWithTheProjectAndNeverOverwrites() throws {
    let sandbox = try Sandbox([
      "App: \"1\"/Info.plist": Fixture.plist(["NSContactsUsageDescription": "Invites friends to dinner."]),
      "App: \"1\"/A.swift": "let people = CNContactStore()\nlet cloud = CKContainer(identifier: \"iCloud.pal\")",
      "Podfile.lock": "PODS: [Alamofire (5.9.1), MapPins (1.0)]\nDEPENDENCIES: [Alamofire, MapPins]",
    ])
    #expect(ToolRun(["init", sandbox.root]).status == 0)
    let draft = try sandbox.text("privacy.yml")
    #expect(["permissions: [contacts]", "MapPins", "iCloud.pal", "TODO"].allSatisfy { draft.contains($0) })
    #expect(try sandbox.audit().summary("description-drift") == [])
    let again = ToolRun(["init", sandbox.root])
    #expect(again.status == 2 && again.errors.contains("never overwrites"))
    #expect(try sandbox.text("privacy.yml") == draft)
  }
}
