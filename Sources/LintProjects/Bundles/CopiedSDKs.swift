import LintCatalog
import LintModel
import LintSupport

/// Finds the SDKs on Apple's list whose source a target compiles as its own, so that no lockfile shows them.
enum CopiedSDKs {
  /// Each is known by its folder, where that stands among other people's code or has a header of its name. A folder that
  /// is named after one of the `dependencies` holds the team's additions to it.
  static func gaps(
    in targets: [BuildTarget], besides dependencies: [Dependency], tree: FileTree, catalog: () -> SDKCatalog
  )
    -> [NotChecked]
  {
    let own = targets.filter { $0.origin != .pod && $0.origin != .package }
    let taken = Set(own.map(\.name.folded) + dependencies.map(\.name.folded))
    let folders = Set(own.flatMap { $0.sources.map { Paths.folder(of: $0.value) } }).flatMap(Paths.withAncestors)
    let copies = Set(folders).sorted().filter { folder in
      let name = Paths.name(of: folder)
      guard catalog().entries("name", name).contains(where: \.isOnAppleList) else { return false }
      let isAmongOthers = BuildFacts.isVendored(Paths.name(of: Paths.folder(of: folder)) + "/" + name)
      return (isAmongOthers || tree.file("\(folder)/\(name).h") != nil) && !taken.contains(name.folded)
    }
    return NotChecked.listing(
      copies, as: "SDKs copied in as source", why: "these seem to be on Apple's list, and their versions are not known")
  }
}
