import LintSyntax

/// Finds the functions, methods, properties and classes of a C, C++ or Objective-C file.
struct COutline {
  private let file: SourceFile
  private var found = Outline()
  private var owner: String?
  /// The properties of a protocol are no one's in particular.
  private var isInProtocol = false

  static func outline(of file: SourceFile) -> Outline {
    var reader = COutline(file: file)
    reader.read()
    return reader.found
  }

  private mutating func read() {
    var start = 0
    var index = 0
    while index < file.tokens.count {
      let token = file[index]
      var next = file.skip(index)
      if token.kind == .directive {
        next = file.lineEnd(after: index)
      } else if token.isSymbol("@"), ["implementation", "interface", "protocol", "end"].contains(file[index + 1].word) {
        next = enterType(at: index + 1)
      } else if token.isSymbol("{"), file[start].word == "namespace" || file[start].word == "extern" {
        next = index + 1
      } else if token.isSymbol("{"), index == start {
        addFields(in: index + 1..<max(index + 1, next - 1))
      } else if token.isSymbol("{"),
        (start..<index).contains(where: { file[$0].isSymbol("=") && file[$0 + 1].isSymbol("^") })
      {
        addVariable(start..<min(next, file.tokens.count), owner: nil)
      } else if token.isSymbol("{") {
        addFunction(start..<min(next, file.tokens.count), body: index)
      } else if token.startsLine, token.isSymbol("-") || token.isSymbol("+") || token.isSymbol("@") {
        start = index
        index = next
        continue
      } else if !token.isSymbol(";") || file[next].isSymbol("{") {
        index = next
        continue
      } else if !isInProtocol, file[start + 1].word == "property" || file[start].word == "static" {
        addVariable(start..<index, owner: file[start].word == "static" ? nil : owner)
      }
      start = next
      index = next
    }
  }

  /// Gives the position after its heading.
  private mutating func enterType(at keyword: Int) -> Int {
    isInProtocol = file[keyword].word == "protocol"
    guard file[keyword].word != "end" else {
      owner = nil
      return keyword + 1
    }
    let heading = (keyword + 2..<max(keyword + 2, file.lineEnd(after: keyword))).prefix { !file[$0].isSymbol("{") }
    let name = file.text(at: keyword + 1)
    let category = file[keyword + 2].isSymbol("(") ? file.skip(keyword + 2) : keyword + 2
    let inherited = heading.filter { $0 >= category && file[$0].kind == .word }.map(file.text)
    owner = name
    found.types.append(
      TypeDeclaration(category > keyword + 2 ? .extension : .concrete, name: name, inherited: inherited))
    return heading.upperBound
  }

  private mutating func addFields(in tokens: Range<Int>) {
    var start = tokens.lowerBound
    for index in tokens where file[index].isSymbol(";") {
      addVariable(start..<index, owner: owner)
      start = index + 1
    }
  }

  private mutating func addVariable(_ tokens: Range<Int>, owner: String?) {
    let heading = tokens.prefix { !file[$0].isSymbol("=") }
    let block = heading.first { file[$0].isSymbol("^") }.map { $0 + 1 }
    guard let name = block ?? heading.last, file[name].kind == .word, heading.count > 1 else { return }
    let bare = owner == nil ? file.text(at: name) : String(file.text(at: name).trimmingPrefix("_"))
    var declaration = Declaration(.stored, name: bare, tokens: tokens, nameToken: name)
    declaration.owner = owner
    declaration.isPrivate = owner == nil
    declaration.type = file.cType(before: name)
    if owner != nil { declaration.aliases = ["_" + bare, "set" + bare.prefix(1).uppercased() + bare.dropFirst()] }
    found.declarations.append(declaration)
  }

  private mutating func addFunction(_ tokens: Range<Int>, body: Int) {
    let start = tokens.lowerBound
    let isMethod = file[start].isSymbol("-") || file[start].isSymbol("+")
    guard isMethod || file[body - 1].isSymbol(")") && file.partner(of: body - 1) < body else { return }
    let name =
      isMethod ? (file[start + 1].isSymbol("(") ? file.skip(start + 1) : start + 1) : file.partner(of: body - 1) - 1
    // A macro may stand for the heading of a function, and leave its statements in the open.
    guard file[name].kind == .word, tokens.contains(name), !["if", "for", "while", "switch"].contains(file[name].word)
    else { return }
    let text = file.text(at: name)
    var declaration = Declaration(
      isMethod && text == "init" ? .initializer : .function, name: text, tokens: tokens, nameToken: name)
    let result = (start..<name).map { file[$0].word }
    declaration.isPrivate = !isMethod && result.contains("static")
    declaration.givesValue = !result.contains("void") || (name..<body).contains { file[$0].isSymbol("^") }
    declaration.type =
      result.contains("BOOL") ? "Bool" : isMethod ? file.cType(before: name - 1) : file.cType(before: name)
    if result.contains("IBAction") { declaration.modifiers = ["IBAction"] }
    if isMethod {
      declaration.owner = owner
      declaration.isStatic = file[start].isSymbol("+")
      declaration.parameters = (name..<body).filter { file[$0 + 1].isSymbol(":") }.map {
        Declaration.Parameter(label: $0 == name ? nil : file.text(at: $0))
      }
      declaration.runsWhenNamed = declaration.parameters.isEmpty
      // Swift calls `startWithKey:` as `start(withKey:)`.
      declaration.aliases =
        text.firstRange(ofRare: "With").map { [String(text[..<$0.lowerBound])] } ?? []
    }
    found.declarations.append(declaration)
  }
}

extension SourceFile {
  /// The class in `Type *name`, or the protocol in `id<Type> name`.
  func cType(before name: Int) -> String? {
    let isTyped = self[name - 1].isSymbol("*") || self[name - 1].isSymbol(">") && self[name - 4].word == "id"
    return isTyped && isCapitalized(at: name - 2) ? text(at: name - 2) : nil
  }
}
