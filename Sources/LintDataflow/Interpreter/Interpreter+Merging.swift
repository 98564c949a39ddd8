import LintSupport

/// Joins paths, so that their number stays bounded.
extension Interpreter {
  /// With no repeats. Past a bound, paths that differ only in their locals become one that knows less.
  func merged(_ states: [State]) -> [State] {
    guard states.count > 1 else { return states }
    // Most branches change nothing.
    if states.dropFirst().allSatisfy({ $0 == states[0] }) {
      return [question.followsConsent ? states[0] : states[0].withoutFacts]
    }
    return merged(states.map { Outcome(on: $0) }).map(\.state)
  }

  func merged(_ outcomes: [Outcome]) -> [Outcome] {
    guard outcomes.count > 1 else { return outcomes }
    let most = question.followsConsent ? Limits.paths : 1
    let distinct = most == 1 ? outcomes : withoutCovered(withoutRejoined(outcomes).uniqued())
    guard distinct.count > most else { return distinct }
    var joined: [Outcome] = []
    for outcome in distinct {
      let course = outcome.state.course
      guard let position = joined.indices.first(where: { joined[$0].state.course == course }) else {
        joined.append(outcome)
        continue
      }
      joined[position].value = joined[position].value.joined(with: outcome.value)
      joined[position].state.locals = joined[position].state.locals.joined(with: outcome.state.locals)
    }
    return joined
  }

  /// A path that knows less than another, and is otherwise the same, does all that the other does.
  private func withoutCovered(_ outcomes: [Outcome]) -> [Outcome] {
    guard outcomes.count > 1 else { return outcomes }
    let courses = outcomes.map { $0.state.course }
    let covered = outcomes.indices.filter { narrow in
      outcomes.indices.contains {
        $0 != narrow && courses[$0] == courses[narrow] && outcomes[$0].value.covers(outcomes[narrow].value)
          && outcomes[$0].state.covers(outcomes[narrow].state)
      }
    }
    return covered.isEmpty ? outcomes : outcomes.indices.filter { !covered.contains($0) }.map { outcomes[$0] }
  }

  /// A path of another system is followed only to reach its own code. Once it knows no more than one of ours, it ends.
  private func withoutRejoined(_ outcomes: [Outcome]) -> [Outcome] {
    guard outcomes.contains(where: { $0.state.isLegacy }) else { return outcomes }
    return outcomes.filter { other in
      let isTelling = other.value.hasClosures || other.value.isConcrete && other.value.number == nil
      return !other.state.isLegacy
        || !outcomes.contains {
          !$0.state.isLegacy && (!isTelling || $0.value == other.value) && $0.state.locals == other.state.locals
        }
    }
  }
}

extension Array {
  /// As `flatMap`, which copies even the one list that most steps give.
  func joining<Part>(_ parts: (Element) -> [Part]) -> [Part] { count == 1 ? parts(self[0]) : flatMap(parts) }
}
