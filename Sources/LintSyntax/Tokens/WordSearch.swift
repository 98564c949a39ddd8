import LintSupport

/// Finds the filters that may contain a word. It asks each in turn, until an index is there or is worth building.
package final class WordSearch {
  private let filters: [WordFilter]
  private let shared: Deferred<WordIndex>
  private let numbers: [Int]
  private var index: WordIndex?
  private lazy var positionsByNumber = numbers.indices.reduce(
    into: [Int?](repeating: nil, count: (numbers.max() ?? 0) + 1)
  ) { $0[numbers[$1]] = $1 }
  private var found: [Word: [Int]] = [:]
  /// The index costs about as much to build as this many searches.
  private let searchesBeforeIndex: Int

  /// The index may be of further filters too. `numbers` are the positions of these among them.
  package init(_ filters: [WordFilter], in index: Deferred<WordIndex>, at numbers: [Int]) {
    self.filters = filters
    self.numbers = numbers
    shared = index
    searchesBeforeIndex = filters.reduce(0) { $0 + $1.count } / max(filters.count, 1)
  }

  package func positions(of word: Word) -> [Int] {
    if let known = found[word] { return known }
    if index == nil, shared.isDone || found.count >= searchesBeforeIndex { index = shared.valueIfFree }
    let positions =
      index?.positions(of: word).compactMap { $0 < positionsByNumber.count ? positionsByNumber[$0] : nil }.sorted()
      ?? filters.indices.filter { filters[$0].mayContain(word) }
    found[word] = positions
    return positions
  }
}
