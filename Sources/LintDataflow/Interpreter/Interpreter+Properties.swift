import ConsentState
import LintCatalog
import LintSupport
import LintSyntax

extension Interpreter {
  /// The property that a use stands for, if a write of this value matters. With no value, it is a read.
  func key(of callee: Callee, ifWorth value: Value? = nil) -> Heap.Key? {
    if let value {
      let isTelling =
        question.followsConsent ? value.isConcrete || value.asks || !value.taints.isEmpty : !value.taints.isEmpty
      guard watchedKeys == nil ? isTelling : true else { return nil }
    }
    let stored = callee.targets.filter { $0.routine.declaration.kind == .stored }
    if let (property, _) = stored.first(where: { $0.link != .possible }) {
      return .property(property.name, owner: property.owner)
    }
    // One that the program does not declare is inherited, or in a header that was not read.
    let reference = callee.usage.reference
    guard callee.isOnSelf, callee.targets.isEmpty, reference.labels == nil else { return nil }
    return .property(routine.plain(reference.name), owner: routine.selfType)
  }

  /// Whether the program has only one such place.
  func isSingle(_ key: Heap.Key) -> Bool {
    guard case .property(let name, let owner?) = key else { return true }
    return program.members(of: owner).contains {
      $0.declaration.isStatic && ($0.name == name || roles[.singletons].contains($0.name))
    }
  }

  private func fact(for callee: Callee) -> Locals.Key? { question.followsConsent ? callee.fact : nil }

  func write(_ value: Value, to key: Heap.Key, at place: Expression, on state: State) {
    guard question.followsConsent || question.isWorthFollowing(value.taints.data) || !question.objectsHoldData else {
      return
    }
    if !question.followsConsent, case .property(_, let owner?) = key,
      !program.lineage(of: routine.owner).contains(owner),
      !isSingle(key), program.lineage(of: owner).isDisjoint(with: roles[.encodable])
    {
      return
    }
    if watchedKeys?.contains(key) ?? true { emit(.wrote(key), value, at: place, on: state) }
  }

  /// A memberwise initializer may put the answer into a property. Its other calls are not known, so that is a doubt.
  func storeMembers(of use: Use, on state: State) {
    for (argument, value) in zip(use.arguments ?? [], use.values) {
      guard let answer = value.taints[.answer], let label = argument.label, routine.traits.labelsArguments,
        use.callee.targets.isEmpty,
        program.routines(named: label, in: [use.name]).contains(where: { $0.declaration.kind == .stored })
      else { continue }
      write(Value(taints: Taints([answer])), to: .property(label, owner: use.name), at: use.expression, on: state)
    }
  }

  func assign(_ value: Value, to place: Expression, on state: State) -> [Outcome] {
    if case .name(let name) = place.kind, name == "_" || state.locals[name] != nil {
      if followed[Word(name)] != nil { visited.insert(spot(of: place)) }
      return [Outcome(value, on: name == "_" ? state : bind([name], to: value, on: state))]
    }
    return evaluate(all: place.children, on: state).joining { state, parts -> [Outcome] in
      var next = add(value.taints.data, to: place, on: state)
      guard let callee = callee(of: place, isWrite: true) else {
        // Any of a tuple's parts may have changed.
        for name in place.children.compactMap({ $0.names.first }) { next.locals[name]?.known = .unknown }
        return [Outcome(value, on: escape(value, on: next, isKept: true))]
      }
      if case .member(let base?, _) = place.kind, let name = base.names.first, name != "self" {
        next.locals[name]?.known = .unknown
      }
      return set(value, through: callee, at: place, on: next)
    }
  }

  private func set(_ value: Value, through callee: Callee, at place: Expression, on state: State) -> [Outcome] {
    notice(place, given: value, on: state)
    visited.insert(spot(of: place))
    report(callee, given: value, at: place, on: state)
    if question.followsData, !value.taints.data.isEmpty, marks.sinks.contains(place.offset) {
      emit(.played(.sends, spot(of: place)), value, at: place, on: state)
    }
    let isWatched = watchedKeys?.contains { callee.name.hasSuffix($0.name) } ?? true
    if isWatched, let key = key(of: callee, ifWorth: value) {
      write(value, to: key, at: place, on: state)
    }
    let isKept = value.hasClosures && callee.targets.contains { $0.link != .possible }
    var next = escape(value, on: state, isKept: isKept)

    let isTelling = value.taints[.answer] != nil
    let candidates = isTelling ? callee.targets.map(\.routine) : followed[callee.word] ?? []
    let setters = candidates.filter { $0.declaration.kind == .setter && callee.link(to: $0) ?? .possible != .possible }
    for setter in setters {
      var facts = Locals()
      facts[Locals.Key(property: setter.name)] = value.flat
      _ = call(setter, with: [value.flat], facts: facts, at: place, on: next)
    }
    // Another name for the same object may have been used.
    next.locals[Locals.Key(property: routine.plain(callee.name))] = nil
    if setters.isEmpty, value.isConcrete || value.asks, let fact = fact(for: callee) { next.locals[fact] = value.flat }
    return [Outcome(value, on: next)]
  }

  /// Data that is put into any part of a local is in that local. A property gets only what is put into it directly.
  func add(_ data: Taints, to place: Expression, on state: State) -> State {
    guard !data.isEmpty, let root = place.names.first else { return state }
    var state = state
    if root != "self", state.locals[root] != nil {
      state.locals[root]?.taints += data
    } else if case .index(let collection, _) = place.kind {
      return add(data, to: collection, on: state)
    } else if let key = callee(of: place, isWrite: true).flatMap({ key(of: $0) }) {
      write(Value(taints: data), to: key, at: place, on: state)
    }
    return state
  }

  /// What a property holds, if the program keeps anything of note there. `initial` is what its declaration gives.
  func readProperty(_ use: Use, initial: [Outcome], on state: State) -> [Outcome]? {
    if let known = fact(for: use.callee).flatMap({ state.locals[$0] }) { return [Outcome(known, on: state)] }
    guard standing(of: use.callee).isKept, let key = key(of: use.callee) else { return nil }
    if let data = heap.data[key] {
      return [Outcome(Value(taints: initial.reduce(data) { $0 + $1.value.taints }), on: state)]
    }
    // A second read on the same path finds the same.
    return read(key, at: use.expression, on: state)?.map { outcome in
      var outcome = outcome
      if let fact = fact(for: use.callee), outcome.value.known == .asking { outcome.state.locals[fact] = outcome.value }
      return outcome
    }
  }

  /// The value of a place that the program keeps the answer in.
  func read(_ key: Heap.Key, at place: Expression, on state: State) -> [Outcome]? {
    depend(on: key.name)
    guard let record = heap.answers[key] else { return nil }
    let cause =
      record.doubt?.content
      ?? Evidence(
        "\(key.name) holds the answer, and is also set in ways that could not be followed", at: location(of: place))
    var taints = Taints([Taint(.answer, cause.message, at: cause.location)])
    let isStale = record.isPersistent && !record.isRefreshed && record.doubt == nil
    if isStale {
      taints += Taints([Taint(.saved, "the answer is saved here, once", at: record.location)])
      emit(.played(.loads, spot(of: place)), Value(taints: taints), at: place, on: state, name: key.name)
    }
    let values = { record.values(under: isStale ? TrackingStatus.allCases : [$0, .notDetermined]) }
    depend(onStatusOf: state, learning: values)
    return (values(state.status) + (record.doubt == nil ? [] : [Value()])).uniqued().map { value in
      var next = state
      next.isAfterPrompt =
        state.isAfterPrompt || !isStale && value.known != .unknown && record.isOnlySetAfterPrompt(to: value)
      return Outcome(Value(value.known, taints: taints), on: next)
    }
  }

  /// Encoding a value takes all its stored properties along.
  func encodedProperties(of type: String, on state: State) -> Taints {
    guard question.followsData, !program.lineage(of: type).isDisjoint(with: roles[.encodable]) else {
      return Taints()
    }
    var taints = Taints()
    for property in program.members(of: type)
    where property.declaration.kind == .stored && !property.declaration.isStatic {
      depend(on: property.name)
      taints += heap.data[.property(property.name, owner: type)] ?? Taints()
      guard isFollowed(property) else { continue }
      for outcome in call(property, with: [], at: nil, on: state) { taints += outcome.value.taints }
    }
    return taints
  }
}
