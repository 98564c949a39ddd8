import LintCatalog
import LintDataflow
import LintSupport
import LintSyntax

/// The text fields whose options say what the user types into them.
extension DataSources {
  func typedFields(in file: ProgramFile) -> [String: (data: String, location: Location)] {
    if let known = typed[file.position] { return known }
    var found: [String: (data: String, location: Location)] = [:]
    let options = code.roles[.hints]
    let test = WordTest(options.contains)
    for routine in options.contains(where: file.names) ? file.routines : [] where routine.hasWord(passing: test) {
      for expression in routine.expressions {
        guard let (hint, variable) = textField(expression), let data = names.data(hintedBy: hint) else { continue }
        found[variable] = (data, place(of: expression, in: routine))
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

  /// What a text field is for, and the variable that it is bound to.
  private func textField(_ expression: Expression) -> (hint: String, variable: String)? {
    var options: [(name: String?, value: Expression)] = []
    switch expression.kind {
    case .properties(let pairs): options = pairs.map { ($0.key.text, $0.value) }
    case .binary("=", let place, let value):
      guard case .member(let field?, let option) = place.kind, code.roles[.hints].contains(option) else { return nil }
      return value.spelling.flatMap { hint in field.lastName.map { (hint, $0) } }
    case .call:
      // A modifier stands after the field that it is for.
      var next: Expression? = expression
      while case .call(let callee, let arguments)? = next?.kind {
        options += arguments.map { ($0.label ?? (next === expression ? callee.lastName : nil), $0.value) }
        next = callee.children.first
      }
    default: return nil
    }
    guard let hint = options.first(where: { code.roles[.hints].contains($0.name ?? "") })?.value,
      let variable = options.first(where: { code.roles[.bindings].contains($0.name ?? "") })?.value.lastName
    else { return nil }
    return (hint.spelling ?? hint.children.first?.spelling).map { ($0, String(variable.trimmingPrefix("$"))) }
  }
}
