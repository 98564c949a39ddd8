import ConsentLintKit
import LintDocuments
import Testing

struct XcodeProjectTests {
  private static let defaults = "let store = UserDefaults.standard"
  private static let camera = "func ask() { AVCaptureDevice.requestAccess(for: .video) { _ in } }"
  private static let generated = "GENERATE_INFOPLIST_FILE = YES;"
  private static let cameraKey = "INFOPLIST_KEY_NSCameraUsageDescription = \"Scans the code on your table.\";"

  private func sandbox(_ targets: [XcodeTarget], _ files: [String: String], groups: String = "") throws -> Sandbox {
    let project = XcodeTarget.project(targets, groups: groups, configurations: ["Debug", "Release", "Store"])
    return try Sandbox(files.merging(["App.xcodeproj/project.pbxproj": project]) { first, _ in first })
  }

  @Test(arguments: [
    ("add NSCameraUsageDescription", "warning"), ("add NS${name}UsageDescription", "warning"),
    ("add NSUserTrackingUsageDescription", "error"), ("$SRCROOT/keys.sh", "warning"), ("$SRCROOT/lint.sh", "error"),
  ])
  func onlyAScriptThatMayWriteTheKeyLeavesADoubt(script: String, severity: String) throws {
    let app = XcodeTarget(name: "App", files: ["A.swift"], settings: ["*": Self.generated], script: script)
    let files = ["A.swift": Self.camera, "keys.sh": "add NSCameraUsageDescription", "lint.sh": "lint"]
    #expect(try sandbox([app], files).audit().faults() == ["\(severity) App NSCamera"])
  }

  @Test func aUseIsChargedToTheBundleThatShipsIt() throws {
    let targets = [
      XcodeTarget(name: "App", files: ["PrivacyInfo.xcprivacy"], links: ["Kit", "Clock"], embeds: ["Widget"]),
      XcodeTarget(name: "Widget", type: "app-extension", links: ["Kit", "Clock"]),
      XcodeTarget(name: "Kit", type: "framework", files: ["Kit.swift"]),
      XcodeTarget(name: "Clock", type: "library.static", files: ["Clock.c"]),
      XcodeTarget(name: "AppTests", type: "bundle.unit-test", files: ["Disk.swift"]),
    ]
    let files = [
      "PrivacyInfo.xcprivacy": Fixture.manifest(["SystemBootTime": "35F9.1", "UserDefaults": "CA92.1"]),
      "Kit.swift": Self.defaults + "\n" + Self.camera, "Clock.c": "long now(void) { return mach_absolute_time(); }",
      "Disk.swift": "let a = NSFileSystemSize", "Unused.swift": "let b = NSFileSystemSize",
    ]
    #expect(
      try sandbox(targets, files).audit().faults() == [
        "error App NSCamera", "error Kit UserDefaults", "error Widget SystemBootTime",
      ])
  }

  @Test(arguments: [
    (generated + cameraKey, []),
    (cameraKey, ["error App NSCamera"]),
    ("INFOPLIST_FILE = \"$(SRCROOT)/info/$(TARGET_NAME:lower).plist\"; TEXT = \"Scans your table's code.\";", []),
    ("INFOPLIST_FILE = Info/app.plist;", ["error App NSCamera"]),
    (
      generated
        + "INFOPLIST_FILE = Info/app.plist; TEXT = \"Scans menus.\"; INFOPLIST_KEY_NSCameraUsageDescription = \"\";",
      ["error App NSCamera"]
    ),
    ("INFOPLIST_FILE = Absent.plist;", []),
  ])
  func theInfoPlistIsTheOneThatXcodeWouldBuild(settings: String, faults: [String]) throws {
    let target = XcodeTarget(name: "App", files: ["A.swift"], settings: ["*": settings])
    let files = ["A.swift": Self.camera, "Info/app.plist": Fixture.plist(["NSCameraUsageDescription": "$(TEXT)"])]
    let report = try sandbox([target], files).audit()
    #expect(report.faults() == faults)
    #expect(report.notChecked.contains { $0.what == "Absent.plist" } == settings.contains("Absent"))
  }

  @Test func settingsResolveThroughIncludesConditionsAndInheritance() throws {
    let target = XcodeTarget(
      name: "App", files: ["A.swift"], settings: ["*": "SWIFT_ACTIVE_COMPILATION_CONDITIONS = \"$(inherited) C\";"],
      xcconfig: "Config/App.xcconfig")
    let files = [
      "Config/App.xcconfig": """
      #include "Base.xcconfig"
      #include? "Secrets.xcconfig"
      SWIFT_ACTIVE_COMPILATION_CONDITIONS = $(inherited) $(FLAGS_$(CONFIGURATION)) // a remark
      SWIFT_ACTIVE_COMPILATION_CONDITIONS[sdk=iphonesimulator*] = NONE
      SWIFT_ACTIVE_COMPILATION_CONDITIONS[config=Debug] = NONE
      """,
      "Config/Base.xcconfig":
        "#include \"App.xcconfig\"\r\nSWIFT_ACTIVE_COMPILATION_CONDITIONS = A\r\nFLAGS_Release = B\r\nX = $(X)$(X)",
      "A.swift": "#if A && B && C\n\(Self.defaults)\n#endif\n#if D\nlet a = NSFileSystemSize\n#endif",
    ]
    let report = try sandbox([target], files).audit()
    #expect(report.faults() == ["error App UserDefaults"])
    #expect(report.notChecked.contains { $0.why.contains("includes itself") })
  }

  @Test func theArchivedConfigurationIsAuditedUnlessAnotherIsChosen() throws {
    let target = XcodeTarget(
      name: "App", files: ["A.swift"], settings: ["*": Self.generated, "Release": Self.cameraKey])
    let scheme = """
      <Scheme><BuildActionEntry buildForArchiving = "YES"><BuildableReference BlueprintName = "App"
      ReferencedContainer = "container:App.xcodeproj"/></BuildActionEntry><ArchiveAction buildConfiguration = "Store"/></Scheme>
      """
    #expect(try sandbox([target], ["A.swift": Self.camera]).audit().faults() == [])
    let archived = try sandbox(
      [target], ["A.swift": Self.camera, "App.xcodeproj/xcshareddata/xcschemes/App.xcscheme": scheme])
    #expect(try archived.audit().faults() == ["error App NSCamera"])
    #expect(ToolRun(["audit", archived.root, "--configuration", "Release"]).status == 0)
    #expect(ToolRun(["audit", archived.root, "--configuration", "Relase"]).errors.contains("did you mean 'Release'?"))
  }

  @Test func oneTargetCanBeChosen() throws {
    let targets = [
      XcodeTarget(name: "App", files: ["A.swift"], embeds: ["Widget"]),
      XcodeTarget(name: "Widget", type: "app-extension", files: ["A.swift"]),
    ]
    let folder = try sandbox(targets, ["A.swift": Self.defaults])
    var auditor = Auditor()
    auditor.target = "Widget"
    auditor.isStrict = true
    #expect(try auditor.audit(folder.path("App.xcodeproj")).faults() == ["error Widget UserDefaults"])
    #expect(ToolRun(["audit", folder.root, "--target", "Widgt"]).status == 2)
  }

  @Test func synchronizedFoldersFollowTheirExceptions() throws {
    let objects = """
      folder = {isa = PBXFileSystemSynchronizedRootGroup; path = App; sourceTree = "<group>"; exceptions = (out, in);};
      out = {isa = PBXFileSystemSynchronizedBuildFileExceptionSet; target = tApp; membershipExceptions = (Old/Disk.swift);};
      in = {isa = PBXFileSystemSynchronizedBuildFileExceptionSet; target = tWidget; membershipExceptions = (Store.swift);};
      """
    let targets = [
      XcodeTarget(name: "App", embeds: ["Widget"], keys: "fileSystemSynchronizedGroups = (folder);", objects: objects),
      XcodeTarget(name: "Widget", type: "app-extension"),
    ]
    let files = [
      "App/Store.swift": Self.defaults, "App/Old/Disk.swift": "let a = NSFileSystemSize",
      "App/PrivacyInfo.xcprivacy": Fixture.manifest(["UserDefaults": "CA92.1"]),
    ]
    #expect(try sandbox(targets, files, groups: "folder,").audit().faults() == ["error Widget UserDefaults"])
  }

  @Test func aManifestInNoResourcesPhaseDeclaresNothing() throws {
    let files = [
      "App/A.swift": Self.defaults, "App/PrivacyInfo.xcprivacy": Fixture.manifest(["UserDefaults": "CA92.1"]),
    ]
    let report = try sandbox([XcodeTarget(name: "App", files: ["App/A.swift"])], files).audit()
    #expect(report.faults() == ["error App App/PrivacyInfo.xcprivacy", "error App UserDefaults"])
  }

  @Test func aMacTargetNeedsNoReasons() throws {
    let target = XcodeTarget(name: "App", files: ["A.swift"], settings: ["*": "SDKROOT = macosx;"])
    #expect(try sandbox([target], ["A.swift": Self.defaults]).audit().faults() == [])
  }

  @Test func translationsAreCheckedAndAddNoKey() throws {
    let target = XcodeTarget(
      name: "App", files: ["A.swift", "de.lproj/InfoPlist.strings", "InfoPlist.xcstrings"],
      settings: ["*": "INFOPLIST_FILE = Info.plist;"])
    let catalog =
      #"{"sourceLanguage": "en", "strings": {"NSMotionUsageDescription": {"localizations": {"fr": {"stringUnit": {"value": "Compte vos pas."}}}}}}"#
    let folder = try sandbox(
      [target],
      [
        "A.swift": Self.camera, "InfoPlist.xcstrings": catalog,
        "Info.plist": Fixture.plist([
          "NSSiriUsageDescription": "Orders your usual.", "NSMotionUsageDescription": "Counts your steps.",
        ]),
      ])
    let strings = "\u{FEFF}NSCameraUsageDescription = \"Liest den Code.\";\n\"NSSiriUsageDescription\" = \"\";"
    try folder.write(strings.utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] }, to: "de.lproj/InfoPlist.strings")
    #expect(try folder.audit().faults() == ["error App NSSiri", "warning App NSCamera", "warning App NSMotion"])
  }

  @Test func aStaticPackageIsChargedToEachTargetThatLinksItUnlessItDeclaresTheUse() throws {
    let targets = [
      XcodeTarget(name: "App", embeds: ["Widget"], packages: ["Store", "Clock"]),
      XcodeTarget(name: "Widget", type: "app-extension", packages: ["Clock"]),
    ]
    let package = """
      import PackageDescription
      let names = ["Store", "Clock"]
      let package = Package(
        name: "Kit", products: names.map { .library(name: $0, targets: [$0]) },
        targets: [.target(name: "Store", dependencies: ["Base"]), .target(name: "Base", path: "Base", exclude: ["Old"])])
      package.targets += [.target(name: "Clock", resources: [.process("PrivacyInfo.xcprivacy")])]
      """
    let files = [
      "Kit/Package.swift": package, "Kit/Sources/Store/A.swift": "", "Kit/Base/A.swift": Self.defaults,
      "Kit/Base/Old/A.swift": "let a = NSFileSystemSize", "Kit/Sources/Clock/A.swift": "let a = mach_absolute_time()",
      "Kit/Sources/Clock/PrivacyInfo.xcprivacy": Fixture.manifest(["SystemBootTime": "35F9.1"]),
    ]
    #expect(try sandbox(targets, files).audit().faults() == ["error App UserDefaults"])
  }

  @Test func podsOfTestsAndDebugBuildsDoNotShip() throws {
    let podfile = """
      def shared
        pod 'Uploader' # pod 'RxSwift'
      end
      target 'App' do
        shared
        pod 'SnapKit', '5.0.0',
          :configurations => ['Debug']
        target 'AppTests' do
          inherit! :search_paths
          pod 'RxSwift'
        end
      end
      """
    let lock = """
      PODS: [RxSwift (5.0.0), SnapKit (5.0.0), {Uploader (1.0): [Alamofire]}, Alamofire (5.0.0)]
      DEPENDENCIES: [RxSwift, SnapKit, Uploader]
      """
    let targets = [XcodeTarget(name: "App"), XcodeTarget(name: "AppTests", type: "bundle.unit-test")]
    let report = try sandbox(targets, ["Podfile": podfile, "Podfile.lock": lock]).audit()
    #expect(report.faults() == ["error App Alamofire"])
    #expect(report.findings.first?.message.contains("brought in by Uploader") == true)
  }

  @Test(arguments: [([], []), (["Unrelated"], []), (["Alamofire"], ["error App Alamofire"])])
  func aPackageThatOnlyTestsLinkDoesNotShip(productsWithNoPackage: [String], faults: [String]) throws {
    let objects = """
      remote = {isa = XCRemoteSwiftPackageReference; repositoryURL = "https://github.com/Alamofire/Alamofire.git";
        requirement = {kind = exactVersion; version = 5.0.0;};};
      product = {isa = XCSwiftPackageProductDependency; package = remote; productName = Alamofire;};
      """
    let targets = [
      XcodeTarget(name: "App", packages: productsWithNoPackage),
      XcodeTarget(
        name: "AppTests", type: "bundle.unit-test", keys: "packageProductDependencies = (product);", objects: objects),
    ]
    let project = XcodeTarget.project(targets).replacing("mainGroup", with: "packageReferences = (remote); mainGroup")
    #expect(try Sandbox(["App.xcodeproj/project.pbxproj": project]).audit().faults() == faults)
  }

  @Test func aBrokenFileIsListedAndTheRestIsAudited() throws {
    let files = [
      "A.swift": Self.defaults, "Podfile.lock": "PODS: [", "Other.xcodeproj/project.pbxproj": "{ objects = ",
    ]
    let report = try sandbox([XcodeTarget(name: "App", files: ["A.swift", "Gone.swift"])], files).audit()
    #expect(report.faults() == ["error App UserDefaults"])
    #expect(
      Set(report.notChecked.map(\.what)).isSuperset(of: [
        "Podfile.lock", "Other.xcodeproj/project.pbxproj", "files of App",
      ]))
  }
}
