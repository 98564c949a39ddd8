import LintCatalog
import LintSupport
import LintSyntax

/// Most code has nothing to do with a question, and is passed over without being run.
extension Interpreter {
  /// The bare names in an expression that names nothing of note.
  struct Quiet {
    var names: [Locals.Key] = []
    /// Those of them that it calls or assigns to.
    var active: [Locals.Key] = []
  }

  /// Whether running a call, a closure or an element would change nothing and show nothing.
  func isInert(_ expression: Expression, on state: State, capturing captured: Locals = Locals()) -> Bool {
    guard let quiet = quiet(expression) else { return false }
    if case .call = expression.kind, let name = expression.lastName, roleIndex.hasRole(name) { return false }
    guard !state.locals.isEmpty || !captured.isEmpty else { return true }
    return quiet.active.allSatisfy { captured[$0] == nil && state.locals[$0] == nil }
      && quiet.names.allSatisfy { name in
        (captured[name] ?? state.locals[name]).map {
          $0.isBlank
            || $0.taints.isEmpty && !$0.hasClosures
              && ($0.isNull != false || $0.isConcrete && !$0.asks || $0.known == .present)
        } ?? true
      }
  }

  private func quiet(_ expression: Expression) -> Quiet? {
    let quietness = memo.quietness(of: routine)
    if let known = quietness.verdicts[expression] { return known }
    var quiet = Quiet()
    let isQuiet = gather(partsOf: expression, into: &quiet)
    // Most lists are short, and a repeat in one costs less than a search for it.
    if quiet.names.count > 8 { quiet.names = quiet.names.uniqued() }
    if quiet.active.count > 8 { quiet.active = quiet.active.uniqued() }
    let result = isQuiet ? quiet : nil
    quietness.verdicts[expression] = .some(result)
    return result
  }

  private func gather(_ expression: Expression, into all: inout Quiet) -> Bool {
    switch expression.kind {
    case .call, .closure, .properties:
      guard let own = quiet(expression) else { return false }
      all.names += own.names
      all.active += own.active
      return true
    default: return gather(partsOf: expression, into: &all)
    }
  }

  /// `isBase` says that a member is taken from it, so that a function there is named and not called.
  private func gather(partsOf expression: Expression, isBase: Bool = false, into all: inout Quiet) -> Bool {
    guard expression.offset == Expression.nowhere || !isAsked(about: expression) else { return false }
    if question.followsData, marks.has(expression.offset) { return false }
    switch expression.kind {
    case .name(let name), .member(_, let name):
      let word = Word(name)
      guard !isNotable(name, word), !mayBeFollowed(expression, named: word, isBase: isBase) else { return false }
      if let isSwitch = question.isSwitch, let callee = callee(of: expression), isSwitch(callee.usage) { return false }
      if case .name = expression.kind { all.names.append(Locals.Key(word: word)) }
      if case .member(let base?, _) = expression.kind, base.offset == Expression.nowhere, base.isReference {
        if case .call = base.kind { break }
        return gather(partsOf: base, isBase: true, into: &all)
      }
    case .call(let callee, _):
      if case .name(let name) = callee.kind { all.active.append(Locals.Key(name)) }
      if case .member(let base?, let method) = callee.kind, invokers.contains(Word(method)) {
        all.active += base.names.map { Locals.Key($0) }
      }
    case .binary(let symbol, let place, _) where Expression.isAssignment(symbol):
      // Until it is known which properties matter, any write may show one.
      if question.followsConsent, watchedKeys == nil, place.isReference { return false }
    case .block(let body):
      var leaves = false
      body.forEachStatement(deep: false) { if case .throw = $0 { leaves = true } }
      if leaves { return false }
    default: break
    }
    if let name = expression.changedName { all.active.append(Locals.Key(name)) }
    var isQuiet = true
    expression.forEachChild { isQuiet = isQuiet && gather($0, into: &all) }
    return isQuiet && gather(expression.statements, into: &all)
  }

  private func gather(_ body: [Statement], into all: inout Quiet) -> Bool {
    var isQuiet = true
    for statement in body where isQuiet {
      if case .throw = statement, question.followsConsent, routine.traits.marksThrowingCalls { return false }
      var bodies: [[Statement]] = []
      statement.forEachPart({ isQuiet = isQuiet && gather($0, into: &all) }, body: { bodies.append($0) })
      isQuiet = isQuiet && bodies.allSatisfy { gather($0, into: &all) }
    }
    return isQuiet
  }

  /// Many members share a name, and every default export is called `default`.
  private func mayBeFollowed(_ expression: Expression, named name: Word, isBase: Bool) -> Bool {
    guard let routines = followed[name], !isBase || routines.contains(where: \.declaration.runsWhenNamed) else {
      return false
    }
    guard case .member = expression.kind, routine.traits.isPortable, let callee = callee(of: expression) else {
      return true
    }
    return routines.contains { [.initializer, .setter].contains($0.declaration.kind) || callee.link(to: $0) != nil }
  }

  private func isNotable(_ name: String, _ word: Word) -> Bool {
    if heap.names.contains(name.utf8.first == UInt8(ascii: "_") ? Word(routine.plain(name)) : word)
      || holders.contains(word)
    {
      return true
    }
    if let known = memo.notableNames[word] { return known }
    let isNotable =
      roleIndex.isActive(name) || watchedKeys?.contains { name.lowered.hasSuffix($0.name.lowered) } == true
      || question.followsConsent
        && (!roles[.consentSubjects].isDisjoint(with: name.nameWords) || watchedKeys == nil && name.hasPrefix("set"))
    memo.notableNames[word] = isNotable
    return isNotable
  }
}
