import ConsentState
import LintCatalog

/// What a call gives under each status. Empty if that says nothing of the status.
package typealias Reading = [TrackingStatus: Value.Known]

/// Some places in one routine, by their offsets.
package final class Marks {
  package var sources: [Int: Taints] = [:]
  package var sinks: Set<Int> = []
  /// The parameters that bring data, by name.
  package var parameters: [String: Taints] = [:]

  package init() {}

  var givesNothing: Bool { sources.isEmpty && parameters.isEmpty }

  func has(_ offset: Int) -> Bool { sources[offset] != nil || sinks.contains(offset) }
}

/// What a client wants to learn from a program.
package struct Question {
  /// False to take every path as possible, whatever the status. That costs a quarter as much.
  package var followsConsent: Bool
  /// The roles whose calls are reported as events.
  package var reported: Set<Role.Kind> = []
  /// The places whose every run is an event.
  package var watched: Set<Spot> = []
  /// Those that show the prompt, and those that only read the status, where no role says so.
  package var requests: [Spot: Reading] = [:]
  package var readings: [Spot: Reading] = [:]
  /// The files that have such places.
  package var consentFiles: Set<String> = []
  /// Those, and the files of the places that are watched.
  package var siteFiles: Set<String> = []
  /// Some consent form may show the prompt.
  package var hasForm: Bool = false
  /// All the code is known, so that what nothing calls never runs.
  package var isClosed: Bool = false
  /// The places in a routine that give data or send it.
  package var marks: (Routine) -> Marks = { _ in Marks() }
  /// Whether some data is worth following into a callee, and up to callers or through a property.
  package var isWorthEntering: (Taints, _ callee: Routine) -> Bool = { _, _ in false }
  package var isWorthFollowing: (Taints) -> Bool = { _ in false }
  /// A value holds the data that it was made with, and so does all that someone else's code takes from it.
  package var objectsHoldData: Bool = false
  /// The program reads or asks for the status somewhere, so that a name may stand for it.
  package var knowsStatus: Bool = false
  /// Paths say whether they are in a callback, which doubles their number.
  package var tellsCallbacks: Bool = false
  /// False if what came before a prompt does not matter. Every path then starts unasked, and a caller need not know
  /// that the prompt has shown, unless it can tell a refusal from an approval.
  package var mindsOrder: Bool = true
  /// The uses whose value may rule a path out, though it is not known. A test of one leaves a doubt.
  package var isSwitch: ((Usage) -> Bool)?
  package var hasScenes: Bool = false

  package init(followsConsent: Bool) { self.followsConsent = followsConsent }

  var followsData: Bool { !followsConsent }

  var statuses: [TrackingStatus] { followsConsent && mindsOrder ? TrackingStatus.allCases : [.notDetermined] }
}
