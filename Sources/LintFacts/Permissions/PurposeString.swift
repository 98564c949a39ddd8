import LintCatalog
import LintDocuments
import LintModel
import LintSupport

/// The value of one purpose key, or one value in a dictionary of them.
struct PurposeString {
  let target: String
  let key: String
  let value: Node
  let wording: Wording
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

  static func all(in targets: [Target]) -> [PurposeString] {
    var known: [Word: Wording] = [:]
    return targets.flatMap { target in
      all(in: target) { value, key in
        let text = value.string ?? ""
        let subject = Word(key).paired(with: Word(text))
        if let wording = known[subject] { return wording }
        let wording = Wording(of: text, for: key)
        known[subject] = wording
        return wording
      }
    }
  }

  private static func all(in target: Target, wording: (Node, _ key: String) -> Wording) -> [PurposeString] {
    let plist = target.infoPlist
    let translations = plist.translations.filter { Permission.isPurposeKey($0.key) && plist[$0.key]?.isMap == false }
    let mainLanguages = plist.mainLanguages
    let translated = translations.map {
      PurposeString(
        target: target.name, key: $0.key, value: $0.value, wording: wording($0.value, $0.key), expectedType: "string",
        variablesAreFinal: true,
        language: $0.language, doubt: $0.doubt ?? target.doubt, isMainText: mainLanguages.contains($0.language))
    }
    var strings = own(in: target, wording: wording) + translated
    let names = [target.name] + ["CFBundleDisplayName", "CFBundleName"].compactMap { plist[$0]?.string }
    let appNames = Set(names.flatMap(\.words))
    let obsolete = strings.map(\.key).uniqued().filter { isObsolete($0, in: target) }
    for index in strings.indices {
      (strings[index].appNames, strings[index].isObsolete) = (appNames, obsolete.contains(strings[index].key))
    }
    return strings
  }

  private static func isObsolete(_ key: String, in target: Target) -> Bool {
    guard let limits = Permission.withKey(key)?.needs.first(where: { $0.key == key })?.below else { return false }
    return target.platforms.allSatisfy { platform, version in
      guard let limit = limits[platform.rawValue].flatMap(Version.init), let oldest = version.flatMap(Version.init)
      else { return false }
      return oldest >= limit
    }
  }

  private static func own(in target: Target, wording: (Node, _ key: String) -> Wording) -> [PurposeString] {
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
        let isScripted = plist.script.has(entry.key)
        let doubt =
          isTranslated ? "users see a translation in its place" : isScripted ? "a script phase may change it" : nil
        return (opened ? entry.value.entries.map(\.value) : [entry.value]).map {
          PurposeString(
            target: target.name, key: entry.key, value: $0, wording: wording($0, entry.key),
            expectedType: isDictionary && !opened ? "dictionary" : "string",
            variablesAreFinal: plist.variablesAreFinal, isTranslated: isTranslated, doubt: doubt ?? target.doubt)
        }
      }
  }

  var text: String { value.string ?? "" }
}

extension InfoPlist {
  fileprivate var mainLanguages: [String] { [self["CFBundleDevelopmentRegion"]?.string ?? "en", "en", "Base"] }
}
