import LintSupport

/// One use of a name, as far as its spelling shows what it refers to.
package struct Reference: Sendable {
  package enum Receiver: Sendable, Equatable {
    case none
    /// As in Swift's `.name`, whose type is left to be inferred.
    case inferred
    /// The names of `a.b().c`, from the left. The first is empty if the chain starts from something else.
    case chain([String])
  }

  package var name: String
  /// Where its name starts, which is the offset of its ``Expression`` too.
  package let offset: Int
  package var receiver: Receiver = .none
  /// Nil if it is not called.
  package var labels: [String?]?
  /// Its arguments end with closures, of which the first has no label.
  package var hasTrailingClosure: Bool = false
  package var isWrite: Bool = false
  /// It is known to be no function, as when Swift takes a member from it.
  package var isValue: Bool = false

  package init(_ name: String, at offset: Int) {
    self.name = name
    self.offset = offset
  }

  package var chain: [String] { if case .chain(let names) = receiver { names } else { [] } }
}

extension String {
  /// The name that an imported module goes by at the start of a chain.
  package var asModule: String { "#" + self }

  /// What was imported, if this is such a name.
  package var module: String? { utf8.first == UInt8(ascii: "#") ? String(dropFirst()) : nil }
}

extension Expression {
  package var isClosure: Bool { if case .closure = kind { true } else { false } }

  /// As Swift's `.name`.
  package var isInferredMember: Bool { if case .member(nil, _) = kind { true } else { false } }

  /// It is a name, a member, or a call of one.
  package var isReference: Bool {
    var named = self
    if case .call(let callee, _) = kind { named = callee }
    switch named.kind {
    case .name, .member: return true
    default: return false
    }
  }

  /// The name that it refers to, if it is one.
  var referredWord: Word? {
    switch kind {
    case .name(let name), .member(_, let name): Word(name)
    case .call(let callee, _): if case .call = callee.kind { nil } else { callee.referredWord }
    default: nil
    }
  }

  /// Nil unless it is one.
  package var reference: Reference? {
    switch kind {
    case .name(let name): return Reference(name, at: offset)
    case .member(let base, let name):
      var reference = Reference(name, at: offset)
      reference.receiver = base.map { .chain($0.chain) } ?? .inferred
      return reference
    case .call(let callee, let arguments):
      guard var reference = callee.reference, reference.labels == nil else { return nil }
      reference.labels = arguments.map(\.label)
      reference.hasTrailingClosure = arguments.trailingClosure != nil
      return reference
    default: return nil
    }
  }

  /// As in ``Reference/Receiver/chain(_:)``.
  package var chain: [String] {
    switch kind {
    case .name(let name): [name]
    case .member(let base, let name): (base?.chain ?? [""]) + [name]
    case .call(let inner, _), .cascade(let inner, _), .awaited(let inner), .throwing(let inner): inner.chain
    default: [""]
    }
  }
}

extension [Expression.Argument] {
  /// The position of the closure with no label that only labelled closures follow.
  package var trailingClosure: Int? {
    lastIndex { $0.label == nil || !$0.value.isClosure }.flatMap { self[$0].value.isClosure ? $0 : nil }
  }
}
