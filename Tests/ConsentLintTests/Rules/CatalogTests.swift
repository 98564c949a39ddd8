import LintCatalog
import LintDocuments
import LintSupport
import Testing

struct CatalogTests {
  private let catalog = SDKCatalog.builtIn

  @Test func applesVocabularyIsWhole() {
    #expect(LabelVocabulary.data.terms.count == 35 && LabelVocabulary.purposes.terms.count == 6)
    #expect(ReasonCategory.all.count == 5 && ReasonCategory.all.flatMap(\.reasons).count == 17)
    #expect(catalog.sdks.count(where: \.isOnAppleList) == 86)
  }

  @Test func aPermissionIsItsKeyInSnakeCase() {
    for permission in Permission.all {
      let bare = permission.key.trimmingPrefix("NS").replacing("UsageDescription", with: "").replacing(
        "Dictionary", with: "")
      #expect(permission.name.folded == bare.folded)
      #expect(permission.needs.allSatisfy { Permission.isPurposeKey($0.key) }, "\(permission.name)")
    }
  }

  @Test(arguments: [
    ("DGCharts", "Charts"), ("lottie-ios", "Lottie"), ("PromisesObjC", "FBLPromises"), ("gRPC-C++", "grpcpp"),
    ("openssl_grpc", "BoringSSL"), ("GTMSessionFetcher/Core", "GTMSessionFetcher"), ("admob", "GoogleMobileAds"),
  ])
  func anAliasFindsItsEntry(alias: String, name: String) { #expect(catalog.entry(named: alias)?.name == name) }

  @Test func noPodBelongsToTwoEntries() {
    #expect(catalog.sdks.flatMap { $0.names("pods") }.filter { catalog.entries("pods", $0).count > 1 } == [])
  }

  @Test func everySourceIsAnAddressAndEveryKeyIsApples() {
    func sources(in node: Node) -> [String] { node.list("source") + node.entries.flatMap { sources(in: $0.value) } }
    let all = catalog.sdks.flatMap { sources(in: $0.node) } + catalog.brokers.flatMap(\.sources)
    #expect(all.filter { !$0.hasPrefix("https://") && !$0.hasPrefix("http://") } == [])
    #expect(catalog.sdks.flatMap(\.forcedPurposeKeys).filter { !Permission.isPurposeKey($0) } == [])
  }

  @Test(arguments: [
    "{name: A, category: utility}", "{name: A, category: utility, source: s, tracking: {tracks: never}}",
  ])
  func aClaimWithNoSourceIsRefused(entry: String) {
    let problems = #expect(throws: Problems.self) {
      try SDKCatalog(files: [YAMLFile(Array("version: 1\nsdks: [\(entry)]".utf8), path: "a.yml")])
    }
    #expect(problems?.all.first?.message.hasSuffix("needs 'source'") == true)
  }

  @Test func aBackportCountsOnlyInItsOwnSeries() throws {
    let text =
      "version: 1\nsdks: [{name: A, category: utility, source: s, first_manifest: {pod: 5.2, also: [3.7.6], source: s}}]"
    let entry = try SDKCatalog(files: [YAMLFile(Array(text.utf8), path: "a.yml")]).sdks[0]
    let statuses = ["3.7.5", "3.7.7", "4.0", "5.2.0", "main"].map { entry.manifestStatus(of: $0, scheme: "pod") }
    #expect(statuses == [.absent(first: "5.2"), .present, .absent(first: "5.2"), .present, .unknown])
    #expect(entry.manifestStatus(of: "1.0", scheme: "package") == .unknown)
  }
}
