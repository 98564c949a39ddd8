import LintCatalog
import LintSupport
import LintSyntax

/// The files, packages or namespaces that a file of JavaScript, Dart or C# names as its imports.
package struct ImportedModules: Sendable {
  private static let dartLibraries = BuildFacts.stacks("dart_libraries")

  package private(set) var all: [Located<String>] = []
  /// It imports files whose names are worked out as it is built or run.
  package private(set) var isOpen: Bool = false

  /// It exports something, so that other files see none of its names unless they import them.
  package private(set) var isModule: Bool = false

  static func isKeyword(_ word: Word) -> Bool {
    word == "import" || word == "from" || word == "require" || word == "export" || word == "part" || word == "using"
  }

  /// `keywords` are the positions of those.
  init(of file: SourceFile, keywords: [Int]) {
    var positions = file.positions
    func add(_ name: String, at index: Int) {
      all.append(Located(name, at: positions.location(at: file[index].offset)))
    }
    for index in keywords where !file[index - 1].isSymbol(".") {
      let word = file[index].word
      let next = file[index + 1]
      switch file.language {
      case .script where word == "from" || word == "import" || word == "require":
        if next.kind == .text { add(file.text(at: index + 1), at: index + 1) }
        guard word != "from" else { continue }
        let isLiteral = file[index + 2].kind == .text && file[index + 3].isSymbol(")")
        if next.isSymbol("("), isLiteral { add(file.text(at: index + 2), at: index + 2) }
        isOpen =
          isOpen || next.isSymbol("(") && !isLiteral || file[index + 2].word == "context"
          || file[index + 4].word == "glob"
      case .script where word == "export":
        isModule = isModule || file[index].startsLine && (next.kind == .word || next.isOne(of: "{*"))
      case .dart where (word == "import" || word == "export" || word == "part") && next.kind == .text:
        let rest = (index..<index + 40).prefix { !file[$0].isSymbol(";") }
        // In `import 'a' if (dart.library.io) 'b'`, the first condition that holds picks the file.
        let texts = rest.filter { file[$0].kind == .text }
        let picked = texts.first { file[$0 - 1].isSymbol(")") && Self.dartLibraries.contains(file.text(at: $0 - 2)) }
        add(file.text(at: picked ?? index + 1), at: picked ?? index + 1)
      case .csharp where word == "using" && next.kind == .word:
        let name = (index + 1..<index + 20).prefix { file[$0].kind == .word || file[$0].isSymbol(".") }
        if file[name.upperBound].isSymbol(";") { add(file.text(of: name), at: index + 1) }
      default: break
      }
    }
  }
}
