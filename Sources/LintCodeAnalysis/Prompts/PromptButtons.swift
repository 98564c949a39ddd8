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

  private let code: AppCode
  private let liveness: Liveness
  private let titles: Titles
  private var controls: [Routine: [Control]] = [:]
  private var ways: [Way] = []

  init(in code: AppCode, liveness: Liveness, titles: Titles) {
    self.code = code
    self.liveness = liveness
    self.titles = titles
  }

  func buttons(before requests: [PermissionRequest]) -> [PromptButton] {
    for request in requests { request.routine.prepare() }
    for request in requests {
      var waiting = [(routine: request.routine, offset: request.spot.offset)]
      var seen: Set<Spot> = []
      for hops in 0...Limits.callersOfRequests {
        let fresh = waiting.filter { seen.insert(Spot($0.offset, in: $0.routine.file)).inserted }
        for place in fresh.dropFirst() { place.routine.prepare() }
        waiting = fresh.flatMap { step(from: $0.offset, in: $0.routine, to: request, hops: hops) }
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

  /// Notes the button that a place is the action of. If there is none, it gives the places that lead there.
  private func step(from offset: Int, in routine: Routine, to request: PermissionRequest, hops: Int)
    -> [(routine: Routine, offset: Int)]
  {
    let dialog = Control.ofDialogs(before: offset, in: routine, code: code)
    let leading = dialog.filter { $0.answer(code.roles) == true }
    guard leading.isEmpty else {
      ways += leading.map { Way(control: $0, request: request, hops: hops, siblings: dialog) }
      return []
    }
    let control = controls(in: routine).last { $0.action.contains(offset) }
    if let control { ways.append(Way(control: control, request: request, hops: hops)) }
    guard control?.titles.isEmpty != false else { return [] }
    let inner = handedOn(offset, in: routine)
    let isCalled = routine.declaration.kind == .function && !routine.name.isCapitalized
    guard inner.isEmpty, control == nil, isCalled else { return inner.map { ($0.routine, $0.reference.offset) } }
    return code.graph.usages(of: routine).filter { $0.link != .possible }.map {
      ($0.usage.routine, $0.usage.reference.offset)
    }
  }

  /// Where a screen of the app's own uses the callback that a place is in.
  private func handedOn(_ offset: Int, in routine: Routine) -> [Usage] {
    var found: [Usage] = []
    for expression in routine.expressions {
      guard case .call = expression.kind, let reference = expression.reference,
        let label = expression.parts.first(where: { $0.label != nil && $0.value.contains(offset) })?.label,
        label.nameWords.first == "on" || !code.roles[.actions].isDisjoint(with: label.nameWords)
      else { continue }
      let screen = code.routines(behind: Usage(reference: reference, routine: routine))
      let uses = screen.map(\.file).uniqued(by: \.position).flatMap { $0.uses(of: label) }
      let owners = Set(screen.map { $0.owner ?? $0.name })
      found = uses.filter { !$0.reference.isWrite && owners.contains($0.routine.owner ?? $0.routine.name) }
    }
    return found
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
