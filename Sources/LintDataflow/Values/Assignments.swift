/// The taints of all that some closures have put into the variables round them.
struct Assignments {
  private var taints: [Closure.Code: [Locals.Key: Taints]] = [:]

  var isEmpty: Bool { taints.isEmpty }

  subscript(code: Closure.Code) -> [Locals.Key: Taints] { taints[code] ?? [:] }

  mutating func add(_ new: Taints, to variable: Locals.Key, by code: Closure.Code) {
    taints[code, default: [:]][variable, default: Taints()] += new
  }

  mutating func add(_ other: Assignments) {
    taints.merge(other.taints) { $0.merging($1, uniquingKeysWith: +) }
  }

  /// Those of the closures that a routine was handed, which its caller must learn of.
  func outside(_ routine: Routine) -> Assignments { Assignments(taints: taints.filter { $0.key.routine !== routine }) }
}
