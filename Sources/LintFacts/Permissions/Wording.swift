import LintCatalog
import LintSupport

/// What the text of a purpose string says. Targets and their builds share texts, so each is worked out once.
final class Wording {
  /// Xcode always defines these, so a description that copies them from an Info.plist is not at fault.
  private static let standardVariables: Set = ["PRODUCT_NAME", "TARGET_NAME", "PROJECT_NAME", "EXECUTABLE_NAME"]

  private let text: String
  private let key: String
  /// The text around its `$(NAME)` and `${NAME}` references.
  let prose: String
  /// The build settings that it still refers to.
  let variables: [String]

  init(of text: String, for key: String) {
    self.text = text
    self.key = key
    let (prose, names) = Self.pieces(of: text)
    self.prose = prose.trimmed
    variables = names.filter { !Self.standardVariables.contains($0) }
  }

  private static func pieces(of text: String) -> (prose: String, names: [String]) {
    guard text.utf8.contains(UInt8(ascii: "$")) else { return (text, []) }
    var (prose, names, rest) = ("", [String](), text[...])
    while let dollar = rest.firstIndex(of: "$") {
      prose += rest[..<dollar]
      rest = rest[dollar...].dropFirst()
      guard let open = rest.first, let close = rest.firstIndex(of: open == "(" ? ")" : "}"), "({".contains(open)
      else { continue }
      names.append(String(rest[..<close].dropFirst().prefix { $0 != ":" }))
      rest = rest[close...].dropFirst()
    }
    return (prose + rest, names)
  }

  private(set) lazy var words: [String] = prose.words
  private(set) lazy var phrase: String = words.joined(separator: " ")
  private(set) lazy var vendorOfSample: String? = PurposeWording.vendor(ofSample: text, for: key)
  private lazy var mayDenyUse: Bool = PurposeWording.mayDenyUse(words)

  /// `names` are the words of the app's names.
  func deniesUse(names: Set<String>) -> Bool { mayDenyUse && PurposeWording.deniesUse(prose, names: names) }

  /// A lone word counts only in ASCII, since some scripts put no spaces between words.
  func givesNoReason(names: Set<String>) -> Bool {
    let isLoneWord = words.count <= 1 && prose.utf8.allSatisfy { $0 < 0x80 }
    return variables.isEmpty && (isLoneWord || PurposeWording.givesNoReason(prose, for: key, names: names))
  }
}
