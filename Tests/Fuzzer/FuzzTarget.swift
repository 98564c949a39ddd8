import Foundation
import LintBinaries
import LintCaptures
import LintCatalog
import LintDocuments
import LintLanguages
import LintProjects
import LintReaders
import LintReporters
import LintScan
import LintSupport
import LintSyntax

/// A family of parsers. `scripts/fuzz` says which files seed each.
enum FuzzTarget: String, CaseIterable {
  case xml, bplist, openstep, json, yaml, lockfile, macho, capture, letter
  case pbxproj, xcconfig, podfile, podspec
  case swift, c, dart, typescript, jsx, vue, csharp, kotlin, conditions

  /// A parser may refuse the bytes. This throws only if they could not be put before it.
  func read(_ bytes: [UInt8]) throws {
    switch self {
    case .xml:
      _ = try? XMLTag.all(in: bytes, path: "a.xml")
      fallthrough
    case .bplist, .openstep: _ = try? PlistParser.parse(bytes, path: "a.plist")
    case .json: _ = try? JSONParser.parse(bytes, path: "a.json")
    case .yaml: _ = try? YAMLParser.parse(bytes, path: "a.yml")
    case .lockfile:
      for name in LockfileReader.names + ["renamed"] { _ = try? LockfileReader.read(bytes, path: name) }
    case .macho: _ = try? bytes.withUnsafeBytes(Binary.init)
    case .capture: try readCapture(bytes)
    case .letter:
      let complaints = Complaint.all(in: String(decoding: TextDecoding.lenientUTF8(bytes), as: UTF8.self))
      let reporter = LetterReporter(complaints, report: nil)
      _ = (reporter.text(style: TextStyle()), reporter.json)
    case .pbxproj: try readProject(bytes, at: "A.xcodeproj/project.pbxproj")
    case .xcconfig: try readProject(bytes, at: "A.xcconfig")
    case .podfile: try readProject(bytes, at: "Podfile")
    case .podspec: try readProject(bytes, at: "K.podspec")
    case .swift: readCode(SourceFile(bytes, path: "a.swift", language: .swift))
    case .c: readCode(SourceFile(bytes, path: "a.mm", language: .c))
    case .dart: readCode(SourceFile(bytes, path: "a.dart", language: .dart))
    case .typescript: readCode(SourceFile(bytes, path: "a.ts", language: .script))
    case .jsx: readCode(SourceFile(bytes, path: "a.tsx", language: .script))
    case .vue: readCode(SourceFile(bytes, path: "a.vue", language: .script))
    case .csharp: readCode(SourceFile(bytes, path: "a.cs", language: .csharp))
    case .kotlin: readCode(SourceFile(bytes, path: "a.kt", language: .kotlin))
    case .conditions:
      for language in [Language.swift, .c, .csharp] { readConditions(SourceFile(bytes, path: "a", language: language)) }
    }
  }

  private static let build = {
    var build = BuildConditions(platform: .iOS)
    (build.deploymentTarget, build.swiftFlags, build.macros) = ("15.0", ["A"], ["A": "1"])
    return build
  }()

  private func readConditions(_ source: SourceFile) {
    let regions = Regions(of: source)
    for token in source.tokens where token.kind == .directive {
      _ = Self.build.holds(regions.condition(at: token.offset), in: source.language)
    }
  }

  private func readCode(_ source: SourceFile) {
    _ = ScannedFile(source)
    let holds = { (condition: CompileCondition?) in Self.build.holds(condition, in: source.language) }
    let file = ParsedFile(source, regions: Regions(of: source), frontEnd: source.language.frontEnd, holds: holds)
    _ = file.useIndex.references
    for (position, declaration) in file.outline.declarations.enumerated() {
      _ = (file.span(at: position), file.location(at: file.nameOffset(at: position)))
      guard !file.isWhole else { continue }
      _ = file.body(of: declaration) { holds(file.regions.condition(at: $0)) }.value
      _ = (file.references(to: declaration.name), file.local(named: "a", in: declaration))
    }
  }

  private func readCapture(_ bytes: [UInt8]) throws {
    try Data(bytes).write(to: URL(fileURLWithPath: "a.har"))
    let planted = try PlantedValue("ada@example.com", as: "email_address")
    let reader = CaptureReader(bundleID: "com.example.pal", names: ["Pal"], planted: [planted], catalog: .builtIn)
    _ = try? reader.read("a.har", in: InputFolder(""))
  }

  /// The working directory holds the rest of the project, so the bytes reach all that uses them.
  private func readProject(_ bytes: [UInt8], at path: String) throws {
    try Data(bytes).write(to: URL(fileURLWithPath: path))
    _ = try? ProjectReader.read(InputFolder(""), choice: ProjectChoice()) { .builtIn }
  }
}
