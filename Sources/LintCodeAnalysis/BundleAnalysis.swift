import LintCatalog
import LintDocuments
import LintModel
import LintScan
import LintSupport
import LintSyntax

/// Asks every question of one bundle's code. It changes nothing that another shares, so several can run at once.
struct BundleAnalysis {
  struct Result {
    var trackingSites: [TrackingSite] = []
    var flows: [InferredFlow] = []
    var accounts = AccountSigns()
    var promptButtons: [PromptButton] = []
    var refusalSteps: [RefusalStep] = []
    var bonjourUses: [BonjourUse] = []
    var pluginAccesses: [PluginAccess] = []
    var idleUses = IdleUses()
    /// What could not be followed.
    var gaps: [Evidence] = []
    var unparsed: [Evidence] = []
    /// The routines whose flows are all known, whoever calls them.
    var settled: Set<Location> = []
  }

  typealias Groundwork = (codes: [AppCode], searches: [FlowSearch])
  typealias Tracking = (sites: [TrackingSite], gaps: [Evidence])
  /// With only the prompts in its result. `sites` has one entry for each language, or none. `tracking` holds if no
  /// flow turns out to track, and is nil where one is likely to.
  typealias Asking = (codes: [AppCode], sites: [SiteSearch], tracking: Tracking?, result: Result)
  typealias Signals = (flows: [SignalFlow], gaps: [Evidence])

  let folder: InputFolder
  let catalog: SDKCatalog
  let target: Target
  let packages: [Dependency]
  /// The SDKs' calls that may track.
  let calls: [SDKCall]
  /// Only an iOS app has code in other languages, and so any of these.
  let pluginNeeds: [PluginNeed]
  /// The paths of the repository's translations.
  let texts: [String]
  /// False for a further build of a bundle, whose flows no rule reads.
  let seeksFlows: Bool

  /// What can be done before the app that carries the bundle is. The native code comes first in `codes`.
  func groundwork(on codes: [AppCode]) -> Groundwork {
    guard seeksFlows else { return (codes, []) }
    let sdks = present(in: codes)
    return (codes, codes.map { FlowSearch(in: $0, sdks: sdks, catalog: catalog) })
  }

  /// Where the code tracks and asks, and what stands round its prompts. It needs no other answer.
  func asking(in codes: [AppCode]) -> Asking {
    var result = Result()
    let sites = target.canTrack ? codes.map(siteSearch) : []
    if target.isExecutable { addPrompts(in: codes, sites: sites, to: &result) }
    result.pluginAccesses = codes.flatMap { code in pluginNeeds.flatMap { $0.accesses(in: code) } }
    let awaitsFlows =
      seeksFlows && sites.contains { !$0.readers.isEmpty } && present(in: codes).contains(where: \.mayTrack)
    return (codes, sites, awaitsFlows ? nil : tracking(at: sites), result)
  }

  /// It needs no other answer.
  func signals(in native: AppCode) -> Signals {
    let search = Fingerprinting(native)
    return (search.flows + (target.isExecutable ? [] : NamedFingerprint.flows(in: native)), search.gaps)
  }

  /// Whether the same code would give the two the same result.
  func isAlike(_ other: BundleAnalysis) -> Bool {
    seeksFlows == other.seeksFlows && target.kind == other.target.kind && target.canTrack == other.target.canTrack
      && declaresScenes == other.declaresScenes && pluginNeeds == other.pluginNeeds
      && packages.elementsEqual(other.packages) { ($0.name, $0.location) == ($1.name, $1.location) }
  }

  /// What is known of the `app` that carries the bundle is not sought again.
  func run(from groundwork: Groundwork, and asking: () -> Asking, after app: Result?) -> Result {
    let (codes, searches) = groundwork
    for search in searches { search.run(skipping: app?.settled ?? []) }
    var result = Result()
    for search in searches where target.kind != .appExtension { result.accounts.add(from: search) }
    let (otherCodes, sites, early, prompts) = asking()
    let withSends = addingSends(of: searches, to: sites)
    let hasSends = zip(sites, withSends).contains { $0.found.count < $1.found.count }
    let tracking = (hasSends ? nil : early) ?? tracking(at: withSends)
    (result.trackingSites, result.gaps) = (tracking.sites, searches.flatMap(\.gaps) + tracking.gaps)
    addFlows(from: searches, after: app?.flows ?? [], to: &result)
    result.settled = searches.reduce(into: []) { $0.formUnion($1.settled) }
    result.promptButtons = prompts.promptButtons
    result.refusalSteps = prompts.refusalSteps
    result.bonjourUses = prompts.bonjourUses
    result.pluginAccesses = prompts.pluginAccesses
    result.idleUses = prompts.idleUses
    result.gaps += prompts.gaps
    var unparsed = zip(codes, otherCodes).map { $0.unparsed + $1.unparsed }
    for (index, search) in searches.enumerated() { unparsed[index] += search.unparsedElsewhere }
    result.unparsed = unparsed.flatMap { Set($0).sorted() }.map { Evidence("this could not be parsed", at: $0) }
    return result
  }

  /// Gives the bundle with all that is known of its code, and what is not.
  func finish(_ result: Result, signals: Signals, of bundle: BundleCode, roles: RoleBook)
    -> (target: Target, notChecked: [NotChecked])
  {
    var target = target
    target.trackingSites = result.trackingSites + (target.canTrack ? requestsOfOthers : [])
    (target.inferredFlows, target.accounts, target.signalFlows) = (result.flows, result.accounts, signals.flows)
    (target.promptButtons, target.refusalSteps) = (result.promptButtons, result.refusalSteps)
    (target.bonjourUses, target.pluginAccesses) = (result.bonjourUses, result.pluginAccesses)
    result.idleUses.mark(&target.uses)
    let unseen =
      target.canTrack
      ? UnseenRequest(target: target, bundle: bundle, packages: packages, catalog: catalog, roles: roles).gap : nil
    target.mayAskUnseen = unseen != nil
    let gaps = (result.gaps + signals.gaps + result.unparsed).map {
      NotChecked($0.location.path, why: "line \($0.location.line): \($0.message)")
    }
    let languages = bundle.others.map {
      NotChecked(
        "\($0.language.title) code",
        why: "its device signals are not followed, and of its permissions only the calls of known plugins")
    }
    return (target, gaps + languages + (unseen.map { [$0] } ?? []))
  }

  private func addFlows(from searches: [FlowSearch], after earlier: [InferredFlow], to result: inout Result) {
    let found = searches.flatMap(\.found).map(\.flow)
    result.flows = InferredFlow.merged(found, sites: result.trackingSites, after: earlier).map { flow in
      var flow = flow
      flow.isNamedToUser = isNamed(flow, in: searches.map(\.code))
      return flow
    }
  }

  /// The SDKs that take data, and that the app's packages or imports show.
  private func present(in codes: [AppCode]) -> [SDKEntry] {
    let modules = codes.reduce(into: Set<String>()) { $0.formUnion($1.modules) }
    let names = Set(packages.flatMap { [$0.name, $0.repository ?? ""] + $0.parts }.map(\.lowered))
    return catalog.sdks.filter { sdk in
      sdk.node["takes"] != nil
        && (sdk.names("modules").contains(where: modules.contains)
          || (["pods", "products"] + Wrapper.packageKinds).flatMap(sdk.names).contains {
            names.contains($0.lowered)
          })
    }
  }

  /// Only then does it matter under which statuses it runs.
  private func mayTrack(_ flow: InferredFlow) -> Bool {
    guard flow.isToSDK else { return catalog.broker(receivingAt: flow.to) != nil }
    return catalog.entry(named: flow.to)?.mayTrack == true
  }

  /// Whether a sentence in the app's translations or code names an AI provider.
  private func isNamed(_ flow: InferredFlow, in codes: [AppCode]) -> Bool {
    guard let provider = flow.isToSDK ? catalog.entry(named: flow.to) : catalog.sdk(receivingAt: flow.to),
      provider.category == "ai"
    else { return false }
    let names = [provider.name, provider.company ?? provider.name].uniqued().map { Array((" " + $0).utf8) }
    if texts.contains(where: { path in names.contains { (try? folder.read(path))?.offset(of: $0) != nil } }) {
      return true
    }
    return codes.flatMap(\.scans).contains { scan in
      guard let bytes = try? folder.read(scan.path), names.contains(where: { bytes.offset(of: $0) != nil }) else {
        return false
      }
      let file = SourceFile(bytes, path: scan.path, language: scan.language)
      return file.tokens.contains { token in
        guard token.kind == .text, case let text = Array(file.bytes[token.offset..<token.end]) else { return false }
        return text.count(where: \.isSpace) >= 5 && names.contains { text.offset(of: $0) != nil }
      }
    }
  }

  /// `sites` has one entry for each language, or none.
  private func addPrompts(in codes: [AppCode], sites: [SiteSearch], to result: inout Result) {
    let titles = Titles(in: texts, of: folder)
    for (index, code) in codes.enumerated() {
      let liveness = code.liveness
      result.bonjourUses += BonjourUse.all(in: code, liveness: liveness)
      let requests = PermissionRequest.all(in: code, tracking: sites.dropFirst(index).first).filter {
        liveness.isLive($0.routine)
      }
      if code.language.isNative { result.idleUses = IdleUses(in: code, asking: requests) }
      guard !requests.isEmpty else { continue }
      result.promptButtons += PromptButtons(in: code, liveness: liveness, titles: titles).buttons(before: requests)
      let refusals = Refusals(after: requests, in: code)
      result.refusalSteps += refusals.steps
      result.gaps += refusals.gaps
    }
  }

  private func siteSearch(in code: AppCode) -> SiteSearch {
    SiteSearch(
      in: code, calls: code.language.isNative && target.isExecutable ? calls : [],
      wrappers: WrapperUse.all(in: code, catalog: catalog, packages: packages)
    ) { [catalog] in catalog.broker(receivingAt: $0) != nil }
  }

  private func addingSends(of flows: [FlowSearch], to sites: [SiteSearch]) -> [SiteSearch] {
    var searches = sites
    for (index, search) in zip(sites.indices, flows) where !sites[index].readers.isEmpty {
      let places = Dictionary(grouping: search.found) { [$0.flow.data, $0.flow.to] }
      let judged = search.found.filter { found in
        places[[found.flow.data, found.flow.to]]?.prefix(Limits.placesOfFlow).contains {
          $0.usage?.spot == found.usage?.spot
        } == true
      }
      searches[index].add(
        sends: judged.filter { mayTrack($0.flow) }.compactMap(\.usage).compactMap(sites[index].code.program.twin))
    }
    return searches
  }

  private func tracking(at searches: [SiteSearch]) -> Tracking {
    var result: Tracking = ([], [])
    guard let native = searches.first?.code else { return result }
    let hasScenes = declaresScenes.map { $0 || native.roles[.scenes].contains(where: native.program.names) } ?? false
    for (index, search) in searches.enumerated() {
      let othersAsk = searches.indices.contains { $0 != index && !searches[$0].requests.isEmpty }
      let gating = Gating(search, hasScenes: hasScenes, othersAsk: othersAsk)
      result.sites += gating.sites()
      result.gaps += gating.gaps
    }
    return result
  }

  /// Nil with no manifest of scenes. One with no configuration leaves an app on its old life cycle, unless its code
  /// gives one.
  private var declaresScenes: Bool? {
    target.infoPlist["UIApplicationSceneManifest"].map {
      $0["UISceneConfigurations"]?.entries.contains { !$0.value.items.isEmpty } == true
    }
  }

  /// Whether and when someone else's code asks is up to it.
  private var requestsOfOthers: [TrackingSite] {
    target.uses.filter { $0.isThirdParty && API.named($0.api)?.mark == "tracking_request" }.map {
      var site = TrackingSite(.request, name: $0.api, at: $0.location)
      site.mayNotPrompt = true
      return site
    }
  }
}

extension SDKEntry {
  fileprivate var mayTrack: Bool { tracking != .never || broker != nil }
}
