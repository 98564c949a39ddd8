import ConsentState
import LintSupport

/// Finds the events that show a fault, and prefers those that any user may cause.
struct Traces {
  /// Most users never touch the device-wide switch, and few devices are restricted.
  private static let everyday: [ConsentEvent] = [.launch, .activate, .requestDeny, .requestAllow, .settingsDeny]

  private let spaces: [Deferred<StateSpace<ConsentSession, ConsentEvent>>]

  init(from start: ConsentSession) {
    spaces = [Self.everyday, ConsentEvent.allCases].map { events in
      Deferred { StateSpace(from: start, events: events, identity: \.identity, apply: { $0.apply($1) }) }
    }
  }

  /// A shortest list of everyday events that leads to such a state, or else a shortest of any.
  func shortest(to isWanted: (ConsentSession) -> Bool) -> [String]? {
    for space in spaces { if let trace = space.value.shortestTrace(to: isWanted) { return trace.map(\.rawValue) } }
    return nil
  }
}

extension TrackingStatus {
  /// In the order in which users meet them.
  static let commonestFirst: [TrackingStatus] = [.notDetermined, .denied, .restricted, .authorized]
}
