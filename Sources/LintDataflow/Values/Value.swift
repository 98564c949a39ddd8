import ConsentState
import LintSupport
import LintSyntax

/// What is known of a value on one path, and what it was made from.
package struct Value: Digestible {
  package enum Known: Hashable {
    case unknown, null
    /// It is not null, and no more is known.
    case present
    case boolean(Bool)
    case integer(Int)
    case status(TrackingStatus)
    /// A case of an enumeration.
    case named(String)
    /// A text or someone else's constant, known by its letters in lower case.
    case word(String)
    /// An object, with those of its members that matter.
    case record([String: Value])
    /// Or an enumeration's case, followed by its payload.
    case tuple([Value])
    /// What a suspended call is resumed through.
    case continuation(ObjectIdentifier)
    /// What makes a suspended call fail.
    case rejection(ObjectIdentifier)
    /// Work that was started, with the ways in which it can end.
    case future([Outcome])
    /// Work of which it is only known that it ends once the prompt is dealt with.
    case asking
    /// What a throw is among results.
    case failure
  }

  private final class Parts {
    let known: Known
    let taints: Taints
    let closures: [Closure]
    let digest: UInt64

    init(_ known: Known, taints: Taints, closures: [Closure]) {
      self.known = known
      self.taints = taints
      self.closures = closures
      digest = closures.reduce(known.digest.mixed(with: UInt64(taints.all.count))) { $0.mixed(with: $1.digest) }
    }
  }

  /// Of most values nothing is known, and those cost nothing to copy.
  private let parts: Parts?

  package var known: Known {
    get { parts?.known ?? .unknown }
    set { self = Value(newValue, taints: taints, closures: closures) }
  }

  package var taints: Taints {
    get { parts?.taints ?? Taints() }
    set { self = Value(known, taints: newValue, closures: closures) }
  }

  /// The code that it may be.
  var closures: [Closure] {
    get { parts?.closures ?? [] }
    set { self = Value(known, taints: taints, closures: newValue) }
  }

  var hasClosures: Bool { parts?.closures.isEmpty == false }

  init() { parts = nil }

  init(_ known: Known = .unknown, taints: Taints = Taints(), closures: [Closure] = []) {
    if case .unknown = known, taints.isEmpty, closures.isEmpty {
      parts = nil
    } else {
      parts = Parts(known, taints: taints, closures: closures)
    }
  }

  init(_ truth: Bool?, taints: Taints = Taints()) { self.init(truth.map(Known.boolean) ?? .unknown, taints: taints) }

  init(_ closure: Closure) { self.init(.present, closures: [closure]) }

  package var digest: UInt64 { parts?.digest ?? 0 }

  package static func == (left: Value, right: Value) -> Bool {
    guard let first = left.parts, let second = right.parts, first !== second else { return left.parts === right.parts }
    return first.digest == second.digest && first.known == second.known && first.taints == second.taints
      && first.closures == second.closures
  }

  package var truth: Bool? {
    switch known {
    case .boolean(let flag): flag
    case .null: false
    case .present, .future, .asking, .record, .word: true
    default: number.map { $0 != 0 }
    }
  }

  package var number: Int? {
    switch known {
    case .integer(let number): number
    case .status(let status): Int(status.systemValue)
    default: nil
    }
  }

  var isBlank: Bool { parts == nil }

  var isNull: Bool? {
    switch known {
    case .null: true
    case .unknown: nil
    default: false
    }
  }

  /// It is one of a few values that a flag or a status can have.
  var isConcrete: Bool {
    switch known {
    case .boolean, .integer, .status, .named, .word, .asking: true
    default: false
    }
  }

  /// What a tuple, a property or an event keeps of it, so that values cannot nest without end.
  var flat: Value {
    switch known {
    case _ where isBlank || isConcrete && !hasClosures: self
    case .null, .failure: Value(known, taints: taints)
    case .record(let members):
      Value(.record(members.mapValues { $0.isConcrete ? $0.flat : Value(taints: $0.taints) }), taints: taints)
    case .future where asks: Value(.asking, taints: taints)
    default: Value(isConcrete ? known : .unknown, taints: taints)
    }
  }

  /// It is work that shows the prompt.
  var asks: Bool {
    guard case .future(let endings) = known else { return known == .asking }
    return endings.contains(where: \.state.isAfterPrompt)
  }

  /// The same, with nothing known of it.
  var forgotten: Value { Value(taints: taints, closures: closures) }

  /// It is the other, or nothing is known of it and the other is a plain constant.
  func covers(_ other: Value) -> Bool {
    guard isBlank, let parts = other.parts else { return self == other }
    switch parts.known {
    case .null, .boolean, .integer, .named, .word: return parts.taints.isEmpty && parts.closures.isEmpty
    default: return false
    }
  }

  /// A value that may be either.
  func joined(with other: Value) -> Value {
    guard self != other else { return self }
    return Value(
      known == other.known ? known : .unknown, taints: taints + other.taints,
      closures: (closures + other.closures).uniqued())
  }

  /// A comparison keeps one bit, and so none of the data.
  func equals(_ other: Value) -> Value {
    Value(isSame(as: other) ?? other.isSame(as: self), taints: (taints + other.taints).filter { $0.data == nil })
  }

  var negated: Value { Value(truth.map(!), taints: taints.filter { $0.data == nil }) }

  private func isSame(as other: Value) -> Bool? {
    switch (known, other.known) {
    case (.status(let status), .named(let name)): TrackingStatus(rawValue: name).map { $0 == status }
    case (.status(let status), .word(let word)): status.rawValue.folded == word
    case (.word(let word), .named(let name)): word == name.folded
    case (.status, .integer): number == other.number
    case (.boolean(let flag), .integer(let number)): flag == (number != 0)
    case (.status, .status), (.named, .named), (.word, .word), (.boolean, .boolean), (.integer, .integer):
      known == other.known
    case (.null, _): other.isNull
    default: nil
    }
  }
}

extension Value.Known {
  fileprivate var digest: UInt64 {
    switch self {
    case .boolean(let flag): flag ? 1 : 2
    case .integer(let number): UInt64(truncatingIfNeeded: number)
    case .status(let status): UInt64(status.systemValue)
    case .named(let name), .word(let name): Word(name).digest
    case .record(let members): members.values.reduce(3) { $0 &+ $1.digest }
    case .tuple(let parts): parts.reduce(4) { $0.mixed(with: $1.digest) }
    case .future(let endings): endings.reduce(5) { $0.mixed(with: $1.digest) }
    default: 0
    }
  }
}
