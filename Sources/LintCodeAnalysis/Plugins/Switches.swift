import LintCatalog
import LintDataflow
import LintSupport
import LintSyntax

/// Tells what may turn code off for good on iOS, where its value is not known: a test of the system, or a constant.
struct Switches {
  let code: AppCode

  func isOne(_ usage: Usage) -> Bool {
    let reference = usage.reference
    if !code.roles[.systemWords].isDisjoint(with: (reference.chain + [reference.name]).flatMap(\.nameWords)) {
      return true
    }
    guard reference.labels == nil, code.graph.candidates(for: usage).contains(where: isFlag) else { return false }
    let targets = code.graph.targets(of: usage).filter { $0.link != .possible }
    return !targets.isEmpty && targets.allSatisfy { isFlag($0.routine) }
  }

  /// Whether a place is among the arguments of a call that picks or hides them by a switch, as `Platform.select` does.
  func mayHide(_ place: Usage) -> Bool {
    place.routine.expressions.contains { call in
      guard case .call = call.kind, code.roles[.choosers].contains(call.lastName ?? "") else { return false }
      var references: [Reference] = []
      call.walk { references += $0.reference.map { [$0] } ?? [] }
      return references.contains { $0.offset == place.reference.offset }
        && references.contains { isOne(Usage(reference: $0, routine: place.routine)) }
    }
  }

  /// A Boolean that nothing assigns to, or an object of some.
  private func isFlag(_ property: Routine) -> Bool {
    guard property.declaration.runsWhenNamed, case .return(let value?)? = property.body?.statements.first else {
      return false
    }
    var isBoolean = value.isBoolean || value.chain.first == "bool"
    if case .dictionary(let pairs) = value.kind { isBoolean = pairs.contains(where: \.value.isBoolean) }
    return isBoolean && !code.graph.usages(of: property).contains(where: \.usage.reference.isWrite)
  }
}

extension Expression {
  fileprivate var isBoolean: Bool { if case .boolean = kind { true } else { false } }
}
