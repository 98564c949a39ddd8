import LintCatalog
import LintDataflow
import LintSupport

/// Shows that a place runs on iOS: through its callers, and through whatever makes their screens and objects.
///
/// ``Liveness`` rules out what cannot run. This accepts only what a path leads to, as an error needs.
struct Reach {
  private let code: AppCode
  private let entries: Entries
  /// The routines that lead to no start, and those on the way that is being tried.
  private var tried: Set<Routine> = []

  private init(in code: AppCode) {
    self.code = code
    entries = Entries(code.program, roles: code.roles, hasScenes: false)
  }

  /// The position of the first place that runs.
  static func firstRunning(of places: [Usage], in code: AppCode) -> Int? {
    var reach = Reach(in: code)
    return places.firstIndex { reach.runs($0) }
  }

  private mutating func runs(_ place: Usage) -> Bool {
    var waiting = [place]
    while let next = waiting.popLast() {
      guard !tried.contains(next.routine), isReachedOnIOS(next) else { continue }
      if isStart(next.routine) { return true }
      tried.insert(next.routine)
      waiting += places(leadingTo: next.routine).reversed()
    }
    return false
  }

  /// Within its own routine.
  private func isReachedOnIOS(_ place: Usage) -> Bool {
    var question = Question(followsConsent: true)
    question.watched = [place.spot]
    question.mindsOrder = false
    let ascent = Ascent(Interpreter(code.graph, roles: code.roles, question: question)) { _ in false }
    ascent.run(from: [(place.routine, .reached(place.spot))])
    return ascent.confirmed[.reached(place.spot)]?.contains { !$0.state.isLegacy } == true
  }

  private func isStart(_ routine: Routine) -> Bool {
    let (declaration, isEntryFile) = (routine.declaration, code.entryPaths.contains(routine.file.path))
    switch code.language {
    case .csharp:
      // Markup and containers make pages and bind to their properties, and neither is read.
      let words = declaration.modifiers + (routine.body?.parameters ?? []).map(\.name)
      return declaration.kind != .function || entries.role(of: routine) != nil
        || !code.roles[.frameworkCalled].isDisjoint(with: words)
    case .script:
      // A component's template is not read, and may call any of its methods.
      if code.isClosed, routine.owner != nil, !declaration.needsCaller,
        code.roles[.templates].contains(where: routine.file.names)
      {
        return true
      }
      return declaration.kind == .topLevel
        ? isEntryFile || code.isClosed : isEntryFile && !defaultExports(of: routine.name, in: routine.file).isEmpty
    default: return isEntryFile && routine.owner == nil && entries.role(of: routine) != nil
    }
  }

  /// A framework calls some methods of any object that is made, so the places that name their type count too.
  private func places(leadingTo routine: Routine) -> [Usage] {
    let callers = { code.graph.usages(of: $0).filter { $0.link != .possible }.map(\.usage) }
    guard let owner = routine.owner, !routine.declaration.needsCaller, code.language != .csharp else {
      return callers(routine)
    }
    let isExported = owner == routine.file.path || owner == "default"
    return callers(routine) + defaultExports(of: isExported ? "default" : owner, in: routine.file).flatMap(callers)
      + code.program.uses(of: owner).filter { !isExported && $0.routine.owner != owner }
  }

  private func defaultExports(of name: String, in file: ProgramFile) -> [Routine] {
    file.routines { $0.name == "default" && $0.owner == nil }.filter { name == $0.name || $0.usedNames.contains(name) }
  }
}
