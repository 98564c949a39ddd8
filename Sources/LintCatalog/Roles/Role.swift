import LintDocuments

/// What some calls or declarations do to the paths and values of a program. `docs/tracking.md` explains each kind.
package final class Role: Sendable {
  package enum Kind: String, CaseIterable, Sendable {
    case status, request, identifier, prompted, settles, prompts, delays, constant, entry
    case runs, schedules, awaits, suspends, resumes, continues, recovers, finishes, waits
    case passes, toggles, contains, carries, mutates, fills
    case stores, loads
    case obtains, receives, field, key, hint, sends, builds, measures
    case asks, settings, form, browses
    case navigates, tracks, source, sink, rewards, withholds, disables
  }

  /// `Type.member`, `.member` on anything, or a function's bare name.
  package struct Call: Sendable {
    package let name: String
    package let type: String?
    package let isMember: Bool

    /// A word that every use of it has. The items of a hook's result go by their numbers, which no file spells.
    package var spelledWord: String { Int(name) == nil ? name : type ?? "" }

    package init(_ text: String) {
      let parts = text.parts(between: ".")
      name = parts.last ?? ""
      type = parts.dropLast().last
      isMember = text.has(".")
    }
  }

  package let kind: Kind
  package let calls: [Call]
  /// A word of the name, in place of `calls`, and words that rule it out.
  package let words: Set<String>
  package let exceptWords: Set<String>
  /// A word of the receiver's names, and words there that rule it out.
  package let receiverWords: Set<String>
  package let exceptReceiverWords: Set<String>
  /// A word of an argument's name or text.
  package let argumentWords: Set<String>
  /// One of these must label an argument, or a parameter of an entry.
  package let labels: Set<String>
  /// For a status that is a Boolean, the statuses under which it is true.
  package let trueWhen: [String]
  /// What a constant is, or what a test gives once a wait is over.
  package let value: String?
  /// One of Apple's data types, and words of which the file or the program must have one.
  package let data: String?
  package let needs: [String]
  package let permission: String?
  package let signal: String?
  package let sink: String?
  /// For an entry: patterns for its name, its modifiers, and the types that its owner must be one of.
  package let names: [String]
  package let modifiers: Set<String>
  package let owners: Set<String>
  package let isGlobal: Bool
  package let runsAtLaunch: Bool
  package let isScreen: Bool
  package let isDeadWithScenes: Bool

  init(_ node: Node) {
    kind = node.choice("role") ?? .passes
    calls = node.texts("calls").map(Call.init)
    words = Set(node.texts("words"))
    exceptWords = Set(node.texts("except_words"))
    receiverWords = Set(node.texts("receiver_words"))
    exceptReceiverWords = Set(node.texts("except_receiver_words"))
    argumentWords = Set(node.texts("argument_words"))
    labels = Set(node.texts("labels"))
    trueWhen = node.texts("true_when")
    data = node.text("data")
    needs = node.texts("needs")
    permission = node.text("permission")
    signal = node.text("signal")
    sink = node.text("sink")
    names = node.texts("names")
    modifiers = Set(node.texts("modifiers"))
    owners = Set(node.texts("in"))
    value = node["value"].map { $0.text ?? String($0.boolean ?? true) }
    isGlobal = node.flag("global")
    isScreen = node.flag("screen")
    runsAtLaunch = node.flag("launch")
    isDeadWithScenes = node.flag("not_with_scenes")
  }
}
