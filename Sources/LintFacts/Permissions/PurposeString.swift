import LintCatalog
import LintDocuments
import LintModel
import LintSupport

/// The value of one purpose key, or one value in a dictionary of them.
struct PurposeString {
  /// Xcode always defines these, so a description that copies them from an Info.plist is not at fault.
  private static let standardVariables: Set = ["PRODUCT_NAME", "TARGET_NAME", "PROJECT_NAME", "EXECUTABLE_NAME"]

  let target: String
  let key: String
  let value: Node
  let expectedType: String
  let variablesAreFinal: Bool
  /// Nil for the value in Info.plist itself.
  var language: String?
  /// Users see a translation in its place.
  var isTranslated = false
  var doubt: String?
  /// It is in Info.plist itself, or in the language that a reviewer is likeliest to see.
  var isMainText = true
  /// Only systems older than the deployment target read its key.
  var isObsolete = false
  /// The words of the app's names.
  var appNames: Set<String> = []

  static func all(in target: Target) -> [PurposeString] {
    let plist = target.infoPlist
    let translations = plist.translations.filter { Permission.isPurposeKey($0.key) && plist[$0.key]?.isMap == false }
    let mainLanguages = plist.mainLanguages
    let translated = translations.map {
      PurposeString(
        target: target.name, key: $0.key, value: $0.value, expectedType: "string", variablesAreFinal: true,
        language: $0.language, doubt: $0.doubt ?? target.doubt, isMainText: mainLanguages.contains($0.language))
    }
    let names = [target.name] + ["CFBundleDisplayName", "CFBundleName"].compactMap { plist[$0]?.string }
    let appNames = Set(names.flatMap(\.words))
    return (own(in: target) + translated).map { string in
      var string = string
      string.appNames = appNames
      string.isObsolete = isObsolete(string.key, in: target)
      return string
    }
  }

  private static func isObsolete(_ key: String, in target: Target) -> Bool {
    guard let limits = Permission.withKey(key)?.needs.first(where: { $0.key == key })?.below else { return false }
    return target.platforms.allSatisfy { platform, version in
      guard let limit = limits[platform.rawValue].flatMap(Version.init), let oldest = version.flatMap(Version.init)
      else { return false }
      return oldest >= limit
    }
  }

  private static func own(in target: Target) -> [PurposeString] {
    let plist = target.infoPlist
    return plist.entries.values.filter { Permission.isPurposeKey($0.key) && !plist.unresolved.contains($0.key) }
      .sorted { ($0.location, $0.key) < ($1.location, $1.key) }
      .flatMap { entry -> [PurposeString] in
        let isDictionary = entry.key.hasSuffix("Dictionary")
        let opened = isDictionary && entry.value.isMap
        let isTranslated = plist.translations.contains {
          ($0.key == entry.key || entry.value[$0.key] != nil) && plist.mainLanguages.contains($0.language)
            && $0.doubt == nil
        }
        let isScripted = plist.script.contains(entry.key)
        let doubt =
          isTranslated ? "users see a translation in its place" : isScripted ? "a script phase may change it" : nil
        return (opened ? entry.value.entries.map(\.value) : [entry.value]).map {
          PurposeString(
            target: target.name, key: entry.key, value: $0,
            expectedType: isDictionary && !opened ? "dictionary" : "string",
            variablesAreFinal: plist.variablesAreFinal, isTranslated: isTranslated, doubt: doubt ?? target.doubt)
        }
      }
  }

  var text: String { value.string ?? "" }

  /// The text around its `$(NAME)` and `${NAME}` references, and the names.
  private var pieces: (prose: String, names: [String]) {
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

  /// The build settings that it still refers to.
  var variables: [String] { pieces.names.filter { !Self.standardVariables.contains($0) } }

  var prose: String { pieces.prose.trimmed }

  var words: [String] { prose.words }

  /// A lone word counts only in ASCII, since some scripts put no spaces between words.
  var givesNoReason: Bool {
    let prose = prose
    let isLoneWord = prose.words.count <= 1 && prose.utf8.allSatisfy { $0 < 0x80 }
    return (isLoneWord || PurposeWording.givesNoReason(prose, for: key, names: appNames)) && variables.isEmpty
  }
}

extension InfoPlist {
  fileprivate var mainLanguages: [String] { [self["CFBundleDevelopmentRegion"]?.string ?? "en", "en", "Base"] }
}
