import LintCatalog
import LintDataflow
import LintModel
import LintSupport
import LintSyntax

/// Finds the places in a routine that give personal data.
final class DataSources {
  let names: FieldNames
  let code: AppCode
  let liveness: Liveness
  /// The places where a system API gives data.
  private(set) var obtained: [Routine: [(offset: Int, taint: Taint)]] = [:]
  /// The routines that have such places, or that the system hands data to.
  private(set) var seeds: [Routine] = []
  /// For each file, the variables that text fields of some kind are bound to.
  var typed: [Int: [String: TypedField]] = [:]
  /// By position, whether each parameter may be given a value.
  var givenParameters: [Routine: [Int: Bool]] = [:]
  var fieldsByType: [String: [Taint]] = [:]
  private(set) lazy var tests = names.tests
  /// The calls that give a count or a size.
  private(set) lazy var measures = Set(code.roles.roles(.measures).flatMap(\.calls).map(\.name))

  init(in code: AppCode) {
    self.code = code
    liveness = code.liveness
    names = FieldNames(code.roles, isNamed: code.program.names)
    for (usage, role) in code.usages(of: code.roles.roles(.obtains)) where code.graph.fits(usage, with: [], role) {
      let taint = Taint(role.data ?? "", ground: .api, "\(usage.reference.name) gives it", at: usage.location)
      obtained[usage.routine, default: []].append((usage.reference.offset, taint))
      seeds.append(usage.routine)
    }
    let words = code.roles.roles(.receives).flatMap { $0.labels.union($0.owners) }.sorted()
    let test = WordTest(Set(words).contains)
    seeds += words.flatMap { code.program.files(naming: $0) }.uniqued(by: \.position).flatMap(\.routines).filter {
      $0.declaration.kind == .function && $0.hasWord(passing: test) && !received(by: $0).isEmpty
    }
    seeds = seeds.uniqued()
  }

  private func received(by routine: Routine) -> [String: Taints] {
    var found: [String: Taints] = [:]
    for (index, parameter) in (routine.body?.parameters ?? []).enumerated() {
      let label = routine.declaration.parameters.dropFirst(index).first?.label ?? ""
      for role in code.roles.roles(.receives)
      where role.labels.contains(label) || role.owners.contains(where: (parameter.type ?? "").has) {
        let taint = Taint(
          role.data ?? "", ground: .api, "the system hands it to \(routine.title)", at: routine.location)
        found[parameter.name] = Taints([taint])
      }
    }
    return found
  }

  func marks(of routine: Routine) -> Marks {
    let marks = Marks()
    marks.parameters = received(by: routine)
    for (offset, taint) in obtained[routine] ?? [] { marks.sources[offset, default: Taints()] += Taints([taint]) }
    func mark(_ value: Expression, with taint: Taint) {
      if let offset = value.firstOffset { marks.sources[offset, default: Taints()] += Taints([taint]) }
    }
    let typed = typedFields(in: routine.file)
    var bases: Set<Expression> = []
    for expression in routine.expressions {
      if case .call(let callee, _) = expression.kind { bases.insert(callee) }
      for (value, taint) in keyed(in: expression, of: routine) { mark(value, with: taint) }
      if !bases.contains(expression), let taint = named(expression, in: routine, typed: typed) {
        mark(expression, with: taint)
      }
      for (value, taint) in whole(in: expression, of: routine) { mark(value, with: taint) }
    }
    return marks
  }

  func place(of expression: Expression, in routine: Routine) -> Location {
    routine.file.location(at: expression.firstOffset ?? 0, length: expression.lastName?.count ?? 0)
  }

  private func named(_ expression: Expression, in routine: Routine, typed: [String: TypedField]) -> Taint? {
    // Most names say nothing, which is cheaper to learn than what they are used on.
    guard expression.offset != Expression.nowhere, let name = expression.lastName,
      names.mayNameData(name) || typed[name] != nil, let reference = expression.reference,
      reference.receiver != .inferred,
      reference.labels == nil || reference.labels == [] && routine.traits.sendsMessages || reference.name == "jpegData"
    else { return nil }
    if reference.chain.count <= 1, let field = typed[reference.name] { return field.taint }
    let usage = Usage(reference: reference, routine: routine)
    let owner = {
      reference.chain.suffix(1)
        + [reference.receiver == .none ? nil : self.code.graph.receiverType(of: usage)].compactMap { $0 }
    }
    guard let data = names.data(named: reference.name, owner: { Array(owner()) }), holdsValue(expression, in: routine)
    else { return nil }
    let spelling = (reference.chain.suffix(1).filter { $0.first?.isLetter == true } + [reference.name]).joined(
      separator: ".")
    return Taint(data, ground: .field, "\(spelling) holds it, by its name", at: usage.location)
  }
}

extension Taint {
  /// Data that is known on different grounds is kept apart.
  init(_ data: String, ground: InferredFlow.Ground, _ message: String, at location: Location) {
    self.init(.data(data + " " + ground.rawValue), message, at: location)
  }

  var personal: (data: String, ground: InferredFlow.Ground)? {
    guard let parts = data?.parts(between: " "), parts.count == 2 else { return nil }
    return InferredFlow.Ground(rawValue: parts[1]).map { (parts[0], $0) }
  }

  var isFromAPI: Bool { data?.hasSuffix(Self.endingOfAPI) == true }

  private static let endingOfAPI = " " + InferredFlow.Ground.api.rawValue
}

extension Expression {
  var text: String? { if case .text(let text) = kind { text } else { nil } }

  var isLiteral: Bool {
    switch kind {
    case .text, .number, .boolean, .null: true
    default: false
    }
  }

  /// Its own offset, or that of its first part that stands anywhere.
  var firstOffset: Int? { offset != Self.nowhere ? offset : children.lazy.compactMap(\.firstOffset).first }
}
