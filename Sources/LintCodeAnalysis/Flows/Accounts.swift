import LintCatalog
import LintDataflow
import LintModel
import LintSupport
import LintSyntax

extension AccountSigns {
  /// Adds what some live code shows: an SDK's call, or else a name, a path or a title.
  mutating func add(from search: FlowSearch) {
    let live = { (sink: DataSinks.Sink) in search.liveness.isLive(sink.usage.routine) }
    if !isCreationCertain, let sink = search.sinks.all.first(where: { $0.createsAccount && live($0) }) {
      creation = Evidence("\(sink.usage.reference.name) makes an account", at: sink.usage.location)
      isCreationCertain = true
    }
    if deletion == nil,
      let sink = search.sinks.all.first(where: { $0.lists.contains("deletes_account") && $0.isOnUser && live($0) })
    {
      deletion = Evidence("\(sink.usage.reference.name) deletes the account", at: sink.usage.location)
    }
    let senders = Set(search.senders.all)
    creation =
      creation ?? Self.phrase(of: .makesAccount, in: search, isSought: senders.contains) ?? Self.signUp(in: search)
    deletion = deletion ?? Self.phrase(of: .deletesAccount, in: search) { _ in true }
  }

  /// A routine that sends a password and is called `register`, or one that sends from a sign-up screen.
  private static func signUp(in search: FlowSearch) -> Evidence? {
    let runs = search.code.roles[.makesAccount].map(\.words)
    let hasPassword = WordTest { $0.hasWord("password") }
    let sender = search.senders.all.first { routine in
      let words = routine.title.nameWords
      return search.code.roles[.notAccounts].isDisjoint(with: words)
        && (runs.contains { words.has(run: $0) }
          || routine.name.hasWord("register") && routine.hasWord(passing: hasPassword))
        && search.liveness.isLive(routine)
    }
    return sender.map { Evidence("\($0.title) sends a request", at: $0.location) }
  }

  private static func phrase(of list: RoleBook.Vocabulary, in search: FlowSearch, isSought: (Routine) -> Bool)
    -> Evidence?
  {
    let roles = search.code.roles
    let runs = roles[list].map(\.words)

    let titles = list == .deletesAccount ? Array(roles[.deletionTitles]) : []
    func speak(_ words: [String]) -> Bool {
      guard list == .deletesAccount else { return runs.contains { words.has(run: $0) } }
      return runs.contains { words.has(inOrder: $0) && ($0 != ["delete", "user"] || words.suffix(2) == $0[...]) }
    }
    let isOther = { (words: [String]) in
      !roles[.notAccounts].isDisjoint(with: words) || words.contains("device") && words.contains("register")
    }
    // Money is withdrawn too, but not in the file of the user's own endpoints.
    let needsFile = WordTest { list == .deletesAccount && $0.nameWords.count == 1 && !isOther($0.nameWords) }
    let speaksAlone = WordTest { text in
      titles.contains(where: text.has) || !needsFile.passes(text) && !isOther(text.nameWords) && speak(text.nameWords)
    }
    let speaks = { (text: String, path: String) in
      speaksAlone.passes(text)
        || needsFile.passes(text) && speak(Paths.stem(of: path).nameWords.prefix(1) + text.nameWords)
    }
    for (phrase, file) in search.code.phrases(where: speaks) {
      guard let routine = file.routine(at: phrase.offset), isSought(routine), search.liveness.isLive(routine) else {
        continue
      }
      return Evidence("the code speaks of \(phrase.text.quoted)", at: file.location(at: phrase.offset))
    }
    return nil
  }
}

extension DataSinks.Sink {
  /// A bare `delete` may be of a document.
  fileprivate var isOnUser: Bool {
    !usage.reference.chain.contains { ["doc", "document", "collection", "child"].contains($0) }
  }
}

extension [String] {
  fileprivate func has(run: [String]) -> Bool { indices.contains { self[$0...].starts(with: run) } }

  /// With at most two other words between each two.
  fileprivate func has(inOrder run: [String]) -> Bool {
    indices.contains { start in
      var rest = self[start...]
      return rest.first == run.first
        && run.allSatisfy { word in
          guard let index = rest.prefix(3).firstIndex(of: word) else { return false }
          rest = rest[(index + 1)...]
          return true
        }
    }
  }
}
