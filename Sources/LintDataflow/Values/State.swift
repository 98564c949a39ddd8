import ConsentState
import LintSupport

/// One path through the code. Its status is always one of the four, so whatever is worked out from it is exact.
package struct State: Digestible {
  /// Few paths have any, so they share one pointer.
  private final class Caveats {
    typealias Causes = (tooEarly: Cause?, doubt: Cause?, mayBeAsked: Cause?, stale: Cause?)

    let causes: Causes

    init?(_ causes: Causes) {
      if case (nil, nil, nil, nil) = causes { return nil }
      self.causes = causes
    }
  }

  package typealias Cause = Remark<Evidence>

  package var status: TrackingStatus
  /// The prompt has been shown on the way, whatever came of it.
  package var isAfterPrompt: Bool = false
  /// It is on another system, or one from before the prompt, where nothing is a fault.
  package var isLegacy: Bool = false
  /// Since the prompt, it has gone into a closure that other code runs when it likes, as on a tap.
  package var isInCallback: Bool = false
  /// Why a prompt would not show now.
  package var tooEarly: Cause? {
    get { caveats?.causes.tooEarly }
    set { caveats = Caveats((newValue, doubt, mayBeAsked, stale)) }
  }
  /// A test on the way that may be a gate, and could not be followed.
  package var doubt: Cause? {
    get { caveats?.causes.doubt }
    set { caveats = Caveats((tooEarly, newValue, mayBeAsked, stale)) }
  }
  /// That doubt is only about where a closure is called.
  var isInKeptClosure: Bool { doubt?.content.message == Self.keptClosure }
  static let keptClosure = "this closure is kept, and where it is called was not followed"
  /// Why it may have had its prompt after all.
  package var mayBeAsked: Cause? {
    get { caveats?.causes.mayBeAsked }
    set { caveats = Caveats((tooEarly, doubt, newValue, stale)) }
  }
  /// A saved answer that was relied on.
  package var stale: Cause? {
    get { caveats?.causes.stale }
    set { caveats = Caveats((tooEarly, doubt, mayBeAsked, newValue)) }
  }
  var locals = Locals()
  private var caveats: Caveats?

  init(status: TrackingStatus) { self.status = status }

  package var isCertain: Bool { doubt == nil && stale == nil && mayBeAsked == nil && !isLegacy }

  /// All but its locals, as one number.
  var course: Int {
    let flags = (isAfterPrompt ? 1 : 0) | (isLegacy ? 2 : 0) | (isInCallback ? 4 : 0) | (tooEarly == nil ? 0 : 8)
    let doubts = (doubt == nil ? 0 : 16) | (mayBeAsked == nil ? 0 : 32) | (stale == nil ? 0 : 64)
    return Int(status.systemValue) << 7 | flags | doubts
  }

  package var digest: UInt64 { UInt64(course).mixed(with: locals.digest) }

  package static func == (left: State, right: State) -> Bool {
    left.course == right.course && left.locals == right.locals
  }

  func covers(_ other: State) -> Bool { course == other.course && locals.covers(other.locals) }

  /// The user has not been asked.
  package var isUnasked: Bool { status == .notDetermined && !isAfterPrompt && !isLegacy }

  /// The same path, once the prompt is dealt with.
  var answered: [State] {
    (status == .notDetermined ? TrackingStatus.allCases : [status]).map {
      var next = self
      next.status = $0
      next.isAfterPrompt = true
      next.isInCallback = false
      next.tooEarly = nil
      next.mayBeAsked = nil
      return next
    }
  }

  /// The same path, inside other code.
  func with(_ locals: Locals) -> State {
    var state = self
    state.locals = locals
    return state
  }

  var withoutLocals: State { with(Locals()) }

  /// The same path, once any property may have been set.
  var withoutFacts: State { with(locals.keeping { !$0.isProperty }) }

  /// All such paths are alike, so that they cost one more and not four.
  var onLegacySystem: State {
    var state = State(status: .authorized).with(locals)
    state.isLegacy = true
    return state
  }

  /// The paths on which a value is true, and those on which it is false.
  func split(by value: Value) -> (yes: [State], no: [State]) {
    var state = self
    let truth = value.truth
    if stale == nil, let saved = value.taints[.saved] { state.stale = saved.origin }
    if truth == nil, doubt == nil, let answer = value.taints[.answer] { state.doubt = answer.origin }
    let paths = [state]
    return (truth == false ? [] : paths, truth == true ? [] : paths)
  }

  /// This path, once it has been through code that ended in another.
  func continued(as inner: State) -> State {
    var state = inner.with(locals)
    guard !inner.isLegacy, caveats != nil || inner.mayBeAsked != nil else { return state }
    state.caveats = Caveats(
      (
        tooEarly: inner.tooEarly.map { tooEarly ?? $0 }, doubt: doubt ?? inner.doubt,
        mayBeAsked: inner.isAfterPrompt ? nil : mayBeAsked ?? inner.mayBeAsked, stale: stale ?? inner.stale
      ))
    return state
  }
}

/// A value, and the path that gave it.
package struct Outcome: Digestible {
  var state: State
  var value: Value

  init(_ value: Value = Value(), on state: State) {
    self.state = state
    self.value = value
  }

  package var digest: UInt64 { state.digest.mixed(with: value.digest) }
}

/// The ways in which paths leave some statements.
struct Exits {
  var normal: [State] = []
  var returned: [Outcome] = []
  var broken: [State] = []
  var continued: [State] = []
  var fallen: [State] = []
  /// Some path threw, jumped or ended.
  var hasOthers = false

  var allGoOn: Bool { !hasOthers && returned.isEmpty && broken.isEmpty && continued.isEmpty }

  /// Takes over the other's paths, but for those that go on normally.
  mutating func absorb(_ other: Exits) {
    if !other.returned.isEmpty { returned += other.returned }
    if !other.broken.isEmpty { broken += other.broken }
    if !other.continued.isEmpty { continued += other.continued }
    if !other.fallen.isEmpty { fallen += other.fallen }
    hasOthers = hasOthers || other.hasOthers
  }

  mutating func change(_ change: (inout State) -> Void) {
    for index in normal.indices { change(&normal[index]) }
    for index in broken.indices { change(&broken[index]) }
    for index in continued.indices { change(&continued[index]) }
    for index in fallen.indices { change(&fallen[index]) }
  }
}
