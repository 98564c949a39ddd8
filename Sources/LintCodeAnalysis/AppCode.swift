import LintCatalog
import LintDataflow
import LintScan
import LintSupport
import LintSyntax

/// One bundle's code, with what the scan found in it.
final class AppCode {
  let graph: CallGraph
  let roles: RoleBook
  let language: Language
  let isClosed: Bool
  let entryPaths: Set<String>
  let liveness: Liveness
  /// Gives the same code with caches of its own, for another thread.
  let makeTwin: () -> AppCode
  private let files: [CompiledFile]
  /// The positions of the files that import each module, or any module of each package.
  private lazy var importers: [String: [Int]] = {
    var importers: [String: [Int]] = [:]
    for position in files.indices {
      for module in Self.modules(of: files[position].scan) { importers[module, default: []].append(position) }
    }
    for (module, positions) in importers {
      let package = Paths.packageName(ofImport: module)
      if package != module { importers[package, default: []] += positions }
    }
    return importers
  }()

  init(_ code: CodeSet, roles: RoleBook, sources: Sources, isApp: Bool) {
    makeTwin = { AppCode(code, roles: roles, sources: sources, isApp: isApp) }
    files = code.files
    isClosed = code.isClosed
    entryPaths = code.entryPaths
    language = code.language
    self.roles = roles
    let members = files.compactMap { file in
      sources.file(for: file.scan).map { Program.Member($0, imports: file.imports, holds: file.holds) }
    }
    graph = CallGraph(Program(members, from: sources.pool), roles: roles)
    let hasStart = isClosed || isApp && language.isNative && roles[.starts].contains(where: graph.program.names)
    liveness = Liveness(of: graph, roles: roles, isNative: language.isNative, hasStart: hasStart)
  }

  /// The packages and namespaces that a file imports.
  func modules(of file: ProgramFile) -> [String] { Self.modules(of: files[file.position].scan) }

  private static func modules(of scan: ScannedFile) -> [String] {
    scan.modules.all.map(\.value) + scan.imports.map(\.module)
  }

  func files(importingOneOf modules: Set<String>) -> [ProgramFile] {
    program.files(at: Set(modules.flatMap { importers[$0] ?? [] }).sorted(), withUsages: true)
  }

  /// The names and texts that may be about accounts. A file is opened only when one of its own is asked for.
  func phrases(where isWanted: @escaping (String, _ path: String) -> Bool)
    -> some Sequence<(phrase: (text: String, offset: Int), file: ProgramFile)>
  {
    files.indices.lazy.flatMap { [files, program] position in
      let scan = files[position].scan
      let wanted = scan.phrases.filter { isWanted($0.text, scan.path) }
      return (wanted.isEmpty ? nil : program.file(at: position)).map { file in wanted.map { (phrase: $0, file: file) } }
        ?? []
    }
  }

  /// A chain's names, with those of the values that its first is made from.
  func names(behind chain: [String], in routine: Routine, depth: Int = 0) -> [String] {
    guard let first = chain.first(where: { $0 != "self" }), !first.isCapitalized, depth < 3 else {
      return chain
    }
    if let local = routine.boundLocal(named: first), local.type != nil || !local.source.isEmpty {
      return chain
        + (local.type?.split { !$0.isLetter }.map(String.init)
          ?? names(behind: local.source, in: routine, depth: depth + 1))
    }
    let property =
      routine.file.routines.first { $0.name == first && $0.declaration.runsWhenNamed }
      ?? program.routines(named: first).first { $0.owner == nil }
    guard let property, case .return(let value?)? = property.body?.statements.last else {
      return chain + [property?.declaration.type ?? ""]
    }
    return chain + [property.declaration.type ?? ""] + names(behind: value.chain, in: property, depth: depth + 1)
  }

  var modules: Set<String> { Set(importers.keys) }

  /// Where a parser could not make out a file in full, among those that were needed.
  var unparsed: [Location] { language.isNative ? [] : program.openFiles.compactMap(\.unparsed) }

  var scans: [ScannedFile] { files.map(\.scan) }

  var program: Program { graph.program }

  var mentions: [Mention] { files.flatMap(\.mentions) }

  /// Only the files that have one are opened.
  func mentions(where isWanted: (API) -> Bool) -> [(mention: Mention, file: ProgramFile)] {
    found { $0.mentions.filter { isWanted($0.api) } }
  }

  func addresses(where isWanted: (String) -> Bool) -> [(address: ScannedFile.Address, file: ProgramFile)] {
    found { $0.scan.addresses.filter { isWanted($0.host) } }
  }

  private func found<Item>(_ items: (CompiledFile) -> [Item]) -> [(Item, ProgramFile)] {
    let all = files.map(items)
    return program.files(at: all.indices.filter { !all[$0].isEmpty }).flatMap { file in
      all[file.position].map { ($0, file) }
    }
  }

  /// Each use of a call that has one of some roles.
  func usages(of roles: [Role]) -> [(usage: Usage, role: Role)] {
    roles.flatMap { role in role.calls.flatMap { graph.usages(of: $0, inFilesWithOneOf: role.needs) }.map { ($0, role) }
    }
  }
}

extension Routine {
  /// The expression at an offset, or else the next one, since a pattern may start at a word that is none.
  func spot(near offset: Int) -> Spot {
    guard expression(at: offset) == nil else { return Spot(offset, in: file) }
    return Spot(expressions.map(\.offset).filter { $0 >= offset }.min() ?? offset, in: file)
  }
}
