import ConsentLintKit
import Testing

/// Bundles with the same code share one analysis, and those that differ in any way that matters do not.
struct SharedAnalysisTests {
  private static let code = """
    import AdSupport
    class AppDelegate: UIResponder, UIApplicationDelegate {
      func applicationDidBecomeActive(_ application: UIApplication) {
        #if ASKS
        guard ATTrackingManager.trackingAuthorizationStatus == .authorized else { return }
        #endif
        print(ASIdentifierManager.shared().advertisingIdentifier)
      }
    }
    """

  /// The apps in which the read is not gated.
  private func ungated(flags: [String]) throws -> [String] {
    let targets = zip(["One", "Two", "Three"], flags).map { name, flag in
      XcodeTarget(
        name: name, files: ["App.swift"], settings: ["Release": "SWIFT_ACTIVE_COMPILATION_CONDITIONS = \(flag);"])
    }
    let sandbox = try Sandbox(["App.xcodeproj/project.pbxproj": XcodeTarget.project(targets), "App.swift": Self.code])
    return try sandbox.audit().findings.filter { $0.rule == "tracking-without-consent" }.compactMap(\.target).sorted()
  }

  @Test(arguments: [
    (["PAID", "FREE", "TRIAL"], ["One", "Three", "Two"]), (["ASKS", "FREE", "ASKS"], ["Two"]),
    (["FREE", "ASKS", "PAID"], ["One", "Three"]), (["ASKS", "ASKS", "ASKS"], []),
  ])
  func eachAppIsJudgedByTheCodeThatItCompiles(flags: [String], apps: [String]) throws {
    #expect(try ungated(flags: flags) == apps)
  }
}
