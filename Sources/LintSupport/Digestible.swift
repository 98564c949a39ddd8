/// A key of tables that are asked millions of times. It sums itself up in one number, which spares the standard hasher.
@usableFromInline package protocol Digestible: Hashable {
  /// Equal values have equal digests.
  var digest: UInt64 { get }
}

extension Digestible {
  @inlinable package func hash(into hasher: inout Hasher) { hasher.combine(digest) }

  /// The requirement of `Hashable` by which `Set` and `Dictionary` ask. Left alone, it would call `hash(into:)`.
  @inlinable package func _rawHashValue(seed: Int) -> Int {
    Int(truncatingIfNeeded: digest.mixed(with: UInt64(truncatingIfNeeded: seed)))
  }
}

/// An object is equal only to itself.
extension Digestible where Self: AnyObject {
  @inlinable package var digest: UInt64 { ObjectIdentifier(self).bits }

  @inlinable package static func == (left: Self, right: Self) -> Bool { left === right }
}

extension ObjectIdentifier {
  @inlinable package var bits: UInt64 { UInt64(UInt(bitPattern: self)) }
}

extension UInt64 {
  /// Every bit of the result depends on both.
  @inlinable package func mixed(with other: UInt64) -> UInt64 {
    let product = (self &* 31 ^ other).multipliedFullWidth(by: 0x9E37_79B9_7F4A_7C15)
    return product.high ^ product.low
  }
}
