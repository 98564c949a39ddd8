import LintSupport

/// Something that explains a value or a path, and never tells two apart, so that those which differ only so become one.
package struct Remark<Content>: Hashable {
  /// Paths are copied at every step, and so hold only a pointer.
  private final class Box {
    let content: Content

    init(_ content: Content) { self.content = content }
  }

  private var box: Box

  package init(_ content: Content) { box = Box(content) }

  package var content: Content {
    get { box.content }
    set { box = Box(newValue) }
  }

  func isIdentical(to other: Remark) -> Bool { box === other.box }

  package static func == (left: Remark, right: Remark) -> Bool { true }

  package func hash(into hasher: inout Hasher) {}
}

/// What a value was made from.
package struct Taint: Hashable {
  package enum Kind: Hashable, Comparable {
    /// The user's answer. A test on such a value may be a gate, if the value itself is not known.
    case answer
    /// An answer that was saved, and may be out of date.
    case saved
    /// Data of some kind, which spreads to whatever is made from it.
    case data(String)
  }

  package let kind: Kind
  package let origin: Remark<Evidence>

  package init(_ kind: Kind, _ message: String, at location: Location) {
    self.kind = kind
    origin = Remark(Evidence(message, at: location))
  }

  package var data: String? { if case .data(let name) = kind { name } else { nil } }
}

/// At most one taint of each kind, in a fixed order.
package struct Taints: Hashable {
  package private(set) var all: [Taint] = []

  package init(_ taints: [Taint] = []) {
    all = taints.count < 2 ? taints : taints.uniqued().sorted { $0.kind < $1.kind }
  }

  package var isEmpty: Bool { all.isEmpty }
  package var data: Taints { isEmpty ? self : filter { $0.data != nil } }

  package subscript(kind: Taint.Kind) -> Taint? { all.first { $0.kind == kind } }

  func filter(_ isKept: (Taint) -> Bool) -> Taints {
    var kept = self
    if !all.allSatisfy(isKept) { kept.all = all.filter(isKept) }
    return kept
  }

  /// Each must keep its kind.
  func map(_ change: (Taint) -> Taint) -> Taints {
    var changed = self
    changed.all = all.map(change)
    return changed
  }

  package static func + (left: Taints, right: Taints) -> Taints {
    left.isEmpty ? right : right.all.allSatisfy(left.all.contains) ? left : Taints(left.all + right.all)
  }

  package static func += (left: inout Taints, right: Taints) { left = left + right }
}
