import LintDataflow
import LintLanguages
import LintScan
import LintSupport
import LintSyntax

/// The scanned files of one language in all bundles, each ready to be parsed once.
struct Sources {
  let pool: SourcePool
  private let numbers: [ObjectIdentifier: Int]

  /// A file is parsed whole as the first of `files` that has it is compiled.
  init(_ files: [CompiledFile], in folder: InputFolder) {
    let distinct = files.uniqued { ObjectIdentifier($0.scan) }
    numbers = distinct.indices.keyed { ObjectIdentifier(distinct[$0].scan) }
    pool = SourcePool(
      distinct.enumerated().map { number, file in
        let scan = file.scan
        let parsing = Deferred {
          let source =
            scan.source
            ?? (try? folder.read(scan.path)).map { SourceFile($0, path: scan.path, language: scan.language) }
          return source.map {
            ParsedFile($0, regions: scan.regions, frontEnd: scan.language.frontEnd, holds: file.holds)
          }
        }
        return SourcePool.File(
          number: number, path: scan.path, words: scan.words, declared: scan.declared, isModule: scan.modules.isModule,
          source: scan.source, parsing: parsing)
      })
  }

  func file(for scan: ScannedFile) -> SourcePool.File? { numbers[ObjectIdentifier(scan)].map { pool.files[$0] } }
}
