import LintDocuments
import LintLanguages
import LintSupport
import LintSwiftSyntax
import LintSyntax

/// Works out the values in a manifest that is written in Swift, as far as its literals go, and runs nothing.
///
/// A call that is not to a helper becomes a mapping: `call` has its name, `0`, `1`… its unlabelled arguments, and each
/// label its argument. Whatever depends on more than literals is ``Node/isUnknown``.
final class LiteralReader {
  private struct Name: Hashable {
    let word: Word
    let hasArguments: Bool
  }

  /// The file and locals of the code being read.
  struct Frame {
    let lines: LineIndex
    var values: [String: Node] = [:]
    var depth = 0
    /// The type that the code is a member of.
    var owner: String?
    /// The label or type that says what kind of value is to be returned.
    var hint: String?
    /// It runs under a test that is not literal.
    var isUncertain = false
  }

  private var helpers: [Name: Overloads] = [:]
  private(set) var enums = EnumCases()
  private var prepared: [String: Deferred<Body?>] = [:]
  var steps = 0

  /// `files` have the functions and constants that manifests may use.
  init(helpers files: [SourceFile]) { for file in files { addHelpers(in: file) } }

  private func addHelpers(in file: SourceFile) {
    enums.add(from: file)
    let lines = LineIndex(path: file.path, bytes: file.bytes)
    for declaration in file.declarations where [.function, .computed, .stored].contains(declaration.kind) {
      let name = Name(word: Word(declaration.name), hasArguments: declaration.kind == .function)
      helpers[name] = Overloads((helpers[name]?.all ?? []) + [Overloads.Helper(declaration, in: file, lines: lines)])
    }
  }

  /// The values of a manifest's top-level variables. Nil if it is too large to parse.
  func variables(of file: SourceFile) -> [String: Node]? {
    guard let body = (prepared.removeValue(forKey: file.path) ?? Self.parsing(of: file)).value else { return nil }
    let shared = (helpers, enums)
    defer { (helpers, enums) = shared }
    addHelpers(in: file)
    steps = 0
    var frame = Frame(lines: LineIndex(path: file.path, bytes: file.bytes))
    _ = run(body.statements, in: &frame)
    return frame.values
  }

  /// Has a spare core parse some manifests, from the last, while the first are being read.
  func prepare(_ manifests: [SourceFile]) {
    for file in manifests {
      prepared[file.path] = Self.parsing(of: file)
      prepared[file.path]?.prepare()
    }
  }

  private static func parsing(of file: SourceFile) -> Deferred<Body?> {
    Deferred { body(of: file.tokens.indices, in: file, asDeclaration: false) }
  }

  /// Manifests are read on a Mac.
  static func body(of tokens: Range<Int>, in file: SourceFile, asDeclaration: Bool) -> Body? {
    let regions = Regions(of: file)
    return SwiftLowering.parse(tokens, in: file, asDeclaration: asDeclaration)({
      BuildConditions(platform: .macOS).holds(regions.condition(at: $0), in: .swift) ?? true
    })
  }

  func location(of expression: Expression, in frame: Frame) -> Location {
    frame.lines.location(at: expression.offset)
  }

  /// Whether a label or type such as `internalDependencies` can mean a type such as `TargetDependency` or `Dep`.
  static func hint(_ hint: String, fits type: String) -> Bool {
    let type = type.folded
    return hint.nameWords.contains { word in
      word.utf8.count > 2 && type.has(String(Substring(word.utf8.prefix(5)))) || word.hasPrefix(type)
    }
  }

  /// What a helper gives, if exactly one fits the name, the labels, and the type that is named or expected.
  func helperValue(
    _ name: String, owner: String?, hint: String?, arguments: [(label: String?, value: Node)]?,
    on receiver: Node? = nil,
    from frame: Frame
  ) -> Node? {
    guard frame.depth < 12, let overloads = helpers[Name(word: Word(name), hasArguments: arguments != nil)] else {
      return nil
    }
    let clue: Overloads.Clue =
      if let receiver {
        .value(of: enums.owners(of: receiver.call ?? "") + [receiver.call ?? ""])
      } else if let owner {
        .type(owner == "Self" ? frame.owner : owner)
      } else {
        hint.map(Overloads.Clue.hint) ?? .nothing
      }
    let choice = overloads.choice(for: Overloads.Call(clue: clue, labels: arguments?.map { $0.label }))
    let calls = choice.fits.map { helper, body, positions -> (Body, Frame) in
      var inner = Frame(
        lines: helper.lines, depth: frame.depth + 1, owner: helper.declaration.owner, hint: hint ?? owner)
      inner.values["self"] = receiver
      for (parameter, position) in zip(body.parameters, positions) {
        inner.values[parameter.name] =
          position.flatMap { arguments?[$0].value }
          ?? parameter.defaultValue.map { value(of: $0, hint: parameter.type, in: &inner) }
      }
      return (body, inner)
    }
    steps += 50 * choice.rivals
    guard let first = calls.first?.1 else { return nil }
    let results = calls.prefix(4).map { body, frame in
      var inner = frame
      return run(body.statements, in: &inner)
    }
    // Several may fit, if they give one text.
    let agree =
      calls.count == 1 || calls.count <= 4 && results.allSatisfy { $0?.text != nil && $0?.text == results[0]?.text }
    return (agree ? results[0] : nil) ?? .unknown(at: Location(path: first.lines.path))
  }
}

extension Node {
  static func unknown(at location: Location) -> Node { Node(.opaque(type: "unknown"), at: location) }

  var isUnknown: Bool { if case .opaque = value { true } else { false } }

  /// The values in it, itself included.
  var size: Int { items.reduce(1) { $0 + $1.size } + entries.reduce(0) { $0 + $1.value.size } }

  var hasUnknown: Bool {
    isUnknown || items.contains(where: \.hasUnknown) || entries.contains(where: \.value.hasUnknown)
  }

  static let uncertainKey = "(uncertain)"

  /// It was added to its list under a test that is not literal.
  var isUncertain: Bool { self[Self.uncertainKey] != nil }

  /// The function, initializer or case that made it.
  var call: String? { text("call") }

  /// The text of a string, or of the one wrapped in a call such as `.string("a")` or `Path("a")`.
  var wrappedText: String? { text ?? entries.dropFirst().first?.value.wrappedText }
}
