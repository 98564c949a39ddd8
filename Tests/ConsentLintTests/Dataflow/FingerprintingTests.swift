import Testing

struct FingerprintingTests {
  private func summary(
    _ code: String, as name: String = "A.swift", rule: String = "fingerprinting", manifest: [String: String] = [:]
  ) throws -> [String] {
    try Sandbox([
      "App/Info.plist": Fixture.app, "App/" + name: code, "App/PrivacyInfo.xcprivacy": Fixture.manifest(manifest),
    ]).audit().summary(rule)
  }

  private static let rare =
    "[UIDevice.current.name, \"\\(ProcessInfo.processInfo.systemUptime)\", \"\\(UIDevice.current.batteryLevel)\"]"

  @Test(arguments: [
    "func sha(_ text: String) -> String { text }\nfunc key() -> String { sha(\(rare).joined()) }",
    "func key() { guard ATTrackingManager.trackingAuthorizationStatus == .authorized else { return }\n _ = \(rare).joined().md5() }",
    "func key() { var parts: [String] = []\n parts.append(UIDevice.current.name)\n parts += [Locale.current.identifier, \"\\(UITextInputMode.activeInputModes)\"]\n UserDefaults.standard.set(parts.joined(), forKey: \"device_id\") }",
    "func send(_ body: Data) { var r = URLRequest(url: u); r.httpBody = body }\nfunc key() { send(encode(\(rare))) }",
    "struct P: Encodable { let a = UIDevice.current.name\n let b = ProcessInfo.processInfo.systemUptime\n let c = UIFont.familyNames }\nfunc key() { request.httpBody = try? JSONEncoder().encode(P()) }",
    "func key() { let device = UIDevice.current\n var size = 0\n var boot = timeval()\n sysctlbyname(\"kern.boottime\", &boot, &size, nil, 0)\n _ = SHA256.hash(data: data(device.name, boot, TimeZone.current)) }",
    "func key() -> Int { var h = Hasher()\n h.combine(UIDevice.current.name)\n h.combine(UIFont.familyNames)\n h.combine(Locale.current)\n return h.finalize() }",
  ])
  func signalsThatMeetAreReported(code: String) throws { #expect(try summary(code) == ["warning fingerprinting key"]) }

  @Test(arguments: [
    "func headers() { request.setValue(\"\\(UIDevice.current.model) \\(UIDevice.current.systemVersion) \\(Locale.current) \\(TimeZone.current) \\(UIScreen.main.scale)\", forHTTPHeaderField: \"User-Agent\") }",
    "func about() { label.text = \(rare).joined(); _ = SHA256.hash(data: file) }",
    "func key() -> String { \"\\(url) \\(UIScreen.main.scale) \\(UIDevice.current.name)\".md5() }",
    "func crash() { event.setFingerprint([UIDevice.current.model]) }",
  ])
  func ordinaryUseIsQuiet(code: String) throws { #expect(try summary(code) == []) }

  @Test(arguments: [("Fingerprinter", 1), ("FileCache", 0)])
  func aLibraryThatCallsItsHashAFingerprintNeedsNoTracedFlow(type: String, count: Int) throws {
    let code = """
      struct Traits: Source { func read() -> [Any] { \(Self.rare) + [Locale.current, TimeZone.current, UIFont.familyNames] } }
      struct \(type) { func make(_ data: Data) -> Digest { SHA256.hash(data: data) } }
      """
    #expect(try Sandbox(["Kit.swift": code]).audit().summary("fingerprinting").count == count)
  }

  @Test(arguments: [("setValue", 1), ("append", 1), ("setUserAgent", 0)])
  func aKeptObjectIsNotMadeOfOneOfItsSettings(method: String, count: Int) throws {
    let code = """
      class Phone {
        let core = Core()
        func begin() { core.\(method)(\(Self.rare)) }
        func key() -> String { core.address.md5() }
      }
      """
    #expect(try summary(code).count == count)
  }

  @Test func aBugReportIsANote() throws {
    #expect(
      try summary("func sendFeedback() { request.httpBody = encode(\(Self.rare)) }") == [
        "note fingerprinting sendFeedback"
      ])
  }

  @Test func soIsOneThatACallerAddsTo() throws {
    let code = """
      func sendFeedback(_ extra: Any) { request.httpBody = encode(\(Self.rare) + [extra]) }
      func launch() { sendFeedback(UIFont.familyNames) }
      """
    #expect(try summary(code) == ["note fingerprinting launch", "note fingerprinting sendFeedback"])
  }

  @Test func objectiveCIsTracedThroughFunctionsAndBuffers() throws {
    let code = """
      static NSString *boot() { struct timeval t; int mib[2] = { CTL_KERN, KERN_BOOTTIME }; sysctl(mib, 2, &t, &n, NULL, 0); return @(t.tv_sec).stringValue; }
      static NSString *name(void) { return [[UIDevice currentDevice] name]; }
      NSString *key(void) {
        NSMutableString *all = [NSMutableString string];
        [all appendFormat:@"%@ %@ %@", boot(), name(), [NSLocale currentLocale]];
        CC_MD5([all UTF8String], 1, out);
      }
      """
    #expect(try summary(code, as: "A.m") == ["warning fingerprinting key"])
  }

  @Test(arguments: [("ProcessInfo.processInfo.systemUptime", 1), ("ProcessInfo.processInfo.systemUptime - start", 0)])
  func aValueMayNotBeSentUnderAReasonThatForbidsIt(value: String, count: Int) throws {
    let code = "func ping() { request.httpBody = encode(\(value)) }"
    #expect(try summary(code, rule: "required-reason-mismatch", manifest: ["SystemBootTime": "35F9.1"]).count == count)
  }

  @Test func theSDKCommandSaysWhatAVersionObliges() {
    #expect(ToolRun(["sdk", "adjust@4.26.1"]).output.contains("Use 4.28.0 or later"))
    #expect(!ToolRun(["sdk", "Adjust@5.0.0"]).output.contains("Use 4.28.0 or later"))
    #expect(ToolRun(["sdk", "GTMSessionFetcher@2.3.0"]).output.contains("3.3.0"))
    #expect(ToolRun(["sdk", "AppsFlier"]).errors.contains("did you mean 'AppsFlyer'?"))
  }
}
