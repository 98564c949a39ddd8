import LintCatalog
import LintModel

/// The facts that follow from a model. Each is worked out on first use, so a lone manifest loads no SDK catalog.
package final class Analysis {
  package let model: Model
  package let bundleIndex: BundleIndex
  /// Known only once the other rules have run.
  package var suppressions: [Suppression] = []
  /// What differs from an earlier version, if the audit judges a change.
  package var changes: [Change] = []
  /// The kinds of addition that must fail the audit.
  package var refusedAdditions: Set<Change.Addition> = []
  private let loadCatalog: () -> SDKCatalog

  package init(_ model: Model, catalog: @escaping () -> SDKCatalog = { .builtIn }) {
    self.model = model
    bundleIndex = BundleIndex(model)
    loadCatalog = catalog
  }

  /// One that gives the same facts, for another thread.
  package var twin: Analysis {
    let twin = Analysis(model, catalog: loadCatalog)
    (twin.suppressions, twin.changes, twin.refusedAdditions) = (suppressions, changes, refusedAdditions)
    return twin
  }

  lazy var catalog: SDKCatalog = loadCatalog()
  lazy var sdks: [SDKUse] = findSDKs()
  lazy var sdksByTarget: [String?: [SDKUse]] = Dictionary(grouping: sdks, by: \.target)
  /// Under nil are those of no known target.
  lazy var dependenciesByTarget: [String?: [Int]] = Self.positions(of: model.dependencies, by: \.targets)
  lazy var manifestsByTarget: [String?: [Int]] = Self.positions(of: model.manifests, by: \.targets)
  lazy var manifestsBySDK: [String?: [Manifest]] = Dictionary(grouping: model.manifests) { $0.sdk?.lowercased() }
  /// The stated flows, those that the code shows, and both together with none twice.
  lazy var transfers: [Transfer] = findTransfers()
  lazy var inferredTransfers: [Transfer] = findInferredTransfers()
  lazy var allTransfers: [Transfer] =
    transfers + inferredTransfers.filter { !isStated($0) || $0.isSeenWithoutConsent && $0.isTracking }
  lazy var consents: [ConsentPractice] = findConsentPractices()
  lazy var trackingCalls: [TrackingCall] = findTrackingCalls()
  lazy var permissionNeeds: [PermissionNeed] = findPermissionNeeds()
  /// Each target's name with each key that serves something which it is certain to use.
  lazy var neededKeys: Set<[String]> = Set(
    permissionNeeds.filter { $0.demand.doubt == nil }.flatMap { need in
      ([need.key] + need.alternatives).map { [need.demand.target.name, $0] }
    })
  lazy var purposeStrings: [PurposeString] = PurposeString.all(in: model.targets)
  lazy var collections: [DataCollection] = findCollections()

  lazy var isCollectionKnown: Bool = collectionGaps.isEmpty
  lazy var reasonUses: [ReasonUse] = describedReasonUses + codeReasonUses
  /// The main app and what it carries.
  lazy var mainFamily: Set<String> = Set(mainTarget.map(bundleIndex.family) ?? [])
  /// For each bundle, the first root that carries it.
  lazy var rootOf: [String: String] = model.roots.reversed().reduce(into: [:]) { roots, root in
    for name in bundleIndex.family(of: root) { roots[name] = root }
  }

  private static func positions<Item>(of items: [Item], by targets: (Item) -> [String]) -> [String?: [Int]] {
    var positions: [String?: [Int]] = [:]
    for (position, item) in items.enumerated() {
      for name in targets(item).isEmpty ? [nil] : targets(item) as [String?] {
        positions[name, default: []].append(position)
      }
    }
    return positions
  }

  /// Those that any of these targets links, in the order of the lockfiles.
  func dependencies(of targets: [String?]) -> [Dependency] {
    Set(targets.flatMap { dependenciesByTarget[$0] ?? [] }).sorted().map { model.dependencies[$0] }
  }

  func manifests(of targets: [String?]) -> [Manifest] {
    Set(targets.flatMap { manifestsByTarget[$0] ?? [] }).sorted().map { model.manifests[$0] }
  }

  /// The main app's.
  var consent: ConsentPractice? { consents.first { $0.app == mainTarget } }

  /// The name of the main app's target.
  package var mainTarget: String? { model.targets.first?.name }
}
