import LintDataflow
import LintSupport
import LintSyntax

extension DataSources {
  /// Whether its words leave it open that it names some data, so that its body is worth parsing. A common key counts
  /// only on the way to a server.
  func mayGiveData(_ routine: Routine, toServer: Bool) -> Bool {
    routine.hasWord(passing: tests.field)
      || toServer && routine.hasWord(passing: tests.key, as: .key(inCalls: makesBody))
      || routine.hasWord(passing: tests.ownedField, as: .member) && routine.hasWord(passing: tests.owner)
      || readsTextField(routine) || routine.parameterWords.contains { !fields(of: $0).isEmpty }
  }
}

extension FieldNames {
  struct Tests {
    let field: WordTest
    let key: WordTest
    /// A field such as `name`, and what it counts beside, such as `user`.
    let ownedField: WordTest
    let owner: WordTest
    /// The options that give a text field's kind and its prompt, and a prompt that asks for some data.
    let hintOption: WordTest
    let promptOption: WordTest
    let prompt: WordTest
    let multipart: WordTest
  }

  var tests: Tests {
    Tests(
      field: WordTest { [self] in
        data(afterQuery: $0) != nil || $0.utf8.count < 40 && (data(named: $0) != nil || data(hintedBy: $0) != nil)
      },
      key: WordTest { [self] in $0.utf8.count < 40 && data(underKey: $0) != nil },
      ownedField: WordTest { [self] in $0.utf8.count < 40 && data(named: $0) { Array(owners) } != nil },
      owner: WordTest { [self] in $0.utf8.count < 40 && owners.contains($0.lastNameWord) },
      hintOption: WordTest(roles[.hints].contains), promptOption: WordTest(roles[.prompts].contains),
      prompt: WordTest { [self] in data(promptedBy: $0) != nil },
      multipart: WordTest { [self] word in roles[.multipart].contains(where: word.has) })
  }
}
