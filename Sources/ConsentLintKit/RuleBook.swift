import LintCatalog
import LintDocuments
import LintFacts
import LintPolicy
import LintRules
import LintScan
import LintSupport

/// The built-in rules and catalog, with a team's own.
package struct RuleBook: Sendable {
  private static let builtInRules = Result { () throws(Problems) in
    try RuleLoader.load(BuiltInFiles.files(in: ""), kinds: Facts.kinds)
  }
  /// An audit needs no examples, which end each file and are half of its text.
  private static let builtInChecks = Result { () throws(Problems) in
    try RuleLoader.load(BuiltInFiles.files(in: "", upTo: "examples"), kinds: Facts.kinds)
  }

  /// Starts loading what an audit will need on another core, while this one lists and reads files.
  static func preload(withCatalog: Bool) {
    if withCatalog { SpareCores.add(.ordinary) { _ = (ScannedFile.isReady, SDKCatalog.builtIn, RoleBook.builtIn) } }
    SpareCores.add(.idle) { _ = builtInChecks }
  }

  package let rules: [Rule]
  /// The rules that came from the team's folders.
  package let ownRules: [Rule]
  /// Loads on first use.
  package let catalog: @Sendable () -> SDKCatalog
  package let roles: @Sendable () -> RoleBook

  /// Each folder holds rule files, and catalog files under `sdks/` and `roles/`.
  package init(folders: [String] = [], withExamples: Bool = true) throws(AuditError) {
    let here = InputFolder("")
    do {
      let folders = folders.map { Paths.join("", $0) }.uniqued()
      for folder in folders { try Self.checkHoldsRules(folder, in: here) }
      let builtIn = try (withExamples ? Self.builtInRules : Self.builtInChecks).get()
      rules = try RuleLoader.load(Self.files(in: folders, from: here), kinds: Facts.kinds, after: builtIn)
      ownRules = Array(rules.dropFirst(builtIn.count))
      let entries = try Self.files(in: folders.map { Paths.join($0, "sdks") }, from: here)
      let own = entries.isEmpty ? nil : try SDKCatalog(files: entries, over: .builtIn)
      catalog = { own ?? .builtIn }
      let roleFiles = try Self.files(in: folders.map { Paths.join($0, "roles") }, from: here)
      let ownRoles = roleFiles.isEmpty ? nil : try RoleBook(files: roleFiles, over: .builtIn)
      roles = { ownRoles ?? .builtIn }
    } catch {
      throw AuditError(error)
    }
  }

  /// With the folders that the configuration of an audited folder names too.
  init(folders: [String], and configuration: Configuration?, in folder: InputFolder, withExamples: Bool)
    throws(AuditError)
  {
    let given = Set(folders.map { InputFolder($0).realRoot })
    try self.init(
      folders: folders
        + (configuration?.ruleFolders ?? []).map(folder.fullPath).filter { !given.contains(InputFolder($0).realRoot) },
      withExamples: withExamples)
  }

  package init(folders: [String], configFile: String?, for folder: InputFolder) throws(AuditError) {
    let configuration = try AuditError.catching(in: folder) { try Configuration.find(for: folder, given: configFile) }
    try self.init(folders: folders, and: configuration, in: folder, withExamples: true)
  }

  /// A mistyped folder must not pass as one with no rules.
  private static func checkHoldsRules(_ folder: String, in here: InputFolder) throws(Problem) {
    guard here.kind(of: folder) == .folder else { throw Problem("cannot read rules: \(folder) is not a folder") }
    if [folder, Paths.join(folder, "sdks"), Paths.join(folder, "roles")].allSatisfy({
      paths(in: $0, from: here).isEmpty
    }) {
      throw Problem("cannot read rules: \(here.fullPath(folder)) has no .yml file")
    }
  }

  private static func paths(in folder: String, from here: InputFolder) -> [String] {
    here.names(in: folder).filter { !$0.hasPrefix(".") && ["yml", "yaml"].contains(Paths.fileExtension(of: $0)) }
      .map { Paths.join(folder, $0) }
  }

  private static func files(in folders: [String], from here: InputFolder) throws -> [YAMLFile] {
    try folders.flatMap { paths(in: $0, from: here) }.map { YAMLFile(try here.read($0), path: $0) }
  }
}
