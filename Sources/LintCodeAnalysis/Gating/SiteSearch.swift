import ConsentState
import LintCatalog
import LintDataflow
import LintDocuments
import LintModel
import LintSupport
import LintSyntax

/// The places where some code tracks, asks to, or reads the answer.
struct SiteSearch {
  struct Found {
    var site: TrackingSite
    /// Nil outside any routine.
    let routine: Routine?
    let spot: Spot
    /// The catalog's list that it is in, for an SDK's call.
    var list: String?
  }

  let code: AppCode
  private(set) var found: [Found] = []
  /// The options that an SDK is given, which need no path.
  private(set) var options: [TrackingSite] = []
  private(set) var requests: [Spot: Reading] = [:]
  private(set) var readings: [Spot: Reading] = [:]
  /// The routines that read the status or ask for it.
  private(set) var readers: [Routine] = []

  private static let identifier = "advertisingIdentifier"
  private static var status: Reading { TrackingStatus.allCases.keyed { $0 }.mapValues { .status($0) } }

  /// `calls` and `wrappers` are the SDKs' calls to look for, and `isBroker` knows the hosts to look for.
  init(in code: AppCode, calls: [SDKCall], wrappers: [WrapperUse], isBroker: (String) -> Bool) {
    self.code = code
    for (mention, file) in code.mentions(where: { $0.mark == "tracking_identifier" }) {
      add(TrackingSite(.identifier, name: mention.api.title, at: mention.location), at: mention.offset, in: file)
    }
    // The mention is at the class's name, and a call is at its method's.
    for (mention, file) in code.mentions(where: { $0.mark == "tracking_request" }) {
      add(TrackingSite(.request, name: mention.api.title, at: mention.location), at: mention.lastOffset, in: file)
    }
    for call in calls {
      for usage in call.usages(in: code.graph) { add(call.site(at: usage.location), at: usage, list: call.list) }
    }
    for wrapper in wrappers { add(wrapper, among: wrappers) }
    addRoles()
    for (address, file) in code.addresses(where: isBroker) {
      add(TrackingSite(.address, name: address.host, at: address.location), at: address.offset, in: file)
    }
    found = found.uniqued { [$0.spot, $0.site.kind, $0.site.kind == .request ? nil : $0.site.sdk] as [AnyHashable?] }
    readers += code.usages(of: code.roles.roles(.status, .prompted)).map(\.usage.routine)
  }

  /// The places that send personal data are judged too, where the code deals with the answer at all.
  mutating func add(sends: [Usage]) {
    for usage in sends.uniqued(by: \.spot) {
      add(TrackingSite(.send, name: usage.reference.name, at: usage.location), at: usage)
    }
  }

  private mutating func add(_ site: TrackingSite, at offset: Int, in file: ProgramFile) {
    let routine = file.routine(at: offset)
    add(Found(site: site, routine: routine, spot: routine?.spot(near: offset) ?? Spot(offset, in: file)), giving: nil)
  }

  private mutating func add(_ site: TrackingSite, at usage: Usage, list: String? = nil, giving reading: Reading? = nil)
  {
    add(
      Found(site: site, routine: usage.routine, spot: usage.routine.spot(near: usage.reference.offset), list: list),
      giving: reading)
  }

  private mutating func add(_ new: Found, giving reading: Reading?) {
    found.append(new)
    guard new.site.kind == .request, requests[new.spot] == nil else { return }
    requests[new.spot] = reading ?? (new.site.mayNotPrompt ? [:] : Self.status)
    readers += new.routine.map { [$0] } ?? []
  }

  private mutating func addRoles() {
    for (usage, role) in code.usages(of: code.roles.roles(.tracks, .identifier, .request)) {
      let texts =
        usage.routine.expression(at: usage.reference.offset)?.children.compactMap(\.spelling).dropFirst() ?? []
      let words = texts.prefix(1).flatMap(\.nameWords)
      guard
        role.argumentWords.isEmpty
          || !role.argumentWords.isDisjoint(with: words) && role.exceptWords.isDisjoint(with: words)
      else { continue }
      let name = role.kind == .identifier ? Self.identifier : usage.reference.name
      var site = TrackingSite(role.kind == .request ? .request : .identifier, name: name, at: usage.location)
      site.mayNotPrompt = !role.argumentWords.isEmpty
      add(site, at: usage, giving: role.value == nil ? nil : Self.status.mapValues { _ in .unknown })
    }
  }

  private mutating func add(_ wrapper: WrapperUse, among all: [WrapperUse]) {
    /// Of two packages with one call, it is that of the one that the file imports.
    func usages(of list: String) -> [(usage: Usage, name: String)] {
      wrapper.usages(of: list).filter { usage, name in
        wrapper.isImported(by: usage.routine.file)
          || !all.contains { $0.isImported(by: usage.routine.file) && $0.wrapper.node.texts(list).contains(name) }
      }
    }
    func site(_ kind: TrackingSite.Kind, _ name: String, at location: Location) -> TrackingSite {
      var site = TrackingSite(kind, name: name, at: location)
      site.sdk = wrapper.sdk.name
      return site
    }
    let setUp =
      wrapper.options(of: "defers").isEmpty ? nil : wrapper.wrapper.node.texts("start").first.map { Role.Call($0).name }
    for (list, kind) in SDKCall.lists where kind != .request {
      for (usage, name) in usages(of: list) where usage.reference.name != setUp {
        let isRequest = list == "start" && wrapper.startAsks
        add(site(isRequest ? .request : kind, name, at: usage.location), at: usage, list: list, giving: [:])
      }
      guard list == "wait" || list == "opt_out" else { continue }
      for (name, location) in wrapper.options(of: list) {
        options.append(site(kind, name, at: location))
        options[options.count - 1].arrivals = TrackingStatus.allCases.map { TrackingSite.Arrival(status: $0.rawValue) }
      }
    }
    for (usage, _) in usages(of: "identifier") {
      add(TrackingSite(.identifier, name: Self.identifier, at: usage.location), at: usage)
    }
    var settledMarkers = 0
    for (usage, _) in usages(of: "status") where wrapper.isAboutTracking(usage) == true {
      readings[usage.spot] = wrapper.reading(of: usage.reference.name, isRequest: false)
      readers.append(usage.routine)
      settledMarkers += 1
    }
    let asking = usages(of: "request").map {
      (usage: $0.usage, name: $0.name, isCertain: wrapper.isAboutTracking($0.usage))
    }
    settledMarkers += asking.count { $0.isCertain == true }
    for (usage, name, isCertain) in asking where isCertain ?? (wrapper.markers.count > settledMarkers) {
      var request = site(.request, name, at: usage.location)
      request.mayNotPrompt = isCertain == nil
      add(
        request, at: usage,
        giving: request.mayNotPrompt
          ? Self.status.mapValues { _ in .unknown } : wrapper.reading(of: name, isRequest: true))
    }
    for (usage, name) in usages(of: "may_request") {
      var request = site(.request, name, at: usage.location)
      request.mayNotPrompt = true
      add(request, at: usage)
    }
  }
}
