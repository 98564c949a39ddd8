import LintCatalog
import LintDataflow
import LintSupport
import LintSyntax

/// The text fields whose options or prompts say what the user types into them.
extension DataSources {
  struct TypedField {
    let data: String
    /// What the field is bound to.
    let variable: Usage
    let location: Location

    var taint: Taint {
      Taint(data, ground: .field, "the user types it into \(variable.reference.name)", at: location)
    }
  }

  /// By the names of their variables.
  func typedFields(in file: ProgramFile) -> [String: TypedField] {
    if let known = typed[file.position] { return known }
    var found: [String: TypedField] = [:]
    let hasHints = code.roles[.hints].contains(where: file.names)
    let hasPrompts = code.roles[.prompts].contains(where: file.names)
    for routine in hasHints || hasPrompts ? file.routines : []
    where hasHints && routine.hasWord(passing: tests.hintOption)
      || hasPrompts && routine.hasWord(passing: tests.promptOption) && routine.hasWord(passing: tests.prompt)
    {
      for expression in routine.expressions {
        guard let (data, variable) = textField(expression) else { continue }
        found[variable.name] = TypedField(
          data: data, variable: Usage(reference: variable, routine: routine),
          location: place(of: expression, in: routine))
      }
    }
    typed[file.position] = found
    return found
  }

  /// Whether it names a text field that is for personal data.
  func readsTextField(_ routine: Routine) -> Bool {
    let fields = typedFields(in: routine.file)
    return !fields.isEmpty && routine.hasWord(passing: WordTest { fields[$0] != nil })
  }

  /// The text field that is bound to a property of a value of some type.
  func typedField(_ name: String, of type: String) -> TypedField? {
    code.program.files(naming: type, andOneOf: [name]).lazy.compactMap { self.typedFields(in: $0)[name] }.first {
      code.graph.receiverType(of: $0.variable) == type && liveness.isLive($0.variable.routine)
    }
  }

  /// What a text field is for, and the variable that it is bound to.
  private func textField(_ expression: Expression) -> (data: String, variable: Reference)? {
    if case .binary("=", let place, let value) = expression.kind {
      guard case .member(let field?, let option) = place.kind, let variable = field.reference else { return nil }
      return data(option: option, value).map { ($0, variable) }
    }
    let options = options(of: expression)
    guard let data = options.lazy.compactMap({ self.data(option: $0.name ?? "", $0.value) }).first else { return nil }
    let bound = options.first {
      code.roles[.bindings].contains($0.name ?? "") || $0.name == nil && $0.value.isBinding
    }
    return bound?.value.reference.map { (data, $0.unbound) }
  }

  private func data(option: String, _ value: Expression) -> String? {
    if code.roles[.hints].contains(option) {
      return (value.spelling ?? value.children.first?.spelling).flatMap(names.data(hintedBy:))
    }
    return code.roles[.prompts].contains(option) ? value.text.flatMap(names.data(promptedBy:)) : nil
  }

  /// A call's first argument goes by the name of the call if it is a modifier's, or a text.
  private func options(of expression: Expression) -> [(name: String?, value: Expression)] {
    if case .properties(let pairs) = expression.kind { return pairs.map { ($0.key.text, $0.value) } }
    var options: [(name: String?, value: Expression)] = []
    // A modifier stands after the field that it is for.
    var next: Expression? = expression
    while case .call(let callee, let arguments)? = next?.kind {
      for argument in arguments {
        let isNamedByCall = !argument.value.isBinding && (next === expression || argument.value.text != nil)
        options.append((argument.label ?? (isNamedByCall ? callee.lastName : nil), argument.value))
        if code.roles[.decorations].contains(argument.label ?? "") { options += self.options(of: argument.value) }
      }
      next = callee.children.first
    }
    return options
  }
}

extension Expression {
  /// `$name` or `$value.name`, and not a closure's `$0`.
  fileprivate var isBinding: Bool {
    names.first.map { $0.hasPrefix("$") && $0.dropFirst().first?.isLetter == true } ?? false
  }
}

extension Reference {
  /// The variable that a binding stands for.
  fileprivate var unbound: Reference {
    let plain = { (name: String) in String(name.trimmingPrefix("$")) }
    var variable = Reference(plain(name), at: offset)
    if !chain.isEmpty { variable.receiver = .chain(chain.map(plain)) }
    return variable
  }
}
