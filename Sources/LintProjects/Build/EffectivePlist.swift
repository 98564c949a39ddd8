import LintCatalog
import LintDocuments
import LintModel
import LintSupport
import LintSyntax

/// Works out the Info.plist that a target ships, in the order in which Xcode builds it.
struct EffectivePlist {
  private static let settingPrefix = "INFOPLIST_KEY_"

  let target: BuildTarget
  let settings: BuildSettings
  let conditions: BuildConditions
  let repository: Repository

  func plist(withResources resources: [String]) -> InfoPlist {
    var plist = target.plist ?? fromFile()
    let expands = settings.isOn("INFOPLIST_EXPAND_BUILD_SETTINGS") ?? true
    // With no project, nothing says what a variable will become.
    plist.variablesAreFinal = target.origin != .folder
    if expands, plist.variablesAreFinal { for key in plist.entries.keys { expand(key, in: &plist) } }
    addSettings(to: &plist, areMerged: expands && settings.isOn("GENERATE_INFOPLIST_FILE") == true)
    for path in resources where Paths.stem(of: path) == "InfoPlist" {
      plist.translations += InfoPlistStrings.read(path, in: repository)
    }
    if !settings.isComplete, settings.isOn("GENERATE_INFOPLIST_FILE") == true {
      plist.doubt = plist.doubt ?? "a settings file that may set the key was not read"
    }
    let keyLines = scriptFiles.compactMap(repository.lines).joined().filter { $0.has("UsageDescription") }
    plist.script = ([target.scripts] + keyLines).joined(separator: "\n")
    return plist
  }

  /// The shell scripts that its phases name, and fastlane's.
  private var scriptFiles: [String] {
    let named = target.scripts.has(".sh") ? repository.files(withExtension: "sh") : []
    return named.filter { target.scripts.has(Paths.name(of: $0)) }
      + (target.product == .app ? repository.files(named: "Fastfile") : [])
  }

  private func fromFile() -> InfoPlist {
    var plist = InfoPlist(at: target.location)
    guard let path = settings.path("INFOPLIST_FILE") else {
      plist.isUnread = settings.isOn("GENERATE_INFOPLIST_FILE") != true && !settings.isComplete
      return plist
    }
    let isPreprocessed = settings.isOn("INFOPLIST_PREPROCESS") == true
    let root = repository.read(path) { try PlistParser.parse(isPreprocessed ? preprocess($0) : $0, path: $1) }
    guard let root, root.isMap else {
      if root != nil { repository.skip(path, because: "its root is not a dictionary") }
      plist.isUnread = true
      return plist
    }
    plist = InfoPlist(root)
    if let contents = settings["INFOPLIST_FILE_CONTENTS"],
      let more = try? PlistParser.parse(Array(contents.utf8), path: target.project)
    {
      for entry in more.entries {
        plist.entries[entry.key] = Node.Entry(
          key: entry.key, location: target.location, value: Node(entry.value.value, at: target.location))
      }
    }
    // A lone word may be a macro from the prefix header.
    for (key, entry) in plist.entries where isPreprocessed {
      let text = entry.value.string ?? ""
      if text.utf8.contains(0x5F), !text.contains(" "), !text.contains("$") { plist.unresolved.insert(key) }
    }
    return plist
  }

  /// Blanks the `#` lines and the branches that are not compiled, keeping every line where it is.
  private func preprocess(_ bytes: [UInt8]) -> [UInt8] {
    let file = SourceFile(bytes, path: "", language: .c)
    let regions = Regions(of: file)
    var conditions = conditions
    conditions.macros = settings.macros(in: "INFOPLIST_PREPROCESSOR_DEFINITIONS")
    let lines = file.bytes.split(separator: 0x0A, omittingEmptySubsequences: false).map { line in
      let isDirective = line.first { !$0.isSpace } == UInt8(ascii: "#")
      return isDirective || conditions.holds(regions.condition(at: line.startIndex), in: .c) == false ? [] : line
    }
    return Array(lines.joined(separator: [0x0A]))
  }

  private func expand(_ key: String, in plist: inout InfoPlist) {
    guard let node = plist[key] else { return }
    var isUnresolved = false
    plist.entries[key]?.value = node.expanded(by: settings) { isUnresolved = !settings.isComplete }
    if isUnresolved { plist.unresolved.insert(key) }
  }

  private func addSettings(to plist: inout InfoPlist, areMerged: Bool) {
    for setting in settings.assignments(startingWith: Self.settingPrefix) {
      let key = String(setting.name.dropFirst(Self.settingPrefix.count))
      if !areMerged {
        let remark = "this setting is ignored, since GENERATE_INFOPLIST_FILE is off"
        plist.nearMisses[key] = (Evidence(remark, at: setting.location), nil)
      } else if let generated = BuildFacts.generatedKeys[key] {
        guard settings.isOn(setting.name) == true else { continue }
        let value = Node(.map([]), at: setting.location)
        plist.entries[generated] = Node.Entry(key: generated, location: setting.location, value: value)
      } else if !BuildFacts.settableKeys.contains(key) {
        let remark = "Xcode's build system has no such setting, and drops it"
        plist.nearMisses[key] = (Evidence(remark, at: setting.location), "a newer Xcode may accept the setting")
      } else {
        let value = Node(.string(settings[setting.name] ?? ""), at: setting.location)
        plist.entries[key] = Node.Entry(key: key, location: setting.location, value: value)
        plist.unresolved.remove(key)
        if settings.lastValueIsUnknown { plist.unresolved.insert(key) }
      }
    }
  }
}

extension BuildSettings {
  /// A Mac app's entitlements, with those that its settings add.
  func addingEntitlements(to stated: Node?) -> Node? {
    let added = assignments(startingWith: "").compactMap { setting -> Node.Entry? in
      guard let key = BuildFacts.entitlementSettings[setting.name], isOn(setting.name) == true else { return nil }
      return Node.Entry(key: key, location: setting.location, value: Node(.boolean(true), at: setting.location))
    }
    guard let first = added.first else { return stated }
    let kept = (stated?.entries ?? []).filter { entry in !added.contains { $0.key == entry.key } }
    return Node(.map(kept + added), at: stated?.location ?? first.location)
  }

  var lastValueIsUnknown: Bool { wasCutShort || !undefined.isEmpty && !isComplete }

  /// `A=1 B` as macros and their values.
  func macros(in name: String) -> [String: String] {
    words(name).map { $0.split(separator: "=", maxSplits: 1).map(String.init) }.filter { !$0.isEmpty }
      .reduce(into: [:]) { $0[$1[0]] = $1.dropFirst().first ?? "" }
  }

  func conditions(on platform: Platform) -> BuildConditions {
    var conditions = BuildConditions(platform: platform)
    conditions.deploymentTarget = self[platform.deploymentSetting].flatMap { Version($0) == nil ? nil : $0 }
    conditions.swiftFlags = Set(words("SWIFT_ACTIVE_COMPILATION_CONDITIONS") + defined(in: "OTHER_SWIFT_FLAGS"))
    conditions.macros = macros(in: "GCC_PREPROCESSOR_DEFINITIONS")
    for parts in defined(in: "OTHER_CFLAGS").map({ $0.split(separator: "=") }) where !parts.isEmpty {
      conditions.macros[String(parts[0])] = String(parts.dropFirst().first ?? "")
    }
    conditions.areFlagsComplete = isComplete
    return conditions
  }

  /// What `-DNAME` and `-D NAME` define. After `-Xcc` it is a C macro, which Swift's `#if` does not see.
  private func defined(in name: String) -> [String] {
    let words = ["", ""] + words(name)
    return words.indices.dropFirst(2).compactMap { index in
      if words[index - 1] == "-D" { return words[index - 2] == "-Xcc" ? nil : words[index] }
      let isJoined = words[index].hasPrefix("-D") && words[index].count > 2 && words[index - 1] != "-Xcc"
      return isJoined ? String(words[index].dropFirst(2)) : nil
    }
  }
}
