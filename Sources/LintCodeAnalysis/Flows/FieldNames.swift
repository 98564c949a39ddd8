import LintCatalog
import LintSupport
import LintSyntax

/// What the name of a field, a key or a kind of text field says of its value.
final class FieldNames {
  private typealias Field = (words: [String], role: Role)

  let roles: RoleBook
  /// By the last word of their names.
  private var fields: [String: [Field]] = [:]
  private var fieldsByName: [Word: (words: [String], matches: [Field])] = [:]
  /// The names that count only as the whole key of what is sent.
  private var keys: [[String]: String] = [:]
  /// Most names end in none of these, and need not be split.
  private lazy var lastWords = Set(
    (Array(fields.keys) + roles[.holders] + keys.keys.compactMap(\.last)).map { Word($0) })
  private var hints: [String: String] = [:]
  private let queryKeys: [(text: String, data: String)]

  /// `isNamed` says whether the app has a word.
  init(_ roles: RoleBook, isNamed: (String) -> Bool) {
    self.roles = roles
    for role in roles.roles(.field) where role.needs.isEmpty || role.needs.contains(where: isNamed) {
      for words in role.names.map(\.words) { fields[words.last ?? "", default: []].append((words, role)) }
    }
    for role in roles.roles(.key) where role.needs.isEmpty || role.needs.contains(where: isNamed) {
      for name in role.names { keys[name.words] = role.data }
    }
    let all = roles.roles(.hint).flatMap { role in role.names.map { (text: $0, data: role.data ?? "") } }
    queryKeys = all.filter { $0.text.hasSuffix("=") }
    hints = all.keyed(by: \.text).mapValues(\.data)
  }

  /// `owner` gives the names of what it is a member of.
  func data(named name: String, owner: () -> [String] = { [] }) -> String? {
    let (words, matches) = fields(named: name)
    guard !matches.isEmpty else { return nil }
    if let plain = matches.first(where: { $0.role.receiverWords.isEmpty }) { return plain.role.data }
    let owners = owner().map(\.lastNameWord)
    return matches.first { $0.words == words && !$0.role.receiverWords.isDisjoint(with: owners) }?.role.data
  }

  /// With the right owner, if it needs one.
  func mayNameData(_ name: String) -> Bool { !fields(named: name).matches.isEmpty }

  /// Its words less those of a holder, and the fields that they may stand for.
  private func fields(named name: String) -> (words: [String], matches: [Field]) {
    if let known = fieldsByName[Word(name)] { return known }
    let found = findFields(named: name)
    fieldsByName[Word(name)] = found
    return found
  }

  private func findFields(named name: String) -> (words: [String], matches: [Field]) {
    guard lastWords.contains(Word(name.lastNameWord)) else { return ([], []) }
    var words = name.nameWords
    while words.count > 1, roles[.holders].contains(words[words.count - 1]),
      fields[words[words.count - 1]]?.contains(where: { words.hasSuffix($0.words) }) != true
    {
      words.removeLast()
    }
    let matches = (fields[words.last ?? ""] ?? []).filter {
      words.hasSuffix($0.words) && $0.role.exceptWords.isDisjoint(with: words)
        && roles[.notData].isDisjoint(with: words)
    }
    return (words, matches)
  }

  /// What a word that is too common to follow stands for as a key.
  func data(underKey key: String) -> String? { fields(named: key).words.isEmpty ? nil : keys[key.nameWords] }

  /// Fields that stand beside an e-mail address or a phone number are a person's.
  func owner(ofFields names: [String]) -> [String] {
    names.contains { ["email_address", "phone_number"].contains(data(named: $0)) } ? ["user"] : []
  }

  /// What the name of an uploaded file's part says of it.
  func data(ofPart name: String) -> String? {
    roles.roles(.hint).first { !$0.words.isDisjoint(with: name.nameWords) }?.data
  }

  /// What a kind of text field, or a media type, stands for.
  func data(hintedBy text: String) -> String? { hints[text] }

  /// What a text field asks for. A single word in lower case is more likely a name in the code.
  func data(promptedBy text: String) -> String? {
    text.utf8.count < 40 && (text.isCapitalized || text.has(" ")) ? data(named: text) : nil
  }

  /// The format of a file that a text names, and what it stands for.
  func format(in text: String) -> (name: String, data: String)? {
    text.split { !$0.isLetter && !$0.isNumber }.lazy.map { $0.lowercased() }.compactMap { word in
      self.hints["." + word].map { (word, $0) }
    }.first
  }

  /// What follows a text that ends like `?email=`.
  func data(afterQuery text: String) -> String? {
    guard text.hasSuffix("="), let start = text.lastIndex(where: { "?&".contains($0) }) else { return nil }
    return queryKeys.first { text.hasSuffix($0.text) }?.data
      ?? data(named: String(text[start...].dropFirst().dropLast()))
  }

  private(set) lazy var owners: Set<String> = Set(roles.roles(.field).flatMap(\.receiverWords))
}

extension [String] {
  fileprivate func hasSuffix(_ end: [String]) -> Bool { suffix(end.count).elementsEqual(end) }
}
