import LintCatalog
import LintModel
import LintScan
import LintSupport
import LintSyntax

/// Adds to the model what the code of each app or library does.
package final class CodeAnalyser {
  /// The work on one bundle.
  private struct Job {
    let analysis: BundleAnalysis
    let bundle: BundleCode
    /// It needs the result of the app that carries it.
    let waits: Bool
    let signals: Deferred<BundleAnalysis.Signals>
    let result: Deferred<BundleAnalysis.Result>
  }

  private let folder: InputFolder
  private let catalog: SDKCatalog
  private let roles: RoleBook
  private let progress: ((String) -> Void)?
  /// Shared by all the targets that compile them.
  private var sources: [Language: Sources] = [:]
  /// The jobs that work out a result of their own, by the digest of their native code.
  private var distinct: [UInt64: [Job]] = [:]
  private var rolesByLanguage: [Language: RoleBook] = [:]

  package init(in folder: InputFolder, catalog: SDKCatalog, roles: RoleBook, progress: ((String) -> Void)? = nil) {
    self.folder = folder
    self.catalog = catalog
    self.roles = roles
    self.progress = progress
  }

  /// `hasDescription` says that a description may set up to track an SDK that otherwise does not.
  package func analyse(_ bundles: [BundleCode], into model: inout Model, hasDescription: Bool) {
    let analyses = analyses(of: bundles, in: model, hasDescription: hasDescription)
    guard let first = analyses.first else { return }
    // The flows of an app and of all that it carries are reported as one.
    let family =
      first.target.isExecutable && first.target.doubt == nil ? BundleIndex(model).family(of: first.target.name) : []
    let codeSets = Dictionary(grouping: bundles.flatMap { [$0.native] + $0.others }, by: \.language)
    sources = codeSets.mapValues { Sources($0.flatMap(\.files), in: folder) }
    for own in sources.values { own.pool.prepare() }
    var jobs: [Job] = []
    for (analysis, bundle) in zip(analyses, bundles) {
      let waits = analysis.seeksFlows && analysis.target.isExecutable && family.contains(analysis.target.name)
      jobs.append(job(for: analysis, on: bundle, after: waits ? jobs.first : nil))
    }
    for job in jobs.dropFirst() where !job.waits { job.result.prepare(.ordinary) }
    openAhead(bundles[0])
    for (index, job) in jobs.enumerated() {
      progress?("Following the code of \(job.analysis.target.name)")
      let result = job.result.valueAfterHelping
      if index == 0 { for later in jobs.reversed() where later.waits { later.result.prepare(.ordinary) } }
      let known = job.analysis.finish(
        result, signals: job.signals.valueAfterHelping, of: job.bundle, roles: roles(in: .swift))
      model.targets[job.bundle.target] = known.target
      model.notChecked += known.notChecked
    }
    model.notChecked = model.notChecked.uniqued()
    SpareCores.discard(exchange(&sources, with: [:]))
  }

  /// A core with nothing else to do opens the files of the other stacks, of which the questions come to need most.
  private func openAhead(_ bundle: BundleCode) {
    for code in bundle.others {
      for file in code.files where file.scan.source != nil {
        let parsing = sources[code.language]?.file(for: file.scan)?.parsing
        SpareCores.add(.idle) { [weak parsing] in _ = parsing?.valueIfFree??.useIndex }
      }
    }
  }

  private func analyses(of bundles: [BundleCode], in model: Model, hasDescription: Bool) -> [BundleAnalysis] {
    let isConfigured = hasDescription || model.manifests.contains { $0.sdk != nil && $0.trackingClaim != nil }
    let sdks = catalog.sdks.filter {
      $0.tracking != .never && ($0.tracking != .whenConfigured || isConfigured || $0.canPrompt)
    }
    let calls = SDKCall.all(of: sdks)
    var names: Set<String> = []
    return bundles.map { bundle in
      let target = model.targets[bundle.target]
      let packages = model.dependencies.filter { $0.targets.contains(target.name) }
      return BundleAnalysis(
        folder: folder, catalog: catalog, target: target, packages: packages, calls: calls,
        pluginNeeds: bundle.others.isEmpty ? [] : PluginNeed.all(of: target, with: packages), texts: bundle.texts,
        seeksFlows: names.insert(target.name).inserted || target.doubt == nil)
    }
  }

  /// It shares the answers of an earlier job on the same code, as another build or a twin of the app may have.
  private func job(for analysis: BundleAnalysis, on bundle: BundleCode, after app: Job?) -> Job {
    let kin = distinct[bundle.native.digest, default: []].filter {
      $0.analysis.target.isExecutable == analysis.target.isExecutable && $0.bundle.native.isAlike(bundle.native)
    }
    let twin = kin.first {
      $0.waits == (app != nil) && $0.analysis.isAlike(analysis)
        && $0.bundle.others.elementsEqual(bundle.others) { $0.isAlike($1) }
    }
    if let twin {
      return Job(analysis: analysis, bundle: bundle, waits: twin.waits, signals: twin.signals, result: twin.result)
    }
    let makers = ([bundle.native] + bundle.others).compactMap { code in
      sources[code.language].map { [roles = roles(in: code.language)] sources in
        { AppCode(code, roles: roles, sources: sources, isApp: analysis.target.isExecutable) }
      }
    }
    // Each has programs of its own, whose caches no other thread touches.
    let asking = Deferred { analysis.asking(in: makers.map { $0() }) }
    let signals = kin.first?.signals ?? Deferred { analysis.signals(in: makers[0]()) }
    let groundwork = Deferred { analysis.groundwork(on: makers.map { $0() }) }
    asking.prepare(.ordinary)
    signals.prepare(.ordinary)
    if app != nil { groundwork.prepare(.ordinary) }
    // The result is worked out once, and then lets go of its stages, so that they are freed on a spare core.
    var stages = Optional((groundwork: groundwork, asking: asking))
    let result = Deferred {
      defer { SpareCores.discard(stages.take() as Any) }
      return analysis.run(from: stages!.groundwork.value, and: { stages!.asking.value }, after: app?.result.value)
    }
    let job = Job(analysis: analysis, bundle: bundle, waits: app != nil, signals: signals, result: result)
    distinct[bundle.native.digest, default: []].append(job)
    return job
  }

  private func roles(in language: Language) -> RoleBook {
    let own = rolesByLanguage[language] ?? roles.of(language: language.rawValue)
    rolesByLanguage[language] = own
    return own
  }
}
