import LintDocuments
import LintModel
import LintRules
import LintSupport

/// Applies a team's levels, excludes, waivers, comments and baseline to what the rules find.
package struct Policy {
  package private(set) var suppressions: [Suppression]
  package private(set) var suppressed: [(finding: Finding, by: Suppression)] = []
  /// The earlier version's findings that are gone.
  package private(set) var resolved: [Finding] = []
  package var cap: LevelCap = LevelCap()
  package let configurationPath: String?
  package var earlier: EarlierFindings?
  private let baseline: [String: (entry: Baseline.Entry, position: Int)]
  private let levels: [String: String]
  private let patterns: [Glob?]
  /// The positions of the suppressions that name each rule, and under nil those for all.
  private let byRule: [String?: [Int]]
  /// The same, by the one file or the one subject that they are for, if there is one.
  private let byScope: [[String?]: [Int]]
  /// Turns a path of the audit into one from the configuration's folder.
  private let fromConfiguration: (String) -> String

  /// `isWhole` says that the audit sees all that the configuration and baseline speak of.
  package init(
    configuration: Configuration?, baseline: Baseline?, commented paths: [String], in folder: InputFolder,
    rules: [String], today: Day,
    suppresses: Bool, isWhole: Bool
  ) throws {
    try configuration?.check(against: rules)
    configurationPath = configuration?.path
    let comments = paths.flatMap { IgnoreComments.read((try? folder.read($0)) ?? [], path: $0, rules: rules) }
    var all = suppresses ? (configuration?.suppressions ?? []) + comments : []
    byRule = Dictionary(grouping: all.indices) { all[$0].rule }
    byScope = Dictionary(grouping: all.indices) { index in
      let suppression = all[index]
      guard suppression.lines == nil else { return [suppression.rule, suppression.location.path, nil] }
      return [suppression.rule, nil, suppression.subject.flatMap { $0.contains("*") ? nil : $0.lowercased() }]
    }
    // As in .gitignore, a pattern with no slash matches at any depth.
    patterns = all.map { $0.path.map { Glob($0.contains("/") ? $0 : "**/" + $0) } }
    var entries: [String: (Baseline.Entry, Int)] = [:]
    for (fingerprint, entry) in (suppresses ? baseline?.entries ?? [:] : [:]).sorted(by: { $0.key < $1.key }) {
      entries[fingerprint] = (entry, all.count)
      all.append(entry.suppression)
    }
    let isBeside = configuration.map { Paths.folder(of: $0.path).isEmpty } ?? true
    for index in all.indices {
      if let day = all[index].expires, day < today {
        all[index].fault = all[index].fault ?? "it expired on \(day.text)"
      }
      all[index].isUsed = isWhole && (isBeside || all[index].kind == .comment) ? false : nil
    }
    (suppressions, self.baseline) = (all, entries)
    levels = (configuration?.levels ?? []).keyed { $0.key.lowercased() }.compactMapValues(\.value.text).filter {
      suppresses || $0.value != "off"
    }
    let root = folder.realRoot
    let base = Paths.join(root, Paths.folder(of: configuration?.path ?? ""))
    fromConfiguration = { base == root ? $0 : Paths.relative(Paths.join(root, $0), from: base) }
  }

  /// The rules that the configuration turns off.
  package var silenced: [String] { levels.filter { $0.value == "off" }.keys.sorted() }

  package func excludes(_ path: String) -> Bool {
    (byRule[nil] ?? []).contains { patterns[$0]?.covers(fromConfiguration(path)) == true }
  }

  /// The findings of a rule that stand. Places are set aside one by one, before they merge, so that one waived place
  /// does not hide another.
  package mutating func findings(of rule: Rule, among hits: [Finding]) -> [Finding] {
    guard levels[rule.id] != "off" else {
      for index in byRule[rule.id] ?? [] { suppressions[index].isUsed = nil }
      return []
    }
    var kept: [Finding] = []
    var aside: [Int: [Finding]] = [:]
    for var hit in hits {
      grade(&hit, under: rule)
      // The baseline is out of date only if the fault is gone, whatever else sets it aside.
      if let position = baseline[hit.fingerprint]?.position { suppressions[position].isUsed = true }
      let scopes = [
        [rule.id, nil, nil], [rule.id, hit.location.path, nil], [rule.id, nil, hit.subject?.lowercased() ?? ""],
      ]
      let matching = (scopes.flatMap { byScope[$0] ?? [] }.sorted() + (byRule[nil] ?? [])).filter { covers(hit, $0) }
      for index in matching { suppressions[index].isUsed = true }
      if let first = matching.first { aside[first, default: []].append(hit) } else { kept.append(hit) }
    }
    for (index, hits) in aside.sorted(by: { $0.key < $1.key }) {
      suppressed += Engine.merged(hits).map { ($0, suppressions[index]) }
    }
    return newFindings(among: kept, of: rule).filter { !isInBaseline($0, of: rule) }
  }

  private func grade(_ hit: inout Finding, under rule: Rule) {
    cap.apply(to: &hit)
    // A note among a rule's errors is a doubtful case, and stays one.
    if let level = levels[rule.id].flatMap(Severity.init), hit.severity != .note || rule.severity == .note {
      hit.severity = level
    }
  }

  private mutating func newFindings(among hits: [Finding], of rule: Rule) -> [Finding] {
    guard let earlier else { return Engine.merged(hits) }
    let sorted = earlier.compare(Engine.merged(earlier.newestFirst(hits, of: rule)), of: rule)
    resolved += sorted.resolved
    suppressed += sorted.old.map { finding in
      var suppression = Suppression(.since, at: finding.location)
      suppression.reason = "\(earlier.name) had it already"
      return (finding, suppression)
    }
    return sorted.new
  }

  private func covers(_ hit: Finding, _ index: Int) -> Bool {
    let suppression = suppressions[index]
    if let lines = suppression.lines,
      hit.location.path != suppression.location.path || !lines.contains(hit.location.line)
    {
      return false
    }
    return suppression.fault == nil && suppression.subject.map((hit.subject ?? "").matches(glob:)) ?? true
      && suppression.target.map((hit.target ?? "").matches(glob:)) ?? true
      && patterns[index]?.covers(fromConfiguration(hit.location.path)) ?? true
  }

  /// A finding that has grown worse is new.
  private mutating func isInBaseline(_ finding: Finding, of rule: Rule) -> Bool {
    guard let (entry, position) = baseline[finding.fingerprint] else { return false }
    guard finding.severity <= entry.severity, !rule.countsPlaces || finding.places.count <= entry.places else {
      return false
    }
    suppressed.append((finding, suppressions[position]))
    return true
  }
}
