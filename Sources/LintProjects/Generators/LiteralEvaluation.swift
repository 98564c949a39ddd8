import LintDocuments
import LintSupport
import LintSyntax

extension LiteralReader {
  private static let mostSteps = 200_000

  /// The value that the statements return, if they do.
  func run(_ statements: [Statement], in frame: inout Frame) -> Node? {
    for statement in statements {
      switch statement {
      case .bind(let names, let type, let initial):
        guard let name = names.first, let initial else { continue }
        if initial.isClosure { continue }
        frame.values[name] = value(of: initial, hint: type ?? name, in: &frame)
      case .expression(let expression): change(by: expression, in: &frame)
      case .return(let result): return result.map { value(of: $0, hint: frame.hint, in: &frame) }
      case .branch(let tests, let yes, let no):
        // Where the test is not literal, both branches add what they add, and the first gives the result.
        let truth = holds(tests, in: &frame)
        let wasUncertain = frame.isUncertain
        frame.isUncertain = wasUncertain || truth == nil
        defer { frame.isUncertain = wasUncertain }
        let results = [truth == false ? nil : run(yes, in: &frame), truth == true ? nil : run(no, in: &frame)]
        if let result = results[0] ?? (truth == nil && yes.isEmpty ? nil : results[1]) {
          return truth == nil ? Self.withoutFlags(result) : result
        }
      case .alternatives(let arms): if let result = run(arms.first ?? [], in: &frame) { return result }
      case .select(let subject, let cases):
        let chosen = value(of: subject, in: &frame)
        guard chosen.call ?? chosen.text != nil else {
          if cases.contains(where: { $0.body.contains(where: \.isReturn) }) { return .unknown(at: chosen.location) }
          var uncertain = frame
          uncertain.isUncertain = true
          for each in cases { _ = run(each.body, in: &uncertain) }
          frame.values = uncertain.values
          continue
        }
        let match = cases.first {
          $0.patterns.isEmpty || $0.patterns.contains { matches($0, chosen, in: &frame) == true }
        }
        if let result = run(match?.body ?? [], in: &frame) { return result }
      case .loop(let tests, let body):
        guard case .unwrap(let names, let element)? = tests.first, case .other(let inner) = element.kind,
          let sequence = inner.first
        else { continue }
        for item in value(of: sequence, in: &frame).asList where steps < Self.mostSteps {
          frame.values[names.first ?? "_"] = item
          if holds(Array(tests.dropFirst()), in: &frame) != false { _ = run(body, in: &frame) }
        }
      default: break
      }
    }
    return nil
  }

  private func holds(_ tests: [Statement.Test], in frame: inout Frame) -> Bool? {
    var result: Bool? = true
    for test in tests {
      var truth: Bool?
      if case .boolean(let expression) = test { truth = value(of: expression, in: &frame).boolean }
      if case .unwrap(let names, let expression) = test {
        let unwrapped = value(of: expression, in: &frame)
        frame.values[names.first ?? "_"] = unwrapped
        truth = unwrapped.isUnknown ? nil : !unwrapped.isNull
      }
      if case .match(let pattern, let expression) = test {
        truth = matches(pattern, value(of: expression, in: &frame), in: &frame)
      }
      if truth == false { return false }
      if truth == nil { result = nil }
    }
    return result
  }

  /// Binds the names in a case's brackets, if it is that case.
  private func matches(_ pattern: Expression, _ subject: Node, in frame: inout Frame) -> Bool? {
    if case .text(let text) = pattern.kind { return subject.text.map { $0 == text } }
    guard let name = subject.call, name == pattern.lastName else { return subject.call == nil ? nil : false }
    if case .call(_, let bindings) = pattern.kind {
      for (binding, entry) in zip(bindings, subject.entries.dropFirst()) {
        frame.values[binding.value.lastName ?? "_"] = entry.value
      }
    }
    return true
  }

  /// Assignments and appends, to a variable or to one of its fields.
  private func change(by expression: Expression, in frame: inout Frame) {
    var (place, addition, isAppend) = ([String](), Node?.none, true)
    if case .binary(let symbol, let left, let right) = expression.kind, symbol == "=" || symbol == "+=" {
      (place, addition, isAppend) = (left.names, value(of: right, hint: left.lastName, in: &frame), symbol == "+=")
      if case .index(_, let keys) = left.kind, let key = keys.first.map({ value(of: $0.value, in: &frame) }),
        let item = addition
      {
        let entry = key.text.map { Node.Entry(key: $0, location: key.location, value: item) }
        (addition, isAppend) = (entry.map { Node(.map([$0]), at: key.location) }, true)
      }
    } else if case .call(let callee, let arguments) = expression.kind, case .member(let base?, "forEach") = callee.kind,
      case .closure(let parameters, let body)? = arguments.first?.value.kind
    {
      for item in value(of: base, in: &frame).asList where steps < Self.mostSteps {
        frame.values[parameters.first ?? "$0"] = item
        _ = run(body.map(\.discardingValue), in: &frame)
      }
    } else if case .call(let callee, let arguments) = expression.kind, let first = arguments.first,
      callee.lastName == "append" || callee.lastName == "merge"
    {
      let item = value(of: first.value, hint: callee.names.dropLast().last, in: &frame)
      let isOne = first.label == nil && callee.lastName == "append"
      (place, addition) = (callee.names.dropLast(), isOne ? Node(.list([item]), at: item.location) : item)
    }
    guard let name = place.first, var addition, place.count <= 2 else { return }
    if frame.isUncertain {
      addition = Self.withoutFlags(addition)
      if addition.isList { addition.value = .list(addition.items.map(Self.markedUncertain)) }
    }
    let old =
      place.count == 1 ? frame.values[name] : frame.values[name]?[place[1]] ?? Node(.list([]), at: addition.location)
    let new = isAppend ? Self.sum(old ?? .unknown(at: addition.location), addition) : addition
    let field = Node(
      .map([Node.Entry(key: place[place.count - 1], location: new.location, value: new)]), at: new.location)
    frame.values[name] = place.count == 1 ? new : frame.values[name].map { Self.sum($0, field) }
  }

  /// A guess at a compiler's flag, or at its value, would decide what is compiled.
  private static func withoutFlags(_ guess: Node) -> Node {
    if guess.isList { return Node(.list(guess.items.map(withoutFlags)), at: guess.location) }
    return guess.call == "define" || guess.text.flatMap { Int($0) } != nil ? .unknown(at: guess.location) : guess
  }

  private static func markedUncertain(_ item: Node) -> Node {
    guard item["product"] != nil else { return item }
    let mark = Node.Entry(
      key: Node.uncertainKey, location: item.location, value: Node(.boolean(true), at: item.location))
    return Node(.map(item.entries + [mark]), at: item.location)
  }

  /// A list or mapping that something unknown is added to keeps what is known, and gets an unknown item.
  static func sum(_ left: Node, _ right: Node) -> Node {
    guard left.items.count + right.items.count + left.entries.count + right.entries.count < 10_000 else {
      return .unknown(at: left.location)
    }
    if left.isList || right.isList { return Node(.list(left.asList + right.asList), at: left.location) }
    if left.isMap || right.isMap {
      let entries = [left, right].flatMap {
        $0.isMap ? $0.entries : [Node.Entry(key: "", location: $0.location, value: $0)]
      }
      return Node(.map(entries), at: left.location)
    }
    guard let first = left.text, let second = right.text, first.utf8.count < 10_000 else {
      return .unknown(at: left.location)
    }
    return Node(.string(first + second), at: left.location)
  }

  /// `hint` is the label or type that says what kind of value is expected.
  func value(of expression: Expression, hint: String? = nil, in frame: inout Frame) -> Node {
    let place = location(of: expression, in: frame)
    steps += 1
    guard steps < Self.mostSteps else { return .unknown(at: place) }
    switch expression.kind {
    case .text(let text): return Node(.string(text), at: place)
    case .number(let text): return Node(.number(text), at: place)
    case .boolean(let flag): return Node(.boolean(flag), at: place)
    case .null: return Node(.null, at: place)
    case .template(let parts):
      return parts.reduce(Node(.string(""), at: place)) { joined, part in
        let next = value(of: part, in: &frame)
        return next.text == nil ? .unknown(at: place) : Self.sum(joined, next)
      }
    case .array(let items): return Node(.list(items.map { value(of: $0, hint: hint, in: &frame) }), at: place)
    case .dictionary(let pairs):
      let entries = pairs.map { pair in
        let key = value(of: pair.key, in: &frame)
        return Node.Entry(
          key: key.text ?? "", location: key.location, value: key.text == nil ? key : value(of: pair.value, in: &frame))
      }
      return Node(.map(entries), at: place)
    case .name(let name):
      // Each use counts in full, or variables that double one another would expand without bound.
      if let known = frame.values[name] { steps += known.size / 4 }
      return frame.values[name] ?? frame.values["self"].flatMap { property(name, of: $0, in: frame) }
        ?? helperValue(name, owner: "Self", hint: nil, arguments: nil, from: frame)
        ?? helperValue(name, owner: nil, hint: nil, arguments: nil, from: frame) ?? .unknown(at: place)
    case .member(let base, let name): return member(name, of: base, hint: hint, at: place, in: &frame)
    case .call(let callee, let arguments): return call(callee, with: arguments, hint: hint, at: place, in: &frame)
    case .prefix("!", let operand): return Self.truth(value(of: operand, in: &frame).boolean.map(!), at: place)
    case .binary(let symbol, let first, let second) where symbol == "==" || symbol == "!=":
      let isEqual = Self.equals(comparand(first, in: &frame), comparand(second, in: &frame))
      return Self.truth(isEqual.map { $0 == (symbol == "==") }, at: place)
    case .binary(let symbol, let first, let second):
      let left = value(of: first, hint: hint, in: &frame)
      let right = value(of: second, hint: hint, in: &frame)
      switch symbol {
      case "+": return Self.sum(left, right)
      case "??": return left.isNull || left.isUnknown ? right : left
      case "||": return Self.truth(Self.any([left.boolean, right.boolean]), at: place)
      case "&&": return Self.truth(Self.any([left.boolean.map(!), right.boolean.map(!)]).map(!), at: place)
      default: return .unknown(at: place)
      }
    case .block(let statements):
      var inner = frame
      inner.hint = hint
      return run(statements.map(\.returningValue), in: &inner) ?? .unknown(at: place)
    default: return .unknown(at: place)
    }
  }

  /// The type that a member is taken from, as in `Project.app` or `.Name.app`.
  private static func typeName(_ base: Expression?) -> String? {
    if case .call = base?.kind { return nil }
    return base?.lastName.flatMap { $0.isCapitalized ? $0 : nil }
  }

  private func member(_ name: String, of base: Expression?, hint: String?, at place: Location, in frame: inout Frame)
    -> Node
  {
    let owner = Self.typeName(base)
    if let base, owner == nil {
      return property(name, of: value(of: base, in: &frame), in: frame) ?? .unknown(at: place)
    }
    if name == "allCases", let cases = enums.byEnum[owner == "Self" ? frame.owner ?? "" : owner ?? ""] {
      return Node(.list(cases.map { Self.record($0.name, [], at: place) }), at: place)
    }
    let isCase = owner == nil && enums.owners(of: name).contains { Self.hint(hint ?? "", fits: $0) }
    return (isCase ? nil : helperValue(name, owner: owner, hint: hint, arguments: nil, from: frame))
      ?? Self.record(name, [], at: place)
  }

  private func call(
    _ callee: Expression, with arguments: [Expression.Argument], hint: String?, at place: Location,
    in frame: inout Frame
  ) -> Node {
    if case .closure(_, let body) = callee.kind { return run(body, in: &frame) ?? .unknown(at: place) }
    let name = callee.lastName ?? ""
    var owner: String?
    if case .member(let base?, _) = callee.kind {
      owner = Self.typeName(base)
      if owner == nil {
        return method(name, of: value(of: base, hint: hint, in: &frame), with: arguments, hint: hint, in: &frame)
      }
    }
    let values = arguments.map {
      (label: $0.label, value: value(of: $0.value, hint: $0.label ?? (name == "Set" ? hint : nil), in: &frame))
    }
    if ["Set", "Array"].contains(name), values.count == 1 { return values[0].value }
    return helperValue(name, owner: owner, hint: hint, arguments: values, from: frame)
      ?? Self.record(name, values, at: place)
  }

  static func record(_ name: String, _ arguments: [(label: String?, value: Node)], at place: Location) -> Node {
    let entries = arguments.enumerated().map {
      Node.Entry(key: $1.label ?? String($0), location: $1.value.location, value: $1.value)
    }
    return Node(
      .map([Node.Entry(key: "call", location: place, value: Node(.string(name), at: place))] + entries), at: place)
  }
}

extension Statement {
  fileprivate var isReturn: Bool { if case .return = self { true } else { false } }

  /// A closure's only expression is its result, and may be there for its effect.
  fileprivate var discardingValue: Statement {
    switch self {
    case .return(let value?): .expression(value)
    case .branch(let tests, let yes, let no):
      .branch(tests, then: yes.map(\.discardingValue), otherwise: no.map(\.discardingValue))
    default: self
    }
  }
}
