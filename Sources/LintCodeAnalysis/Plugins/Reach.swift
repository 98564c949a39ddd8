import LintCatalog
import LintDataflow
import LintSupport

/// Shows that a place runs on iOS: through its callers, and through whatever makes their screens and objects.
///
/// ``Liveness`` rules out what cannot run. This accepts only what a path leads to, as an error needs.
final class Reach {
  /// A place, from the start of its own routine or of a caller of that.
  private struct Step: Hashable {
    let place: Usage
    let start: Routine

    static func == (left: Step, right: Step) -> Bool {
      left.place.spot == right.place.spot && left.place.routine === right.place.routine && left.start === right.start
    }

    func hash(into hasher: inout Hasher) { hasher.combine(place.spot) }
  }

  private let code: AppCode
  private let entries: Entries
  /// Nil if a path may pass one.
  private let switches: Switches?
  /// The same search, for paths that may pass a switch.
  private lazy var lenient = Reach(in: code, switches: nil)
  /// Whether a path takes each step, for those that were followed.
  private var verdicts: [Step: Bool] = [:]
  private var leads: [Routine: [Usage]] = [:]

  convenience init(in code: AppCode) { self.init(in: code, switches: Switches(code: code)) }

  private init(in code: AppCode, switches: Switches?) {
    (self.code, self.switches) = (code, switches)
    entries = Entries(code.program, roles: code.roles, hasScenes: false)
  }

  /// The position of the first place that runs, and whether some path to it passes no switch.
  func firstRunning(of places: [Usage]) -> (position: Int, isCertain: Bool)? {
    if let position = places.firstIndex(where: runs) { return (position, switches != nil) }
    return switches == nil ? nil : lenient.firstRunning(of: places)
  }

  /// Following code costs far more than finding a route. Most routes share their steps near the start, so those come
  /// first.
  private func runs(_ goal: Usage) -> Bool {
    while let route = route(to: goal) {
      if route.reversed().allSatisfy(isTaken) { return true }
    }
    return false
  }

  /// The steps from a place out to a start, of which none is known to fail.
  private func route(to goal: Usage) -> [Step]? {
    var waiting: [(place: Usage, leadsTo: Usage?, stepsBefore: Int)] = [(goal, nil, 0)]
    var (route, tried) = ([Step](), Set<Step>())
    while let (place, inner, stepsBefore) = waiting.popLast() {
      let own = Step(place: place, start: place.routine)
      guard !tried.contains(own), isForIOS(place.routine.file), case let steps = steps(at: place, leadingTo: inner),
        !steps.contains(where: { verdicts[$0] == false })
      else { continue }
      route.replaceSubrange(stepsBefore..., with: steps)
      if isStart(place.routine) { return route }
      tried.insert(own)
      let outer = leads[place.routine] ?? places(leadingTo: place.routine)
      leads[place.routine] = outer
      waiting += outer.reversed().map { ($0, place, route.count) }
    }
    return nil
  }

  /// A call's literals may keep its callee from the place there.
  private func steps(at place: Usage, leadingTo inner: Usage?) -> [Step] {
    let own = Step(place: place, start: place.routine)
    guard let inner, place.reference.labels != nil, inner.routine.takesArguments,
      code.graph.targets(of: place).contains(where: { $0.routine === inner.routine })
    else { return [own] }
    return [Step(place: inner, start: place.routine), own]
  }

  /// As `main_android.dart` is not.
  private func isForIOS(_ file: ProgramFile) -> Bool {
    switches == nil || !code.roles[.otherSystems].contains(Paths.stem(of: file.path).nameWords.last ?? "")
  }

  private func isTaken(_ step: Step) -> Bool {
    let verdict = verdicts[step] ?? hasPath(to: step.place, from: step.start)
    verdicts[step] = verdict
    return verdict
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
