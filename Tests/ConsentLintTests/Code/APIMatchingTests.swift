import LintCatalog
import LintDocuments
import Testing

struct APIMatchingTests {
  private func faults(_ code: String, in name: String = "Code.swift", besides others: [String: String] = [:]) throws
    -> [String]
  {
    let files = others.merging(["App/Info.plist": Fixture.app, "App/" + name: code]) { first, _ in first }
    return try Sandbox(files).audit().faults().map { $0.replacing(" App ", with: " ") }
  }

  @Test(arguments: [
    ("let a = \"up \\(ProcessInfo.processInfo.systemUptime)\"", "error SystemBootTime"),
    ("let a = #\"\\#(mach_absolute_time())\"#", "error SystemBootTime"),
    ("let a = \"\"\"\n\"x\" \\(f(\"\\(UserDefaults.standard)\"))\n\"\"\"", "error UserDefaults"),
    ("/* a /* b */ c */ let d = Foundation.UserDefaults.standard", "error UserDefaults"),
    ("let quote = /\"/; let d = UserDefaults.standard", "error UserDefaults"),
    (
      "let info = ProcessInfo()\nstruct Stats { var systemUptime = 0.0 }\nlet a = info.systemUptime",
      "error SystemBootTime"
    ),
    ("let date = try FileManager.default.attributesOfItem(atPath: p)[.creationDate]", "error FileTimestamp"),
    ("func f() { var info = stat(); _ = stat(path, &info) }", "error FileTimestamp"),
    ("let keys: Set<URLResourceKey> = [.isDirectoryKey, .creationDateKey]", "error FileTimestamp"),
    ("let v = try url.resourceValues(forKeys: [.volumeTotalCapacityKey])", "error DiskSpace"),
    ("let modes = UITextInputMode.activeInputModes", "error ActiveKeyboards"),
    ("struct V { @AppStorage(\"a\") var a = 1 }", "warning UserDefaults"),
    ("#if os(iOS) && !DEBUG\nlet d = UserDefaults.standard\n#endif", "error UserDefaults"),
    ("#if DEBUG\n#elseif os(macOS)\n#else\nlet d = UserDefaults.standard\n#endif", "error UserDefaults"),
    ("#if PREMIUM\nlet d = UserDefaults.standard\n#endif", "warning UserDefaults"),
    ("func f() { AVAudioSession.sharedInstance().requestRecordPermission { _ in } }", "error NSMicrophone"),
    (
      "class L { let m = CLLocationManager(); func requestWhenInUseAuthorization() { m.requestWhenInUseAuthorization() } }",
      "error NSLocationWhenInUse"
    ),
    ("func f() { PHPhotoLibrary.requestAuthorization(for: .addOnly) { _ in } }", "error NSPhotoLibraryAdd"),
    ("let all = PHAsset.fetchAssets(with: .image, options: nil)", "error NSPhotoLibrary"),
    ("let metric = OtherKit.systemUptime", "warning SystemBootTime"),
    ("func f() { if case .on = mode, mach_absolute_time() > 0 {} }", "error SystemBootTime"),
    ("struct UserDefaults { static let standard = 1 }\nlet a = UserDefaults.standard", "warning UserDefaults"),
    ("func f() { log(systemUptime: info.systemUptime) }", "error SystemBootTime"),
  ])
  func aUseIsFoundInSwift(code: String, fault: String) throws { #expect(try faults(code) == [fault]) }

  @Test(arguments: [
    "// UserDefaults.standard\n/* mach_absolute_time() */ let a = \"ProcessInfo.processInfo.systemUptime\"",
    "let a = #\"\\(UserDefaults.standard)\"#",
    "enum Constants { enum UserDefaults { static let key = \"k\" } }\nlet a = Constants.UserDefaults.key\nlet b = UserDefaultsKeys.c",
    "struct Draft { var creationDate: Date; func stat(_ a: Int, _ b: Int) -> Int { a } }\nlet a = draft.creationDate\nlet b = draft.stat(1, 2)",
    "func stat(_ name: String, _ value: Int) {}\nfunc f() { stat(\"a\", 1); stat(name: \"a\", value: 1) }",
    "enum Sort { case creationDate }\nlet order: [Sort] = [.creationDate]\nlet a = asset.creationDate",
    "struct Stats { var systemUptime: Double }\nfunc f(stats: Stats) { print(stats.systemUptime, ProcessInfo.processInfo.environment) }",
    "let a = CACurrentMediaTime() + Double(DispatchTime.now().uptimeNanoseconds)",
    "#if targetEnvironment(simulator)\nlet a = UITextInputMode.activeInputModes\n#endif",
    "#if canImport(AppKit)\nlet a = UserDefaults.standard\n#endif",
    "#Preview { Text(UserDefaults.standard.description) }\nstruct P: PreviewProvider { static let d = UserDefaults.standard }",
    "import XCTest\nlet a = UserDefaults.standard",
    "func f() { UNUserNotificationCenter.current().requestAuthorization(options: []) { _, _ in }; store.save(a) }",
    "func f() { let p = UIImagePickerController(); p.sourceType = .photoLibrary; _ = CNContactPickerViewController() }",
    "func f() { _ = AVCaptureDevice.default(for: .video)?.hasTorch; try AVAudioPlayer(data: d).play() }",
    "import AdSupport\nstruct Ad { let advertisingIdentifier: String }\nlet a = ad.advertisingIdentifier",
    "enum Metric: String { case load = \"l\", disk(Int),\n systemUptime }\nlet a: Metric = .systemUptime, b = Metric.systemUptime",
    "struct Stats { let load: Double, systemUptime: Double }\nlet a = report.stats.systemUptime",
    "func f() -> (load: Int, systemUptime: Double) { (1, 2) }\nlet a = f().systemUptime",
    "func f(stat: @escaping (Int, Int) -> Void) { stat(1, 2) }",
    "func f() { let stat = { (a: Int, b: Int) in }; stat(1, 2) }",
    "enum Row { case name, stat(Int, Int) }",
  ])
  func aLookAlikeInSwiftIsNot(code: String) throws { #expect(try faults(code) == []) }

  @Test(arguments: [
    ("long f(void) { struct stat s; return stat(\"a\", &s); }", ["error FileTimestamp"]),
    ("void f() { ::statfs(path, &out); }", ["error DiskSpace"]),
    ("id f(void) { return @([[NSProcessInfo processInfo] systemUptime]); }", ["error SystemBootTime"]),
    (
      "#ifndef A\n#define A\nid f(void) { return NSUserDefaults.standardUserDefaults; }\n#endif", ["error UserDefaults"]
    ),
    (
      "#if TARGET_OS_IOS && __IPHONE_OS_VERSION_MAX_ALLOWED >= 140000\nid a = NSFileSystemSize;\n#endif",
      ["error DiskSpace"]
    ),
    ("#define DEFAULTS \\\n [NSUserDefaults standardUserDefaults]", ["warning UserDefaults"]),
    ("int stat(const char *path, struct stat *out);\nint f(Row *r) { return r->stat(1, 2) + Game::stat(1, 2); }", []),
    (
      "#if 0\nid a = NSFileCreationDate;\n#endif\n#ifdef _WIN32\nid b = NSFileSystemSize;\n#elif TARGET_OS_OSX\nid c = NSFileSystemSize;\n#endif",
      []
    ),
    ("@class NSUserDefaults;\nchar q = '\"'; char *s = R\"x(stat(a, b) \")x\"; // fstat(a, b)", []),
    ("struct S { double load, systemUptime; };\ndouble f(struct S s) { return s.systemUptime; }", []),
    (
      "@interface A\n@property double systemUptime API_AVAILABLE(ios(9));\n@end\ndouble f(A *a) { return a.systemUptime; }",
      []
    ),
    ("class F { int stat(char *p, int n) const { return 0; }\n int g() { return stat(0, 1); } };", []),
    ("#define stat(a, b) own(a, b)\nint f(void) { return stat(1, 2); }", []),
    ("#ifdef _WIN32\n#define stat _stat\n#endif\nint f(void) { return stat(p, &s); }", ["error FileTimestamp"]),
  ])
  func cAndObjectiveCAreRead(code: String, expected: [String]) throws {
    #expect(try faults(code, in: "Code.mm") == expected)
  }

  @Test func aModulesOwnTypeHidesApples() throws {
    #expect(try faults("let a: UserDefaults? = nil", besides: ["App/Own.swift": "struct UserDefaults {}"]) == [])
  }

  @Test func anIncludedHeaderIsPartOfTheTarget() throws {
    let header = ["App/Clock.h": "static inline long now(void) { return mach_absolute_time(); }"]
    #expect(try faults("#import \"Clock.h\"", in: "Code.m", besides: header) == ["error SystemBootTime"])
    #expect(try faults("", in: "Code.m", besides: header) == [])
  }

  @Test(arguments: [
    "\u{FEFF}let é = \"😀\"; let a = UserDefaults.standard", "let é = \"😀\"; let a = UserDefaults.standard\r\n",
  ])
  func aPlaceCountsCharactersWhateverTheEncoding(code: String) throws {
    let finding = try #require(
      try Sandbox(["App/Info.plist": Fixture.app, "App/A.swift": code]).audit().findings.first)
    #expect([finding.line, finding.column] == [1, 22])
  }

  @Test func aCommentThatNeverEndsIsMentioned() throws {
    let report = try Sandbox(["App/Info.plist": Fixture.app, "App/A.swift": "\n/* let a = UserDefaults.standard"])
      .audit()
    #expect(report.notChecked.contains { $0.what == "App/A.swift" && $0.why.contains("line 2") })
  }

  @Test func theTablesNameOnlyWhatExistsAndCoverEveryCategory() {
    let keys: Set = [
      "name", "title", "reason", "permission", "mark", "signal", "certainty", "doubt", "match", "except", "on", "with",
      "without", "distinct", "typed", "arguments", "texts", "platforms", "or", "entitlement", "symbols", "classes",
      "selectors", "with_classes", "with_symbols", "without_symbols", "rival_symbols",
    ]
    for api in API.all {
      #expect(Set(api.node.entries.map(\.key)).isSubset(of: keys), "\(api.name)")
      #expect(api.permission.map { Permission.named($0) != nil } ?? true, "\(api.name)")
      #expect(api.categories.allSatisfy { ReasonCategory.named($0) != nil }, "\(api.name)")
    }
    #expect(Set(API.all.map(\.name)).count == API.all.count)
    #expect(Set(API.all.flatMap(\.categories)) == Set(ReasonCategory.all.map(\.name)))
    for call in PluginCall.all {
      let fields = Set(call.node.entries.map(\.key))
      #expect(fields.isSubset(of: ["names", "types", "given", "defaults", "needs", "or", "doubt", "below", "switch"]))
      #expect(
        !call.plugin.texts("source").isEmpty && !fields.isDisjoint(with: ["names", "types"]), "\(call.pluginName)")
      #expect(call.permissions.map(\.name) == call.node.texts("needs"), "\(call.pluginName)")
      #expect(call.alternatives.allSatisfy(Permission.isPurposeKey), "\(call.pluginName)")
    }
    for plugin in Plugin.all {
      #expect(!plugin.node.texts("source").isEmpty, "\(plugin.name)")
      #expect(
        (plugin.needs + plugin.switches.map(\.permission)).allSatisfy { Permission.named($0) != nil }, "\(plugin.name)")
    }
  }
}
