import LintCatalog
import LintModel
import LintScan
import LintSupport
import LintSyntax

/// Finds the code that was not read, and may show the tracking prompt.
struct UnseenRequest {
  let target: Target
  let bundle: BundleCode
  let packages: [Dependency]
  let catalog: SDKCatalog
  let roles: RoleBook

  var gap: NotChecked? { absentScripts ?? indirectPlugin ?? unknownPackage }

  private var absentScripts: NotChecked? {
    guard bundle.others.isEmpty,
      packages.contains(where: { $0.manager.isForScripts || roles[.scriptHosts].contains($0.name) })
    else { return nil }
    return NotChecked("scripts of \(target.name)", why: "its JavaScript or Dart is not in the audited folder")
  }

  private var indirectPlugin: NotChecked? {
    let imports = bundle.others.lazy.flatMap(\.files).flatMap(\.scan.imports)
    let plugin = packages.first { package in
      package.isDirect == false && Plugin.named(package.name, in: package.manager.rawValue)?.needs == ["user_tracking"]
        && !imports.contains { $0.module.has(package.name) }
    }
    return plugin.map {
      NotChecked("the tracking prompt", why: "another package brings in \($0.name), and its calls of it were not read")
    }
  }

  /// One that is about ads or tracking by its name, where a file that imports it asks for some permission.
  private var unknownPackage: NotChecked? {
    guard !target.trackingSites.contains(where: { $0.kind == .request }) else { return nil }
    let calls = roles[.generalRequests].map { Word($0) }
    let asking = bundle.native.files.filter { file in calls.contains { file.scan.words.mayContain($0, as: .call) } }
    let module = asking.flatMap(\.scan.imports).map(\.module).first { module in
      !roles[.promptingPackages].isDisjoint(with: module.nameWords) && catalog.entry(named: module) == nil
        && packages.contains { !$0.isLocal && $0.name.folded == module.folded }
    }
    return module.map {
      NotChecked("the tracking prompt", why: "the app may ask through \($0), whose code was not read")
    }
  }
}
