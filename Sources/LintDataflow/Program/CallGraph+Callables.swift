import LintCatalog
import LintSupport
import LintSyntax

/// An object may be called like a function: `signIn(email)` runs the `call` or `callAsFunction` of the object that the
/// property `signIn` holds.
extension CallGraph {
  func isInvoker(_ routine: Routine) -> Bool {
    routine.declaration.kind == .function && origins.roles[.invokers].contains(routine.name)
  }

  /// The methods that a call of a property runs.
  func invokers(heldBy property: Routine) -> [Routine] {
    guard property.declaration.kind == .stored, case let names = origins.roles[.invokers].filter(program.declares),
      !names.isEmpty, let type = type(heldBy: property)
    else { return [] }
    return names.sorted().flatMap { program.routines(named: $0, in: [type]) }.filter(isInvoker)
  }

  /// The properties whose calls run a method.
  func holders(of method: Routine) -> [Routine] {
    guard isInvoker(method), let owner = method.owner else { return [] }
    return program.files(naming: owner).flatMap(\.routines).filter { type(heldBy: $0) == owner }
  }

  /// The calls of locals that run a method. They are not followed, and count so that no caller is overlooked.
  func localCalls(of method: Routine) -> [Usage] {
    guard isInvoker(method), let owner = method.owner else { return [] }
    let test = WordTest { $0 == owner }
    let routines = program.files(naming: owner).flatMap(\.routines).filter { $0.hasWord(passing: test) }
    return routines.flatMap(\.usages).filter {
      $0.reference.labels != nil && $0.reference.receiver == .none && $0.routine.local(named: $0.reference.name) != nil
        && origin(of: $0).type == owner
    }
  }

  private func type(heldBy property: Routine) -> String? {
    property.declaration.kind == .stored && !property.declaration.isAlias
      ? origins.origin(of: [property], depth: 0)?.type : nil
  }
}
