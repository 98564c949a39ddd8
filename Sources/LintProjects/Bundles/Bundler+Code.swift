import LintCatalog
import LintModel
import LintScan
import LintSupport
import LintSyntax

extension Bundler {
  /// The team's own code in a bundle and in the frameworks that it loads.
  func code(of position: Int) -> BundleCode {
    let units = ([position] + loadedBundles(of: position)).flatMap { bundles[$0].units }
    let files = units.filter { $0.target.vendor == nil }.flatMap(\.compiled).uniqued { ObjectIdentifier($0.scan) }
    let isApp = bundles[position].target.kind == .app && bundles[position].target.platforms[.iOS] != nil
    let others =
      isApp
      ? units.prefix(1).flatMap { [scripts(of: $0.target), managedCode(of: $0.target), kotlin(of: $0.target)] } : []
    return BundleCode(
      target: position, native: CodeSet(files), others: others.filter { !$0.files.isEmpty },
      texts: workspace.repository.translations)
  }

  private func scripts(of app: BuildTarget) -> CodeSet {
    let repository = workspace.repository
    guard let package = dependencies.scriptPackage(of: app) else { return CodeSet([]) }
    if let known = scriptsByFolder[package.folder] { return known }
    let rules: any ImportRules =
      package.manager == .pub ? DartImports(package, in: repository) : ScriptImports(package, in: repository)
    let code = ImportWalk(rules: rules, store: store).code()
    scriptsByFolder[package.folder] = code
    return code
  }

  private func managedCode(of app: BuildTarget) -> CodeSet {
    var conditions = BuildConditions(platform: .iOS)
    conditions.macros = BuildFacts.stacks("csharp_off").keyed { $0 }.mapValues { _ in "0" }
    for symbol in BuildFacts.stacks("csharp_on") + app.symbols { conditions.macros[symbol] = "1" }
    return CodeSet(store.scan(app.managedSources).map { CompiledFile($0, conditions: conditions) })
  }

  /// No project file that is read says which shared modules an app links, so all count.
  private func kotlin(of app: BuildTarget) -> CodeSet {
    let paths = workspace.repository.files.filter { path in
      path.hasSuffix(".kt") && Folders.holdsSharedKotlin(path)
        && !Folders.isForTests(path)
    }
    return CodeSet(store.scan(paths).map { CompiledFile($0, conditions: BuildConditions(platform: .iOS)) })
  }
}
