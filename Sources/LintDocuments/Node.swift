import LintSupport

/// A value of a YAML, JSON or property-list document, with its position.
package struct Node: Sendable {
  package enum Value: Sendable {
    case null
    case boolean(Bool)
    case number(String)
    case string(String)
    /// An unquoted YAML scalar. It keeps its spelling, so `16.10` and `no` mean what their place calls for.
    case plain(String)
    /// A plist `data` or `date`, which nothing here reads.
    case opaque(type: String)
    case list([Node])
    case map([Entry])

    fileprivate var text: String? {
      switch self {
      case .string(let text), .plain(let text), .number(let text): text
      default: nil
      }
    }

    fileprivate var items: [Node] { if case .list(let items) = self { items } else { [] } }
  }

  package struct Entry: Sendable {
    package var key: String
    package var location: Location
    package var value: Node

    package init(key: String, location: Location, value: Node) {
      self.key = key
      self.location = location
      self.value = value
    }
  }

  package var value: Value
  package var location: Location

  package init(_ value: Value, at location: Location) {
    self.value = value
    self.location = location
  }

  /// The entry for a key. In a plist the last of several counts.
  package func entry(_ key: String) -> Entry? { part(ofEntry: key) { $0.pointee } }

  package subscript(key: String) -> Node? { part(ofEntry: key) { $0.pointee.value } }

  /// A copy of a whole entry costs more than the search for it.
  @inline(__always) private func part<Part>(ofEntry key: String, _ part: (UnsafePointer<Entry>) -> Part?) -> Part? {
    guard case .map(let entries) = value else { return nil }
    return entries.withUnsafeBufferPointer { entries in
      entries.indices.last { entries[$0].key.isSame(as: key) }.flatMap { part(entries.baseAddress! + $0) }
    }
  }

  package var entries: [Entry] { if case .map(let entries) = value { entries } else { [] } }

  package var items: [Node] { value.items }

  package var isMap: Bool { if case .map = value { true } else { false } }

  package var isList: Bool { if case .list = value { true } else { false } }

  package var isNull: Bool { if case .null = value { true } else { false } }

  /// It holds a value whose content was not read, so it can be neither compared nor written again.
  package var holdsOpaqueValue: Bool {
    if case .opaque = value { return true }
    return items.contains(where: \.holdsOpaqueValue) || entries.contains(where: \.value.holdsOpaqueValue)
  }

  /// The text of a string or number.
  package var text: String? { value.text }

  /// The text of a string alone.
  package var string: String? { if case .number = value { nil } else { text } }

  package var boolean: Bool? { if case .boolean(let flag) = value { flag } else { nil } }

  /// The type, in the words of Apple's property-list documentation.
  package var typeName: String {
    switch value {
    case .null: "null"
    case .boolean: "boolean"
    case .number: "number"
    case .string, .plain: "string"
    case .opaque(let type): type
    case .list: "array"
    case .map: "dictionary"
    }
  }

  /// The same values, all at one place, for a document that lies inside a binary file.
  package func placed(at place: Location) -> Node {
    if isList { return Node(.list(items.map { $0.placed(at: place) }), at: place) }
    let moved = entries.map { Entry(key: $0.key, location: place, value: $0.value.placed(at: place)) }
    return Node(isMap ? .map(moved) : value, at: place)
  }

  // MARK: Reading a map that has passed its shape

  package func text(_ key: String) -> String? { part(ofEntry: key) { $0.pointee.value.value.text } }

  package func texts(_ key: String) -> [String] {
    let items = items(key)
    return items.indices.compactMap { items[$0].value.text }
  }

  package func items(_ key: String) -> [Node] { part(ofEntry: key) { $0.pointee.value.value.items } ?? [] }

  /// A list that may be written as its one item, in a built-in file, which is read as it stands.
  package func list(_ key: String) -> [String] { text(key).map { [$0] } ?? texts(key) }

  /// The same for a list of mappings.
  package func records(_ key: String) -> [Node] { self[key].map { $0.isMap ? [$0] : $0.items } ?? [] }

  package func flag(_ key: String, default fallback: Bool = false) -> Bool {
    switch self[key]?.value {
    case .boolean(let flag): flag
    case .plain(let text): Bool(text) ?? fallback
    default: fallback
    }
  }

  package func choice<Choice: RawRepresentable<String>>(_ key: String) -> Choice? { text(key).flatMap(Choice.init) }

  package var located: Located<String>? { text.map { Located($0, at: location) } }
}
