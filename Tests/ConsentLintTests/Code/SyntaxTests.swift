import LintLanguages
import LintSyntax
import Testing

/// Valid code that a tolerant parser may take for something else.
struct SyntaxTests {
  @Test(arguments: [
    "fun f() = run { object : Logger { override fun log(text: String?) { mark() } } }",
    "class Note(val files: List<@Contextual File>? = mark())",
    "fun f() { if (a) { b() } else { c() }.mark() }",
    "fun f() { save(path = file ?: return, after = mark()) }",
    "fun f() = when { a is A.B && b is A.C -> { mark() } }",
    "fun f() {\n  val source =\n    find()\n      as? Source\n      ?: mark()\n}",
    "val onVote by lazy { { index -> mark(index) } }",
    "fun f() = name.takeUnless(String?::isNullOrBlank).mark()",
    "val g by lazy { val h: (Int) -> Unit = mark()\n  h }",
    "class Stop\n@Inject\ninternal constructor(val id: String) : Place() {\n  fun f(): Int = mark()\n}",
    "fun f() {\n  data class Key(\n    val id: String,\n  )\n  mark()\n}",
    "fun f(changes: Channel<Control.() -> Control>) { mark() }",
    "class Stop\nprivate fun f() = mark()",
  ])
  func kotlinIsReadWhole(code: String) { expectMark(in: code, of: .kotlin) }

  @Test(arguments: ["const L = wrap(List<Item | { id: string }>); mark();", "const L = mark(\n  List<Item>,\n);"])
  func typeArgumentsMayStandWithNoCall(code: String) { expectMark(in: code, of: .script) }

  @Test(arguments: [
    "const send = <P: Exact<Options>>(params: P): {| ...P |} => mark(params);",
    "const answer = (await mark(): Answer);",
    "const url: ?string = mark();", "const name: Account => string = mark();", "function f(): ?Element { mark() }",
    "module Old { export const first = mark() }",
    "const next = isOn ? (mark()) : readonly ? (event) => 1 : null;",
    "export opaque type Key: string = string;\nmark();", "function f(): Promise<null | -1> { return mark() }",
  ])
  func aScriptsTypesArePassedOver(code: String) { expectMark(in: code, of: .script, path: "a.js") }

  @Test func anInterfacesParentsMayStartALine() {
    expectMark(in: "interface Props\n  extends\n    Base<Tag>,\n    Look {\n  isOn?: boolean;\n}\nmark()", of: .script)
  }

  @Test func aDeclaredTypeMaySpanLines() {
    expectMark(in: "declare type Kind =\n  | Walk\n  | Ride\nmark()", of: .script)
  }

  @Test(arguments: [
    "bool? lock = mark();", "const Codec(32).mark(a);", "profile\n  ?..rename()\n  ..mark();",
    "final rate = rates['a']\n  ?[mark()];",
    "final list = isOn ?[1].toList() : [mark()];", "if (kind == List<String>) { mark(); }",
    "return switch (a) { 1 when (b == c) => d, _ when e && (f) => mark() };",
  ])
  func dartIsReadWhole(code: String) { expectMark(in: "void f() { \(code) }", of: .dart) }

  @Test(arguments: [
    "(bool ok, byte[]? item, string _) = await mark();", "(a, b) = (b, mark());", "var stem = name[..^4].mark();",
    "var some = all?\n  .Where(x => x.IsOn)\n  .mark();",
  ])
  func cSharpIsReadWhole(code: String) { expectMark(in: "class A { async void F() { \(code) } }", of: .csharp) }

  private func expectMark(in code: String, of language: Language, path: String? = nil) {
    let path = path ?? [.kotlin: "A.kt", .dart: "a.dart", .csharp: "A.cs"][language] ?? "a.ts"
    let file = SourceFile(Array(code.utf8), path: path, language: language)
    let outline = file.outline
    var calls: [String] = []
    for declaration in outline.declarations {
      declaration.body?.statements.forEachExpression { if case .call = $0.kind { calls.append($0.lastName ?? "") } }
    }
    #expect(outline.unparsed == nil)
    #expect(calls.contains("mark"))
  }
}
