import LintSupport
import LintSyntax

/// C, C++ and Objective-C.
struct CFrontEnd: LazyFrontEnd {
  var traits: Traits {
    var traits = Traits()
    traits.sendsMessages = true
    return traits
  }

  func outline(of file: SourceFile) -> Outline { COutline.outline(of: file) }

  func parse(_ declaration: Declaration, in file: SourceFile, regions: Regions) -> ParsedBody {
    { CParser.body(of: declaration, in: file, regions: regions, isCompiled: $0) }
  }

  func reference(at index: Int, in file: SourceFile) -> Reference? {
    let previous = file[index - 1]
    let next = file[index + 1]
    var reference = Reference(file.text(at: index), at: file[index].offset)
    if previous.isSymbol("("), file[index - 2].word == "selector" {
      reference.receiver = .chain([""])
    } else if previous.isSymbol(".") || previous.isSymbol(">") && file[index - 2].isSymbol("-") {
      reference.receiver = .chain(chain(endingAt: previous.isSymbol(".") ? index - 2 : index - 3, in: file).names)
    } else if next.isSymbol(":") || next.isSymbol("]"), previous.kind == .word || previous.closesGroup {
      let receiver = chain(endingAt: index - 1, in: file)
      // Any other is a later keyword of a selector, or a method's heading.
      guard file[receiver.start - 1].isSymbol("[") || file[receiver.start - 1].isSymbol(")") && previous.kind == .word
      else { return nil }
      reference.receiver = .chain(receiver.names)
      reference.labels = next.isSymbol(":") ? [nil] + keywords(from: index + 2, in: file) : []
      reference.isWrite = reference.name.hasPrefix("set")
      return reference
    }
    if next.isSymbol("(") { reference.labels = file.arguments(from: index + 1).map { _ in nil } }
    reference.isWrite = next.isSymbol("=") && !file[index + 2].isSymbol("=")
    return reference
  }

  /// The later keywords of a message, from the start of its first argument.
  private func keywords(from start: Int, in file: SourceFile) -> [String?] {
    var keywords: [String?] = []
    var (index, openChoices) = (start, 0)
    while index < file.tokens.count, !file[index].closesGroup, !file[index].isSymbol(";") {
      if file[index].isSymbol("?") {
        openChoices += 1
      } else if file[index].isSymbol(":"), openChoices > 0 {
        openChoices -= 1
      } else if file[index].isSymbol(":"), file[index - 1].kind == .word {
        keywords.append(file.text(at: index - 1))
      }
      index = file.skip(index)
    }
    return keywords
  }

  /// The names of `a.b` or `[[a b] c:d]`, and its first token.
  private func chain(endingAt end: Int, in file: SourceFile) -> (names: [String], start: Int) {
    var names: [String] = []
    var index = end
    while file[index].kind == .word, file[index - 1].isSymbol("."), names.count < 16 {
      names.insert(file.text(at: index), at: 0)
      index -= 2
    }
    if file[index].kind == .word { return ([file.text(at: index)] + names, index) }
    guard file[index].closesGroup, case let open = file.partner(of: index), open < index else {
      return ([""] + names, index)
    }
    let isSubscript = file[open - 1].kind == .word && file[open - 1].end == file[open].offset
    guard file[index].isSymbol("]"), !isSubscript else { return ([""] + names, isSubscript ? open - 1 : open) }
    let words = (open..<index).prefix(32).prefix { !file[$0].isSymbol(":") }.filter { file[$0].kind == .word }
    return (words.map(file.text) + names, open)
  }

  func local(named name: String, in declaration: Declaration, of file: SourceFile) -> Local? {
    let word = Word(name)
    var types: Set<String?> = []
    for index in declaration.tokens where file[index].word == word && index != declaration.nameToken {
      let previous = file[index - 1]
      if previous.isSymbol(")"), file[file.partner(of: index - 1) - 1].isSymbol(":") {
        types.insert(file.cType(before: index - 1))
      } else if let type = file.cType(before: index) {
        types.insert(type)
      } else if previous.word == "id" {
        types.insert(nil)
      }
    }
    return types.isEmpty ? nil : Local(type: types.count == 1 ? types.first ?? nil : nil)
  }
}
