import LintCatalog
import LintDataflow
import LintDocuments
import LintSupport
import LintSyntax

/// Finds the calls by which some code hands data to one SDK, from the `takes` of its entry.
struct SDKTakes {
  /// For each call, the catalog's lists that it is in.
  private(set) var lists: [String: [String]] = [:]
  private let code: AppCode
  private let types: Set<String>
  private let labels: Set<String>
  private let through: Set<String>
  private let modules: Set<String>

  init?(_ sdk: SDKEntry, in code: AppCode) {
    guard let takes = sdk.node["takes"] else { return nil }
    self.code = code
    types = Set(takes.texts("types"))
    labels = Set(takes.texts("labels"))
    through = Set(takes.texts("through"))
    modules = Set(sdk.names("modules") + sdk.names("npm") + sdk.names("pub").map { "package:" + $0 })
    for entry in takes.entries where !["types", "labels", "through", "source"].contains(entry.key) {
      for name in takes.texts(entry.key) { lists[name, default: []].append(entry.key) }
    }
  }

  var usages: [Usage] {
    files.flatMap { file in
      let isImported = isImported(by: file)
      let labelled = isImported && labels.contains(where: file.names) ? file.calls(labelled: labels) : []
      return labelled
        + lists.keys.sorted().filter(file.names).flatMap(file.uses).filter { isUse($0, isImported: isImported) }
    }
  }

  /// Those that import it, and those that may reach it through the app's own variables.
  private var files: [ProgramFile] {
    let program = code.program
    let importers = code.files(importingOneOf: modules)
    let near = importers + types.sorted().filter(\.isDistinct).flatMap { program.files(naming: $0) }
    let calls = Array(lists.keys)
    let holders = importers.flatMap { file in
      file.routines { declaration in
        declaration.kind == .stored && (declaration.isStatic || declaration.owner == nil) && !declaration.isPrivate
          && (declaration.source + [declaration.type ?? ""]).contains(where: types.contains)
      }
    }
    let names = holders.map { $0.owner ?? $0.name } + (importers.isEmpty ? [] : through.sorted())
    let far = code.language == .script ? near.flatMap { program.files(importing: $0, andCallingOneOf: calls) } : []
    return (near + far + names.flatMap { program.files(naming: $0, andOneOf: calls) }).uniqued(by: \.position)
  }

  private func isImported(by file: ProgramFile) -> Bool {
    code.modules(of: file).contains { modules.contains($0) || modules.contains(String($0.prefix { $0 != "/" })) }
  }

  private func isUse(_ usage: Usage, isImported: Bool) -> Bool {
    let reference = usage.reference
    guard reference.labels != nil || reference.isWrite else { return false }
    let receiver = code.graph.receiver(of: usage)
    if let package = receiver.package { return modules.contains { package == $0 || package.hasPrefix($0 + "/") } }
    guard reference.receiver != .none else { return false }
    let theirs = (receiver.names + code.names(behind: reference.chain, in: usage.routine)).filter { name in
      types.contains(name) && (isImported || name.isDistinct)
        && !code.program.owns(type: name)
    }
    // The app's wrapper often has the name of the call that it wraps.
    if receiver.type == nil, theirs.contains(where: { $0.isCapitalized }) { return true }
    // The app may add an overload to the SDK's type.
    let isOwn = code.graph.targets(of: usage).contains {
      $0.link != .possible && !types.contains($0.routine.owner ?? "")
    }
    if reference.chain.dropFirst().contains(where: through.contains), receiver.type == nil || !isOwn { return true }
    guard !isOwn else { return false }
    // A call of one word may be anything's.
    return !theirs.isEmpty
      || isImported && receiver.type == nil && reference.labels != nil && reference.name.nameWords.count > 1
        && !reference.name.hasPrefix("setValue")
  }
}

extension String {
  /// Whether a type's name is an SDK's alone, where a file does not import it.
  fileprivate var isDistinct: Bool { isCapitalized && !RoleBook.builtIn[.commonTypes].contains(self) }
}
