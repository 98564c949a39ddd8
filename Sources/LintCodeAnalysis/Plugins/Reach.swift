import LintCatalog
import LintDataflow
import LintSupport

/// Shows that a place runs on iOS: through its callers, and through whatever makes their screens and objects.
///
/// ``Liveness`` rules out what cannot run. This accepts only what a path leads to, as an error needs.
struct Reach {
  private struct Step: Hashable {
    let place: Spot
    let holder: Routine
    let start: Routine
  }

  private let code: AppCode
  private let entries: Entries
  /// Nil if a path may pass one.
  private var switches: Switches?
  /// The routines that lead to no start, and those on the way that is being tried.
  private var tried: Set<Routine> = []
  /// A step that passes no switch holds in the second search too.
  private var taken: Set<Step> = []

  /// The position of the first place that runs, and whether some path to it passes no switch.
  static func firstRunning(of places: [Usage], in code: AppCode) -> (position: Int, isCertain: Bool)? {
    var reach = Reach(code: code, entries: Entries(code.program, roles: code.roles, hasScenes: false))
    for switches in [Switches(code: code), nil] {
      (reach.switches, reach.tried) = (switches, [])
      if let position = places.firstIndex(where: { reach.runs($0) }) { return (position, switches != nil) }
    }
    return nil
  }

  private mutating func runs(_ goal: Usage) -> Bool {
    var waiting: [(place: Usage, leadsTo: Usage?)] = [(goal, nil)]
    while let (place, inner) = waiting.popLast() {
      let routine = place.routine
      guard !tried.contains(routine), isForIOS(routine.file), isReached(place, from: routine) else { continue }
      // A call's literals may keep its callee from the place there.
      if let inner, place.reference.labels != nil, inner.routine.takesArguments,
        code.graph.targets(of: place).contains(where: { $0.routine === inner.routine }),
        !isReached(inner, from: routine)
      {
        continue
      }
      if isStart(routine) { return true }
      tried.insert(routine)
      waiting += places(leadingTo: routine).reversed().map { ($0, place) }
    }
    return false
  }

  /// As `main_android.dart` is not.
  private func isForIOS(_ file: ProgramFile) -> Bool {
    switches == nil || !code.roles[.otherSystems].contains(Paths.stem(of: file.path).nameWords.last ?? "")
  }

  /// From the start of its own routine, or of a caller of that.
  private mutating func isReached(_ place: Usage, from routine: Routine) -> Bool {
    let step = Step(place: place.spot, holder: place.routine, start: routine)
    guard taken.contains(step) || hasPath(to: place, from: routine) else { return false }
    taken.insert(step)
    return true
  }

  private func hasPath(to place: Usage, from routine: Routine) -> Bool {
    var question = Question(followsConsent: true)
    question.watched = [place.spot]
    question.mindsOrder = false
    question.isSwitch = switches?.isOne
    let interpreter = Interpreter(code.graph, roles: code.roles, question: question)
    if routine !== place.routine { interpreter.follow(place.routine) }
    let ascent = Ascent(interpreter) { _ in false }
    ascent.run(from: [(routine, .reached(place.spot))])
    let paths = (ascent.confirmed[.reached(place.spot)] ?? []).map(\.state)
    return paths.contains { !$0.isLegacy && (switches == nil || $0.doubt == nil) } && switches?.mayHide(place) != true
  }

  private func isStart(_ routine: Routine) -> Bool {
    let (declaration, isEntryFile) = (routine.declaration, code.entryPaths.contains(routine.file.path))
    switch code.language {
    case .csharp:
      // Markup and containers make pages and bind to their properties, and neither is read.
      let isMade = routine.owner.map {
        code.program.lineage(of: $0).count > 1 || code.program.count(ofFilesNaming: $0) > 1
      }
      return declaration.kind != .function && isMade != false || entries.role(of: routine) != nil
        || isCalledByFramework(routine)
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

  private func isCalledByFramework(_ routine: Routine) -> Bool {
    let words = routine.declaration.modifiers + [routine.name] + (routine.body?.parameters ?? []).map(\.name)
    return !code.roles[.frameworkCalled].isDisjoint(with: words)
  }

  /// A framework calls some methods of any object that is made, so the places that make one count too.
  private func places(leadingTo routine: Routine) -> [Usage] {
    guard let owner = routine.owner, code.language != .csharp,
      routine.declaration.kind == .initializer || routine.declaration.isEager || isCalledByFramework(routine)
    else { return code.graph.plainUsages(of: routine) }
    let isExported = owner == routine.file.path || owner == "default"
    let exports = defaultExports(of: isExported ? "default" : owner, in: routine.file)
    let initializers = code.program.members(of: owner).filter { $0.declaration.kind == .initializer }
    // A script hands a component on by its name.
    let makers = (isExported ? [] : code.program.uses(of: owner)).filter {
      code.language == .script ? $0.routine.owner != owner : $0.reference.labels != nil
    }
    return makers + (exports + initializers).flatMap(code.graph.plainUsages)
  }

  private func defaultExports(of name: String, in file: ProgramFile) -> [Routine] {
    file.routines { $0.name == "default" && $0.owner == nil }.filter { name == $0.name || $0.usedNames.contains(name) }
  }
}
