import LintCatalog
import LintDataflow
import LintSupport

/// Tells the code that nothing calls. Whatever might be called counts as live.
final class Liveness {
  private let graph: CallGraph
  private let roles: RoleBook
  private let isNative: Bool
  private let entries: Entries
  /// Loose code with no start may be called by anything.
  private let hasStart: Bool
  private var verdicts: [Routine: Bool] = [:]
  private var stripped: [Routine: Bool] = [:]

  private var program: Program { graph.program }

  init(of graph: CallGraph, roles: RoleBook, isNative: Bool, hasStart: Bool) {
    self.graph = graph
    self.roles = roles
    self.isNative = isNative
    self.hasStart = hasStart
    entries = Entries(graph.program, roles: roles, hasScenes: false)
  }

  func isLive(_ routine: Routine) -> Bool { !hasStart || isLive(routine, depth: 0) }

  private func isLive(_ routine: Routine, depth: Int) -> Bool {
    if let known = verdicts[routine] { return known }
    guard depth < Limits.reexports, needsCaller(routine) else { return true }
    verdicts[routine] = false
    let uses = ([routine.name] + routine.declaration.aliases).lazy.flatMap { name in
      self.program.files(using: name).lazy.flatMap { $0.uses(of: name) }
    }
    let isLive =
      program.count(ofFilesNaming: routine.name) > 8 || routine.name == "default"
      || uses.contains { $0.routine !== routine && self.isLive($0.routine, depth: depth + 1) }
    verdicts[routine] = isLive
    return isLive
  }

  /// Whether a release build leaves it out altogether, as it does a Swift function with no caller that is private,
  /// or is in a type with no parents.
  func isStripped(_ routine: Routine, depth: Int = 0) -> Bool {
    if let known = stripped[routine] { return known }
    let declaration = routine.declaration
    guard depth < Limits.reexports, isNative, !routine.traits.sendsMessages, declaration.kind == .function,
      !["main", "callAsFunction"].contains(routine.name), roles[.plainModifiers].isSuperset(of: declaration.modifiers)
    else { return false }
    let isStripped = hasOnlyStrippedCallers(routine, depth: depth)
    stripped[routine] = isStripped
    return isStripped
  }

  private func hasOnlyStrippedCallers(_ routine: Routine, depth: Int) -> Bool {
    let isIdle = { (usage: Usage) in usage.routine === routine || self.isStripped(usage.routine, depth: depth + 1) }
    if routine.declaration.isPrivate { return routine.file.uses(of: routine.name).allSatisfy(isIdle) }
    // A parent may call any other function.
    guard hasStart, let owner = routine.owner, program.lineage(of: owner).count == 1 else { return false }
    guard routine.declaration.isStatic else {
      // An heir's protocol may call it, and what a method is used on is often not known.
      return program.declarations(ofType: owner).contains { $0.kind == .concrete } && program.heirs(of: owner).isEmpty
        && program.uses(of: routine.name).allSatisfy(isIdle)
    }
    return graph.usages(of: routine).allSatisfy { usage, link in
      let receiver = usage.reference.chain.last ?? "self"
      let isOnValue = link == .possible && receiver != "self" && receiver.first?.isLowercase == true
      return isOnValue || isIdle(usage)
    }
  }

  private func needsCaller(_ routine: Routine) -> Bool {
    let declaration = routine.declaration
    guard declaration.kind == .function, entries.role(of: routine) == nil else { return false }
    guard isNative else { return declaration.needsCaller }
    let parents = program.lineage(of: routine.owner).filter {
      $0 != routine.owner && !program.owns(type: $0)
    }
    return !routine.traits.sendsMessages && !declaration.modifiers.contains("objc")
      && (declaration.isPrivate || declaration.isStatic || parents.isSubset(of: roles[.plainParents]))
  }
}
