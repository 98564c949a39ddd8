import LintDocuments
import LintModel
import LintReaders
import LintSupport

/// The objects of a `project.pbxproj`, and the paths of its files.
struct XcodeProject {
  let path: String
  /// The folder that holds the `.xcodeproj`.
  let folder: String
  let root: Node
  private let objects: [Node.Entry]
  /// Among those, by id.
  private var positions: [Word: Int]
  /// The path of each file and group on disk, by its position.
  private var paths: [Int: String] = [:]
  /// The synchronized folders that give some target a file, or withhold one.
  private(set) var foldersWithExceptions: Set<String> = []

  init?(_ path: String, in repository: Repository) {
    let document = repository.read(path) { bytes, path in
      // CocoaPods and some generators write JSON.
      do { return try PlistParser.parse(bytes, path: path) } catch {
        guard let json = try? JSONParser.parse(bytes, path: path) else { throw error }
        return json
      }
    }
    guard let document else { return nil }
    let objects = document["objects"]?.entries ?? []
    self.objects = objects
    positions = Dictionary(minimumCapacity: objects.count)
    for position in objects.indices { positions[Word(objects[position].key)] = position }
    guard let root = positions[Word(document.text("rootObject") ?? "")].map({ objects[$0].value }) else {
      repository.skip(path, because: "it has no root object")
      return nil
    }
    self.path = path
    self.root = root
    folder = Paths.join(Paths.folder(of: Paths.folder(of: path)), root.text("projectDirPath") ?? "")
    placeFiles()
  }

  subscript(id: String?) -> Node? { id.flatMap { positions[Word($0)] }.map { objects[$0].value } }

  /// The objects that a list of ids names.
  func objects(_ key: String, of node: Node?) -> [Node] { (node?.texts(key) ?? []).compactMap { self[$0] } }

  private mutating func placeFiles() {
    var waiting = [(id: root.text("mainGroup") ?? "", parent: folder)]
    var isSeen = [Bool](repeating: false, count: objects.count)
    while let (id, parent) = waiting.popLast() {
      guard let position = positions[Word(id)], !exchange(&isSeen[position], with: true) else { continue }
      let node = objects[position].value
      let path = place(node, in: parent)
      paths[position] = path
      if path != nil, node["exceptions"] != nil { foldersWithExceptions.insert(id) }
      waiting += node.texts("children").map { ($0, path ?? parent) }
    }
  }

  private func place(_ node: Node, in parent: String) -> String? {
    let path = node.text("path") ?? ""
    switch node.text("sourceTree") ?? "<group>" {
    case "<group>": return Paths.join(parent, path)
    case "SOURCE_ROOT", "SRCROOT", "PROJECT_DIR": return Paths.join(folder, path)
    case "<absolute>": return path
    case "SDKROOT", "DEVELOPER_DIR": return nil
    case let tree: return Paths.join("$(\(tree))", path)
    }
  }

  /// A file that is in no group is taken from the project's folder.
  func path(of id: String) -> String? {
    positions[Word(id)].flatMap { paths[$0] ?? place(objects[$0].value, in: folder) }
  }

  /// The Swift packages that it takes from other repositories.
  var remotePackages: [Dependency] {
    objects("packageReferences", of: root).compactMap { reference in
      guard let address = reference["repositoryURL"]?.located else { return nil }
      let requirement = reference["requirement"]
      let exact = requirement?.text("kind") == "exactVersion" ? requirement?.text("version") : nil
      return Dependency(repository: address.value, version: exact, at: address.location)
    }
  }

  /// The folders of its local packages. Older projects only have a reference to the folder.
  var localPackages: [String] {
    let referenced = paths.keys.filter { objects[$0].value.text("lastKnownFileType") == "wrapper" }.compactMap {
      paths[$0]
    }
    let listed = objects("packageReferences", of: root).compactMap { $0.text("relativePath") }
    return (listed.map { Paths.join(folder, $0) } + referenced.filter { Paths.fileExtension(of: $0).isEmpty }.sorted())
      .uniqued()
  }

  /// The other projects that it refers to.
  var references: [String] { paths.values.filter { $0.hasSuffix(".xcodeproj") }.sorted() }
}

extension Dependency {
  /// A Swift package as a project names it.
  init(repository address: String, version: String?, at location: Location) {
    let repository = LockfileReader.repository(address)
    self.init(name: Paths.name(of: repository), manager: .swiftpm, version: version, at: location)
    self.repository = repository
  }
}
