import LintSupport
import LintSyntax

/// The helpers of one name in a project's manifests, and which of them each way of calling it means.
final class Overloads {
  final class Helper {
    let lines: LineIndex
    let declaration: Declaration
    private let file: SourceFile
    private(set) lazy var body = LiteralReader.body(of: declaration.tokens, in: file, asDeclaration: true)

    init(_ declaration: Declaration, in file: SourceFile, lines: LineIndex) {
      (self.declaration, self.file, self.lines) = (declaration, file, lines)
    }
  }

  /// What a call shows of the type that its helper is in.
  enum Clue: Hashable {
    /// It is made on a value, which may be of one of some types.
    case value(of: [String])
    case type(String?)
    /// The label or type that says what kind of value is expected.
    case hint(String)
    case nothing
  }

  struct Call: Hashable {
    let clue: Clue
    /// Nil for a property.
    let labels: [String?]?
  }

  /// A helper that a call fits, with the position of the argument for each of its parameters that has one.
  typealias Fit = (helper: Helper, body: Body, positions: [Int?])

  let all: [Helper]
  private var choices: [Call: (fits: [Fit], rivals: Int)] = [:]

  init(_ all: [Helper]) { self.all = all }

  /// `rivals` is the number of helpers that the clue leaves.
  func choice(for call: Call) -> (fits: [Fit], rivals: Int) {
    if let known = choices[call] { return known }
    let rivals = candidates(for: call)
    let fits = rivals.prefix(16).compactMap { helper -> Fit? in
      guard let body = helper.body, let positions = Self.positions(of: call.labels ?? [], in: body) else { return nil }
      return (helper, body, positions)
    }
    choices[call] = (fits, rivals.count)
    return (fits, rivals.count)
  }

  private func candidates(for call: Call) -> [Helper] {
    switch call.clue {
    case .value(let types):
      let methods = all.filter { $0.declaration.owner != nil && !$0.declaration.modifiers.contains("static") }
      return methods.count > 1 ? methods.filter { types.contains($0.declaration.owner ?? "") } : methods
    case .type(let owner): return all.filter { $0.declaration.owner == owner }
    case .hint(let hint):
      let fitting = all.filter { $0.declaration.owner.map { LiteralReader.hint(hint, fits: $0) } ?? true }
      return fitting.isEmpty && all.count == 1 && call.labels != nil ? all : fitting
    case .nothing: return all
    }
  }

  /// Nil if the labels do not fit.
  private static func positions(of labels: [String?], in body: Body) -> [Int?]? {
    var (positions, next) = ([Int?](), 0)
    for parameter in body.parameters {
      let isGiven = next < labels.count && labels[next] == parameter.label
      guard isGiven || parameter.defaultValue != nil else { return nil }
      positions.append(isGiven ? next : nil)
      next += isGiven ? 1 : 0
    }
    return next == labels.count ? positions : nil
  }
}
