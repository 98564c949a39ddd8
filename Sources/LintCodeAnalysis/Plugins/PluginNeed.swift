import LintCatalog
import LintDataflow
import LintDocuments
import LintModel
import LintSupport
import LintSyntax

/// A plugin's call that needs a key which a bundle lacks. Only such calls are looked for, since no other can be a fault.
struct PluginNeed: Equatable {
  private let position: Int
  /// Those whose keys are lacking.
  private let permissions: [String]

  private var call: PluginCall { PluginCall.all[position] }

  /// The language from which the call is made.
  private var language: Language { call.registry.map { $0 == "pub" ? .dart : .script } ?? .csharp }

  static func all(of target: Target, with packages: [Dependency]) -> [PluginNeed] {
    let scripted = packages.filter(\.manager.isForScripts).keyed { [$0.manager.rawValue, $0.name] }
    return PluginCall.all.enumerated().compactMap { position, call in
      if let registry = call.registry {
        guard let package = scripted[[registry, call.pluginName]],
          call.holds(at: package.version ?? package.lowestVersion, without: package.macrosOff)
        else { return nil }
      }
      let lacking = call.permissions.filter { $0.needs.contains { target.infoPlist[$0.key] == nil } }
      return lacking.isEmpty ? nil : PluginNeed(position: position, permissions: lacking.map(\.name))
    }
  }

  /// One for each permission, at a place of the call which runs if any does.
  func accesses(in code: AppCode) -> [PluginAccess] {
    guard code.language == language, case let found = usages(in: code), !found.isEmpty else { return [] }
    let reached = Reach.firstRunning(of: found.map(\.usage), in: code)
    let (usage, name) = found[reached?.position ?? 0]
    return permissions.map { permission in
      var access = PluginAccess(
        plugin: call.pluginName, call: name, permission: permission, alternatives: call.alternatives, at: usage.location
      )
      access.isReached = reached != nil
      access.doubt = reached?.isCertain == false ? "a test of the system or a constant may turn it off" : call.doubt
      return access
    }
  }

  private func usages(in code: AppCode) -> [(usage: Usage, name: String)] {
    let named = call.node.texts("names").flatMap { name in
      usages(of: Role.Call(name), in: code).filter(hasOptions).map { ($0, String(name.trimmingPrefix("."))) }
    }
    let typed = call.node.texts("types").flatMap { name -> [(Usage, String)] in
      let type = Role.Call(name)
      guard let outer = type.type, !code.program.owns(type: outer) else { return [] }
      return code.program.files(naming: type.name, andOneOf: [outer]).flatMap {
        $0.calls(withTypeArgument: [outer, type.name]).map { ($0, name) }
      }
    }
    return named + typed
  }

  private func usages(of name: Role.Call, in code: AppCode) -> [Usage] {
    guard code.language != .script else {
      return code.program.uses(of: name.name, inFilesWithOneOf: name.type.map { [$0] } ?? []).filter { usage in
        let origin = code.graph.origin(of: usage)
        return origin.package == call.pluginName && name.type.map(origin.names.contains) != false
          && !usage.routine.declaration.isAlias
      }
    }
    guard !code.program.owns(type: name.type ?? name.name) else { return [] }
    let files = code.language == .dart ? dartImporters(in: code) : code.program.files(using: name.name)
    return files.flatMap { $0.uses(of: name.name) }.filter {
      code.graph.isUse($0, of: name) && (name.isMember || $0.arguments != nil) && !$0.isOnlyLookedAt(roles: code.roles)
    }
  }

  private func dartImporters(in code: AppCode) -> [ProgramFile] {
    let importers = code.files(importingOneOf: ["package:" + call.pluginName])
    // A file with no code of its own only passes the package on.
    return importers + importers.filter(\.routines.isEmpty).flatMap { code.program.files(importing: $0) }
  }

  private func hasOptions(_ usage: Usage) -> Bool {
    let (given, defaults) = (call.node["given"]?.entries ?? [], call.node["defaults"]?.entries ?? [])
    return given.allSatisfy { usage.option($0.key)?.literal == $0.value.text }
      && defaults.allSatisfy { entry in usage.option(entry.key).map { $0.literal == entry.value.text } ?? true }
  }
}

extension Usage {
  /// It is a value that is compared, asked about or used as a key, and so reaches no plugin from here.
  fileprivate func isOnlyLookedAt(roles: RoleBook) -> Bool {
    guard reference.labels == nil else { return false }
    let lookedAt = routine.expressions.flatMap { expression -> [Expression] in
      switch expression.kind {
      case .binary(let symbol, let left, let right) where symbol == "==" || symbol == "!=": [left, right]
      case .dictionary(let pairs): pairs.map(\.key)
      case .call(_, let arguments) where !roles[.notHanding].isDisjoint(with: expression.lastName?.nameWords ?? []):
        arguments.map(\.value)
      default: []
      }
    }
    return lookedAt.contains { $0.offset == reference.offset }
  }

  /// The argument at a position or with a label, or else the member of an object that is handed over.
  fileprivate func option(_ name: String) -> Expression? {
    let arguments = arguments ?? []
    if let position = Int(name) { return arguments.dropFirst(position).first?.value }
    if let labelled = arguments.first(where: { $0.label == name }) { return labelled.value }
    for argument in arguments where !routine.assignedNames.contains(name) {
      let declared = argument.value.lastName.flatMap { routine.firstValues[$0] } ?? []
      guard case .dictionary(let pairs) = (declared.count == 1 ? declared[0] : argument.value).kind else { continue }
      for (key, value) in pairs where key.spelling == name { return value }
    }
    return nil
  }
}

extension Expression {
  /// A Boolean, a text, or the case of an enumeration.
  fileprivate var literal: String? {
    switch kind {
    case .boolean(let flag): String(flag)
    case .text(let text): text
    case .member(let base, let name) where base?.lastName?.isCapitalized != false: name
    default: nil
    }
  }
}
