import ConsentState
import LintCatalog
import LintDataflow
import LintModel
import LintSupport

/// Works out the statuses under which each place that tracks, or asks to, can run.
final class Gating {
  private typealias Found = SiteSearch.Found

  private let search: SiteSearch
  private let hasScenes: Bool
  /// The app's code in another language asks.
  private let othersAsk: Bool
  /// The paths on which the prompt can show.
  private var prompts: [Event] = []
  /// Some screen is opened only once the prompt is dealt with.
  private var opensScreenAfterPrompt = false
  /// The routines that could not be followed, with the cause.
  private(set) var gaps: [Evidence] = []

  private var code: AppCode { search.code }
  private var found: [Found] { search.found }
  private lazy var requests = found.filter { $0.site.kind == .request }

  init(_ search: SiteSearch, hasScenes: Bool, othersAsk: Bool) {
    self.search = search
    self.hasScenes = hasScenes
    self.othersAsk = othersAsk
  }

  func sites() -> [TrackingSite] {
    guard !found.isEmpty || !search.readers.isEmpty else { return search.options }
    var question = Question(followsConsent: true)
    question.reported = [.rewards, .withholds, .disables, .navigates]
    question.watched = Set(found.map(\.spot))
    question.requests = search.requests
    question.readings = search.readings
    question.consentFiles = Set(search.readers.map(\.file.path))
    question.siteFiles = question.consentFiles.union(found.filter { $0.site.kind != .send }.map(\.site.location.path))
    question.knowsStatus = !search.readers.isEmpty
    question.hasForm = requests.contains(where: \.site.mayNotPrompt)
    question.hasScenes = hasScenes
    question.isClosed = code.isClosed
    let interpreter = Interpreter(code.graph, roles: code.roles, question: question)

    for reader in search.readers { followCallees(of: reader, with: interpreter) }
    let spread = Spread(interpreter)
    spread.run(from: search.readers)
    let ascent = climb(with: interpreter)
    gaps = spread.gaps + ascent.limits
    prompts = requests.flatMap { ascent.confirmed[.reached($0.spot)] ?? [] }.filter {
      $0.state.status == .notDetermined
    }
    let moves = spread.events.flatMap(\.events).filter {
      if case .played(.navigates, _) = $0.subject { !$0.state.isLegacy } else { false }
    }
    opensScreenAfterPrompt = Dictionary(grouping: moves, by: \.subject).values.contains { paths in
      !paths.contains { $0.state.isUnasked && $0.state.isCertain }
    }
    let sites = found.compactMap { judged($0, by: ascent) }
    return (sites + search.options + AnswerUses.sites(in: spread.events)).sorted { $0.location < $1.location }
  }

  /// What a routine calls on learning the answer may keep it, though it is handed nothing.
  private func followCallees(of reader: Routine, with interpreter: Interpreter) {
    for expression in reader.expressions {
      guard case .call = expression.kind, let reference = expression.reference else { continue }
      for (callee, link) in code.graph.targets(of: Usage(reference: reference, routine: reader))
      where link == .direct && callee.owner == reader.owner && callee.declaration.kind == .function {
        interpreter.follow(callee)
      }
    }
  }

  private func climb(with interpreter: Interpreter) -> Ascent {
    let kinds = Dictionary(grouping: found) { Event.Subject.reached($0.spot) }.mapValues { Set($0.map(\.site.kind)) }
    let ascent = Ascent(interpreter) { event in
      let kinds = kinds[event.subject] ?? []
      if kinds.contains(.request) { return event.state.status == .notDetermined }
      let isOff = kinds == [.enable] && event.value.truth == false
      return !kinds.isSubset(of: [.wait, .optOut]) && event.state.status != .authorized && !isOff
    }
    ascent.isSettled = { subject, events in
      let isRequest = kinds[subject]?.contains(.request) == true
      let early: [State] = events.filter { isRequest || $0.details.entry?.isScreen != true }.map(\.state)
      let plain = early.filter(\.isCertain)
      let first = plain.filter { $0.status == .notDetermined }
      guard !isRequest else { return first.contains { $0.tooEarly == nil } }
      return first.contains { !$0.isAfterPrompt } && Set(plain.map(\.status)).isSuperset(of: [.denied, .restricted])
        && kinds[subject] != [.enable] && (!self.loads.contains(subject) || self.code.language == .script)
    }
    ascent.run(from: found.compactMap { site in site.routine.map { ($0, .reached(site.spot)) } })
    return ascent
  }

  private lazy var loads = Set(found.filter(isLoadAfterStart).map { Event.Subject.reached($0.spot) })

  /// An ad load in an app that starts the SDK and asks elsewhere, where the order of its screens decides.
  private func isLoadAfterStart(_ load: Found) -> Bool {
    load.list == "load" && (othersAsk || !requests.isEmpty) && !requests.contains { $0.routine === load.routine }
  }

  /// Nil for a call that has no effect, such as a wait of no time.
  private func judged(_ found: Found, by ascent: Ascent) -> TrackingSite? {
    var site = found.site
    let subject = Event.Subject.reached(found.spot)
    let all = ascent.confirmed[subject] ?? []
    let events = all.filter { !$0.state.isLegacy && takesEffect(found, given: $0.value) }
    if site.kind == .wait || site.kind == .optOut, events.isEmpty, !all.isEmpty { return nil }
    site.arrivals = events.map { arrival(of: $0, at: found) }
    site.deadEnd = all.isEmpty ? ascent.deadEnds[subject] : nil
    let unreached = Evidence("no path to this place was found", at: site.location)
    site.doubt = ascent.doubts[subject] ?? (all.isEmpty && site.deadEnd == nil ? unreached : nil)
    return site
  }

  private func takesEffect(_ found: Found, given value: Value) -> Bool {
    switch found.site.kind {
    case .enable, .wait: value.truth != false
    case .optOut: found.list == "opt_out" ? value.truth != false : value.truth == false
    default: true
    }
  }

  private func arrival(of event: Event, at found: Found) -> TrackingSite.Arrival {
    var arrival = TrackingSite.Arrival(event)
    if found.site.kind == .enable {
      arrival.stale = arrival.stale ?? event.value.taints[.saved]?.origin.content
      if event.value.truth == nil { arrival.doubt = arrival.doubt ?? event.value.taints[.answer]?.origin.content }
    }
    if found.site.kind != .request { arrival.doubt = arrival.doubt ?? doubtAboutOrder(of: event, at: found) }
    return arrival
  }

  /// Why a path that has no prompt on it may come after one all the same.
  private func doubtAboutOrder(of event: Event, at found: Found) -> Evidence? {
    if let cause = event.state.mayBeAsked { return cause.content }
    guard event.details.entry?.runsAtLaunch != true else { return nil }
    let place = found.site.location
    // With no start of its own and no screen that waits, nothing puts the prompt first.
    let isOrdered =
      opensScreenAfterPrompt || self.found.contains { $0.list == "start" && $0.site.sdk == found.site.sdk }
    if loads.contains(event.subject), othersAsk || !prompts.isEmpty && isOrdered {
      return Evidence("this loads an ad, and whether its screen can show before the prompt is not known", at: place)
    }
    if othersAsk, requests.isEmpty {
      return Evidence("the app asks in another language, which may come first", at: place)
    }
    let screen = event.details.root?.owner
    let asksFirst = prompts.contains { prompt in
      prompt.details.entry?.runsAtLaunch == true
        || !code.roles[.firstScreens].isDisjoint(with: prompt.details.root?.owner?.nameWords ?? [])
    }
    guard found.site.kind == .start, event.details.entry?.isScreen == true, opensScreenAfterPrompt || asksFirst,
      !prompts.contains(where: { $0.details.root?.owner == screen })
    else { return nil }
    return Evidence("this runs on some screen, and whether that can show before the prompt is not known", at: place)
  }
}

extension TrackingSite.Arrival {
  init(_ event: Event) {
    self.init(status: event.state.status.rawValue)
    isAfterPrompt = event.state.isAfterPrompt
    tooEarly = event.state.tooEarly?.content
    doubt = event.state.doubt?.content
    stale = event.state.stale?.content
    path = event.details.path
  }
}
