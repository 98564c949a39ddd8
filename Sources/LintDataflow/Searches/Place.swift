import LintCatalog
import LintSupport

/// The code that has to do with one property, or one key of a store.
struct Place {
  let key: Heap.Key
  private(set) var declarations: [Routine] = []
  private(set) var writers: [Routine] = []
  /// Those that may read or write it.
  private(set) var routines: [Routine] = []
  private let interpreter: Interpreter

  init(_ key: Heap.Key, in interpreter: Interpreter) {
    self.key = key
    self.interpreter = interpreter
    let program = interpreter.program
    guard case .property(let name, let owner) = key else {
      let files = { (kind: Role.Kind) in
        interpreter.roles.roles(kind).flatMap(\.calls).flatMap {
          program.files(naming: $0.name, andOneOf: $0.name.hasSuffix("Key") ? [] : ["forKey"])
        }
        .uniqued(by: \.position)
      }
      writers = files(.stores).flatMap { $0.routines(spelling: key.name) }
      routines = files(.loads).flatMap { $0.routines(spelling: key.name) }
      return
    }
    declarations = program.routines(named: name).filter { $0.owner == owner && $0.declaration.kind == .stored }
    var usages = declarations.flatMap(interpreter.graph.plainUsages)
    if declarations.isEmpty, let owner {
      usages = program.files(naming: owner).flatMap { $0.uses(of: name) + $0.uses(of: "_" + name) }.filter {
        $0.routine.owner == owner
      }
    }
    var writes = usages.filter(\.reference.isWrite)
    if interpreter.question.followsConsent, let owner { writes += Self.makers(of: owner, giving: name, in: program) }
    writers = writes.map(\.routine).uniqued()
    routines = usages.map(\.routine).uniqued()
  }

  /// The calls of a type that may give a property its value, as a memberwise initializer's do.
  private static func makers(of type: String, giving name: String, in program: Program) -> [Usage] {
    program.files(calling: type, andOneOf: [], labelled: [name]).flatMap { $0.uses(of: type) }.filter {
      $0.routine.traits.labelsArguments && $0.reference.labels?.contains(name) == true
    }
  }

  /// Its declaration gives its first value, and says whether it outlives the process.
  func record(at location: Location) -> Heap.Record {
    var record = Heap.Record(at: location)
    guard let declared = declarations.first else {
      if case .stored = key { record.isPersistent = true }
      return record
    }
    record.isPersistent = !interpreter.roles[.persistent].isDisjoint(with: declared.declaration.modifiers)
    // Before any write, the user has not been asked.
    let first = interpreter.examine(declared)?.first?.returned.first?.value
    let hasNone = declared.body?.statements.isEmpty == true
    record.initial =
      hasNone ? (declared.traits.sendsMessages ? Value(false) : Value(.null)) : Value(first?.flat.known ?? .unknown)
    let unseen = interpreter.graph.usages(of: declared).first { $0.link == .possible && $0.usage.reference.isWrite }
    record.doubt = unseen.map {
      Remark(Evidence("\(key.name) may be set here too, on a value whose type is not known", at: $0.usage.location))
    }
    return record
  }
}
