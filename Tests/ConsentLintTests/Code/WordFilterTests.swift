import LintLanguages
import LintScan
import LintSupport
import LintSyntax
import Testing

/// A file is opened only if the scan says that it may declare or use a name, so the scan must miss none.
struct WordFilterTests {
  private static let awkward = [
    "A.swift": """
    extension Outer.Inner: Sharing where Item == Int {}
    extension Outer.Other: Sharing { var `default`: Int { let local = 1; return local } }
    protocol Source: class { func next() }
    struct Vector<let size: Int>: Sequence { class func make() {}; enum Deep: String { static let word = "" } }
    #if os(iOS)
      final class Screen: UIViewController,
        Sharing
      { init(name: String) { super.init() } }
    #endif
    let settings = Settings { $0.isOn = true }
    func top(_ value: Int) { top(value) }
    """,
    "a.dart": """
    const Limit = 3;
    mixin Sharing on Screen { String get Title => ''; Future<T> load<T>() async { var local = 1; } }
    extension Pretty on List<Walk> { void show() { show(); } }
    enum Kind { a, b; bool get isA => this == a; }
    class Walk<T> extends Base { Walk.fromJson(this.id); final String? id, Name; static Walk? shared; }
    void main() => Walk.fromJson(load());
    """,
    "A.cs": """
    namespace Game {
      public class Ads<T> : Base where T : class { public bool IsOn { get; set; } void IShow.Show() {}
        int Count => 1; T Load<U>() { var local = 1; } class Inner { List<int> Items = new(); } }
    }
    """,
    "a.tsx": """
    import Base, { Imported, local } from './base'
    export { Imported as Passed, other } from './other'
    export const first = 1, Second = () => <View style={{ flex: 1 }} />, { picked, key: [renamed] } = load()
    namespace Tools { export function* steps() {} }
    export default class extends Base<{ id: string }> { constructor(private api: Api) {}; static shared?: Api }
    const useStore = create(persist((set) => ({ count: 0, async reset() { if (set) { const local = 1 } } })))
    export function useWalk() { const [walk, setWalk] = useState(); function stop() {}; return { end: stop } }
    const tools = { 'quoted': () => first }
    module Old { export const Inner = { run() {} } }
    class List<T extends { id: string }, P = {}> extends Pages<() => { at: T }> implements Source { next() {} }
    const form = { ['methods']: { submit() {} } }
    const isSmall = row.class < 3
    function Later() { function inner() {} }
    interface Shape { local: number }
    type Props = { local: string }
    const styles = { row: { local: 1 }, 'methods': { quotedMethod() {} } }
    const page = defineComponent({ methods: { save() {} } })
    exports.legacy = function () { console.log(first) }
    """,
    "b.tsx": """
    import { post as send, pick } from './net'
    const { get: load } = require('./net'), put = require('./net').patch
    export default async function begin() { send(); load(); put(); new pick; return <tools.row a={1} /> }
    class Row extends mixed(Base) { render() { return a ? first() : second() }; size(): number { return new make() } }
    """,
    "c.ts": "const sent = [(fetch)(url), (<any>ask)(url), (tell satisfies Teller)(url)]",
    "A.m": """
    @interface Walk : Base <Sharing, Loading>
    @end
    @implementation Walk
    - (void)show:(id)sender { report(sender); }
    @end
    static NSString *const host = @"api.walks.example";
    void report(id value) {}
    """,
  ]

  /// What the parser finds and the scan does not.
  private func missed(in bytes: [UInt8], path: String, language: Language) -> [String] {
    let source = SourceFile(bytes, path: path, language: language)
    let scan = ScannedFile(source)
    let file = ParsedFile(source, regions: Regions(of: source), frontEnd: language.frontEnd) { _ in nil }
    let types = (file.outline.types.map(\.name) + file.outline.declarations.compactMap(\.owner)).filter {
      $0 != path && !scan.declared.mayContain(Word($0), as: .type)
    }
    var declared: [(String, Word)] = []
    for declaration in file.outline.declarations where source.text(at: declaration.nameToken) == declaration.name {
      let word = Word(declaration.name)
      if !["deinit", "subscript"].contains(declaration.name) { declared.append((declaration.name, word)) }
      if declaration.owner == nil { declared.append(("global " + declaration.name, word.asGlobal)) }
    }
    let parents = file.outline.types.flatMap(\.inherited)
    declared += parents.map { ("parent " + $0, Word($0).asParent) }
    let names = source.tokens.indices.filter { source[$0].kind == .word }.map(source.text).uniqued()
    let used = names.filter {
      !(file.isWhole ? file.useIndex.references(to: $0).isEmpty : file.references(to: $0).isEmpty)
    }
    let calls = file.isWhole ? names.flatMap(file.useIndex.references).map(\.reference).filter { $0.labels != nil } : []
    // A default export is found through its imports.
    let uncalled = calls.map(\.name).filter { $0 != "default" && !scan.words.mayContain(Word($0), as: .call) }
    let labels = calls.flatMap { $0.labels ?? [] }.compactMap(\.self).filter {
      !scan.words.mayContain(Word($0), as: .label)
    }
    return uncalled.map { "call of " + $0 } + labels.map { "label " + $0 } + types.map { "type " + $0 }
      + declared.filter { !scan.declared.mayContain($0.1) }.map(\.0)
      + used.filter { !scan.words.mayContain(Word($0), as: .use) }.map { "use of " + $0 }
  }

  @Test func theScanMissesNoDeclarationOrUse() throws {
    let programs = try ["gating", "flows", "plugins", "prompts", "stacks"].flatMap(ProgramCase.all)
    for (path, text) in programs.flatMap(\.files) + Self.awkward {
      guard let language = Language(path: path) else { continue }
      #expect(missed(in: Array(text.utf8), path: path, language: language) == [], "\(text)")
    }
  }

  @Test func aScriptsMethodIsNoUseAndItsVariableNoCall() throws {
    let words = ScannedFile(
      SourceFile(Array(try #require(Self.awkward["b.tsx"]).utf8), path: "b.tsx", language: .script)
    ).words
    #expect(["render", "size"].allSatisfy { words.mayContain($0) && !words.mayContain($0, as: .use) })
    let other = ScannedFile(SourceFile(Array("show(post.title, post)".utf8), path: "c.js", language: .script)).words
    #expect(other.mayContain("post", as: .use) && !other.mayContain("post", as: .call))
  }

  @Test(arguments: ["A.swift", "a.dart", "A.cs", "a.tsx"])
  func aLocalIsNoDeclaration(path: String) throws {
    let language = try #require(Language(path: path))
    let scan = ScannedFile(SourceFile(Array(try #require(Self.awkward[path]).utf8), path: path, language: language))
    #expect(scan.words.mayContain("local") && !scan.declared.mayContain("local"))
  }
}
