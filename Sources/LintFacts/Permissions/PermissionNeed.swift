import LintCatalog
import LintDocuments
import LintModel
import LintSupport

/// A reason why a target needs a permission's keys.
struct PermissionDemand {
  let permission: Permission
  let target: Target
  /// What asks for it, as a clause.
  let cause: String
  let location: Location
  /// Why the demand is not certain.
  var doubt: String?
  /// The description names this very permission.
  var isStated = false
  /// The team's own code shows it.
  var isInCode = false
  /// It is someone else's code, or a binary, that refers to the API, which does not show that it runs.
  var isOnlyReferredTo = false
  /// It is only a risk worth knowing of.
  var isRemote = false
  /// Other keys that do as well for this API.
  var alternatives: [String] = []
  /// The API asks only on systems that read the older key.
  var isForOlderSystems = false
  /// The entry that the dictionary of purposes must have.
  var purposeKey: String?
}

/// One Info.plist key that a target needs.
struct PermissionNeed {
  let demand: PermissionDemand
  let key: String
  let alternatives: [String]
  let isPresent: Bool
  let doubt: String?
  /// Why this key in particular, if it is for older systems.
  let versionNote: String?
  let dependsOnUnknownVersion: Bool

  /// Where the key was put to no effect.
  var nearMiss: Evidence? {
    let plist = demand.target.infoPlist
    return plist.nearMisses[key]?.evidence
      ?? plist.translations.first { $0.key == key }.map {
        Evidence("it has a translation, which adds no key", at: $0.value.location)
      }
  }

  /// A key of the Info.plist that looks like a slip for this one.
  var misspelling: Node.Entry? {
    let entries = demand.target.infoPlist.entries
    let strangers = entries.keys.filter { !Permission.isPurposeKey($0) && $0.folded.has("descri") }.sorted()
    return strangers.first { Spelling.nearest(to: $0, among: Permission.all.map(\.key)) == key }.flatMap { entries[$0] }
  }

  /// Nil if none of the target's systems needs the key.
  init?(_ need: Permission.Need, for demand: PermissionDemand) {
    let (target, plist) = (demand.target, demand.target.infoPlist)
    let limited = target.platforms.sorted { $0.key.rawValue < $1.key.rawValue }.compactMap { platform, version in
      need.below[platform.rawValue].map { (platform: platform, version: version, limit: $0) }
    }
    let old = limited.first { system in
      system.version.flatMap(Version.init).flatMap { version in Version(system.limit).map { version < $0 } } ?? false
    }
    let isUndecided = old == nil && limited.contains { $0.version.flatMap(Version.init) == nil }
    guard need.below.isEmpty || old != nil || isUndecided else { return nil }

    self.demand = demand
    key = need.key
    let isMacOnly = !target.needsRequiredReasons
    alternatives =
      [need.alternative, isMacOnly ? need.alternativeOnMacOS : nil].compactMap { $0 } + demand.alternatives
    isPresent = ([key] + alternatives).contains { key in
      plist[key].map { node in demand.purposeKey.map { node[$0] != nil } ?? true } ?? false
    }
    // With no deployment target, an old key is asked for only where the description names it and has no newer one.
    let hasNewer = demand.permission.needs.contains { plist[$0.key] != nil }
    dependsOnUnknownVersion = isUndecided && !(demand.isStated && key == demand.permission.key && !hasNewer)
    versionNote = old.map {
      "Systems before \($0.platform.title) \($0.limit) read this key, and the deployment target is \($0.version ?? "")."
    }
    let standIn = need.doubtfulAlternative.flatMap {
      plist[$0] == nil ? nil : "whether \($0) can stand in for it is unconfirmed"
    }
    let isNewer = demand.isForOlderSystems && need.below.isEmpty
    doubt =
      demand.doubt ?? need.doubt ?? standIn ?? plist.doubt(about: key)
      ?? (isNewer ? "this call no longer prompts from iOS 17, where the newer calls and this key replace it" : nil)
  }
}

extension Analysis {
  func findPermissionNeeds() -> [PermissionNeed] {
    (codeDemands + wrappedRequestDemands + statedDemands + sdkDemands + observedDemands).filter {
      !$0.target.infoPlist.isUnread
    }.flatMap { demand in
      demand.permission.needs.compactMap { PermissionNeed($0, for: demand) }
    }
  }

  private var statedDemands: [PermissionDemand] {
    guard let app = model.targets.first else { return [] }
    var demands = model.targets.flatMap { target in
      target.permissions.compactMap { name in
        Permission.named(name.value).map {
          PermissionDemand(
            permission: $0, target: $0.belongsToApp || $0.isReadFromApp(for: target) ? app : target,
            cause: "\(target.name) uses \($0.resource)",
            location: name.location, isStated: true)
        }
      }
    }
    if let consent, consent.stated.request != .never, let tracking = Permission.withKey(Permission.trackingKey) {
      demands.append(
        PermissionDemand(
          permission: tracking, target: app, cause: "\(app.name) asks for permission to track",
          location: consent.stated.places["request"]))
    }
    return demands
  }

  private var sdkDemands: [PermissionDemand] {
    sdks.filter { !$0.mayBeUnlinked }.flatMap { sdk -> [PermissionDemand] in
      guard let target = bundleIndex.target(named: sdk.target), target.isExecutable else { return [] }
      return sdk.forcedPurposeKeys.compactMap(Permission.withKey).map {
        PermissionDemand(
          permission: $0, target: target, cause: "\(sdk.name) refers to \($0.resource)", location: sdk.places.record,
          doubt: "that can differ between its versions and modules", isOnlyReferredTo: true)
      }
    }
  }
}

extension InfoPlist {
  /// Why a key that is absent may yet do its work.
  fileprivate func doubt(about key: String) -> String? {
    if translations.contains(where: { $0.key == key }) {
      return "the key is only in the translations, and one app was refused for that while another ships so"
    }
    // A script that spells out other keys says nothing of this one. One that makes up their names may.
    let isScripted =
      script.has(key)
      || script.has("UsageDescription")
        && script.split { !$0.isLetter }.contains {
          $0.hasSuffix("UsageDescription") && !Permission.isPurposeKey(String($0))
        }
    return doubt ?? nearMisses[key]?.doubt ?? (isScripted ? "a script of the build may add it" : nil)
  }
}
