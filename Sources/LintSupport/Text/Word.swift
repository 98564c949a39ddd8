/// A name, reduced to a hash so that comparing two costs one instruction (64-bit FNV-1a).
@usableFromInline package struct Word: Digestible, Sendable, ExpressibleByStringLiteral {
  @inlinable package static var seed: UInt64 { 0xCBF2_9CE4_8422_2325 }

  @usableFromInline package let hash: UInt64

  @inlinable package init(hash: UInt64) { self.hash = hash }

  @inlinable package init(_ text: String) {
    hash =
      text.utf8.withContiguousStorageIfAvailable { $0.reduce(Self.seed, Self.mix) }
      ?? text.utf8.reduce(Self.seed, Self.mix)
  }

  @inlinable package init(stringLiteral text: StaticString) {
    hash = text.withUTF8Buffer { $0.reduce(Self.seed, Self.mix) }
  }

  @inlinable package static func == (left: Word, right: Word) -> Bool { left.hash == right.hash }

  @inlinable package var digest: UInt64 { hash }

  /// One key for two words.
  package func paired(with other: Word) -> Word { Word(hash: hash.mixed(with: other.hash)) }

  @inlinable package static func mix(_ hash: UInt64, _ byte: UInt8) -> UInt64 {
    (hash ^ UInt64(byte)) &* 0x100_0000_01B3
  }
}
