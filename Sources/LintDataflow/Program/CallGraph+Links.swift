import LintSupport
import LintSyntax

/// Whether one use can be of one routine, by its spelling and the rules of scope. Nothing here is kept.
extension CallGraph {
  func spelledLink(from usage: Usage, to routine: Routine) -> Link? {
    let reference = usage.reference
    guard !routine.declaration.isPrivate || routine.file === usage.routine.file, fits(usage, routine) else {
      return nil
    }
    guard let owner = routine.owner else {
      guard reference.receiver != .none else {
        return origins.isVisible(routine, from: usage.routine) && !isShadowed(usage) ? .direct : nil
      }
      let module = usage.routine.traits.isPortable ? receiver(of: usage).module : nil
      return module.map { program.module($0, exports: routine, as: reference.name) } == true ? .direct : nil
    }
    if routine.declaration.kind == .initializer, reference.name.isCapitalized {
      return program.lineage(of: reference.name).contains(owner) ? .direct : nil
    }
    switch reference.receiver {
    case .none:
      guard usage.routine.traits.hasImplicitSelf || usage.routine.plain(reference.name) != reference.name else {
        return nil
      }
      // A nested type sees the static members of the one round it.
      let isOuter = routine.declaration.isStatic && routine.file === usage.routine.file && !isShadowed(usage)
      return link(on: usage.routine.owner, to: routine, as: reference.name) ?? (isOuter ? .direct : nil)
    case .inferred:
      let isOnType = routine.declaration.isStatic || routine.declaration.kind == .initializer
      return isOnType ? .possible : nil
    case .chain(let names) where names.count == 1 && names[0] == "super":
      return usage.routine.owner.map { inherits($0, from: owner) } == true ? .direct : nil
    case .chain:
      return link(on: receiver(of: usage), to: routine, from: usage)
    }
  }

  private func link(on receiver: Origin, to routine: Routine, from usage: Usage) -> Link? {
    let name = usage.reference.name
    guard receiver.package == nil else { return nil }
    // CommonJS gives the members of one object as a module's own.
    if let module = receiver.module { return routine.owner == module.path ? .direct : nil }
    guard let type = receiver.type else { return routine.declaration.kind == .initializer ? nil : .possible }
    if let link = link(on: type, to: routine, as: name) { return link }
    return usage.routine.traits.isPortable && isOpen(type, to: name) ? .possible : nil
  }

  /// Whether the values of a type may have a member that it does not declare.
  func isOpen(_ type: String, to name: String) -> Bool {
    program.declarations(ofType: type).contains { $0.kind == .open }
      && program.routines(named: name, in: [type]).isEmpty
  }

  private func link(on type: String?, to routine: Routine, as name: String) -> Link? {
    guard let type, let owner = routine.owner else { return nil }
    if type == owner { return .direct }
    if inherits(type, from: owner) {
      return routine.declaration.kind == .initializer || isOverridden(routine, in: type) ? nil : .direct
    }
    return routine.declaration.kind != .initializer && program.lineage(of: owner).contains(type) ? .dispatched : nil
  }

  /// Most types have no heirs, which is known with no file opened.
  private func inherits(_ type: String, from parent: String) -> Bool {
    type != parent && program.mayHaveHeirs(parent) && program.lineage(of: type).contains(parent)
  }

  private func isOverridden(_ routine: Routine, in type: String) -> Bool {
    let labels = routine.declaration.parameters.map(\.label)
    return program.routines(named: routine.name, in: [type]).contains {
      $0.declaration.parameters.map(\.label) == labels
    }
  }

  /// A member of the enclosing type hides a global of its name.
  private func isShadowed(_ usage: Usage) -> Bool {
    if usage.routine.file.parsed.isWhole, usage.routine.local(named: usage.reference.name) != nil,
      usage.reference.labels == nil
    {
      return true
    }
    guard usage.routine.traits.hasImplicitSelf, let owner = usage.routine.owner else { return false }
    return !program.routines(named: usage.reference.name, in: [owner]).isEmpty
  }

  /// Whether the form of a use, and its labels, can be those of a routine.
  func fits(_ usage: Usage, _ routine: Routine) -> Bool {
    let reference = usage.reference
    let declaration = routine.declaration
    switch declaration.kind {
    case .stored: return true
    case .computed: return !reference.isWrite
    case .setter: return reference.isWrite
    case .topLevel: return false
    case .initializer where routine.traits.isPortable: return reference.labels != nil && reference.name == routine.owner
    case .function, .initializer:
      guard let labels = reference.labels else {
        return !reference.isWrite && !reference.isValue && (declaration.kind == .function || reference.name == "init")
      }
      if routine.traits.sendsMessages, usage.routine.traits.sendsMessages, routine.owner != nil,
        !labels.lazy.compactMap(\.self).elementsEqual(declaration.parameters.lazy.compactMap(\.label))
      {
        return false
      }
      guard routine.traits.labelsArguments, usage.routine.traits.labelsArguments else {
        return declaration.parameters.isEmpty || !labels.isEmpty
      }
      // A trailing closure has no label, whatever its parameter's is.
      let needed = declaration.parameters.lazy.filter { !$0.isOptional }.compactMap { $0.label }
      return labels.allSatisfy { label in label == nil || declaration.parameters.contains { $0.label == label } }
        && (labels.last == .some(nil) || labels.isEmpty
          || needed.count { !labels.contains($0) } <= (reference.hasTrailingClosure ? 1 : 0))
        && (!labels.isEmpty || declaration.parameters.allSatisfy(\.isOptional))
    }
  }
}
