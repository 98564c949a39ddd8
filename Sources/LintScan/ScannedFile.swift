import LintCatalog
import LintSupport
import LintSyntax

/// What one pass over a source file finds. It is the same for every target, so a shared file is read once.
///
/// Nothing in it changes once it is made.
package final class ScannedFile: @unchecked Sendable {
  /// A URL in a string literal.
  package struct Address: Sendable {
    package let host: String
    /// Where the syntax tree has its string.
    package let offset: Int
    package var location: Location
    package let condition: CompileCondition?
    /// It stands in a list of addresses, as the hosts of a block list do.
    package let isInList: Bool
  }

  package let path: String
  package let language: Language
  /// With a note of those that it may call, use or label with.
  package let words: WordFilter
  /// The names that it may declare or extend.
  package let declared: WordFilter
  /// The types that it declares or extends, if it is Swift.
  package let types: [String]
  package let regions: Regions
  /// Nil if it was not kept.
  package let source: SourceFile?
  /// Why part of it may have been misread.
  package let fault: String?
  package private(set) var mentions: [Mention] = []
  package private(set) var addresses: [Address] = []
  /// The modules that it imports.
  package private(set) var imports: [(module: String, location: Location, condition: CompileCondition?)] = []
  /// What it imports, in a language that is not native.
  package let modules: ImportedModules
  /// The names and texts that may be about accounts, each with its offset.
  package let phrases: [(text: String, offset: Int)]
  /// The types that it declares whose names end like that of a request's body.
  package private(set) var requestTypes: [String] = []
  private(set) var ownNames = OwnNames(of: [])

  private static let requestEndings = RoleBook.builtIn[.requestBodies].sorted()

  /// Asking builds the tables that a scan needs.
  package static var isReady: Bool { APIMatcher.builtIn.isAnchor("stat") }

  /// With `keepsSource`, it holds on to the tokens, so that an analysis need not read the file again.
  package init(_ file: SourceFile, keepsSource: Bool = false) {
    source = keepsSource ? file : nil
    (path, language) = (file.path, file.language)
    let pass = WordPass(over: file)
    words = pass.words
    let names = DeclaredNames(of: file)
    declared = names.words
    types = names.types
    modules = ImportedModules(of: file, keywords: pass.imports)
    phrases = pass.phrases.map { (file.text(at: $0), file[$0].offset) }
    let regions = Regions(of: file)
    self.regions = regions
    var positions = file.positions
    fault =
      file.fault
      ?? regions.unclosed.map {
        "an #if on line \(positions.location(at: $0).line) has no #endif, so the rest was taken as under it"
      }
    positions = file.positions
    var context = FileContext(file: file, regions: regions, words: words)
    let matcher = APIMatcher.builtIn
    for (index, depth) in pass.places {
      let token = file.tokens[index]
      if token.kind == .text {
        addAddress(at: index, in: context, positions: &positions)
        guard language.isNative, var mention = matcher.mention(inTextAt: index, of: context) else { continue }
        mention.location = positions.location(at: token.offset, length: mention.location.length)
        mentions.append(mention)
      } else if token.word == "struct" || token.word == "class" {
        let name = file.text(at: index + 1)
        if Self.requestEndings.contains(where: { name.hasSuffix($0) && name != $0 }) { requestTypes.append(name) }
      } else if token.word == "import" {
        addImport(at: index, in: context, positions: &positions)
      } else if !ownNames.addsDeclaration(at: index, in: context, depth: depth) {
        for var mention in matcher.mentions(at: index, in: &context) {
          mention.location = positions.location(at: mention.offset, length: mention.location.length)
          mentions.append(mention)
        }
      }
    }
  }

  private func addImport(at index: Int, in context: FileContext, positions: inout PositionTracker) {
    let file = context.file
    let name = file[index + 1].isSymbol("<") || file.isKindOfDeclaration(at: index + 1) ? index + 2 : index + 1
    guard language.isNative, file[name].kind == .word, !file[index - 1].isSymbol(".") else { return }
    let offset = file[name].offset
    imports.append((file.text(at: name), positions.location(at: offset), context.regions.condition(at: offset)))
  }

  private func addAddress(at index: Int, in context: FileContext, positions: inout PositionTracker) {
    let (file, token) = (context.file, context.file[index])
    let content = file.bytes[token.offset..<token.end]
    guard content.count > 8, content.first == UInt8(ascii: "h") || content.first == UInt8(ascii: "w"),
      let scheme = ["https://", "http://", "wss://", "ws://"].first(where: { content.starts(with: $0.utf8) })
    else { return }
    let host = content.dropFirst(scheme.utf8.count).prefix { $0.isLetter || $0.isDigit || $0 == 0x2E || $0 == 0x2D }
    guard host.dropLast().contains(0x2E) else { return }
    let neighbours = (index - 8...index + 8).count {
      file[$0].kind == .text && file.bytes[file[$0].offset..<file[$0].end].contains(UInt8(ascii: "."))
    }
    let isListed = file[index + 1].isSymbol(",") || file[index + 1].isSymbol("]")
    addresses.append(
      Address(
        host: String(decoding: host, as: UTF8.self).lowercased(),
        offset: language == .swift ? token.offset - 1 : token.offset,
        location: positions.location(at: token.offset, length: scheme.utf8.count + host.count),
        condition: context.regions.condition(at: token.offset), isInList: isListed && neighbours >= 3))
  }

  /// Whether a mention is the API, given the names that its module declares. Nil if it is not; else any doubt.
  package func verdict(on mention: Mention, among own: OwnNames) -> String?? {
    let macroDoubt = mention.isInMacro ? "it is in a macro, which may never be used" : nil
    switch mention.proviso {
    case .none: return .some(macroDoubt)
    case .global(let word): return own.topLevel.contains(word) || ownNames.all.contains(word) ? nil : .some(macroDoubt)
    case .type(let word):
      return .some(own.topLevel.contains(word) ? "the project has a type of the same name" : macroDoubt)
    case .memberOfOtherType(let word):
      return own.all.contains(word) ? nil : "it is used on a type that may not be Apple's"
    case .member(let word, let fileNamesOwner):
      guard own.all.contains(word) else { return .some(macroDoubt) }
      return fileNamesOwner && own.functions.contains(word) ? "the project has a function of the same name" : nil
    }
  }
}

extension SourceFile {
  /// As in `import struct Foundation.Date`.
  fileprivate func isKindOfDeclaration(at index: Int) -> Bool {
    ["class", "struct", "enum", "func", "var", "let", "protocol", "typealias"].contains(self[index].word)
  }
}
