import LintCatalog
import LintDocuments
import LintModel
import LintSupport

extension FactDefinition {
  static let apiUse = FactDefinition(
    "api_use", "A place in code that names an API of the catalog, once for each bundle whose binary holds it.",
    rows: { $0.apiUses }, places: { Places($0.use.location) },
    columns: [
      .text("api", "The API.") { row, _ in row.api.title },
      .target { row, _ in row.target },
      .text("app", "The app that carries that target.") { row, audit in audit.rootOf[row.target] },
      .platforms("What the build that holds it runs on.") { row, audit in audit.model.targets[row.position] },
      .text("mark", "What it shows, such as `no_protection` or `cloudkit`.") { row, _ in row.api.mark },
      .text("permission", "The permission that it needs.") { row, _ in row.api.permission },
      .text("library", "The package or pod that it is in.") { row, _ in row.use.library },
      .flag("third_party", "It is in someone else's code.") { row, _ in row.use.isThirdParty },
      .flag("certain", "It is the team's own code, and Apple documents what the API needs.") { row, _ in
        row.use.isCertain(as: row.api)
      },
      .text("path", "Its file.") { row, _ in row.use.location.path },
      .doubt { row, audit in row.use.doubt ?? audit.model.targets[row.position].doubt },
    ])

  static let entitlement = FactDefinition(
    "entitlement", "A key of a target's entitlements.",
    rows: { audit in
      audit.model.targets.flatMap { target in
        (target.entitlements?.entries ?? []).map { (target: target.name, entry: $0) }
      }
    }, places: { Places($0.entry.location) }, columns: entryColumns)

  static let cloudUse = FactDefinition(
    "cloud_use", "A CloudKit container that a project's entitlements or source show.",
    rows: { audit in audit.cloudUses.filter { audit.bundleIndex.target(named: $0.app)?.isBuilt != true } },
    places: { Places($0.container.location) },
    columns: [
      .text("id", "Its identifier, or `default`.") { row, _ in row.container.value },
      .target { row, _ in row.app },
      .flag("named", "An entitlement gives its identifier in full.") { row, _ in row.isNamed },
      .flag("described", "The description has it.") { row, audit in
        audit.model.description?.containers.contains { !row.isNamed || $0.id.folded == row.container.value.folded }
          ?? false
      },
      .flag("unreviewed", "The description names it, and says nothing of it yet.") { row, audit in
        audit.model.description?.unreviewedContainers.contains {
          !row.isNamed || $0.value.folded == row.container.value.folded
        } ?? false
      },
      .list("marks", "What the app's code shows of CloudKit.") { row, _ in row.marks },
    ])
}

extension APIUse {
  fileprivate func isCertain(as api: API) -> Bool { api.certainty == .documented && doubt == nil && !isThirdParty }
}

struct CloudUse {
  let app: String
  let container: Located<String>
  let marks: [String]

  var isNamed: Bool { container.value != "default" && !container.value.contains("$") }
}

extension Analysis {
  /// Each with the name and the position of its target.
  fileprivate var apiUses: [(use: APIUse, api: API, target: String, position: Int)] {
    var rows: [(use: APIUse, api: API, target: String, position: Int)] = []
    for (position, target) in model.targets.enumerated() {
      for use in target.uses where !use.isInFramework {
        if let api = API.named(use.api) { rows.append((use, api, target.name, position)) }
      }
    }
    return rows
  }

  var cloudUses: [CloudUse] {
    bundleIndex.apps.flatMap { app -> [CloudUse] in
      let family = bundleIndex.bundles(of: app)
      let uses = family.flatMap { $0.uses { $0.mark?.hasPrefix("cloudkit") == true } }.filter { !$0.isThirdParty }
      let marks = uses.compactMap { API.named($0.api)?.mark }.uniqued()
      let entitled = family.compactMap(\.entitlements).filter {
        $0.texts("com.apple.developer.icloud-services").contains("CloudKit")
      }
      var containers = entitled.flatMap {
        $0.items("com.apple.developer.icloud-container-identifiers").compactMap(\.located)
      }
      if containers.isEmpty, family.allSatisfy({ $0.entitlements == nil }),
        let first = uses.first(where: { ["cloudkit", "cloudkit_mirror"].contains(API.named($0.api)?.mark) })
      {
        containers = [
          Located(
            first.arguments.flatMap(Self.firstLiteral).flatMap { $0.hasPrefix("iCloud.") ? $0 : nil } ?? "default",
            at: first.location)
        ]
      }
      return containers.uniqued(by: \.value).map { CloudUse(app: app, container: $0, marks: marks) }
    }
  }
}
