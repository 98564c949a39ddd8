import LintCatalog
import LintDataflow
import LintModel
import LintSupport
import LintSyntax

extension BonjourUse {
  static func all(in code: AppCode, liveness: Liveness) -> [BonjourUse] {
    code.fittingUsages(of: .browses).filter { liveness.isLive($0.usage.routine) }.compactMap { usage, role in
      let arguments = usage.arguments ?? []
      guard let type = (arguments.first { role.labels.contains($0.label ?? "") } ?? arguments.first)?.value else {
        return nil
      }
      let service = code.constantText(of: type, in: usage.routine).map { text in
        // Multipeer Connectivity takes the bare name.
        text.hasPrefix("_") ? text.split(separator: ".").prefix(2).joined(separator: ".") : "_\(text)._tcp"
      }
      return BonjourUse(service: service?.lowercased(), at: usage.location)
    }
  }
}

extension AppCode {
  /// The text of a literal, or of a local or a constant that holds one.
  fileprivate func constantText(of value: Expression, in routine: Routine, depth: Int = 0) -> String? {
    if let text = value.text { return text.isEmpty ? nil : text }
    guard let reference = value.reference, reference.labels == nil, depth < Limits.reexports else { return nil }
    var values: [(Expression, Routine)] = []
    routine.body?.statements.forEachStatement(deep: true) {
      if case .bind([reference.name], _, let first?) = $0, reference.receiver == .none {
        values.append((first, routine))
      }
    }
    for (constant, link) in graph.targets(of: Usage(reference: reference, routine: routine)) where link == .direct {
      if case .return(let first?)? = constant.body?.statements.first { values.append((first, constant)) }
    }
    return values.count == 1 ? constantText(of: values[0].0, in: values[0].1, depth: depth + 1) : nil
  }
}
