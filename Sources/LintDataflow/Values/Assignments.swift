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

  /// Those that a call shares with its caller, which it does only through the closures that it is handed.
  func seen(from context: Interpreter.Context) -> Assignments {
    guard !isEmpty, case let handed = context.state.locals.closures, !handed.isEmpty else { return Assignments() }
    let isRecursive = handed.contains {
      if case .literal(let code, _) = $0 { code.routine === context.routine } else { false }
    }
    return isRecursive ? self : Assignments(taints: taints.filter { $0.key.routine !== context.routine })
  }
}
