import LintSupport

/// An expression of the small form that every language is lowered to.
package final class Expression: Digestible, Sendable {
  package struct Argument: Sendable {
    package let label: String?
    package let value: Expression

    package init(_ value: Expression, label: String? = nil) {
      self.label = label
      self.value = value
    }
  }

  package enum Kind: Sendable {
    case name(String)
    /// With no base for Swift's `.member`.
    case member(Expression?, String)
    /// An Objective-C message is a call of the member that its first keyword names.
    case call(Expression, [Argument])
    case index(Expression, [Argument])
    case text(String)
    /// A string with interpolations.
    case template([Expression])
    case number(String)
    case boolean(Bool)
    case null
    case array([Expression])
    case tuple([Expression])
    case dictionary([(key: Expression, value: Expression)])
    /// What an element is given. Unlike a dictionary, it hands its closures on.
    case properties([(key: Expression, value: Expression)])
    case prefix(String, Expression)
    /// Assignments too.
    case binary(String, Expression, Expression)
    case closure(parameters: [String], [Statement])
    /// `a ? b : c`, and `if` or `switch` for its value.
    case block([Statement])
    /// `#available`, with the iOS version that it asks for.
    case available(String?)
    case awaited(Expression)
    /// The body of an asynchronous function. It runs now, and its value can be awaited.
    case task([Statement])
    /// An object, and what is done to it before it is given.
    case cascade(Expression, [Expression])
    /// The calls in it may throw.
    case throwing(Expression)
    /// A method's name, handed to the system to call.
    case selector(Expression)
    /// Anything else, with the expressions inside it.
    case other([Expression])
  }

  package let kind: Kind
  /// Where in its file it starts, or for a member or call, where the name does.
  package let offset: Int

  package init(_ kind: Kind, at offset: Int) {
    self.kind = kind
    self.offset = offset
  }

  /// The offset of a part that stands for other text, such as the module of an imported name. It is never a use.
  package static let nowhere: Int = -1

  /// The parameter of a closure that makes what an element shows.
  package static let content: String = "·content"

  /// Some names as a chain of members, of which only the last stands anywhere.
  package convenience init(chain names: [String], at offset: Int) {
    var kind = Kind.name(names.first ?? "")
    for name in names.dropFirst() { kind = .member(Expression(kind, at: Self.nowhere), name) }
    self.init(kind, at: offset)
  }

  package static func isAssignment(_ symbol: String) -> Bool {
    symbol.utf8.last == UInt8(ascii: "=") && (symbol == "=" || !comparisons.contains(symbol))
  }

  private static let comparisons = ["==", "===", "!=", "!==", "<=", ">=", "~="]

  /// The name, or the last member, that it ends with or calls.
  package var lastName: String? {
    switch kind {
    case .name(let name), .member(_, let name): name
    case .call(let inner, _), .awaited(let inner), .throwing(let inner): inner.lastName
    default: nil
    }
  }

  /// The names of `a.b().c`, from the left.
  package var names: [String] {
    switch kind {
    case .name(let name): [name]
    case .member(let base, let name): (base?.names ?? []) + [name]
    case .call(let inner, _), .index(let inner, _), .cascade(let inner, _), .awaited(let inner), .throwing(let inner):
      inner.names
    default: []
    }
  }
}

/// A statement of the small form.
package enum Statement: Sendable {
  /// One part of the condition of an `if`, `guard` or `while`.
  package enum Test: Sendable {
    case boolean(Expression)
    /// `let name = value`, which fails for nil.
    case unwrap([String], Expression)
    /// `case pattern = value`.
    case match(pattern: Expression, Expression)
  }

  package struct Case: Sendable {
    /// None for `default`.
    package let patterns: [Expression]
    package let filter: Expression?
    package let body: [Statement]

    package init(patterns: [Expression], filter: Expression? = nil, body: [Statement]) {
      self.patterns = patterns
      self.filter = filter
      self.body = body
    }
  }

  case expression(Expression)
  /// A local's declaration. Several names share the value of a tuple.
  case bind([String], type: String?, Expression?)
  /// `if`, and `guard` as an `if` with only an `else`.
  case branch([Test], then: [Statement], otherwise: [Statement])
  /// With no default case, it is exhaustive.
  case select(Expression, [Case])
  /// The arms of an `#if` whose value is not known. One of them runs, and what it declares outlives it.
  case alternatives([[Statement]])
  case loop([Test], [Statement])
  /// A body with its `catch` blocks.
  case attempt([Statement], handlers: [[Statement]])
  /// It runs when its block is left, in whatever way.
  case `defer`([Statement])
  case `return`(Expression?)
  case `break`, `continue`, `fallthrough`
  case `throw`
  case goto(String)
  case label(String)
  /// A call that never returns.
  case abort
}

/// The code of one function, property or other declaration.
package struct Body: Sendable {
  package struct Parameter: Sendable {
    package let label: String?
    package let name: String
    package let type: String?
    package let defaultValue: Expression?
    /// Its argument is worked out only when the parameter is called.
    package var isDeferred: Bool = false
    package var isVariadic: Bool = false

    package init(label: String?, name: String, type: String?, defaultValue: Expression? = nil) {
      self.label = label
      self.name = name
      self.type = type
      self.defaultValue = defaultValue
    }
  }

  package var parameters: [Parameter]
  package var statements: [Statement]
  /// The offset of something in it that the small form cannot express, so that some of its paths are missing.
  package var approximation: Int?

  package init(parameters: [Parameter] = [], statements: [Statement]) {
    self.parameters = parameters
    self.statements = statements
  }
}
