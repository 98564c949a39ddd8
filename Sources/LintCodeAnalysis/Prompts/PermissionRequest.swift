import ConsentState
import LintCatalog
import LintDataflow
import LintSupport
import LintSyntax

/// A call that shows one of the system's permission prompts.
struct PermissionRequest {
  /// Its purpose key.
  let key: String
  let routine: Routine
  let spot: Spot
  let location: Location
  /// What it gives under each answer. Every permission's answers are taken for those to the tracking prompt.
  let reading: Reading

  static func all(in code: AppCode, tracking: SiteSearch?) -> [PermissionRequest] {
    let others = code.fittingUsages(of: .asks).compactMap { usage, role in
      role.permission.flatMap(Permission.named).map {
        PermissionRequest(
          key: $0.key, routine: usage.routine, spot: usage.spot, location: usage.location,
          reading: reading(onRefusal: role.value))
      }
    }
    let asking = (tracking?.found ?? []).filter { $0.site.kind == .request && !$0.site.mayNotPrompt }
    return others.uniqued(by: \.spot)
      + asking.compactMap { found in
        found.routine.map {
          PermissionRequest(
            key: Permission.trackingKey, routine: $0, spot: found.spot, location: found.site.location,
            reading: tracking?.requests[found.spot] ?? [:])
        }
      }
  }

  private static func reading(onRefusal value: String?) -> Reading {
    guard let value else { return [:] }
    return TrackingStatus.allCases.keyed { $0 }.mapValues { status in
      switch value {
      case "false": .boolean(status == .authorized)
      case "status": .status(status)
      default: .word(status == .authorized ? "granted" : value.folded)
      }
    }
  }
}

extension AppCode {
  /// The uses that meet all that the roles of one kind ask of them.
  func fittingUsages(of kind: Role.Kind) -> [(usage: Usage, role: Role)] {
    roles.roles(kind).flatMap { role in
      let usages = role.calls.flatMap { call in
        let others = role.needs.isEmpty ? call.type.map { [$0] } ?? [] : role.needs
        return program.files(using: call.spelledWord, andOneOf: others).flatMap { $0.uses(of: call.name) }
      }
      return usages.filter { graph.fits($0, with: $0.arguments ?? [], role) }.map { ($0, role) }
    }
  }
}
