import LintCatalog
import LintSupport

/// Knows which routines the system calls.
package struct Entries {
  private let program: Program
  /// Each with its names in lower case, and those of them that are patterns.
  private let roles: [(role: Role, names: Set<String>, patterns: [String])]

  package init(_ program: Program, roles: RoleBook, hasScenes: Bool) {
    self.program = program
    self.roles = roles.roles(.entry).filter { hasScenes || !$0.isDeadWithScenes }.map { role in
      (role, Set(role.names.map { $0.lowered }), role.names.map(\.lowered).filter { $0.has("*") })
    }
  }

  /// Nil if only the program's own code calls it, as far as is known.
  package func role(of routine: Routine) -> Role? {
    let declaration = routine.declaration
    let name = routine.name.lowered
    return roles.first { role, names, patterns in
      let isNamed =
        !declaration.isPrivate && (routine.owner == nil) == role.isGlobal
        && (names.contains(name) || patterns.contains(where: name.matches(exactly:)))
      return (isNamed || !role.modifiers.isDisjoint(with: declaration.modifiers) && !overridesOwnCode(routine))
        && (role.labels.isEmpty || declaration.parameters.contains { role.labels.contains($0.label ?? "") })
        && (role.owners.isEmpty || !role.owners.isDisjoint(with: program.lineage(of: routine.owner)))
    }?.role
  }

  private func overridesOwnCode(_ routine: Routine) -> Bool {
    let lineage = program.lineage(of: routine.owner)
    if lineage.flatMap(program.declarations).contains(where: { $0.requirements.contains(routine.name) }) { return true }
    return routine.declaration.kind == .function
      && program.routines(named: routine.name).contains {
        $0 !== routine && lineage.contains($0.owner ?? "") && !$0.declaration.modifiers.contains("override")
          && $0.declaration.parameters.map(\.label) == routine.declaration.parameters.map(\.label)
      }
  }
}
