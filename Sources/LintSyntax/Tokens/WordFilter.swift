import LintSupport

/// The words that a file holds, as 32 bits of each one's hash. It says yes wrongly about once in a billion, and never no.
@usableFromInline package struct WordFilter: Sendable {
  /// What is noted of a word.
  @usableFromInline package struct Notes: OptionSet, Sendable {
    /// Somewhere it may be called or assigned to, be used in any way, or be a label.
    @inlinable package static var call: Notes { Notes(rawValue: 1) }
    @inlinable package static var use: Notes { Notes(rawValue: 2) }
    @inlinable package static var label: Notes { Notes(rawValue: 4) }
    /// It may be about accounts.
    @inlinable package static var phrase: Notes { Notes(rawValue: 8) }
    /// It may begin the name of an API.
    @inlinable package static var anchor: Notes { Notes(rawValue: 16) }
    /// It may be declared as a type.
    @inlinable package static var type: Notes { Notes(rawValue: 32) }
    /// It may begin an import, in a language that is not native.
    @inlinable package static var importing: Notes { Notes(rawValue: 64) }

    @usableFromInline package var rawValue: UInt8

    @inlinable package init(rawValue: UInt8) { self.rawValue = rawValue }
  }

  /// An open-addressed table, at most half full. Zero marks a free slot.
  @usableFromInline var slots: [UInt32]
  @usableFromInline var notes: [Notes]
  package private(set) var count = 0

  package init(capacity: Int) {
    slots = Array(repeating: 0, count: 1 << (Int.bitWidth - max(capacity, 4).leadingZeroBitCount))
    notes = Array(repeating: [], count: slots.count)
  }

  @inlinable package mutating func insert(_ word: Word, as noted: Notes = []) { note(word) { noted.union($0 ?? []) } }

  /// Adds a word, and changes what is noted of it, which is nil if it is new.
  @inlinable @inline(__always) package mutating func note(_ word: Word, _ change: (Notes?) -> Notes) {
    let key = Self.key(of: word)
    let position = position(of: key)
    guard slots[position] != 0 else { return insert(key: key, at: position, noting: change(nil)) }
    let changed = change(notes[position])
    if changed.rawValue != notes[position].rawValue { notes[position] = changed }
  }

  @inlinable package func mayContain(_ word: Word) -> Bool { slots[position(of: Self.key(of: word))] != 0 }

  @inlinable package func mayContain(_ word: Word, as noted: Notes) -> Bool {
    notes[position(of: Self.key(of: word))].contains(noted)
  }

  @usableFromInline mutating func insert(key: UInt32, at position: Int, noting noted: Notes) {
    (slots[position], notes[position]) = (key, noted)
    count += 1
    guard count * 2 > slots.count else { return }
    let old = self
    self = WordFilter(capacity: old.slots.count)
    for (key, noted) in zip(old.slots, old.notes) where key != 0 {
      insert(key: key, at: self.position(of: key), noting: noted)
    }
  }

  @inlinable static func key(of word: Word) -> UInt32 {
    UInt32(truncatingIfNeeded: word.hash ^ word.hash >> 32) | 0x8000_0000
  }

  /// Where the key is, or the free slot where it would go.
  @inlinable @inline(__always) func position(of key: UInt32) -> Int {
    var position = Int(key) & (slots.count - 1)
    while slots[position] != 0, slots[position] != key { position = (position + 1) & (slots.count - 1) }
    return position
  }
}
