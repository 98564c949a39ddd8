import LintCatalog
import LintDataflow
import LintDocuments
import LintModel
import LintSupport
import LintSyntax

/// The places where some code hands data to an SDK or puts it into a request.
struct DataSinks {
  struct Sink {
    let usage: Usage
    /// Nil for a request.
    var sdk: SDKEntry?
    /// The catalog's lists that its call is in, or the data that a role says it sends.
    var lists: [String] = []
    /// It makes a request's body, and the line that sends it was not looked for.
    var isBody: Bool = false

    func twin(in program: Program) -> Sink? {
      program.twin(of: usage).map { Sink(usage: $0, sdk: sdk, lists: lists, isBody: isBody) }
    }

    var expression: Expression? { usage.routine.expression(at: usage.reference.offset) }

    /// Its first argument, or what is assigned to it.
    var value: Expression? {
      if case .call(_, let arguments)? = expression?.kind { return arguments.first?.value }
      var assigned: Expression?
      for expression in usage.routine.expressions {
        if case .binary("=", let place, let value) = expression.kind, place.offset == usage.reference.offset {
          assigned = value
        }
      }
      return assigned
    }
  }

  private let code: AppCode
  private(set) var all: [Sink] = []
  /// The routines whose results are sent.
  private(set) var builders: [Routine] = []

  init(in code: AppCode, sdks: [SDKEntry]) {
    self.code = code
    for sdk in sdks { add(sdk) }
    for role in code.roles.roles(.sends) { add(role) }
    addRequestBodies()
    all = all.uniqued { [$0.usage.spot, $0.sdk?.name] as [AnyHashable?] }
    let taken = Set(all.filter { $0.sdk != nil }.map(\.usage.spot))
    all.removeAll { $0.sdk == nil && taken.contains($0.usage.spot) }
    for role in code.roles.roles(.builds) where code.language.isNative {
      let owners = Set(code.scans.flatMap(\.types).filter { role.receiverWords.contains($0.lastNameWord) })
      builders += role.names.flatMap { code.program.routines(named: $0, in: owners) }.filter {
        $0.declaration.kind == .computed
      }
    }
  }

  private mutating func add(_ role: Role) {
    var usages = role.calls.flatMap { call in
      code.program.files(calling: call.name, andOneOf: call.type.map { [$0] } ?? [], labelled: role.labels).flatMap {
        $0.uses(of: call.name)
      }
    }
    if role.calls.isEmpty {
      let files = role.labels.sorted().flatMap { label in
        code.program.files(labelling: label) { role.words.isEmpty || !role.words.isDisjoint(with: $0.nameWords) }
      }
      usages = files.uniqued(by: \.position).flatMap {
        $0.calls(labelled: role.labels)
      }
    }
    // A package's default export goes by the package's name.
    for call in role.calls where !call.isMember && code.language == .script {
      let calls = code.files(importingOneOf: [call.name]).flatMap { $0.uses(of: "default") }
      all += calls.filter { $0.reference.labels != nil && $0.reference.chain == [call.name.asModule] }.map {
        Sink(usage: $0)
      }
    }
    for usage in usages where usage.reference.labels != nil || usage.reference.isWrite {
      // An overload that hands on to its namesake is no request: its callers are.
      if usage.routine.name == usage.reference.name, usage.reference.chain == ["self"] { continue }
      if code.graph.fits(usage, with: usage.arguments ?? [], role)
        || isClient(usage, for: role) || isOfCopiedLibrary(usage, for: role)
      {
        all.append(Sink(usage: usage, lists: role.data.map { [$0] } ?? []))
      }
    }
  }

  /// The last hop of a layered app: whoever makes an encodable `SignUpRequest` is about to send it.
  private mutating func addRequestBodies() {
    for type in code.scans.flatMap(\.requestTypes).uniqued() where code.graph.isEncodable(type) {
      let makers = code.program.uses(of: type).filter { usage in
        usage.reference.labels?.isEmpty == false && usage.routine.owner != type
          && code.roles[.notSenders].isDisjoint(with: usage.routine.title.nameWords)
      }
      all += makers.map { Sink(usage: $0, isBody: true) }
    }
  }

  /// A library's call stays what it is where the library's source was copied into the app.
  private func isOfCopiedLibrary(_ usage: Usage, for role: Role) -> Bool {
    let isCopied = { (routine: Routine) in BuildFacts.isVendored(routine.file.path) }
    guard role.labels.isEmpty, role.receiverWords.isEmpty, !isCopied(usage.routine),
      role.calls.contains(where: { $0.name == usage.reference.name && $0.isMember && $0.type == nil })
    else { return false }
    return code.graph.targets(of: usage).contains { $0.link != .possible && isCopied($0.routine) }
  }

  /// An HTTP client may go by any name, or be the app's own.
  private func isClient(_ usage: Usage, for role: Role) -> Bool {
    guard role.labels.isEmpty, !role.receiverWords.isEmpty, usage.routine.traits.isPortable,
      usage.reference.receiver != .none
    else { return false }
    let origin = code.graph.receiver(of: usage)
    if !role.receiverWords.isDisjoint(with: origin.names.prefix(1).flatMap(\.words)) { return true }
    // Such a client is given a path.
    guard let first = usage.arguments?.first?.value else { return false }
    let path = first.text ?? first.children.lazy.compactMap(\.text).first { !$0.isEmpty }
    return path?.hasPrefix("/") == true
      && !role.receiverWords.isDisjoint(with: usage.reference.chain.flatMap(\.nameWords))
  }

  private mutating func add(_ sdk: SDKEntry) {
    guard let takes = SDKTakes(sdk, in: code) else { return }
    all += takes.usages.map { Sink(usage: $0, sdk: sdk, lists: takes.lists[$0.reference.name] ?? []) }
  }
}
