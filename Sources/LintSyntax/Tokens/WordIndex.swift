import LintSupport

/// Says which of many filters may contain a word, without asking each one.
package struct WordIndex: Sendable {
  private struct Entry {
    let key: UInt32
    let filter: Int32
  }

  /// By the low bits of a key, where its entries start. They end where the next ones start.
  private let starts: [Int32]
  private let entries: [Entry]

  package init(_ filters: [WordFilter]) {
    let total = filters.reduce(0) { $0 + $1.count }
    let buckets = min(1 << (Int.bitWidth - (total / 8).leadingZeroBitCount), 1 << 14)
    var ends = [Int32](repeating: 0, count: buckets + 1)
    for filter in filters {
      for key in filter.slots { ends[Int(key) & (buckets - 1)] += key == 0 ? 0 : 1 }
    }
    for bucket in 1...buckets { ends[bucket] += ends[bucket - 1] }
    // Each bucket fills from its end, so that it is in order, and its end becomes its start.
    // With no capacity, this initializer writes to the empty array that all threads share.
    entries = [Entry](unsafeUninitializedCapacity: max(total, 1)) { buffer, count in
      for filter in filters.indices.reversed() {
        for key in filters[filter].slots where key != 0 {
          let bucket = Int(key) & (buckets - 1)
          ends[bucket] -= 1
          buffer.initializeElement(at: Int(ends[bucket]), to: Entry(key: key, filter: Int32(filter)))
        }
      }
      count = total
    }
    starts = ends
  }

  package func positions(of word: Word) -> [Int] {
    let key = WordFilter.key(of: word)
    let bucket = Int(key) & (starts.count - 2)
    var found: [Int] = []
    for entry in entries[Int(starts[bucket])..<Int(starts[bucket + 1])] where entry.key == key {
      found.append(Int(entry.filter))
    }
    return found
  }
}
