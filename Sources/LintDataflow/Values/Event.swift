import LintCatalog
import LintSupport
import LintSyntax

/// Something that happens on a path, and that a question is about.
package struct Event: Digestible {
  package enum Subject: Digestible {
    /// A place that is watched is reached.
    case reached(Spot)
    case wrote(Heap.Key)
    /// A call with one of the roles that are only reported, such as a sink.
    case played(Role.Kind, Spot)
    /// A function that came from a caller is called.
    case calledBack
    /// A suspended call is resumed.
    case resumed(ObjectIdentifier)

    package var digest: UInt64 {
      switch self {
      case .reached(let spot), .played(_, let spot): spot.digest
      case .wrote(let key): Word(key.name).digest
      case .calledBack: 0
      case .resumed(let call): call.bits
      }
    }
  }

  package struct Details {
    package let location: Location
    package let name: String
    package var role: Role?
    /// From the outermost routine, call by call.
    package var path: [Evidence] = []
    /// The routine that it happens in, and those that it was reached through.
    package var callers: [Routine] = []
    /// The innermost routine that was handed nothing which bears on it.
    package var origin: Routine?
    /// The routine that the system calls on the way to it, and that one's role.
    package var root: Routine?
    package var entry: Role?
  }

  package let subject: Subject
  package var state: State
  /// What is assigned, or else the first argument with the data of all.
  package internal(set) var value: Value
  var remark: Remark<Details>

  package var digest: UInt64 { subject.digest.mixed(with: state.digest).mixed(with: value.digest) }

  package var details: Details {
    get { remark.content }
    set { remark.content = newValue }
  }
}
