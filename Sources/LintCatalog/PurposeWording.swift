import LintDocuments
import LintSupport

/// What is known of purpose strings that say nothing. `Rules/catalogs/purposes.yml` has the words.
package enum PurposeWording {
  private static let document = BuiltInFiles.catalog("purposes")
  private static let samples = document.items("samples").keyed { $0.text("text")?.folded }
  private static let fillerWords = Set(document.texts("filler_words"))
  private static let featureEndings = document.texts("feature_endings")
  private static let wishes = Set(document.texts("wishes"))
  private static let demands = Set(document.texts("demands"))
  private static let negations = Set(document.texts("negations"))
  private static let uses = Set(document.texts("uses"))
  private static let exceptions = Set(document.texts("exceptions"))

  /// Who ships this text as a sample or default.
  package static func vendor(ofSample text: String, for key: String) -> String? {
    if let vendor = samples[text.folded]?.text("from") { return vendor }
    guard text.hasPrefix("Allow "), case let words = text.words else { return nil }
    // The app's name stands where the plugin has a variable.
    let isDefault = Plugin.all.contains { plugin in
      let end = plugin.defaultText(for: key)?.split(separator: ")").dropFirst().first?.words ?? []
      return !end.isEmpty && (2...5).contains(words.count - end.count) && words.suffix(end.count) == end[...]
    }
    return isDefault ? "an Expo config plugin" : nil
  }

  /// Whether a text only names a resource, as "This app needs camera access" does. `names` are the words of the app's names.
  package static func givesNoReason(_ text: String, for key: String, names: Set<String>) -> Bool {
    // A brand is at most four words, and stands first.
    let last = text.parts(between: " ").drop { $0 == "Allow" }.dropFirst(4).last
    guard last.map({ $0.words.allSatisfy { fillerWords.contains($0) || names.contains($0) } }) != false
    else {
      return false
    }
    let words = withoutBrand(text, names: names).map { names.contains($0) && !fillerWords.contains($0) ? "app" : $0 }
    let reasons = document["reasons"]?.texts(key) ?? []
    return !words.isEmpty && words.allSatisfy(fillerWords.contains)
      && !reasons.contains { words.firstRange(of: $0.words) != nil }
  }

  /// Its words, less a capitalised subject. That may be the reason itself, as in "Scanning needs the camera".
  private static func withoutBrand(_ text: String, names: Set<String>) -> [String] {
    let tokens = text.split(separator: " ").drop { $0 == "Allow" }
    let subject = tokens.prefix { $0.first { $0.isLetter }?.isUppercase == true }
    guard (1...4).contains(subject.count), let verb = tokens.dropFirst(subject.count).first?.lowercased() else {
      return text.words
    }
    let words = subject.flatMap(\.words)
    let isFeature = words.contains { word in
      featureEndings.contains(where: word.hasSuffix) && !names.contains(word)
    }
    let isBrand = wishes.contains(verb) || !isFeature && demands.contains(verb)
    return isBrand ? ["app"] + tokens.dropFirst(subject.count).flatMap(\.words) : text.words
  }

  /// Whether a text's words have a negation, and no exception to it.
  package static func mayDenyUse(_ words: [String]) -> Bool {
    words.contains(where: negations.contains) && exceptions.isDisjoint(with: words)
  }

  /// Whether such a text opens by saying that the app does not use the resource.
  package static func deniesUse(_ text: String, names: Set<String>) -> Bool {
    let words = withoutBrand(String(text.prefix { !".!;,".contains($0) }), names: names)
    return !negations.isDisjoint(with: words) && !uses.isDisjoint(with: words)
      && words.allSatisfy { fillerWords.contains($0) || negations.contains($0) || names.contains($0) }
  }

  /// The script that most of a text's letters are in. Nil for Latin.
  package static func script(of text: String) -> String? {
    guard text.utf8.contains(where: { $0 >= 0x80 }) else { return nil }
    let letters = text.unicodeScalars.filter(\.properties.isAlphabetic).map(\.value)
    let counts = scripts.map { script in
      (name: script.name, count: letters.count { letter in script.ranges.contains { $0.contains(letter) } })
    }
    // A name in Latin letters is long beside a sentence in Han. Japanese mixes Han with its own signs.
    guard counts.reduce(0, { $0 + $1.count }) * 2 > letters.count else { return nil }
    return counts.first { $0.count * 8 > letters.count }?.name
  }

  /// Whether a language such as `zh-Hans` is written in a script.
  package static func language(_ language: String, uses script: String) -> Bool {
    scripts.first { $0.name == script }?.languages.contains(language.words.first ?? "") ?? false
  }

  private static let scripts = document.items("scripts").map { node in
    let ranges = node.texts("ranges").compactMap { text -> ClosedRange<UInt32>? in
      let ends = text.split(separator: "-").compactMap { UInt32($0, radix: 16) }
      return ends.count == 2 ? ends[0]...ends[1] : nil
    }
    return (name: node.text("name") ?? "", ranges: ranges, languages: node.texts("languages"))
  }
}
