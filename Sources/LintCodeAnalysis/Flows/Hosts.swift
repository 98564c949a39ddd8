import LintCatalog
import LintDataflow
import LintSupport
import LintSyntax

/// Finds the host that a request goes to, from the addresses in its routine and in the constants and clients that it names.
final class Hosts {
  private let code: AppCode
  private var found: [Routine: [String]] = [:]
  private let hostNames: WordTest
  /// The words and texts for which a routine is worth parsing.
  private let leads: WordTest

  init(in code: AppCode) {
    self.code = code
    hostNames = WordTest { [words = code.roles[.hostNames]] in !words.isDisjoint(with: $0.nameWords) }
    leads = WordTest { [hostNames] in $0.has(".") || hostNames.passes($0) }
  }

  /// `routines` are the one that sends, and then its callers. Nil if nothing shows one host.
  func host(of sink: Expression?, in routines: [Routine]) -> String? {
    guard let sender = routines.first else { return nil }
    var own: [String] = []
    sink?.walk { own += hosts(in: $0, of: sender, depth: 0) }
    // A caller's addresses may be of web pages, unless the sender is given one.
    let parameters = (sender.body?.parameters ?? []).flatMap { [$0.name, $0.type == "URLRequest" ? "url" : ""] }
    let isGiven = parameters.contains { isNamedLikeHost($0) || ["path", "request"].contains($0) }
    guard own.isEmpty else { return one(of: own) }
    for routine in isGiven ? routines : [sender] {
      let candidates = hosts(in: routine, depth: 0)
      if !candidates.isEmpty { return one(of: candidates) }
    }
    // The app's own layer may add it.
    let callees = (sink?.reference).map { code.graph.targets(of: Usage(reference: $0, routine: sender)) } ?? []
    let layers = callees.filter { $0.link != .possible }.map(\.routine)
    let inner =
      layers
      + layers.flatMap { layer in layer.file.routines { $0.owner == layer.owner && isNamedLikeHost($0.name) } }
    let beside = sender.file.routines { $0.runsWhenNamed && isNamedLikeHost($0.name) }
    return one(of: inner.flatMap { hosts(in: $0, depth: 0) }) ?? one(of: beside.flatMap { hosts(in: $0, depth: 0) })
  }

  /// Of several, those for tests give way, and those of one site are as good as one another.
  private func one(of candidates: [String]) -> String? {
    let candidates = candidates.uniqued()
    guard candidates.count > 1 else { return candidates.first }
    let live = candidates.filter { !$0.hasWord("dev", "stag", "test", "sandbox", "local", "beta") }
    let hosts = live.isEmpty ? candidates : live
    let sites = Set(hosts.map { $0.split(separator: ".").dropLast().last ?? "" })
    return sites.count == 1 ? hosts.first : nil
  }

  private func hosts(in routine: Routine, depth: Int) -> [String] {
    if let known = found[routine] { return known }
    found[routine] = []
    guard depth > 0 && routine.owner.map(isNamedLikeHost) == true || routine.hasWord(passing: leads) else { return [] }
    var hosts: [String] = []
    for expression in routine.expressions { hosts += self.hosts(in: expression, of: routine, depth: depth) }
    // A constant's list holds one server's fallbacks.
    if routine.declaration.kind == .stored, case .return(let value?)? = routine.body?.statements.last,
      case .array = value.kind
    {
      hosts = Array((hosts.filter { $0.contains("api") } + hosts).prefix(1))
    }
    found[routine] = hosts
    return hosts
  }

  private func hosts(in expression: Expression, of routine: Routine, depth: Int) -> [String] {
    if let text = expression.text {
      guard let host = Self.host(in: text), !code.roles[.notRecipients].contains(host) else { return [] }
      let isMeant =
        text.has("://") || depth > 0 || !routine.usedNames.isDisjoint(with: ["https", "host"])
      return isMeant ? [host] : []
    }
    guard depth < Limits.reexports, let reference = expression.reference, !reference.name.isEmpty else { return [] }
    let owner = reference.chain.last ?? (depth > 0 ? routine.owner : nil)
    guard isNamedLikeHost(reference.name) || owner.map(isNamedLikeHost) == true && reference.labels == nil else {
      return []
    }
    let targets = code.graph.targets(of: Usage(reference: reference, routine: routine)).filter { $0.link != .possible }
    for target in targets.dropFirst() { target.routine.prepare() }
    return targets.flatMap { hosts(in: $0.routine, depth: depth + 1) }
  }

  private func isNamedLikeHost(_ name: String) -> Bool { hostNames.passes(name) }

  /// The host of an address, or the whole text if it looks like one.
  private static func host(in text: String) -> String? {
    guard text.has("."), text.has("://") || !text.has(" ") else { return nil }
    let rest = text.firstRange(of: "://").map {
      text.hasPrefix("http") || text.hasPrefix("ws") ? text[$0.upperBound...] : ""
    }
    let host = (rest ?? text[...]).prefix { $0.isLetter || $0.isNumber || $0 == "." || $0 == "-" }
    let labels = host.split(separator: ".", omittingEmptySubsequences: false)
    let isName =
      labels.count >= (rest == nil ? 3 : 2) && !labels.contains("") && labels.last?.allSatisfy(\.isLowercase) == true
    let isReversed =
      rest == nil && (["com", "org", "io", "net", "group"].contains(labels.first ?? "") || labels.last?.count ?? 0 > 4)
    return isName && !isReversed && (rest != nil || host.count == text.count) ? host.lowercased() : nil
  }
}
