import LintSupport
import LintSyntax

/// The files of one language in all of an audit's programs, which share their parses and their indexes of words.
package final class SourcePool {
  package final class File {
    /// Its position in the pool.
    let number: Int
    let path: String
    let words: WordFilter
    let declared: WordFilter
    let isModule: Bool
    let source: SourceFile?
    package let parsing: Deferred<ParsedFile?>

    /// `words` are all that it has, and `declared` those that it may declare. `isModule` says that it keeps its names
    /// to itself. `source` is nil if its tokens were not kept.
    package init(
      number: Int, path: String, words: WordFilter, declared: WordFilter, isModule: Bool, source: SourceFile?,
      parsing: Deferred<ParsedFile?>
    ) {
      self.number = number
      self.path = path
      self.words = words
      self.declared = declared
      self.isModule = isModule
      self.source = source
      self.parsing = parsing
    }
  }

  package let files: [File]
  let words: Deferred<WordIndex>
  let declared: Deferred<WordIndex>

  package init(_ files: [File]) {
    self.files = files
    words = Deferred { WordIndex(files.map(\.words)) }
    declared = Deferred { WordIndex(files.map(\.declared)) }
  }

  /// Has a spare core build the indexes.
  package func prepare() {
    words.prepare(.ordinary)
    declared.prepare(.ordinary)
  }
}
