import ConsentState
import LintCatalog
import LintSupport
import LintSyntax

/// What is assumed of code that is not followed. A name may cast a doubt here, and never makes a gate.
extension Interpreter {
  /// Its closures may run at any time.
  func applyUnknown(_ use: Use, hasRunClosures: Bool = false, on state: State) -> Outcome {
    if use.arguments == nil, use.receiver?.taints.isEmpty != false {
      if use.callee.constant == nil { use.callee.constant = .some(constant(use.expression)) }
      if let constant = use.callee.constant ?? nil { return Outcome(constant, on: state) }
    }
    let carries = question.followsData && carriesData(use)
    var taints = (use.receiver?.taints ?? Taints()).filter { $0.data == nil } + doubt(about: use)
    if carries { taints += use.taints.data }
    if question.followsData { taints += marks.sources[use.expression.offset] ?? Taints() }
    if question.followsConsent, roles[.observers].contains(use.name),
      use.arguments?.contains(where: { namesStatus($0.value) }) == true
    {
      taints += passage(through: use)
    }
    var next = state
    // Whoever is given work that shows the prompt, and is awaited, is taken to wait for it.
    var work = use.values.first(where: \.asks)
    for value in use.values where value.hasClosures && !hasRunClosures {
      let before = events.count
      let isKept = question.knowsStatus && mayKeepClosures(use)
      var later = next
      later.doubt = next.doubt ?? doubt(aboutFilterBefore: use)?.origin
      for outcome in outcomes(ofEscaping: value, on: later, isKept: isKept, passing: Value(taints: taints)) {
        if carries { taints += outcome.value.taints.data }
        if outcome.value.asks, !outcome.state.isAfterPrompt { work = work ?? outcome.value }
      }
      next = afterRun(of: value, on: next)
      // The closure hands the answer to something of the callee's, as to a publisher's promise.
      if events.dropFirst(before).contains(where: {
        $0.subject == .calledBack && ($0.state.isAfterPrompt || $0.value.taints[.answer] != nil)
      }) {
        taints += passage(through: use)
      }
    }
    if use.asTest, use.values.contains(where: { $0.taints[.answer] != nil }) { taints += passage(through: use) }
    if use.arguments != nil {
      next = changeArguments(of: use, adding: use.taints.data, on: next)
      mayFail(on: next)
      if use.name.isCapitalized { taints += encodedProperties(of: use.name, on: next) }
    }
    if let work, !routine.traits.alwaysAwaits { return Outcome(forgetful(work), on: next) }
    if use.callee.usage.reference.receiver == .inferred, use.name != "init", use.arguments != nil {
      // A case with its payload, as in `.success(true)`.
      return Outcome(Value(.tuple([Value(.named(use.name))] + use.values.map(\.flat)), taints: taints), on: next)
    }
    return Outcome(Value(taints: taints), on: next)
  }

  /// Whether it makes one of the program's own objects, or a component that may be a gate.
  private func mayKeepClosures(_ use: Use) -> Bool {
    let isOwnType =
      use.name.isCapitalized && program.declarations(ofType: use.name).contains { $0.kind == .concrete }
    return isOwnType && program.lineage(of: use.name).isDisjoint(with: roles[.views])
      || routine.traits.isPortable && (use.name.isCapitalized || use.name == "default")
        && use.callee.targets.contains { $0.link != .possible && question.consentFiles.contains($0.routine.file.path) }
  }

  /// Whether the result of a use is made of its receiver and arguments, and is not merely affected by them.
  private func carriesData(_ use: Use) -> Bool {
    guard !use.taints.data.isEmpty || use.values.contains(where: { $0.hasClosures }) else { return false }
    guard use.callee.role(.measures) == nil else { return false }
    let isOwn = use.callee.targets.contains { $0.link != .possible }
    let isOfText = use.callee.targets.allSatisfy {
      roles[.texts].contains($0.routine.owner ?? "") && $0.routine.declaration.type != "Bool"
    }
    if use.values.isEmpty, !isOwn || isOfText { return true }
    // A part of the program's own value holds only what was put into that part.
    guard use.arguments != nil else { return false }
    if question.objectsHoldData {
      let maker = use.name.isCapitalized ? use.name : isOwn ? nil : use.base?.lastName
      if let maker, maker.isCapitalized, roles[.screens].isDisjoint(with: maker.nameWords.suffix(1)) {
        return true
      }
      if !isOwn, use.receiver.map({ question.isWorthFollowing($0.taints.data) }) == true { return true }
    }
    if use.callee.usage.reference.receiver == .inferred || use.callee.role(.carries) != nil { return true }
    if use.name.isCapitalized { return graph.isEncodable(use.name) }
    return use.callee.targets.contains {
      $0.link != .possible && roles[.texts].contains($0.routine.declaration.type ?? "")
    }
  }

  /// Why the closures of a use may run for only some answers: a filter before it may have tested them.
  private func doubt(aboutFilterBefore use: Use) -> Taint? {
    guard question.followsConsent, let base = use.base, base.names.contains(where: roles[.filters].contains) else {
      return nil
    }
    return use.receiver?.taints[.answer] ?? (namesStatus(base) ? passage(through: use)[.answer] : nil)
  }

  private func namesStatus(_ expression: Expression) -> Bool {
    var names: [String?] = []
    expression.walk { part in
      names.append(part.lastName)
      for case .select(_, let cases) in part.statements { names += cases.flatMap(\.patterns).map(\.lastName) }
    }
    return names.contains { $0.flatMap { roles.statusValues[$0] } != nil }
  }

  private func passage(through use: Use) -> Taints {
    Taints([
      Taint(.answer, "the answer goes through \(use.name), which was not followed", at: location(of: use.expression))
    ])
  }

  /// A call fills in what it is handed by address, and some change their receiver or a buffer.
  private func changeArguments(of use: Use, adding data: Taints, on state: State) -> State {
    var data = data
    if question.followsData { data += marks.sources[use.expression.offset] ?? Taints() }
    guard !data.isEmpty else { return state }
    var places = (use.arguments ?? []).compactMap {
      if case .prefix("&", let place) = $0.value.kind { place } else { nil }
    }
    if use.callee.role(.fills) != nil {
      places += (use.arguments ?? []).map(\.value).filter { state.locals[$0.lastName ?? ""] != nil }
    }
    if let base = use.base, use.callee.role(.mutates) != nil, !setsOnlyPart(use, on: state) { places.append(base) }
    return places.reduce(state) { add(data, to: $1, on: $0) }
  }

  /// A library's object that the app keeps is not made of a signal for having one setting, as `setUserAgent` gives it.
  private func setsOnlyPart(_ use: Use, on state: State) -> Bool {
    guard !question.objectsHoldData, case let words = use.name.nameWords, words.first == "set",
      let root = use.base?.names.first, root == "self" || state.locals[root] == nil
    else { return false }
    return !roles.roles(.carries).contains { $0.words.isSuperset(of: words) }
  }

  /// Whether something that is not followed may stand for the answer.
  private func doubt(about use: Use) -> Taints {
    if question.isSwitch?(use.callee.usage) == true { return passage(through: use) }
    guard question.followsConsent, !use.name.isCapitalized else { return Taints() }
    let reference = use.callee.usage.reference
    if use.asTest, use.arguments?.isEmpty == true, routine.traits.labelsArguments,
      use.callee.targets.contains(where: { $0.routine.declaration.kind == .stored && $0.link != .possible })
    {
      return doubt(aboutClosureAt: use.expression)
    }
    guard !use.callee.isUnlikeAnswer else { return Taints() }
    let whole = (reference.chain.suffix(1) + [reference.name]).filter { !roles[.selves].contains($0) }
    guard speaksOfAnswer(whole, verdictIn: reference.name) else {
      use.callee.isUnlikeAnswer = true
      return Taints()
    }
    // Code that was read, and never comes near the status, is no gate whatever it is called.
    let targets = use.callee.targets
    let isOther =
      !targets.isEmpty
      && targets.allSatisfy { $0.link == .direct && (!question.knowsStatus || $0.routine.declaration.kind != .stored) }
    return isOther ? Taints() : mayStandForAnswer(whole.joined(separator: "."), at: location(of: use.expression))
  }

  func doubt(aboutClosureAt place: Expression) -> Taints {
    guard question.followsConsent else { return Taints() }
    let cause = "\(place.lastName ?? "this") is a closure from elsewhere, which may check the answer"
    return Taints([Taint(.answer, cause, at: location(of: place))])
  }

  /// With a status, the system is the caller, and a parameter of the status's type is the status.
  func value(of parameter: Body.Parameter, in routine: Routine, under status: TrackingStatus?) -> Value {
    guard question.followsConsent else {
      return Value(taints: marks(of: routine).parameters[parameter.name] ?? Taints())
    }
    let type = parameter.type ?? ""
    let isStatus = roles[.statusTypes].contains(where: type.has) && !type.has("->") && !type.has("^")
    guard isStatus || speaksOfAnswer([parameter.name], verdictIn: parameter.name) else { return Value() }
    let known = isStatus ? status.map(Value.Known.status) : nil
    return Value(known ?? .unknown, taints: mayStandForAnswer(parameter.name, at: routine.location))
  }

  private func mayStandForAnswer(_ name: String, at location: Location) -> Taints {
    Taints([Taint(.answer, "\(name) may stand for the answer, and could not be followed", at: location)])
  }

  private func speaksOfAnswer(_ names: [String], verdictIn last: String) -> Bool {
    if let known = answerNames[names] { return known }
    let hasSubject = !roles[.consentSubjects].isDisjoint(with: names.flatMap(\.nameWords))
    let speaks =
      hasSubject && !roles[.notConsent].contains(last)
      && last.nameWords.contains { word in roles[.consentVerdicts].contains(where: word.hasPrefix) }
    answerNames[names] = speaks
    return speaks
  }
}
