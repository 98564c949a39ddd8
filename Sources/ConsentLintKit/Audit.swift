import LintFacts
import LintGit
import LintModel
import LintPolicy
import LintReporters
import LintRules
import LintSupport
import LintSyntax

/// One run of the pipeline: configuration, readers, analysis, rules and suppressions.
package struct Audit {
  package let analysis: Analysis
  package private(set) var policy: Policy
  package private(set) var report: Report
  private let rules: [Rule]

  /// With `earlier`, it judges the change from that. `book` stands in for the rules that the auditor and the
  /// configuration name.
  init(of input: AuditInput, by auditor: Auditor, since earlier: EarlierVersion? = nil, book given: RuleBook? = nil)
    throws
  {
    var input = input
    input.choice.target = auditor.target
    input.choice.configuration = auditor.configuration
    input.progress = auditor.progress
    RuleBook.preload(withCatalog: input.kind == .project)
    let log = ReadLog(marker: IgnoreComments.marker)
    input.folder.log = log
    // A revision is judged by today's configuration.
    let home = input.presentFolder
    let configuration = try AuditError.catching(in: home) {
      try Configuration.find(for: home, given: auditor.configFile)
    }
    let loadBook = {
      try given ?? RuleBook(folders: auditor.ruleFolders, and: configuration, in: home, withExamples: false)
    }
    // A team's own folders may change the catalog. Without them, reading need not wait for the rules.
    let early =
      given != nil || !(auditor.ruleFolders + (configuration?.ruleFolders ?? [])).isEmpty ? try loadBook() : nil
    let catalog = early?.catalog ?? { .builtIn }
    if let early { input.roles = early.roles }
    input.folder.withheld = Set(auditor.captures.map(input.folder.relativePath))
    var model = try input.read(catalog: catalog)
    // A change is one of the sources, whatever a run shows.
    let present = earlier.map { _ in Analysis(model, catalog: catalog).snapshot }
    model.captures = try AuditError.catching(in: input.folder) {
      try auditor.readCaptures(of: model, in: input.folder, catalog: catalog)
    }
    let analysis = Analysis(model, catalog: catalog)
    let rules = try (early ?? loadBook()).rules
    let baseline = auditor.usesBaseline ? auditor.baselineFile.map(home.relativePath) ?? configuration?.baseline : nil
    policy = try AuditError.catching(in: home) {
      try Policy(
        configuration: configuration, baseline: baseline.map { try Baseline(home.read($0), path: $0) },
        commented: log.paths, in: input.folder, rules: rules.map(\.id), today: auditor.today,
        suppresses: auditor.suppresses, isWhole: auditor.target == nil && input.isWhole)
    }
    self.analysis = analysis
    self.rules = rules
    input.folder.unpacked = analysis.model.documents
    report = Report(folder: input.folder, failOn: auditor.failOn.flatMap { Severity(rawValue: $0.rawValue) })
    if let earlier, let present { compare(present, with: earlier, refusing: auditor.failOnNew) }
    policy.cap = LevelCap(
      isStrict: auditor.isStrict || configuration?.isStrict == true, isFirstSubmission: auditor.isFirstSubmission,
      newSDKs: analysis.newSDKs, libraries: analysis.loneLibraries)
    try runRules(on: auditor.target)
    describe(input)
  }

  private mutating func compare(
    _ present: Snapshot, with earlier: EarlierVersion, refusing additions: Set<Auditor.Addition>
  ) {
    analysis.changes = present.changes(since: earlier.snapshot).filter { !policy.excludes($0.location.path) }
    analysis.refusedAdditions = Set(additions.compactMap { Change.Addition(rawValue: $0.rawValue) })
    policy.earlier = EarlierFindings(
      earlier.findings, of: earlier.name, mainTarget: (earlier.snapshot.mainTarget, analysis.mainTarget))
    report.comparison = Comparison(since: earlier.name, commit: earlier.commit, changes: analysis.changes)
    report.notChecked = earlier.gapsInComparison
  }

  private mutating func runRules(on target: String?) throws(Problem) {
    let family = try target.map { name throws(Problem) in try Self.family(of: name, in: analysis.model) }
    for isLate in [false, true] {
      analysis.suppressions = isLate ? policy.suppressions : []
      let (engine, due) = (Facts.engine(for: analysis), rules.filter { Facts.isAboutSuppressions($0) == isLate })
      let all = due.sharedMap(engine.hits) { [analysis] in Facts.engine(for: analysis.twin).hits }
      SpareCores.discard(engine)
      for (rule, found) in zip(due, all) {
        var hits = found.filter { hit in hit.target.flatMap { family?.contains($0) } ?? true }
        if rule.id == Comparison.rule {
          // An addition that nobody asked to fail on is pointed out, and is no finding.
          report.comparison?.notices = Engine.sorted(Engine.merged(hits.filter { $0.severity < .error }))
          hits.removeAll { $0.severity < .error }
        }
        report.findings += policy.findings(of: rule, among: hits)
      }
    }
    report.findings = Engine.sorted(report.findings)
    report.comparison?.resolved = Engine.sorted(policy.resolved)
  }

  private mutating func describe(_ input: AuditInput) {
    let model = analysis.model
    report.notChecked += analysis.notChecked(by: rules).filter { !policy.excludes($0.what) }
    report.notChecked += policy.silenced.map { NotChecked("rule \($0)", why: "the configuration turns it off") }
    report.declaration = input.kind == .manifest ? model.manifests.first.flatMap(Declaration.init) : nil
    report.rules = rules
    if input.kind != .manifest {
      report.flows = analysis.listedFlows
      report.accounts = analysis.accounts
    }
    report.suppressed = policy.suppressed
    report.libraries = analysis.libraryOutlines
    report.path = input.presentFolder.fullPath(input.path)
    report.canBeDrafted = input.kind == .project && model.description == nil && !analysis.bundleIndex.apps.isEmpty
    report.isBuilt = input.kind == .built
    report.title =
      model.description?.app.name ?? model.roots.first
      ?? Paths.name(of: Paths.join(input.folder.realRoot, input.path))
  }

  /// What a page for a reviewer needs besides the report. Its day is the given one, or else the commit's.
  package func review(on day: Day?) -> Review {
    var review = analysis.review(replaying: report.findings.map(\.trace))
    // A built product may be of any commit.
    let head = report.isBuilt ? nil : Revision.head(of: report.folder)
    review.commit = head?.commit
    review.day = day ?? head?.day
    return review
  }

  private static func family(of target: String, in model: Model) throws(Problem) -> Set<String> {
    let names = model.targets.map(\.name).uniqued()
    guard names.contains(target) else {
      throw Problem("unknown target \(target.quoted)" + Spelling.hint(for: target, among: names))
    }
    return Set(BundleIndex(model).family(of: target))
  }
}
