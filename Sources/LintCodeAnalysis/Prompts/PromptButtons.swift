import LintCatalog
import LintDataflow
import LintModel
import LintSupport
import LintSyntax

/// Climbs from each permission request to the buttons that lead to it.
final class PromptButtons {
  private struct Way {
    let control: Control
    let request: PermissionRequest
    let hops: Int
    /// The other buttons of its dialog, where it leads there by closing one.
    var siblings: [Control]?
  }

  /// The buttons that a place is the action of, or else the places that lead there.
  private struct Step {
    let controls: [Control]
    var siblings: [Control]?
    /// The last step of a climb asks for none.
    var callers: () -> [Usage] = { [] }
  }

  private let code: AppCode
  private let liveness: Liveness
  private let titles: Titles
  private var controls: [Routine: [Control]] = [:]
  private var callsWithActions: [Routine: [Expression]] = [:]
  private var steps: [Spot: Step] = [:]
  private var ways: [Way] = []

  init(in code: AppCode, liveness: Liveness, titles: Titles) {
    self.code = code
    self.liveness = liveness
    self.titles = titles
  }

  func buttons(before requests: [PermissionRequest]) -> [PromptButton] {
    for request in requests where request.routine.mayBeAmongArguments(request.spot.offset) { request.routine.prepare() }
    for request in requests {
      var waiting = [(routine: request.routine, offset: request.spot.offset)]
      var seen: Set<Spot> = []
      for hops in 0...Limits.callersOfRequests {
        let fresh = waiting.filter { seen.insert(Spot($0.offset, in: $0.routine.file)).inserted }
        for place in fresh.dropFirst() where place.routine.mayBeAmongArguments(place.offset) { place.routine.prepare() }
        let steps = fresh.map { step(from: $0.offset, in: $0.routine) }
        for step in steps {
          ways += step.controls.map { Way(control: $0, request: request, hops: hops, siblings: step.siblings) }
        }
        guard hops < Limits.callersOfRequests else { break }
        waiting = steps.flatMap { $0.callers() }.map { ($0.routine, $0.reference.offset) }
      }
    }
    return ways.filter { liveness.isLive($0.control.routine) }.flatMap { way in
      buttons(of: way.control, before: way.request, asks: true)
        + exits(beside: way).flatMap { buttons(of: $0, before: way.request, asks: false) }
    }
  }

  private func controls(in routine: Routine) -> [Control] {
    let found = controls[routine] ?? Control.all(in: routine, code: code)
    controls[routine] = found
    return found
  }

  /// Several requests are often reached through one place.
  private func step(from offset: Int, in routine: Routine) -> Step {
    let spot = Spot(offset, in: routine.file)
    let step = steps[spot] ?? firstStep(from: offset, in: routine)
    steps[spot] = step
    return step
  }

  private func firstStep(from offset: Int, in routine: Routine) -> Step {
    let dialog = Control.ofDialogs(before: offset, in: routine, code: code)
    let leading = dialog.filter { $0.answer(code.roles) == true }
    guard leading.isEmpty else { return Step(controls: leading, siblings: dialog) }
    let mayBeAction = routine.mayBeAmongArguments(offset)
    let control = mayBeAction ? controls(in: routine).last { $0.action.contains(offset) } : nil
    var step = Step(controls: control.map { [$0] } ?? [])
    guard control?.titles.isEmpty != false else { return step }
    step.callers = { [unowned self] in
      let inner = mayBeAction ? handedOn(offset, in: routine) : []
      let isCalled = control == nil && routine.declaration.kind == .function && !routine.name.isCapitalized
      return inner.isEmpty && isCalled
        ? code.graph.plainUsages(of: routine) : inner
    }
    return step
  }

  /// Where a screen of the app's own uses the callback that a place is in.
  private func handedOn(_ offset: Int, in routine: Routine) -> [Usage] {
    let isAction = { [code] (part: Expression.Argument) in
      part.label.map(\.nameWords).map { $0.first == "on" || !code.roles[.actions].isDisjoint(with: $0) } == true
    }
    let calls =
      callsWithActions[routine]
      ?? routine.expressions.filter { if case .call = $0.kind { $0.parts.contains(where: isAction) } else { false } }
    callsWithActions[routine] = calls
    for call in calls.reversed() {
      guard let part = call.parts.first(where: { $0.label != nil && $0.value.contains(offset) }), isAction(part),
        let label = part.label, let reference = call.reference
      else { continue }
      let screen = code.routines(behind: Usage(reference: reference, routine: routine))
      let uses = screen.map(\.file).uniqued(by: \.position).flatMap { $0.uses(of: label) }
      let owners = Set(screen.map { $0.owner ?? $0.name })
      return uses.filter { !$0.reference.isWrite && owners.contains($0.routine.owner ?? $0.routine.name) }
    }
    return []
  }

  /// The ways round a screen that is there only for the tracking prompt.
  private func exits(beside way: Way) -> [Control] {
    guard way.request.key == Permission.trackingKey else { return [] }
    let routine = way.control.routine
    let isAboutTracking = !code.roles[.trackingScreens].isDisjoint(
      with: routine.title.nameWords + Paths.stem(of: routine.file.path).nameWords)
    guard way.siblings != nil || isAboutTracking || way.hops <= 1 && way.control.action.statements.count <= 1 else {
      return []
    }
    let own = routine.owner == nil ? [routine] : routine.file.routines { $0.owner == routine.owner }
    return (way.siblings ?? (isAboutTracking ? own : [routine]).flatMap(controls)).filter { control in
      !ways.contains { $0.control.action === control.action }
    }
  }

  private func buttons(of control: Control, before request: PermissionRequest, asks: Bool) -> [PromptButton] {
    control.titles.flatMap { titles.english(of: $0, in: control.routine, code: code) }.map {
      PromptButton(key: request.key, title: $0.value, at: $0.location, asks: asks, request: request.location)
    }
  }
}
