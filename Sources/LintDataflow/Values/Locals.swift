import LintSupport
import LintSyntax

/// The variables of one path, and what it knows of the properties that it has set.
///
/// Paths are copied and compared at every step, so this is one short list, in the order of its keys.
struct Locals: Digestible, Sequence {
  struct Key: Digestible {
    /// That of its name, but for the last bit.
    let digest: UInt64

    init(_ variable: String) { self.init(word: Word(variable)) }

    init(word: Word) { digest = word.digest & ~1 }

    init(property: String) { digest = Word(property).digest | 1 }

    var isProperty: Bool { digest & 1 == 1 }
  }

  struct Entry: Equatable {
    let key: Key
    var value: Value
  }

  private var entries: [Entry] = []

  var isEmpty: Bool { entries.isEmpty }

  var closures: [Closure] { entries.flatMap(\.value.closures) }

  var digest: UInt64 { entries.reduce(0) { $0.mixed(with: $1.key.digest &+ $1.value.digest) } }

  subscript(name: String) -> Value? {
    get { isEmpty ? nil : self[Key(name)] }
    set { self[Key(name)] = newValue }
  }

  subscript(key: Key) -> Value? {
    get {
      let (position, isThere) = position(of: key)
      return isThere ? entries[position].value : nil
    }
    set {
      switch (position(of: key), newValue) {
      case ((let position, true), let value?): entries[position].value = value
      case ((let position, true), nil): entries.remove(at: position)
      case ((let position, false), let value?): entries.insert(Entry(key: key, value: value), at: position)
      case ((_, false), nil): break
      }
    }
  }

  private func position(of key: Key) -> (position: Int, isThere: Bool) {
    let position = entries.partition { $0.key.digest >= key.digest }
    return (position, position < entries.count && entries[position].key == key)
  }

  func makeIterator() -> IndexingIterator<[Entry]> { entries.makeIterator() }

  func keeping(where isKept: (Key) -> Bool) -> Locals {
    entries.allSatisfy { isKept($0.key) } ? self : Locals(entries: entries.filter { isKept($0.key) })
  }

  func mapValues(_ change: (Value) -> Value) -> Locals {
    Locals(entries: entries.map { Entry(key: $0.key, value: change($0.value)) })
  }

  func covers(_ other: Locals) -> Bool {
    entries.elementsEqual(other.entries) { $0.key == $1.key && $0.value.covers($1.value) }
  }

  /// Those of a path that may be either. What only one of them knows of a property is not known.
  func joined(with other: Locals) -> Locals {
    var joined = keeping { !$0.isProperty }
    guard self != other else { return joined }
    for entry in other where !entry.key.isProperty {
      let own = joined[entry.key]
      if own != entry.value { joined[entry.key] = own?.joined(with: entry.value) ?? entry.value }
    }
    return joined
  }
}
