import ConsentState
import LintCatalog
import LintDataflow
import LintDocuments
import LintModel
import LintSupport
import LintSyntax

/// Finds a wrapper's calls in an app that has its package.
struct WrapperUse {
  let sdk: SDKEntry
  let wrapper: Wrapper
  private let package: Dependency?
  private let code: AppCode
  /// What a file imports if it uses the wrapper.
  private let modules: [String]

  static func all(in code: AppCode, catalog: SDKCatalog, packages: [Dependency]) -> [WrapperUse] {
    let kinds: [Language: [String]] = [
      .script: ["npm"], .dart: ["pub"], .csharp: ["unity", "nuget", "folders", "namespaces"],
    ]
    guard let own = kinds[code.language] else { return [] }
    let sdks = packages.flatMap { package in own.flatMap { catalog.entries($0, package.name) } }.uniqued(by: \.name)
    return sdks.flatMap { sdk in
      sdk.wrappers.compactMap { wrapper in
        let names = own.flatMap(wrapper.names)
        let modules = code.language == .dart ? names.map { "package:" + $0 } : names
        return packages.first { names.contains($0.name) }.map {
          WrapperUse(sdk: sdk, wrapper: wrapper, package: $0, code: code, modules: modules)
        }
      }
    }
  }

  /// Starting it shows the prompt, in the version that the app has.
  var startAsks: Bool {
    guard let last = wrapper.node.text("start_asks_below").flatMap(Version.init) else { return false }
    return package?.version.flatMap(Version.init).map { $0 < last } ?? false
  }

  func isImported(by file: ProgramFile) -> Bool { code.modules(of: file).contains(where: isOwn) }

  private func isOwn(_ module: String) -> Bool { modules.contains { module == $0 || module.hasPrefix($0 + "/") } }

  /// The uses of the calls in one of its lists, each with the catalog's spelling.
  func usages(of list: String) -> [(usage: Usage, name: String)] {
    wrapper.node.texts(list).flatMap { name -> [(usage: Usage, name: String)] in
      let call = Role.Call(name)
      return code.program.files(using: call.spelledWord).flatMap { $0.uses(of: call.name) }
        .filter { isUse($0, of: call, in: list) }.map { ($0, name.replacing("default.", with: "")) }
    }
  }

  private func isUse(_ usage: Usage, of call: Role.Call, in list: String) -> Bool {
    guard !usage.routine.declaration.isAlias || list == "status",
      usage.reference.labels != nil || !["start", "load"].contains(list)
    else { return false }
    let receiver = code.graph.receiver(of: usage)
    let names = (receiver.names + usage.reference.chain).map(\.folded)
    let export = call.type?.folded
    if let package = receiver.package {
      return isOwn(package) && (Int(call.name) == nil || names.contains(export ?? ""))
    }
    if code.graph.targets(of: usage).contains(where: { $0.link != .possible }) {
      return code.graph.origin(of: usage).package.map(isOwn) ?? false
    }
    let isImported = isImported(by: usage.routine.file)
    guard let export, let type = call.type else {
      return usage.reference.receiver == .none
        ? code.language != .script || list == "request" : isImported && receiver.type == nil
    }
    guard code.program.declarations(ofType: type).allSatisfy({ $0.kind == .extension || $0.kind == .open }) else {
      return false
    }
    if names.contains(export) { return export != "default" || isImported }
    // A setting is made on an object of any name, and a permission may be one of a list.
    let isLoose =
      !["start", "load", "request", "may_request", "status", "identifier"].contains(list)
      || wrapper.node["marked_by"] != nil
    return isLoose && isImported && receiver.type == nil
  }

  /// Whether a general call is about tracking. Nil if that depends on what it is handed.
  func isAboutTracking(_ usage: Usage) -> Bool? {
    let markers = wrapper.node.texts("marked_by")
    guard !markers.isEmpty else { return true }
    var names: [String] = []
    usage.routine.expression(at: usage.reference.offset)?.walk { part in
      guard let reference = part.reference else { return }
      names += [reference.name] + code.graph.origin(of: Usage(reference: reference, routine: usage.routine)).names
    }
    if names.contains(where: markers.contains) { return true }
    return names.contains { $0.folded.hasPrefix("permission") && $0.isCapitalized } ? false : nil
  }

  /// The places that name the tracking permission.
  var markers: [Usage] {
    wrapper.node.texts("marked_by").flatMap { code.program.uses(of: $0) }
  }

  /// What one of its calls gives. A getter such as `isGranted` gives a Boolean.
  func reading(of name: String, isRequest: Bool) -> Reading {
    let gives = isRequest ? wrapper.node.text("request_gives") : nil
    guard gives != "nothing" else { return [:] }
    // What has the identifier too is an object, and not the status itself.
    let isObject = wrapper.node.texts("identifier").contains { Role.Call($0).name == name }
    return TrackingStatus.allCases.keyed { $0 }.mapValues { status in
      guard !isObject else { return .unknown }
      guard gives != "boolean" else { return .boolean(status == .authorized) }
      guard let answer = wrapper.node["answers"]?.text(status.rawValue)?.folded else { return .unknown }
      if name.hasPrefix("is") { return .boolean(name.dropFirst(2).folded == answer) }
      let isApples = TrackingStatus.allCases.allSatisfy { other in
        [other.rawValue.folded, String(other.systemValue)].contains(
          wrapper.node["answers"]?.text(other.rawValue)?.folded)
      }
      return isApples ? .status(status) : .word(answer)
    }
  }

  /// Where an option of one of its lists is given, as a label or a key, anything but zero or false.
  func options(of list: String) -> [(name: String, location: Location)] {
    wrapper.node.texts(list).filter { !$0.contains(".") }.flatMap { name in
      code.program.files(naming: name).flatMap(\.routines).flatMap { routine in
        values(of: name, in: routine).filter { !isOff($0, in: routine) }.map { _ in (name, routine.location) }
      }
    }
  }

  private func values(of option: String, in routine: Routine) -> [Expression] {
    var values: [Expression] = []
    if routine.name == option, case .return(let value?)? = routine.body?.statements.first { values.append(value) }
    for expression in routine.expressions {
      switch expression.kind {
      case .call(_, let arguments): values += arguments.filter { $0.label == option }.map(\.value)
      case .dictionary(let pairs):
        values += pairs.filter { if case .text(option) = $0.key.kind { true } else { false } }.map(\.value)
      default: break
      }
    }
    return values
  }

  private func isOff(_ value: Expression, in routine: Routine, isNamed: Bool = false) -> Bool {
    switch value.kind {
    case .number(let text): return Double(text) == 0
    case .boolean(let flag): return !flag
    case .null: return true
    default:
      guard !isNamed, let reference = value.reference,
        let constant = code.graph.targets(of: Usage(reference: reference, routine: routine)).first?.routine,
        case .return(let first?)? = constant.body?.statements.first
      else { return false }
      return isOff(first, in: constant, isNamed: true)
    }
  }
}
