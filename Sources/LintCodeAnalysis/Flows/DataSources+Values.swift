import LintCatalog
import LintDataflow
import LintSupport
import LintSyntax

/// Tells a value that may be personal from one that cannot be, whatever it is called.
extension DataSources {
  /// False for a literal, a constant, a test or a count, and for an address that is made up round a domain.
  func holdsValue(_ value: Expression, in routine: Routine, depth: Int = 0) -> Bool {
    switch value.kind {
    case .text, .number, .boolean, .null, .closure, .member(nil, _), .prefix("!", _): return false
    case .template(let parts): return !parts.contains { $0.text?.contains("@") == true }
    case .binary(let symbol, let left, _):
      return ["??", "+", "||"].contains(symbol) && holdsValue(left, in: routine, depth: depth)
    case .array(let parts): return parts.contains { holdsValue($0, in: routine, depth: depth) }
    default: break
    }
    guard let reference = value.reference, depth < 2 else { return true }
    let usage = Usage(reference: reference, routine: routine)
    if measures.contains(reference.name) { return false }
    if reference.receiver == .none, reference.labels == nil {
      if let index = routine.body?.parameters.firstIndex(where: { $0.name == reference.name }) {
        let isGiven = givenParameters[routine]?[index] ?? isGiven(parameter: index, of: routine)
        givenParameters[routine, default: [:]][index] = isGiven
        return isGiven
      }
      if let values = routine.firstValues[reference.name] {
        return routine.assignedNames.contains(reference.name)
          || values.contains { holdsValue($0, in: routine, depth: depth + 1) }
      }
    }
    guard reference.labels == nil else { return true }
    let targets = code.graph.targets(of: usage).filter { $0.link != .possible }.map(\.routine)
    if targets.isEmpty {
      return reference.chain.last?.isCapitalized != true
        || reference.name.isCapitalized && routine.traits.isPortable && code.language == .csharp
    }
    return !targets.allSatisfy { target in
      guard target.declaration.type != "Bool", target.declaration.kind != .function else { return true }
      guard case .return(let first?)? = target.body?.statements.first, let text = first.text else { return false }
      return !text.isEmpty
    }
  }

  /// False if it is a Boolean, or if every caller that is found gives it a literal.
  private func isGiven(parameter index: Int, of routine: Routine) -> Bool {
    guard let parameter = routine.body?.parameters[index], !["bool", "boolean"].contains(parameter.type?.folded) else {
      return false
    }
    let calls = code.graph.plainUsages(of: routine).prefix(8)
    return calls.isEmpty || calls.count == 8
      || calls.contains { call in
        guard let arguments = call.arguments else { return true }
        let label = parameter.label ?? parameter.name
        let given =
          arguments.first { $0.label == label } ?? (parameter.label == nil ? arguments.dropFirst(index).first : nil)
        guard let given else { return parameter.defaultValue == nil && !routine.traits.isPortable }
        return !given.value.isLiteral && liveness.isLive(call.routine)
      }
  }
}
