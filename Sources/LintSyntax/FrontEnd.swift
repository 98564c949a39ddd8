/// All that is particular to one language. Whatever follows code asks these, and reads no token itself.
package protocol FrontEnd: Sendable {
  var traits: Traits { get }

  /// With each declaration's body, unless the front end is lazy. `isCompiled` judges the `#if` at an offset.
  func outline(of file: SourceFile, regions: Regions, isCompiled: (Int) -> Bool?) -> Outline

  /// Itself, if it is lazy. A cast would search every conformance in the binary.
  var ifLazy: (any LazyFrontEnd)? { get }
}

extension FrontEnd {
  package var ifLazy: (any LazyFrontEnd)? { nil }
}

/// One whose parser is too slow for whole files. It answers from tokens, and parses a body when that is asked for.
package protocol LazyFrontEnd: FrontEnd {
  func outline(of file: SourceFile) -> Outline

  /// Does the part of the work that is the same for every build.
  func parse(_ declaration: Declaration, in file: SourceFile, regions: Regions) -> ParsedBody

  /// Nil if the word at that position declares a name, or labels something.
  func reference(at token: Int, in file: SourceFile) -> Reference?

  func local(named name: String, in declaration: Declaration, of file: SourceFile) -> Local?

  /// A name with the arguments in brackets after it. Nil if that is no cheaper than parsing its declaration.
  func call(at token: Int, in file: SourceFile) -> Expression?

  /// False only if the token is in no collection, and in no call that has more than one argument.
  func mayBeAmongArguments(_ token: Int, of declaration: Declaration, in file: SourceFile) -> Bool

  /// Whether a word or a text passes a test. Only those that cannot play the part are passed over.
  func hasToken(among tokens: Range<Int>, thatMayBe part: WordPart, in file: SourceFile, where passes: (Int) -> Bool)
    -> Bool
}

/// Gives the body that one build compiles. Nil if it is too long or too deeply nested to parse safely.
package typealias ParsedBody = (_ isCompiled: @escaping (Int) -> Bool?) -> Body?

/// What a word or a text is in its expression.
package enum WordPart {
  case anything
  case member
  /// The key of a dictionary or a subscript, or what names an argument of one of some calls.
  case key(inCalls: (_ callee: String) -> Bool)
}

extension LazyFrontEnd {
  package var ifLazy: (any LazyFrontEnd)? { self }

  package func outline(of file: SourceFile, regions: Regions, isCompiled: (Int) -> Bool?) -> Outline {
    outline(of: file)
  }

  package func call(at token: Int, in file: SourceFile) -> Expression? { nil }

  package func mayBeAmongArguments(_ token: Int, of declaration: Declaration, in file: SourceFile) -> Bool { true }

  package func hasToken(
    among tokens: Range<Int>, thatMayBe part: WordPart, in file: SourceFile, where passes: (Int) -> Bool
  ) -> Bool {
    tokens.contains { file[$0].isWordOrText && passes($0) }
  }
}

/// A parameter or local variable.
package struct Local: Sendable {
  /// Nil where the code does not spell it out.
  package let type: String?
  /// The names that its value is made from.
  package let source: [String]

  package init(type: String?, source: [String] = []) {
    self.type = type
    self.source = source
  }
}

/// The ways in which languages differ, once they are lowered to one form.
package struct Traits: Sendable {
  /// A bare name may be a member of the enclosing type.
  package var hasImplicitSelf: Bool = false
  /// A call's labels choose among functions of one name.
  package var labelsArguments: Bool = false
  /// Only a call that is marked as ``Expression/Kind/throwing(_:)`` can throw.
  package var marksThrowingCalls: Bool = false
  /// Code cannot go on past a call that suspends without waiting for it.
  package var alwaysAwaits: Bool = false

  /// A property is read and set by calls too, has a variable named `_name`, and starts as zero.
  package var sendsMessages: Bool = false
  /// The same code runs on other systems, and tests which one it is on.
  package var isPortable: Bool = false

  package init() {}
}
