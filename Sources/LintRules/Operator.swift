import LintSupport

/// A comparison in a rule's condition. Text is compared without regard to letter case.
package enum Operator: String, CaseIterable, Sendable {
  case equals = "is"
  case differs = "is_not"
  case among = "in"
  case notAmong = "not_in"
  case contains
  case containsAny = "contains_any"
  case within
  case matches
  case empty
  case atLeast = "at_least"
  case below

  package var help: String {
    switch self {
    case .equals: "The field has this value."
    case .differs: "The field has another value, or none."
    case .among: "The field has one of these values."
    case .notAmong: "The field has none of these values."
    case .contains: "The list has all of these items."
    case .containsAny: "The list has at least one of these items."
    case .within: "Every item of the list is one of these. True of an empty list."
    case .matches: "The text, or an item of the list, matches one of these patterns, where `*` is any text."
    case .empty: "With `true`, the field is absent or has no text or items; with `false`, the reverse."
    case .atLeast: "The number, version or length of the list is this or more. False if the field is absent."
    case .below: "The number, version or length of the list is less than this. False if the field is absent."
    }
  }

  var kinds: [FactField.Kind] {
    switch self {
    case .equals, .differs: [.flag, .number, .text, .version]
    case .among, .notAmong: [.number, .text, .version]
    case .contains, .containsAny, .within: [.list]
    case .matches: [.text, .version, .list]
    case .empty: [.flag, .number, .text, .version, .list]
    case .atLeast, .below: [.number, .version, .list]
    }
  }

  var takesList: Bool { [.among, .notAmong, .contains, .containsAny, .within, .matches].contains(self) }

  /// Both are in lower case.
  func holds(_ value: FactValue, _ operand: FactValue) -> Bool {
    switch self {
    case .equals: value.isAlike(operand)
    case .differs: !Operator.equals.holds(value, operand)
    case .among, .containsAny: value.hasItem(where: operand.has)
    case .notAmong: !Operator.among.holds(value, operand)
    case .contains: !operand.hasItem { !value.has($0) }
    case .within: !value.hasItem { !operand.has($0) }
    case .matches: value.hasItem { operand.hasItem(where: $0.matches(exactly:)) }
    case .empty: operand.isAlike(.flag(!value.hasItem { !$0.isEmpty }))
    case .atLeast: Self.isLess(value, operand) == false
    case .below: Self.isLess(value, operand) == true
    }
  }

  private static func isLess(_ value: FactValue, _ operand: FactValue) -> Bool? {
    switch (value, operand) {
    case (.number(let number), .number(let bound)): number < bound
    case (.list(let items), .number(let bound)): items.count < bound
    case (.text(let text), .text(let bound)): Version(text).flatMap { version in Version(bound).map { version < $0 } }
    default: nil
    }
  }
}

extension FactValue {
  fileprivate func isAlike(_ other: FactValue) -> Bool {
    if case .flag(let flag) = self, case .flag(let otherFlag) = other { flag == otherFlag } else { self == other }
  }

  fileprivate func has(_ item: String) -> Bool { hasItem { $0 == item } }

  /// Among ``items``, with no list made of a single one.
  fileprivate func hasItem(where isWanted: (String) -> Bool) -> Bool {
    if case .list(let items) = self { items.contains(where: isWanted) } else { text.map(isWanted) ?? false }
  }
}
