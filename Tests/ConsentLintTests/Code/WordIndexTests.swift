import LintSupport
import LintSyntax
import Testing

struct WordIndexTests {
  @Test func itFindsTheFilesThatHaveAWordInOrder() {
    let files = 1...60
    let filters = files.map { file in
      stride(from: 0, to: 2000, by: file).reduce(into: WordFilter(capacity: 4)) { $0.insert(Word("name\($1)")) }
    }
    let index = WordIndex(filters)
    for number in 0..<2100 {
      let expected = files.filter { number < 2000 && number.isMultiple(of: $0) }.map { $0 - 1 }
      #expect(index.positions(of: Word("name\(number)")) == expected)
    }
  }
}
