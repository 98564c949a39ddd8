import LintDocuments
import LintSupport

/// Turns the YAML of conditions and templates into their resolved form, checking each name and type on the way.
struct ConditionCompiler {
  let kinds: [FactKind]
  var problems = Problems()
  /// The kinds of the facts in scope, outermost first.
  var scope: [FactKind] = []

  /// Compiles `select` and `where`, and leaves the selected kind in scope.
  mutating func enter(_ node: Node) -> Query? {
    guard let name = node["select"]?.located else {
      problems.add("expected 'select' with a kind of fact", at: node.location)
      return nil
    }
    guard let kind = kinds.firstIndex(where: { $0.name == name.value.lowered }) else {
      let hint = Spelling.hint(for: name.value, among: kinds.map(\.name))
      problems.add("unknown kind of fact \(name.value.quoted)\(hint)", at: name.location)
      return nil
    }
    scope.append(kinds[kind])
    let parts = node["where"].map { conditions(in: $0, about: scope.count - 1) } ?? []
    let keys: [(Int, FieldPath)] = parts.compactMap {
      guard case .test(let path, let comparison, .field(let outer)) = $0, path.depth == scope.count - 1,
        outer.depth < path.depth, comparison == .equals || comparison == .contains && outer.field.kind == .text
      else { return nil }
      return (path.position, outer)
    }
    return Query(kind: kind, condition: .all(parts), keys: keys)
  }

  /// Compiles a condition whose bare fields are those of the selected fact, even after a join.
  mutating func conditionOnSelected(_ node: Node) -> Condition { .all(conditions(in: node, about: 0)) }

  /// A mapping holds when all its entries do. Bare fields are those of the fact at `depth`.
  private mutating func conditions(in node: Node, about depth: Int) -> [Condition] {
    if !node.isMap { problems.add("a condition must be a mapping, such as {tracking: true}", at: node.location) }
    return node.entries.flatMap { entry -> [Condition] in
      let operands = entry.value.isList ? entry.value.items : [entry.value]
      switch entry.key.lowered {
      case "all": return operands.flatMap { conditions(in: $0, about: depth) }
      case "any":
        if !entry.value.isList { problems.add("'any' takes a list of conditions", at: entry.value.location) }
        return [.any(operands.map { .all(conditions(in: $0, about: depth)) })]
      case "not": return [.not(.all(conditions(in: entry.value, about: depth)))]
      case "exists":
        guard let checked = RuleShape.query.check(entry.value, named: "'exists'", problems: &problems),
          checked["select"] != nil, let query = enter(checked)
        else { return [] }
        scope.removeLast()
        return [.exists(query)]
      default: return tests(entry, about: depth)
      }
    }
  }

  private mutating func tests(_ entry: Node.Entry, about depth: Int) -> [Condition] {
    guard let path = field(Located(entry.key, at: entry.location), from: depth) else { return [] }
    guard entry.value.isMap else {
      // A bare value is short for the comparison that suits the field.
      let implied: Operator = path.field.kind == .list ? .containsAny : entry.value.isList ? .among : .equals
      return test(path, implied, entry.value)
    }
    if entry.value.entries.isEmpty { problems.add("expected a comparison", at: entry.value.location) }
    return entry.value.entries.flatMap { comparison -> [Condition] in
      if let known = Operator(rawValue: comparison.key.lowered) { return test(path, known, comparison.value) }
      let hint = Spelling.hint(for: comparison.key, among: Operator.allCases.map(\.rawValue))
      problems.add("unknown comparison \(comparison.key.quoted)\(hint)", at: comparison.location)
      return []
    }
  }

  private mutating func test(_ path: FieldPath, _ comparison: Operator, _ node: Node) -> [Condition] {
    let field = path.field
    guard comparison.kinds.contains(field.kind) else {
      let fitting = Operator.allCases.filter { $0.kinds.contains(field.kind) }.map(\.rawValue).listed(with: "or")
      problems.add(
        "'\(comparison.rawValue)' does not apply to the \(field.kind) '\(field.name)'; use \(fitting)",
        at: node.location)
      return []
    }
    let wanted: FactField.Kind =
      comparison == .empty ? .flag : comparison.takesList ? .list : field.kind == .list ? .number : field.kind
    guard let reference = node.located, reference.value.hasPrefix("$") else {
      let words = comparison == .matches ? nil : field.words
      return constant(node, kind: wanted, words: words, for: field).map {
        [.test(path, comparison, .constant($0.lowered))]
      }
        ?? []
    }
    guard let other = self.field(Located(String(reference.value.dropFirst()), at: node.location), outermost: true)
    else { return [] }
    if other.field.kind != wanted, wanted != .list || other.field.kind != .text {
      problems.add("\(reference.value) is a \(other.field.kind), and this needs a \(wanted)", at: node.location)
    }
    return [.test(path, comparison, .field(other))]
  }

  private mutating func constant(_ node: Node, kind: FactField.Kind, words: [String]?, for field: FactField)
    -> FactValue?
  {
    let word: Shape = words.map { .choice(Choices("value of '\(field.name)'", $0)) } ?? .text
    var name: String { "the value for '\(field.name)'" }
    switch kind {
    case .flag: return Shape.boolean.check(node, named: name, problems: &problems)?.boolean.map(FactValue.flag)
    case .version: return Shape.version.check(node, named: name, problems: &problems)?.text.map(FactValue.text)
    case .text: return word.check(node, named: name, problems: &problems)?.text.map(FactValue.text)
    case .list:
      if node.isNull { problems.add("\(name) is missing", at: node.location) }
      return Shape.list(word).check(node, named: name, problems: &problems).map { .list($0.items.compactMap(\.text)) }
    case .number:
      if let number = node.text.flatMap({ Int($0) }) { return .number(number) }
      problems.add("\(name) must be a whole number", at: node.location)
      return nil
    }
  }

  /// Resolves `field` in the fact at `depth`, or `kind.field`. Of two facts of one kind, `outermost` takes the first.
  mutating func field(_ name: Located<String>, from depth: Int? = nil, outermost: Bool = false) -> FieldPath? {
    let parts = name.value.lowered.utf8.split(separator: UInt8(ascii: "."), maxSplits: 1).map { String(Substring($0)) }
    var depth = depth ?? scope.count - 1
    if parts.count == 2 {
      let candidates = scope.indices.filter { scope[$0].name == parts[0] }
      guard let found = outermost ? candidates.first : candidates.last else {
        let hint = Spelling.hint(for: parts[0], among: scope.map(\.name))
        problems.add("no \(parts[0].quoted) is selected here\(hint)", at: name.location)
        return nil
      }
      depth = found
    }
    let (kind, fieldName) = (scope[depth], parts.last ?? "")
    guard let position = kind.position(ofField: fieldName) else {
      let hint = Spelling.hint(for: fieldName, among: kind.fields.map(\.name))
      problems.add("'\(kind.name)' has no field \(fieldName.quoted)\(hint)", at: name.location)
      return nil
    }
    return FieldPath(depth: depth, position: position, field: kind.fields[position])
  }

  /// In a template, a bare field belongs to the fact at `depth`, and `{{` is a brace.
  mutating func template(_ node: Node, from depth: Int) -> Template {
    var parts: [Template.Part] = []
    var rest = (node.text ?? "").trimmed.utf8[...]
    while let open = rest.firstIndex(of: UInt8(ascii: "{")) {
      parts.append(.text(String(Substring(rest[..<open]))))
      rest = rest[open...].dropFirst()
      if rest.first == UInt8(ascii: "{") {
        parts.append(.text("{"))
        rest = rest.dropFirst()
      } else if let close = rest.firstIndex(of: UInt8(ascii: "}")) {
        parts += hole(Substring(rest[..<close]), at: node.location, from: depth)
        rest = rest[close...].dropFirst()
      } else {
        problems.add("a '{' has no '}'; write '{{' for a brace", at: node.location)
      }
    }
    return Template(parts: parts + [.text(String(Substring(rest)))])
  }

  private mutating func hole(_ text: Substring, at location: Location, from depth: Int) -> [Template.Part] {
    let pieces = text.utf8.split(separator: UInt8(ascii: "|"), maxSplits: 1).map { Substring($0).trimmed }
    guard let style = pieces.count == 2 ? Template.Style(rawValue: pieces[1]) : .and else {
      let hint = Spelling.hint(for: pieces[1], among: Template.Style.allCases.map(\.rawValue))
      problems.add("unknown style \(pieces[1].quoted)\(hint)", at: location)
      return []
    }
    return field(Located(pieces.first ?? "", at: location), from: depth).map { [.field($0, style)] } ?? []
  }
}
