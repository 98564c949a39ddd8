import LintSupport
import LintSyntax

/// Matches the arguments of a call to parameters.
extension Body {
  func defers(_ position: Int, of arguments: [Expression.Argument]) -> Bool {
    zip(parameters, positions(of: arguments)).contains { $0.isDeferred && $1 == position }
  }

  /// For each parameter, the position of the argument that names it, or else of the next that names none.
  func positions(ofNamed arguments: [Expression.Argument]) -> [Int?] {
    var unnamed = arguments.indices.filter { arguments[$0].label == nil }[...]
    return parameters.map { parameter in
      arguments.firstIndex { $0.label == parameter.name } ?? (parameter.label == nil ? unnamed.popFirst() : nil)
    }
  }

  /// For each parameter, the position of its argument, where they come in order. A variadic one has none.
  func positions(of arguments: [Expression.Argument]) -> [Int?] {
    let trailing = arguments.trailingClosure
    var next = 0
    return parameters.indices.map { index in
      guard next < arguments.count else { return nil }
      let parameter = parameters[index]
      if next == trailing {
        guard index == taker(from: index, before: arguments.dropFirst(next + 1).first?.label) else { return nil }
      } else if parameter.isVariadic {
        guard arguments[next].label == parameter.label else { return nil }
        repeat { next += 1 } while next < arguments.count && next != trailing && arguments[next].label == nil
        return nil
      } else {
        let isNeeded = parameter.isRequired || parameters.count - index <= arguments.count - next
        guard arguments[next].label == parameter.label || isNeeded else { return nil }
      }
      next += 1
      return next - 1
    }
  }

  /// The parameter that takes a trailing closure, among those before the next closure's. An alias may hide that a type
  /// is a function's.
  private func taker(from start: Int, before label: String?) -> Int? {
    let open = parameters[start...].prefix { label == nil || $0.label != label }
    let functions = open.indices.filter { open[$0].type?.has("->") == true }
    return open.firstIndex(where: \.isRequired) ?? functions.first { open[$0].label == nil } ?? functions.last
      ?? open.lastIndex { $0.defaultValue?.mayBeFunction == true } ?? open.indices.last
  }
}

extension Body.Parameter {
  fileprivate var isRequired: Bool { defaultValue == nil && !isVariadic }
}

extension Expression {
  fileprivate var mayBeFunction: Bool {
    switch kind {
    case .null, .closure, .name: true
    default: false
    }
  }
}
