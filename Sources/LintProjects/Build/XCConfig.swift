import LintSupport

/// The settings of an `.xcconfig` file and of those that it includes.
struct XCConfig {
  private(set) var settings: [Setting] = []
  /// False if a file that may define more could not be read.
  private(set) var isComplete = true
  private var filesRead = 0

  /// Where an include is looked for if it is not beside its file.
  private let projectFolder: String

  init(_ path: String, of projectFolder: String, in repository: Repository) {
    self.projectFolder = projectFolder
    read(path, in: repository, including: [])
  }

  private func resolve(include name: String, in path: String, of repository: Repository) -> String? {
    let names = Paths.fileExtension(of: name).isEmpty ? [name, name + ".xcconfig"] : [name]
    return [Paths.folder(of: path), projectFolder].flatMap { folder in names.map { Paths.join(folder, $0) } }
      .lazy.compactMap(repository.tree.file).first
  }

  private mutating func read(_ path: String, in repository: Repository, including chain: [String]) {
    // CocoaPods and Flutter write theirs when they install, and put nothing in them that matters here.
    let isGenerated = Paths.components(path).contains("Pods") || path.hasSuffix("Generated.xcconfig")
    if isGenerated, repository.tree.file(path) == nil { return }
    filesRead += 1
    guard !chain.contains(path), chain.count < Limits.includeDepth, filesRead < 1000 else {
      let cause = chain.contains(path) ? "it includes itself" : "its includes are nested too deeply or too many"
      isComplete = isComplete && chain.contains(path)
      return repository.skip(path, because: "\(cause), so it was not read again")
    }
    guard let lines = repository.lines(path) else {
      isComplete = false
      return
    }
    var pending = ""
    for (index, whole) in lines.enumerated() where !pending.isEmpty || !whole.isEmpty && !whole.hasPrefix("//") {
      let comment = whole.has("//") ? whole.firstRange(of: "//")?.lowerBound : nil
      let line = pending + whole[..<(comment ?? whole.endIndex)].trimmed
      pending = line.hasSuffix("\\") ? line.dropLast().trimmed + " " : ""
      if line.hasPrefix("#"), case let directive = line.dropFirst().trimmed, directive.hasPrefix("include") {
        let name = line.split(separator: "\"").dropFirst().first.map(String.init) ?? ""
        let included = resolve(include: name, in: path, of: repository)
        if included == nil, directive.hasPrefix("include?") || name.hasPrefix("<DEVELOPER_DIR>") { continue }
        read(included ?? Paths.join(Paths.folder(of: path), name), in: repository, including: chain + [path])
      } else if pending.isEmpty {
        add(line, at: Location(path: path, line: index + 1))
      }
    }
  }

  private mutating func add(_ line: String, at location: Location) {
    var depth = 0
    let equals = line.unicodeScalars.firstIndex {
      depth += $0 == "[" ? 1 : $0 == "]" ? -1 : 0
      return $0 == "=" && depth == 0
    }
    guard let equals else { return }
    let value = line[equals...].dropFirst().trimmed
    settings.append(
      Setting(line[..<equals].trimmed, value: value.hasSuffix(";") ? value.dropLast().trimmed : value, at: location))
  }
}

extension BuildTarget {
  mutating func add(_ config: XCConfig, for configuration: String?) {
    settings += config.settings.map {
      var setting = $0
      setting.configuration = configuration
      return setting
    }
    if !config.isComplete { incomplete.insert(configuration ?? "") }
  }
}
