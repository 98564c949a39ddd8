import ConsentLintKit
import LintCatalog
import LintDocuments
import LintEmbeddedRules
import LintFacts
import LintRules
import LintSupport
import Testing

/// What is done a faster way gives what the plain way would.
struct ShortcutTests {
  @Test func aDeferredValueIsWorkedOutOnceWhoeverGetsThereFirst() {
    final class Counter { var runs = 0 }
    let counters = (0..<500).map { _ in Counter() }
    let values = counters.enumerated().map { index, counter in
      Deferred { () -> Int? in
        counter.runs += 1
        return index.isMultiple(of: 2) ? index : nil
      }
    }
    for value in values + values { value.prepare() }
    #expect(values.concurrentMap { $0.value } == (0..<500).map { $0.isMultiple(of: 2) ? $0 : nil })
    #expect(values.compactMap(\.value).count == 250)
    #expect(counters.allSatisfy { $0.runs == 1 })
  }

  @Test func aSharedMapKeepsItsOrderAndGivesNoThreadAnothersTransform() {
    func counting() -> (Int) -> (element: Int, turn: Int) {
      var turn = 0
      return { element in
        turn += 1
        return (element, turn)
      }
    }
    let results = Array(0..<5000).sharedMap(counting(), another: counting)
    #expect(results.map(\.element) == Array(0..<5000))
    #expect(results.allSatisfy { $0.turn == $0.element + 1 || $0.turn == 5000 - $0.element })
  }

  @Test func positionsAreTheSameEightBytesAtATime() {
    var random = SeededGenerator(state: 17)
    for _ in 0..<200 {
      let pieces = (0..<30).map { _ in
        random.pick(["a", "word ", "a longer run of text", "\n", "\n", "\r\n", "\r", "é", "\t"])
      }
      let bytes = Array(pieces.joined().utf8)
      var tracker = PositionTracker(path: "a", bytes: bytes)
      let offsets = stride(from: 0, through: bytes.count, by: random.pick([1, 7, 9, 40]))
      let index = LineIndex(path: "a", bytes: bytes)
      #expect(offsets.map { tracker.location(at: $0) } == offsets.map { index.location(at: $0) })
    }
  }

  @Test func everyLetterIsLoweredAsUnicodeSays() {
    let text = String(String.UnicodeScalarView((0..<0x1F000).compactMap(Unicode.Scalar.init)))
    #expect(text.lowered.utf8.elementsEqual(text.lowercased().utf8))
  }

  @Test(arguments: [
    ("a", "b/c.d", "a/b/c.d"), ("a/", "b", "a/b"), ("a", "./b/", "a/b"), ("a/b", "../../../c", "../c"), ("a", "", "a"),
    ("", "/", "/"), ("a", "/../b", "/b"), ("", ".", ""), ("a", ".../.b", "a/.../.b"), ("é", "ü/../ß", "é/ß"),
    ("/a", "..", "/"), ("../a", "../../b//c/..", "../../b"),
  ])
  func pathsJoin(folder: String, path: String, joined: String) { #expect(Paths.join(folder, path) == joined) }

  @Test(arguments: [
    ("a/**/*.xib", "a/b/c.xib", true), ("a/**/*.xib", "a/b.xib/c", true), ("a/**/*.xib", "a/b.xibs", false),
    ("a/*.[hm]", "a/b.m", true), ("a/b?.{h,m}", "a/bc.m", true), ("a/b\\*", "a/b*", true), ("a/**", "a/b", true),
  ])
  func aPatternsEndingRulesOutNoMatch(pattern: String, path: String, isCovered: Bool) {
    #expect(Glob(pattern).covers(path) == isCovered)
  }

  @Test func namesSplitAndFold() {
    #expect("parseHTTPResponse_v2Größe".nameWords == ["parse", "http", "response", "v2", "größe"])
    #expect(["E-Mail Address", "ÄRGER_2", ""].map(\.folded) == ["emailaddress", "ärger2", ""])
  }

  @Test(arguments: ["", "_", "a", "userID", "parseHTTPResponse", "EMAIL_ADDRESS__", "v2Größe", "HTTPs", "e-mail?"])
  func theLastWordIsFoundAlone(name: String) { #expect(name.lastNameWord == name.nameWords.last ?? "") }

  @Test(arguments: ["", "Plain_Text 2", "ÄRGER İ", "ǅ@[`{"])
  func theShortcutsForASCIIAgreeWithUnicode(text: String) {
    #expect(text.lowered == text.lowercased())
    #expect(text.isCapitalized == (text.first?.isUppercase == true))
  }

  @Test(arguments: EmbeddedFile.all.map(\.path))
  func aBuiltInFileIsAsItsYAMLParses(path: String) throws {
    let parsed = try YAMLParser.parse(InputFolder(repositoryRoot).read(path), path: path)
    let file = try #require(EmbeddedFile.all.first { $0.path == path })
    #expect(parts(of: file.document()) == parts(of: parsed))
    #expect(file.document(upTo: "examples").entries.map(\.key) == parsed.entries.map(\.key).filter { $0 != "examples" })
  }

  /// No audit checks these, so they must need none of what a check would mend.
  @Test(arguments: [
    ("Rules", RuleShape.file), ("Rules/catalogs/sdks", SDKCatalogShape.file), ("Rules/catalogs/apis", APIShape.file),
    ("Rules/catalogs/roles", RoleShape.file),
  ])
  func aBuiltInFileFitsItsShapeAsItStands(folder: String, shape: Shape) throws {
    let files = EmbeddedFile.all.filter { $0.folder == folder }
    try #require(!files.isEmpty)
    for file in files {
      var problems = Problems()
      let checked = shape.check(file.document(), named: "the catalog", problems: &problems)
      #expect(problems.all.map(\.causeAndLine) == [], "\(file.path)")
      #expect(differences(file.document(), try #require(checked)) == [])
    }
  }

  /// An audit reads most of a built-in check only when it fires, and looks for no repeated SDK.
  @Test func theBuiltInRulesAndSDKsLoadAsATeamsWould() throws {
    func files(in folder: String) throws -> [YAMLFile] {
      try EmbeddedFile.all.filter { $0.folder == folder }.map {
        YAMLFile(try InputFolder(repositoryRoot).read($0.path), path: $0.path)
      }
    }
    #expect(try RuleLoader.load(files(in: "Rules"), kinds: Facts.kinds).map(\.id) == RuleBook().rules.map(\.id))
    #expect(
      try SDKCatalog(files: files(in: "Rules/catalogs/sdks")).sdks.map(\.name) == SDKCatalog.builtIn.sdks.map(\.name))
  }

  /// The keys that are read with `Node.list` or `Node.records`.
  private static let singles = ["source", "reason", "match", "on", "or", "with", "consequence", "related", "lower"]

  private func differences(_ written: Node, _ checked: Node, under key: String = "") -> [Location] {
    if !written.isList, let item = checked.items.first, Self.singles.contains(key) { return differences(written, item) }
    guard written.text == checked.text ?? checked.boolean.map(String.init), written.isList == checked.isList,
      written.items.count == checked.items.count, written.entries.map(\.key) == checked.entries.map(\.key)
    else { return [written.location] }
    return zip(written.items, checked.items).flatMap { differences($0, $1) }
      + zip(written.entries, checked.entries).flatMap { differences($0.value, $1.value, under: $0.key) }
  }

  @Test(arguments: [("a", "a"), ("a/b/c", "a"), ("@a/b", "@a/b"), ("@a/b/c", "@a/b"), ("@a", "@a"), ("", "")])
  func anImportNamesItsPackage(module: String, package: String) {
    #expect(Paths.packageName(ofImport: module) == package)
  }

  private func parts(of node: Node) -> [Located<String>] {
    let own = Located(node.isMap || node.isList ? node.typeName : "\(node.value)", at: node.location)
    return [own] + node.items.flatMap(parts)
      + node.entries.flatMap { [Located($0.key, at: $0.location)] + parts(of: $0.value) }
  }

  @Test func repeatsAreDroppedFromShortListsAndLongOnes() {
    for count in 0...20 { #expect((Array(0..<count) + (0..<count).reversed()).uniqued() == Array(0..<count)) }
  }
}
