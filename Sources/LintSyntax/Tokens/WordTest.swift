import LintSupport

/// A test of words that is worked out once for each.
package final class WordTest {
  private let test: (String) -> Bool
  @exclusivity(unchecked) private var verdicts: [Word: Bool] = [:]

  package init(_ test: @escaping (String) -> Bool) { self.test = test }

  package func passes(_ text: String) -> Bool { passes(Word(text)) { text } }

  package func passes(_ word: Word, spelled text: () -> String) -> Bool {
    if let known = verdicts[word] { return known }
    let verdict = test(text())
    verdicts[word] = verdict
    return verdict
  }
}
