import LintCatalog
import LintDataflow
import LintModel
import LintSupport
import LintSyntax

/// The last hop: what the keys, the parts and the encoded type of a request say that it carries.
extension DataSources {
  /// The values that it puts under a key or a label which names some data.
  func keyed(in expression: Expression, of routine: Routine) -> [(Expression, Taint)] {
    let pairs = expression.keyedValues
    var found: [(data: String, key: String, value: Expression)] = []
    if case .template(let parts) = expression.kind {
      for (text, value) in zip(parts, parts.dropFirst()) {
        if let data = text.text.flatMap(names.data(afterQuery:)), holdsValue(value, in: routine) {
          found.append((data, "its query", value))
        }
      }
    }
    guard !pairs.isEmpty || !found.isEmpty else { return [] }
    lazy var owner = names.owner(ofFields: pairs.compactMap { $0.key })
    // A script describes a file as `{uri, type}`.
    if case .dictionary = expression.kind, let file = pairs.first(where: { $0.key == "uri" })?.value,
      let type = pairs.first(where: { $0.key == "type" })?.value.text, let data = names.data(hintedBy: type)
    {
      found.append((data, type.quoted, file))
    }
    var common: [(data: String, key: String, value: Expression)] = []
    for case (let key?, let value) in pairs {
      if let data = names.data(named: key, owner: { owner }) {
        if holdsValue(value, in: routine) { found.append((data, key.quoted, value)) }
      } else if let data = names.data(underKey: key), isBody(expression, of: routine), holdsValue(value, in: routine),
        code.roles[.notSenders].isDisjoint(with: value.names.flatMap(\.nameWords))
      {
        common.append((data, key.quoted, value))
      }
    }
    guard !found.isEmpty || !common.isEmpty else { return [] }
    return [(found, InferredFlow.Ground.key), (common, .commonKey)].flatMap { all, ground in
      all.map {
        ($0.value, Taint($0.data, ground: ground, "it is sent as \($0.key)", at: place(of: $0.value, in: routine)))
      }
    }
  }

  /// A dictionary, an entry in one, or an encodable value, where no answer is being read.
  private func isBody(_ expression: Expression, of routine: Routine) -> Bool {
    guard code.roles[.notSenders].isDisjoint(with: routine.name.nameWords) else { return false }
    guard case .call(let callee, let arguments) = expression.kind else { return true }
    let name = callee.lastName ?? ""
    return makesBody(name) && (name.isCapitalized || arguments.count == 2)
  }

  func makesBody(_ callee: String) -> Bool {
    callee.isCapitalized ? code.graph.isEncodable(callee) : callee == "append"
  }

  /// The media that a routine's requests carry, by the types and the names of their parts.
  func media(in routine: Routine) -> [Taint] {
    var found: [Taint] = []
    for expression in routine.expressions {
      // The app's own function may only announce a file that goes elsewhere.
      if let reference = expression.reference, reference.name.hasWord("get", "sign") { continue }
      let pairs = expression.keyedValues
      let isFile = pairs.contains { $0.key?.folded == "filename" }
      for case (let key?, let value) in pairs {
        guard let text = value.text ?? value.children.first?.text else { continue }
        let isPart = isFile && key.folded.hasSuffix("name") && key.folded != "filename"
        let isType = key.folded.hasSuffix("type") && text.contains("/") || text.hasPrefix("data:")
        guard
          let data = isType
            ? names.data(hintedBy: String(text.trimmingPrefix("data:").prefix { $0 != ";" }))
            : isPart ? names.data(ofPart: text) : nil
        else { continue }
        found.append(Taint(data, ground: .key, "it is sent as \(text.quoted)", at: place(of: value, in: routine)))
      }
    }
    return found.isEmpty ? formats(in: routine) : found
  }

  /// The formats that a routine names while it makes a multipart form, as in a file's name or a header of a part.
  private func formats(in routine: Routine) -> [Taint] {
    guard routine.hasWord(passing: tests.multipart) else { return [] }
    return routine.expressions.compactMap { expression in
      expression.text.flatMap(names.format(in:)).map {
        Taint($0.data, ground: .key, "it is sent as a \($0.name) file", at: place(of: expression, in: routine))
      }
    }
  }

  /// What a routine that uploads a file says of it, by a word of its name or of a text in it.
  func upload(in routine: Routine) -> Taint? {
    var words = [(routine.name, routine.location)]
    for expression in routine.expressions {
      if let text = expression.text, !text.contains(" ") { words.append((text, place(of: expression, in: routine))) }
    }
    return words.lazy.compactMap { text, location in
      self.names.data(ofPart: text).map { Taint($0, ground: .key, "it is uploaded as \(text.quoted)", at: location) }
    }.first
  }

  /// A value of the app's own type that is handed on whole brings its fields along.
  func whole(in expression: Expression, of routine: Routine) -> [(Expression, Taint)] {
    guard case .call(let callee, let arguments) = expression.kind, let parameters = routine.body?.parameters,
      !parameters.isEmpty
    else { return [] }
    var values = arguments.map { (value: $0.value, place: $0.value) }
    if case .member(let base?, let name) = callee.kind, code.roles[.serializers].contains(name) {
      values = [(base, expression)]
    }
    return values.flatMap { value, place -> [(Expression, Taint)] in
      guard case .name(let name) = value.kind,
        let parameter = parameters.indices.first(where: { parameters[$0].name == name }),
        let type = parameters[parameter].type?.lastRun
      else { return [] }
      return fields(of: type).map { (place, $0) }
    }
  }

  /// The personal fields of an encodable type.
  func fields(of type: String) -> [Taint] {
    if let known = fieldsByType[type] { return known }
    let isSent =
      type.isCapitalized && !code.program.declarations(ofType: type).isEmpty
      && code.graph.isEncodable(type)
    let stored =
      isSent ? code.program.members(of: type).filter { $0.declaration.kind == .stored && !$0.declaration.isStatic } : []
    let owners = [type] + names.owner(ofFields: stored.map(\.name))
    let found = stored.filter { $0.declaration.type != "Bool" }.compactMap { field -> Taint? in
      let data = names.data(named: field.name) { owners }
      if data == nil, names.mayNameData(field.name), let typed = typedField(field.name, of: type) { return typed.taint }
      return (data ?? names.data(underKey: field.name)).map {
        Taint($0, ground: data == nil ? .commonKey : .field, "\(field.title) holds it, by its name", at: field.location)
      }
    }
    fieldsByType[type] = found
    return found
  }
}

extension Expression {
  /// The values that it puts under a key or a label.
  fileprivate var keyedValues: [(key: String?, value: Expression)] {
    switch kind {
    case .dictionary(let entries): return entries.map { (key: $0.key.spelling, value: $0.value) }
    case .binary("=", let place, let value):
      guard case .index(_, let keys) = place.kind else { return [] }
      return [(keys.first?.value.spelling, value)]
    case .call(_, let arguments):
      guard arguments.count == 2 || arguments.contains(where: { $0.label != nil }) else { return [] }
      let labelled = arguments.map { argument -> (key: String?, value: Expression) in
        let isJoined = argument.label?.hasPrefix("with") == true || argument.label?.hasPrefix("and") == true
        return (
          isJoined ? argument.label.map { String($0.drop(while: \.isLowercase)) } : argument.label, argument.value
        )
      }
      guard arguments.count == 2, let key = arguments[0].value.text else { return labelled }
      return labelled + [(key, arguments[1].value)]
    default: return []
    }
  }
}
