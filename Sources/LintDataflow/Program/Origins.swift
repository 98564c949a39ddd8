import LintCatalog
import LintSupport
import LintSyntax

/// What a chain of names stands for, as far as declarations spell it out.
package struct Origin {
  package var type: String?
  /// It is one of the program's own modules.
  var module: Program.Module?
  /// The chain, with each variable replaced by what it was made from, or by its type.
  package var names: [String] = []

  /// The package that it comes from.
  package var package: String? {
    guard module == nil, let name = names.first?.module, !name.hasPrefix("."), !name.hasPrefix("@/"),
      !name.hasPrefix("~")
    else { return nil }
    return name
  }
}

struct Origins {
  let program: Program
  let roles: RoleBook

  func origin(of chain: [String], in routine: Routine, depth: Int = 0) -> Origin {
    guard let first = chain.first, depth < Limits.reexports else { return Origin() }
    return chain.dropFirst().reduce(origin(ofName: first, in: routine, depth: depth)) {
      origin(ofMember: $1, of: $0, in: routine, depth: depth)
    }
  }

  func isSelf(_ chain: [String]) -> Bool { chain.count == 1 && roles[.selves].contains(chain[0]) }

  /// Whether a bare name in one routine can be of another that is in no type.
  func isVisible(_ global: Routine, from routine: Routine) -> Bool {
    global.file === routine.file || !global.declaration.isPrivate && !global.file.parsed.outline.isModule
  }

  private func origin(ofName name: String, in routine: Routine, depth: Int) -> Origin {
    guard !name.isEmpty else { return Origin(names: [name]) }
    if let module = name.module {
      return Origin(module: program.module(imported: module, by: routine.file), names: [name])
    }
    if roles[.selves].contains(name) || name == "super" { return Origin(type: routine.selfType, names: [name]) }
    let isCapitalized = name.isCapitalized
    if isCapitalized, !routine.traits.isPortable { return Origin(type: known(name, in: routine), names: [name]) }
    if let local = routine.local(named: name) {
      return origin(named: name, type: local.type, source: local.source, in: routine, depth: depth)
    }
    let lineage =
      routine.traits.hasImplicitSelf || routine.traits.sendsMessages ? program.lineage(of: routine.owner) : []
    var found = lineage.isEmpty ? [] : program.routines(named: routine.plain(name), in: lineage)
    if found.isEmpty {
      found = program.globals(named: routine.plain(name), seenFrom: routine.file).filter {
        isVisible($0, from: routine)
      }
    }
    return origin(of: found, depth: depth)
      ?? Origin(type: isCapitalized ? known(name, in: routine) : nil, names: [name])
  }

  private func origin(ofMember name: String, of base: Origin, in routine: Routine, depth: Int) -> Origin {
    let names = base.names + [name]
    let isCapitalized = name.isCapitalized
    // No type of the program's own is a package's, whatever its name.
    if base.package != nil {
      return Origin(type: roles[.sameObject].contains(name) ? base.type : isCapitalized ? name : nil, names: names)
    }
    if let module = base.module {
      if let exported = origin(of: program.exports(name, of: module), depth: depth) { return exported }
      guard !isCapitalized, name != "default" else {
        return Origin(type: isCapitalized ? name : module.path, names: [name])
      }
      return origin(
        ofMember: name, of: origin(ofMember: "default", of: base, in: routine, depth: depth + 1).withoutModule,
        in: routine, depth: depth + 1)
    }
    if isCapitalized, !routine.traits.isPortable { return Origin(type: known(name, in: routine), names: names) }
    let isOwn = base.type.map { !program.declarations(ofType: $0).isEmpty } ?? false
    if base.type != nil, roles[.sameObject].contains(name) || name.hasPrefix("initWith") {
      // A holder's `shared` may be of another type.
      let held = isOwn ? program.members(of: base.type ?? "").first { $0.name == name }?.declaration.type : nil
      let isOther =
        held.map {
          !program.owns(type: $0) && $0 != "Self"
            && $0.isCapitalized
        } ?? false
      return isOther ? Origin(type: held, names: [held ?? ""]) : Origin(type: base.type, names: names)
    }
    let members = isOwn ? program.routines(named: name, in: program.lineage(of: base.type)) : []
    return origin(of: members, depth: depth)
      ?? Origin(type: isCapitalized ? known(name, in: routine) : nil, names: names)
  }

  /// Nil if there are none.
  func origin(of routines: [Routine], depth: Int) -> Origin? {
    let getters = routines.filter { $0.declaration.kind != .setter }
    guard let first = getters.first else { return nil }
    guard getters.allSatisfy({ $0.declaration.type == first.declaration.type }) else {
      return Origin(names: [first.name])
    }
    return origin(
      named: first.name, type: first.declaration.type, source: first.declaration.source, in: first, depth: depth)
  }

  private func origin(named name: String, type: String?, source: [String], in routine: Routine, depth: Int) -> Origin {
    if let type, !roles[.wrapperTypes].contains(type) { return Origin(type: known(type, in: routine), names: [type]) }
    return source.isEmpty || source == [name]
      ? Origin(names: [name]) : origin(of: source, in: routine, depth: depth + 1)
  }

  /// An alias, which only native code has, may stand for anything.
  private func known(_ type: String, in routine: Routine) -> String? {
    !routine.traits.isPortable && program.declarations(ofType: type).contains { $0.kind == .alias } ? nil : type
  }
}

extension Origin {
  fileprivate var withoutModule: Origin { Origin(type: type, names: names) }
}
