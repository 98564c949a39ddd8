import ConsentState
import LintSupport
import LintSyntax

/// What the program keeps in properties and in storage, whenever it was put there.
package struct Heap {
  package enum Key: Hashable {
    /// A global has no owner.
    case property(String, owner: String?)
    case stored(String)

    package var name: String {
      switch self {
      case .property(let name, _), .stored(let name): name
      }
    }
  }

  /// The writes to a place that may hold the answer.
  struct Record: Equatable {
    private var writes: [TrackingStatus: [Value]] = [:]
    /// What is written on some path on which the prompt has not shown.
    private var unprompted: Set<Value> = []
    /// What it holds before any write.
    var initial = Value(false)
    var isPersistent = false
    /// A write that could not be followed.
    var doubt: Remark<Evidence>?
    let location: Location

    init(at location: Location) { self.location = location }

    /// The order in which the writes were found tells none apart, or a search might never settle.
    static func == (left: Record, right: Record) -> Bool {
      left.writes.mapValues(Set.init) == right.writes.mapValues(Set.init)
        && (left.unprompted, left.initial, left.isPersistent, left.doubt)
          == (right.unprompted, right.initial, right.isPersistent, right.doubt)
    }

    mutating func add(_ write: Event) {
      guard !write.state.isLegacy else { return }
      // What is written behind a test that could not be followed is no better known than that test.
      let isKnown = write.state.doubt == nil && (write.value.isConcrete || write.value.known == .null)
      let value = Value(isKnown ? write.value.known : .unknown)
      if writes[write.state.status]?.contains(value) != true { writes[write.state.status, default: []].append(value) }
      if !write.state.isAfterPrompt { unprompted.insert(value) }
      if !write.value.isConcrete, write.value.known != .null, let taint = write.value.taints[.answer] {
        doubt = doubt ?? taint.origin
      }
      doubt = doubt ?? write.state.doubt
    }

    /// It is also set from the status as it is now, and not only from a prompt's answer.
    var isRefreshed: Bool {
      (writes[.authorized] ?? []).contains { unprompted.contains($0) && writes[.denied]?.contains($0) != true }
    }

    /// What is written differs by the answer, or by whether there is one.
    var holdsAnswer: Bool {
      let concrete = { (status: TrackingStatus) in Set((writes[status] ?? []).filter(\.isConcrete)) }
      return doubt != nil || concrete(.notDetermined).contains(Value(.asking))
        || concrete(.authorized) != concrete(.denied) || concrete(.denied) != concrete(.notDetermined)
        || !isPersistent && concrete(.authorized).contains(Value(true)) && !unprompted.contains(Value(true))
    }

    func isOnlySetAfterPrompt(to value: Value) -> Bool { value != initial && !unprompted.contains(value) }

    func values(under statuses: [TrackingStatus]) -> [Value] {
      (statuses.flatMap { writes[$0] ?? [] } + [initial]).uniqued()
    }
  }

  private(set) var answers: [Key: Record] = [:]
  private(set) var data: [Key: Taints] = [:]
  /// The names of all those keys, to tell at once that a name is none of them.
  private(set) var names: Set<Word> = []

  mutating func set(_ record: Record?, for key: Key) {
    answers[key] = record
    names.insert(Word(key.name))
  }

  /// False if it held them already.
  mutating func add(_ taints: Taints, to key: Key) -> Bool {
    let old = data[key] ?? Taints()
    data[key] = old + taints
    names.insert(Word(key.name))
    return data[key] != old
  }
}
