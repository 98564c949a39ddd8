import LintSupport
import Testing

/// What a file's own macros and types make of a name.
struct ContextTests {
  private func faults(_ code: String, in name: String) throws -> [String] {
    try Sandbox(["App/Info.plist": Fixture.app, "App/\(name)": code]).audit().faults()
  }

  @Test(arguments: [
    ("#ifdef __linux__\n#define PROBE\n#endif\n#ifdef PROBE", []),
    ("#ifdef __APPLE__\n#define PROBE\n#endif\n#ifdef PROBE", ["error App DiskSpace"]),
    ("#ifdef __APPLE__\n#define PROBE 0\n#else\n#define PROBE 1\n#endif\n#if PROBE", []),
    ("#define PROBE\n#if TARGET_OS_IOS\n#undef PROBE\n#endif\n#if defined(PROBE)", []),
    ("#ifdef HAVE_FS\n#define PROBE\n#endif\n#ifdef PROBE", ["warning App DiskSpace"]),
    ("#ifndef PROBE\n#define PROBE 0\n#endif\n#if PROBE", ["warning App DiskSpace"]),
  ])
  func aFilesOwnMacrosFollowThePlatform(head: String, expected: [String]) throws {
    #expect(try faults(head + "\nint f(void) { return fstatfs(fd, &info); }\n#endif", in: "a.c") == expected)
  }

  @Test(arguments: [
    (#"let flags = [.define("PROBE")]"#, ["error"]), (#"let flags = [.define("PROBE", to: "1")]"#, ["error"]),
    (#"let flags = [.define("PROBE", to: "0")]"#, []), (#"let flags = [.define("PROBE", to: choice())]"#, ["warning"]),
    (#"let flags = [.define("PROBE", to: isWanted() ? "1" : "0")]"#, ["warning"]),
    (#"let flags = isWanted() ? [.define("PROBE")] : []"#, ["warning"]),
    (#"var flags = []; if isWanted() { flags.append(.define("PROBE")) }"#, ["warning"]),
    (#"var value = "0"; if isWanted() { value = "1" }; let flags = [.define("PROBE", to: value)]"#, ["warning"]),
  ])
  func aPackagesMacroCountsOnlyIfItIsLiteral(flags: String, levels: [String]) throws {
    let sandbox = try Sandbox([
      "Package.swift": """
      // swift-tools-version: 5.9
      import PackageDescription
      \(flags)
      let package = Package(
        name: "Kit", products: [.library(name: "Kit", targets: ["Kit"])],
        targets: [.target(name: "Kit", cSettings: flags)])
      """,
      "Sources/Kit/a.c": "#if PROBE\nint f(void) { return fstatfs(fd, &info); }\n#endif",
    ])
    #expect(try sandbox.audit().faults() == levels.map { $0 + " Kit DiskSpace" })
  }

  @Test(arguments: [
    (
      "class Finder: CLLocationManager { func go() { requestWhenInUseAuthorization() } }",
      ["error App NSLocationWhenInUse"]
    ),
    ("extension ProcessInfo { var age: Double { systemUptime } }", ["error App SystemBootTime"]),
    ("extension AVCaptureDevice { static func ask() { requestAccess(for: .video) { _ in } } }", ["error App NSCamera"]),
    ("class Finder { let own = CLLocationManager.self; func go() { requestWhenInUseAuthorization() } }", []),
    ("extension ProcessInfo { func show(systemUptime: Double) { print(systemUptime) } }", []),
  ])
  func aMemberOfSelfIsApplesInsideItsType(code: String, expected: [String]) throws {
    #expect(try faults(code, in: "A.swift") == expected)
  }

  @Test(arguments: [("a[1]?", "a[1]*", true), ("a1x", "a[1]?", false), ("Device/Report", "device*", true)])
  func onlyAStarIsSpecialInAUsersPattern(text: String, pattern: String, matches: Bool) {
    #expect(text.matches(glob: pattern) == matches)
  }
}
