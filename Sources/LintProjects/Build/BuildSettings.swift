import LintCatalog
import LintDocuments
import LintModel
import LintSupport

/// One assignment of a build setting.
struct Setting {
  let name: String
  let value: String
  let location: Location
  /// `[sdk=iphoneos*]` and the like, as name and pattern.
  private(set) var conditions: [(name: String, pattern: String)] = []
  /// The one configuration that it is for.
  var configuration: String?

  /// `key` may have conditions.
  init(_ key: String, value: String, at location: Location, configuration: String? = nil) {
    self.value = value
    self.location = location
    self.configuration = configuration
    guard key.utf8.contains(0x5B) else {
      name = key
      return
    }
    let parts = key.parts(between: "[").flatMap { $0.parts(between: "]") }.flatMap { $0.parts(between: ",") }.map(
      \.trimmed)
    name = parts.first ?? ""
    conditions = parts.dropFirst().map { $0.split(separator: "=", maxSplits: 1) }.filter { $0.count == 2 }
      .map { ($0[0].trimmed, $0[1].trimmed) }
  }

  /// The settings of a mapping. A list is its items with spaces between.
  static func all(in map: Node?, configuration: String? = nil) -> [Setting] {
    let settings = (map?.entries ?? []).map { entry in
      let items = entry.value.items.compactMap(\.text).joined(separator: " ")
      let text = entry.value.text ?? entry.value.boolean.map { $0 ? "YES" : "NO" } ?? items
      return Setting(entry.key, value: text, at: entry.value.location, configuration: configuration)
    }
    // A mapping has no order, and in it a conditional value outranks a plain one.
    return settings.filter { $0.conditions.isEmpty } + settings.filter { !$0.conditions.isEmpty }
  }
}

/// A target's settings for one configuration and platform, resolved as Xcode resolves them.
final class BuildSettings {
  /// Stands for the audited folder in paths, which stay relative to it.
  private static let root = "/\u{1}"
  private static let longestValue = 100_000

  let isComplete: Bool
  private let target: BuildTarget
  private let assignments: [String: [Setting]]
  private let builtIn: [String: String]
  /// The names that the latest expansion met and nothing defines.
  private(set) var undefined: [String] = []
  private var steps = 0
  /// The last value met a limit, and is not what a build would make of it.
  private(set) var wasCutShort = false

  /// With no platform, assignments for a particular SDK are left out.
  init(of target: BuildTarget, configuration: String, platform: Platform?) {
    self.target = target
    isComplete = target.incomplete.isDisjoint(with: ["", configuration])
    let sdks = platform.map { [$0.sdkName, $0.sdkName + BuildFacts.sdkVersion] } ?? [""]
    let facts = ["sdk": sdks, "config": [configuration], "arch": ["arm64"], "variant": ["normal"]]
    let applying = target.settings.filter { setting in
      setting.configuration ?? configuration == configuration
        && setting.conditions.allSatisfy { name, pattern in facts[name]?.contains { $0.matches(glob: pattern) } ?? false
        }
    }
    assignments = Dictionary(grouping: applying, by: \.name)
    let source = Self.root + "/" + target.folder
    let projectName = target.origin == .xcode ? Paths.stem(of: Paths.folder(of: target.project)) : target.name
    builtIn = [
      "SRCROOT": source, "SOURCE_ROOT": source, "PROJECT_DIR": source, "PODS_ROOT": source + "/Pods",
      "TARGET_NAME": target.name, "TARGETNAME": target.name, "PRODUCT_NAME": target.name, "PROJECT": projectName,
      "PROJECT_NAME": projectName, "CONFIGURATION": configuration, "PLATFORM_NAME": platform?.sdkName ?? "",
      "EXECUTABLE_NAME": "$(PRODUCT_NAME)", "PRODUCT_MODULE_NAME": "$(PRODUCT_NAME:c99extidentifier)",
      "DEVELOPMENT_LANGUAGE": "en",
    ]
  }

  /// The expanded value. Nil if it is not set.
  subscript(name: String) -> String? {
    (undefined, steps, wasCutShort) = ([], 0, false)
    return value(of: name, below: assignments[name]?.count ?? 0, depth: 0)
  }

  func isOn(_ name: String) -> Bool? { self[name].map { ["yes", "true", "1"].contains($0.trimmed.lowercased()) } }

  /// The value split at spaces that are not in quotes.
  func words(_ name: String) -> [String] {
    var (words, quote) = ([""], Character?.none)
    for character in self[name] ?? "" {
      if character == quote || quote == nil && (character == "\"" || character == "'") {
        quote = quote == nil ? character : nil
      } else if character.isWhitespace, quote == nil {
        words.append("")
      } else {
        words[words.count - 1].append(character)
      }
    }
    return words.filter { !$0.isEmpty }
  }

  /// The value as a path from the audited folder.
  func path(_ name: String) -> String? {
    guard let text = self[name]?.trimmed.replacing("\"", with: ""), !text.isEmpty else { return nil }
    return resolve(path: text)
  }

  /// A value for a setting that names a path from the audited folder.
  static func anchored(_ path: String) -> String { root + "/" + path }

  func resolve(path: String) -> String {
    guard path.hasPrefix(Self.root) else { return Paths.join(target.folder, path) }
    return Paths.join("", String(path.dropFirst(Self.root.count).drop { $0 == "/" }))
  }

  /// A file's path with the settings in it expanded, if all are known.
  func expand(path: String) -> String {
    guard path.utf8.contains(0x24), let start = path.firstRange(of: "$(")?.lowerBound else { return path }
    // A setting that names a folder is absolute, or starts from the project's.
    let expanded = expand(String(path[start...]))
    guard undefined.isEmpty else { return path }
    let isWhole = start == path.startIndex || expanded.hasPrefix("/")
    return isWhole ? resolve(path: expanded) : Paths.join("", path[..<start] + expanded)
  }

  /// The assignments in force whose names start so, by name.
  func assignments(startingWith prefix: String) -> [Setting] {
    assignments.filter { $0.key.hasPrefix(prefix) }.compactMap(\.value.last).sorted { $0.name < $1.name }
  }

  func expand(_ text: String) -> String {
    (undefined, steps, wasCutShort) = ([], 0, false)
    return expand(text[...], owner: nil, depth: 0)
  }

  private func value(of name: String, below index: Int, depth: Int) -> String? {
    guard let text = index > 0 ? assignments[name]?[index - 1].value : builtIn[name] else { return nil }
    return expand(text[...], owner: index > 0 ? (name, index - 1) : nil, depth: depth + 1)
  }

  /// Settings that refer to each other in a circle, or double at each step, come to nothing.
  private func expand(_ text: Substring, owner: (name: String, index: Int)?, depth: Int) -> String {
    guard text.utf8.contains(0x24) else { return String(text) }
    steps += 1
    guard depth < Limits.includeDepth, steps < 2000 else {
      wasCutShort = true
      return ""
    }
    var (output, rest) = ("", text)
    while output.utf8.count < Self.longestValue, let dollar = rest.firstIndex(of: "$") {
      output += rest[..<dollar]
      rest = rest[dollar...].dropFirst()
      guard let reference = Self.reference(at: &rest) else {
        output += "$"
        continue
      }
      let parts = expand(reference.text, owner: owner, depth: depth + 1).split(separator: ":").map(String.init)
      let name = parts.first ?? ""
      var found: String?
      if let owner, name == "inherited" || name == owner.name {
        found = value(of: owner.name, below: owner.index, depth: depth) ?? ""
      } else {
        found = value(of: name, below: assignments[name]?.count ?? 0, depth: depth)
      }
      if found == nil, !reference.isBracketed {
        output += "$" + name
        continue
      }
      let modified = parts.dropFirst().reduce(found ?? "", Self.modify)
      if found == nil, modified.isEmpty, !name.isEmpty { undefined.append(name) }
      output += modified
    }
    return output + rest
  }

  /// Takes `(NAME)`, `{NAME}` or `NAME` from the front.
  private static func reference(at rest: inout Substring) -> (text: Substring, isBracketed: Bool)? {
    guard let open = rest.first, open == "(" || open == "{" else {
      let name = rest.prefix { $0.isASCII && ($0.isLetter || $0.isNumber) || $0 == "_" }
      rest = rest[name.endIndex...]
      return name.isEmpty ? nil : (name, false)
    }
    var depth = 0
    let close = rest.firstIndex {
      depth += $0 == open ? 1 : $0 == (open == "(" ? ")" : "}") ? -1 : 0
      return depth == 0
    }
    guard let close else { return nil }
    defer { rest = rest[close...].dropFirst() }
    return (rest[..<close].dropFirst(), true)
  }

  private static func modify(_ value: String, by modifier: String) -> String {
    switch modifier {
    case "lower": value.lowercased()
    case "upper": value.uppercased()
    case "identifier", "c99extidentifier": String(value.map { $0.isLetter || $0.isNumber ? $0 : "_" })
    case "rfc1034identifier": String(value.map { $0.isLetter || $0.isNumber || $0 == "." ? $0 : "-" })
    case "dir": Paths.folder(of: value) + "/"
    case "file": Paths.name(of: value)
    case "base": Paths.stem(of: value)
    case "suffix": "." + Paths.fileExtension(of: value)
    case "not": value == "YES" ? "NO" : "YES"
    case _ where modifier.hasPrefix("default=") && value.isEmpty: String(modifier.dropFirst(8))
    default: value
    }
  }
}

extension Node {
  /// With the build settings in its strings expanded. A string that names an undefined one stays as it is, unless
  /// `onUndefined` is given, which is then told.
  func expanded(by settings: BuildSettings, onUndefined: (() -> Void)? = nil) -> Node {
    switch value {
    case .string(let text) where text.utf8.contains(0x24), .plain(let text) where text.utf8.contains(0x24):
      let result = settings.expand(text)
      if !settings.undefined.isEmpty, onUndefined?() == nil { return self }
      return Node(.string(result), at: location)
    case .list(let items):
      return Node(.list(items.map { $0.expanded(by: settings, onUndefined: onUndefined) }), at: location)
    case .map(let entries):
      let values = entries.map {
        Entry(key: $0.key, location: $0.location, value: $0.value.expanded(by: settings, onUndefined: onUndefined))
      }
      return Node(.map(values), at: location)
    default: return self
    }
  }
}
