// swift-tools-version: 6.2
import Foundation
import PackageDescription

/// Only on request, so that a warning from another compiler or SDK does not stop a user's build.
let strict: [SwiftSetting] = Context.environment["CONSENTLINT_STRICT"] == "1" ? [.treatAllWarnings(as: .error)] : []

func module(_ name: String, uses dependencies: [Target.Dependency] = []) -> Target {
  .target(name: name, dependencies: dependencies, swiftSettings: strict)
}

/// The folder in which a Linux toolchain keeps its own build of SwiftSyntax. It spares a download and a long build.
let hostLibraries: String? = {
  #if os(Linux)
    guard Context.environment["CONSENTLINT_SWIFT_SYNTAX"] != "package" else { return nil }
    let compilers = (Context.environment["PATH"] ?? "").split(separator: ":").map { "\($0)/swiftc" }
    return ([Context.environment["SWIFT_EXEC"] ?? ""] + compilers).lazy
      .map {
        URL(fileURLWithPath: $0).resolvingSymlinksInPath().appending(path: "../../lib/swift/host").standardized.path
      }
      .first { FileManager.default.fileExists(atPath: $0 + "/libSwiftParser.so") }
  #else
    return nil
  #endif
}()

let syntaxProducts: [Target.Dependency] = ["SwiftSyntax", "SwiftParser", "SwiftOperators"].map {
  .product(name: $0, package: "swift-syntax", condition: .when(traits: ["Audit"]))
}

/// Library evolution lets the modules above this one build without seeing SwiftSyntax.
let syntaxTarget: Target =
  hostLibraries.map { host in
    .target(
      name: "LintSwiftSyntax", dependencies: ["LintSupport", "LintSyntax"],
      swiftSettings: strict + [.unsafeFlags(["-I", host, "-enable-library-evolution"])],
      linkerSettings: [.unsafeFlags(["-L", host, "-Xlinker", "-rpath", "-Xlinker", host])])
  }
  ?? module("LintSwiftSyntax", uses: ["LintSupport", "LintSyntax"] + syntaxProducts)

let package = Package(
  name: "consentlint",
  platforms: [.macOS(.v14), .iOS(.v13), .tvOS(.v13), .watchOS(.v6)],
  products: [
    .executable(name: "consentlint", targets: ["consentlint"]),
    .library(name: "ConsentLintKit", targets: ["ConsentLintKit"]),
    .library(name: "ConsentState", targets: ["ConsentState"]),
    .plugin(name: "ConsentLintCommand", targets: ["ConsentLintCommand"]),
  ],
  traits: [
    .default(enabledTraits: ["Audit"]),
    .trait(name: "Audit", description: "Needed by every product but ConsentState. It brings in swift-syntax."),
  ],
  dependencies: hostLibraries != nil
    ? [] : [.package(url: "https://github.com/swiftlang/swift-syntax.git", "602.0.0"..<"604.0.0")],
  targets: [
    .systemLibrary(
      name: "CLibYAML", pkgConfig: "yaml-0.1", providers: [.apt(["libyaml-dev"]), .brew(["libyaml"])]),
    .systemLibrary(
      name: "CLibXML", pkgConfig: "libxml-2.0", providers: [.apt(["libxml2-dev"]), .brew(["libxml2"])]),
    .systemLibrary(
      name: "CLibArchive", pkgConfig: "libarchive", providers: [.apt(["libarchive-dev"]), .brew(["libarchive"])]),
    .systemLibrary(name: "CLibC"),
    .executableTarget(
      name: "embed-rules", dependencies: ["LintDocuments", "LintPOSIX", "LintSupport", "LintSystem"],
      swiftSettings: strict),
    .plugin(name: "EmbedRules", capability: .buildTool(), dependencies: ["embed-rules"]),
    .target(
      name: "LintEmbeddedRules", dependencies: ["LintDocuments", "LintSupport"], swiftSettings: strict,
      plugins: ["EmbedRules"]),

    module("ConsentState"),
    module("LintPOSIX", uses: ["CLibC"]),
    module("LintSystem"),
    module("LintDocuments", uses: ["CLibXML", "CLibYAML", "LintSupport", "LintSystem"]),
    module("LintSupport", uses: ["CLibXML", "LintPOSIX", "LintSystem"]),
    module("LintSyntax", uses: ["LintModel", "LintPOSIX", "LintSupport"]),
    module("LintScan", uses: ["LintCatalog", "LintDocuments", "LintSupport", "LintSyntax"]),
    module("LintLanguages", uses: ["LintSupport", "LintSwiftSyntax", "LintSyntax"]),
    module("LintGit", uses: ["LintPOSIX", "LintSupport", "LintSystem"]),
    module("LintCatalog", uses: ["LintDocuments", "LintEmbeddedRules", "LintSupport"]),
    module("LintModel", uses: ["LintDocuments", "LintSupport"]),
    module("LintReaders", uses: ["LintCatalog", "LintDocuments", "LintModel", "LintSupport"]),
    syntaxTarget,
    module("LintDataflow", uses: ["ConsentState", "LintCatalog", "LintSupport", "LintSyntax"]),
    module(
      "LintCodeAnalysis",
      uses: [
        "ConsentState", "LintCatalog", "LintDataflow", "LintDocuments", "LintLanguages", "LintModel", "LintScan",
        "LintSupport", "LintSyntax",
      ]),
    module(
      "LintBinaries",
      uses: [
        "CLibArchive", "ConsentState", "LintCatalog", "LintDocuments", "LintModel", "LintPOSIX", "LintReaders",
        "LintSupport", "LintSystem",
      ]),
    module(
      "LintProjects",
      uses: [
        "LintBinaries", "LintCatalog", "LintDocuments", "LintLanguages", "LintModel", "LintPOSIX", "LintReaders",
        "LintScan", "LintSupport", "LintSwiftSyntax", "LintSyntax", "LintSystem",
      ]),
    module(
      "LintCaptures",
      uses: ["CLibArchive", "LintCatalog", "LintDocuments", "LintModel", "LintSupport", "LintSystem"]),
    module("LintRules", uses: ["LintDocuments", "LintSupport"]),
    module(
      "LintFacts", uses: ["ConsentState", "LintCatalog", "LintDocuments", "LintModel", "LintRules", "LintSupport"]),
    module(
      "LintReporters",
      uses: ["ConsentState", "LintCatalog", "LintDocuments", "LintFacts", "LintModel", "LintRules", "LintSupport"]),
    module("LintPolicy", uses: ["LintDocuments", "LintModel", "LintRules", "LintSupport", "LintSyntax"]),
    module(
      "LintWriters",
      uses: [
        "LintCatalog", "LintDocuments", "LintFacts", "LintModel", "LintPOSIX", "LintReaders", "LintRules",
        "LintSupport", "LintSystem",
      ]),
    module(
      "ConsentLintKit",
      uses: [
        "ConsentState", "LintBinaries", "LintCaptures", "LintCatalog", "LintCodeAnalysis", "LintDocuments", "LintFacts",
        "LintGit", "LintModel", "LintPolicy", "LintProjects", "LintReaders", "LintReporters", "LintRules", "LintScan",
        "LintSupport", "LintSyntax", "LintSystem",
      ]),
    module(
      "LintCommands",
      uses: [
        "ConsentLintKit", "ConsentState", "LintCatalog", "LintDocuments", "LintFacts", "LintModel", "LintPolicy",
        "LintPOSIX", "LintReaders", "LintReporters", "LintRules", "LintSupport", "LintSystem", "LintWriters",
      ]),
    .executableTarget(name: "consentlint", dependencies: ["LintCommands", "LintPOSIX"], swiftSettings: strict),
    .executableTarget(
      name: "list-calls", dependencies: ["LintLanguages", "LintSupport", "LintSyntax"], swiftSettings: strict),

    .plugin(
      name: "ConsentLintCommand",
      capability: .command(intent: .custom(verb: "consentlint", description: "Audit the package for privacy faults")),
      dependencies: ["consentlint"]),

    .testTarget(name: "ConsentStateTests", dependencies: ["ConsentState"], swiftSettings: strict),
    .testTarget(name: "ConsentLintTests", dependencies: ["LintCommands"], swiftSettings: strict),
  ]
)

// It links only with the flags that `scripts/fuzz` gives.
if Context.environment["CONSENTLINT_FUZZ"] == "1" {
  package.targets.append(
    .executableTarget(
      name: "fuzzer", dependencies: ["LintCaptures", "LintProjects", "LintReporters"], path: "Tests/Fuzzer",
      exclude: ["seeds.txt"], swiftSettings: strict))
}
