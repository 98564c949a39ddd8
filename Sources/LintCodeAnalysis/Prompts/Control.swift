import LintCatalog
import LintDataflow
import LintSupport
import LintSyntax

/// A button or an alert's action, in any toolkit: something that is given a title and code to run.
struct Control {
  let action: Expression
  /// The expressions that its title is somewhere in.
  let titles: [Expression]
  let routine: Routine

  /// The outermost first.
  static func all(in routine: Routine, code: AppCode) -> [Control] {
    var found: [Control] = []
    for expression in routine.expressions { found += controls(madeBy: expression, in: routine, code: code) }
    return found
  }

  private static func controls(madeBy expression: Expression, in routine: Routine, code: AppCode) -> [Control] {
    let roles = code.roles
    let parts = expression.parts
    guard parts.count > 1 else { return [] }
    if expression.lastName == "addTarget", let control = targetAction(expression, in: routine, code: code) {
      return [control]
    }
    let reference = expression.reference
    let words = ((reference?.chain.suffix(1) ?? []) + [reference?.name ?? ""]).flatMap(\.nameWords)
    let isButton = reference == nil || reference?.receiver == .inferred || !roles[.buttons].isDisjoint(with: words)
    var actions = parts.filter { part in
      let words = part.label?.nameWords ?? []
      return part.value.text == nil && roles[.titles].isDisjoint(with: words)
        && (!roles[.actions].isDisjoint(with: words) || words.first == "on" && !isButton)
    }
    if actions.isEmpty, isButton { actions = Array(parts.filter { $0.label == nil && $0.value.isClosure }.prefix(1)) }
    let others = parts.filter { part in !actions.contains { $0.value === part.value } }
    return actions.map { action in
      // A screen's `primaryTitle` goes with its `primaryAction`, and its `title` with no button.
      let own = Set(action.label?.nameWords ?? []).subtracting(roles[.actions]).subtracting(["on"])
      let labelled = { (wanted: Set<String>) in
        others.filter { !wanted.isDisjoint(with: $0.label?.nameWords ?? []) }
      }
      let plain = others.filter { $0.label.map(roles[.titles].contains) ?? true }
      let choices = [labelled(own), actions.count == 1 ? labelled(roles[.buttonTitles]) : [], isButton ? plain : []]
      let titles = isButton && !plain.isEmpty ? plain : choices.first { !$0.isEmpty } ?? []
      return Control(action: action.value, titles: titles.map(\.value), routine: routine)
    }
  }

  /// UIKit gives a button its title and its action in calls of their own.
  private static func targetAction(_ call: Expression, in routine: Routine, code: AppCode) -> Control? {
    guard let action = call.parts.first(where: { $0.label == "action" })?.value,
      let button = call.reference?.chain.last
    else { return nil }
    let isLocal = routine.boundLocal(named: button) != nil || button.hasPrefix("$")
    var titles: [Expression] = []
    let namesButton = WordTest { $0 == button }
    let scope = isLocal ? [routine] : routine.file.routines { $0.owner == routine.owner }
    for other in scope where isLocal || other.name == button || other.hasWord(passing: namesButton) {
      for expression in other.expressions {
        guard other.name == button || expression.reference?.chain.last == button else { continue }
        titles += expression.parts.filter { $0.label == "title" }.map(\.value)
        if expression.lastName == "setTitle" { titles += expression.parts.prefix(1).map(\.value) }
      }
    }
    return Control(action: action, titles: titles, routine: routine)
  }

  /// The buttons of the dialogs that a routine awaits before some place: its own, and those of what it calls there.
  static func ofDialogs(before offset: Int, in routine: Routine, code: AppCode) -> [Control] {
    // Only where a call can go unawaited does the parsed form mark those that are.
    guard !routine.traits.alwaysAwaits else { return [] }
    var found: [Control] = []
    for expression in routine.expressions {
      guard case .awaited(let call) = expression.kind, call.offset < offset, !call.contains(offset) else { continue }
      var makers: [Routine] = []
      call.walk { inner in
        found += controls(madeBy: inner, in: routine, code: code)
        guard case .call = inner.kind, let reference = inner.reference else { return }
        makers += code.routines(behind: Usage(reference: reference, routine: routine))
      }
      found += makers.uniqued().flatMap { all(in: $0, code: code) }
    }
    return found.filter { $0.answer(code.roles) != nil }
  }

  static func awaitsDialog(before offset: Int, in routine: Routine, code: AppCode) -> Bool {
    !ofDialogs(before: offset, in: routine, code: code).isEmpty
  }

  /// Whether it closes its dialog with `true`. Nil if it closes none.
  func answer(_ roles: RoleBook) -> Bool? {
    var answer: Bool?
    action.walk { expression in
      guard case .call(_, let arguments) = expression.kind, roles[.resolvers].contains(expression.lastName ?? "") else {
        return
      }
      answer = arguments.contains { if case .boolean(true) = $0.value.kind { true } else { false } }
    }
    return answer
  }
}

extension AppCode {
  /// What a call runs, or for a view or a widget, all that its type has.
  func routines(behind call: Usage) -> [Routine] {
    let called = graph.targets(of: call).filter { $0.link != .possible }.map(\.routine)
    let types = call.reference.name.isCapitalized ? [call.reference.name] : []
    return called + types.flatMap { program.members(of: $0) + program.members(of: "_\($0)State") }
  }
}

extension Expression {
  /// Its arguments, an element's properties or an object's members.
  var parts: [Argument] {
    switch kind {
    case .call(_, let arguments):
      arguments.flatMap { argument in
        guard case .properties(let pairs) = argument.value.kind else { return [argument] }
        return pairs.map { Argument($0.value, label: $0.key.text) }
      }
    case .dictionary(let pairs): pairs.map { Argument($0.value, label: $0.key.text ?? "") }
    default: []
    }
  }

  func contains(_ place: Int) -> Bool {
    var isFound = false
    walk { isFound = isFound || $0.offset == place }
    return isFound
  }
}
