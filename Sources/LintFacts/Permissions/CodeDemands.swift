import LintCatalog
import LintDocuments
import LintModel
import LintSupport

extension Analysis {
  /// What the APIs in each executable, its entitlements and its plugins call for.
  var codeDemands: [PermissionDemand] {
    model.targets.filter(\.isExecutable).flatMap { target in
      let hosts = bundleIndex.hosts(of: target.name)
      let uses = target.protectedUses
      let shared = Set(uses.isEmpty ? [] : hosts.flatMap(\.protectedUses).map(\.location))
      return uses.compactMap { demand(of: $0, in: target, hosts: hosts, isShared: shared.contains($0.location)) }
        + entitlementDemands(of: target) + accessDemands(of: target) + pluginDemands(of: target)
    }
  }

  /// Requests to track that go through an SDK, or come from JavaScript or Dart.
  var wrappedRequestDemands: [PermissionDemand] {
    guard let permission = Permission.withKey(Permission.trackingKey) else { return [] }
    return model.targets.filter { bundleIndex.isApp($0.name) && !$0.trackingSites.isEmpty }.flatMap { target in
      let (direct, counted) = (Set(target.uses.map(\.location)), Set(sites(of: target.name).map(\.location)))
      return target.trackingSites.filter {
        $0.kind == .request && counted.contains($0.location) && !direct.contains($0.location)
      }.map { site in
        var demand = PermissionDemand(
          permission: permission, target: target, cause: "\(target.name) asks for permission to track (\(site.name))",
          location: site.location,
          doubt: site.mayNotPrompt
            ? "the call shows the prompt only when it is set up to"
            : site.arrivals?.isEmpty == true ? "no path to the call was found" : target.doubt)
        demand.isRemote = site.mayNotPrompt
        demand.isOnlyReferredTo = target.isBuilt
        return demand
      }
    }
  }

  private func demand(of use: APIUse, in target: Target, hosts: [Target], isShared: Bool) -> PermissionDemand? {
    guard let api = API.named(use.api), api.applies(to: target),
      let permission = api.permission.flatMap(Permission.named)
    else { return nil }
    let isInExtension = target.kind == .appExtension
    // An extension cannot show the tracking prompt, and what is only a remote risk is left to its app.
    if isInExtension, api.certainty == .remote || permission.key == Permission.trackingKey { return nil }
    let binary = use.symbol.map { "\($0) in the binary \(Paths.name(of: use.location.path))" }
    let sign = binary ?? api.title + (use.library.map { " in \($0)" } ?? "")
    var demand = PermissionDemand(
      permission: permission, target: permission.isReadFromApp(for: target) ? hosts.first ?? target : target,
      cause: "\(target.name) uses \(permission.resource) (\(sign))", location: use.location,
      doubt: use.doubt ?? api.doubt ?? target.doubt)
    demand.isRemote = api.certainty == .remote
    demand.alternatives = api.list("or")
    demand.isForOlderSystems = api.mark == "before_ios_17"
    demand.isInCode = (!use.isThirdParty || target.isBuilt) && !demand.isRemote
    demand.isOnlyReferredTo = use.isThirdParty || use.symbol != nil
    demand.purposeKey = api.mark == "purpose_key" ? use.arguments.flatMap(Self.firstLiteral) : nil
    let host = hosts.first { host in permission.needs.contains { host.infoPlist[$0.key] != nil } }
    if let host, demand.target.name == target.name,
      isInExtension ? isShared || target.platforms[.watchOS] != nil : use.library != nil
    {
      demand.isRemote = demand.doubt != nil
      demand.doubt = demand.doubt ?? "\(host.name) has the key and shares this code, which \(target.name) may never run"
    } else if let host, isInExtension, use.followsStatusCheck {
      demand.doubt =
        demand.doubt ?? "\(host.name) has the key, and \(target.name) only checks for access and never asks"
    }
    return demand
  }

  /// The first string literal in some source text, if it has no interpolation.
  static func firstLiteral(in code: String) -> String? {
    let pieces = code.split(separator: "\"", omittingEmptySubsequences: false)
    return pieces.count > 1 && !pieces[0].contains(",") && !pieces[1].contains("\\") ? String(pieces[1]) : nil
  }

  private func entitlementDemands(of target: Target) -> [PermissionDemand] {
    guard let entitlements = target.entitlements else { return [] }
    return API.all.compactMap { api in
      guard let entry = api.node.text("entitlement").flatMap(entitlements.entry), api.applies(to: target),
        entry.value.looseBoolean == true || !entry.value.items.isEmpty || !entry.value.entries.isEmpty,
        let permission = api.permission.flatMap(Permission.named)
      else { return nil }
      var demand = PermissionDemand(
        permission: permission, target: target, cause: "\(target.name) has \(api.title)", location: entry.location,
        doubt: api.node.text("doubt") ?? "Apple says that an entitlement can call for a key, and not which ones do")
      demand.isRemote = api.certainty == .remote || target.kind == .appExtension
      demand.alternatives = api.list("or")
      return demand
    }
  }

  private func accessDemands(of target: Target) -> [PermissionDemand] {
    target.pluginAccesses.compactMap { access in
      Permission.named(access.permission).map {
        PermissionDemand(
          permission: $0, target: target,
          cause: "\(target.name) uses \($0.resource) (\(access.call) of \(access.plugin))", location: access.location,
          doubt: access.isReached ? access.doubt ?? target.doubt : "no path on iOS to that call was found",
          isRemote: !access.isReached, alternatives: access.alternatives)
      }
    }
  }

  private func pluginDemands(of target: Target) -> [PermissionDemand] {
    dependencies(of: [target.name]).filter(\.manager.isForScripts).flatMap {
      package -> [PermissionDemand] in
      guard let plugin = Plugin.named(package.name, in: package.manager.rawValue) else { return [] }
      let doubt =
        package.isDirect == false
        ? "another package brings it in, and may not use it so" : "its native code was not read"
      let versioned = plugin.needs(at: package.version ?? package.lowestVersion).filter {
        $0.macro.map(package.macrosOff.contains) != true
      }
      let always = (plugin.needs + versioned.map(\.permission)).map {
        (Located($0, at: package.location), String?.some(doubt))
      }
      return (always + package.switches.map { ($0, target.doubt) }).compactMap { name, doubt in
        Permission.named(name.value).map {
          PermissionDemand(
            permission: $0, target: target, cause: "\(target.name) uses \($0.resource) (the plugin \(package.name))",
            location: name.location, doubt: doubt, isOnlyReferredTo: true)
        }
      }
    }
  }
}

extension Target {
  fileprivate var protectedUses: [APIUse] { uses(ofAPIs: { $0.permission != nil }) }

  /// Only those are copied, of what may be thousands.
  func uses(ofAPIs isWanted: (API) -> Bool) -> [APIUse] {
    uses.indices.filter { API.named(uses[$0].api).map(isWanted) == true }.map { uses[$0] }
  }
}

extension Permission {
  /// Whether the system reads its key from the app that carries a target.
  func isReadFromApp(for target: Target) -> Bool {
    belongsToApp && target.kind == .appExtension || widgetUsesAppKey && target.isWidget
  }
}

extension API {
  func applies(to target: Target) -> Bool {
    let platforms = list("platforms")
    return platforms.isEmpty || target.platforms.keys.contains { platforms.contains($0.rawValue) }
  }
}
