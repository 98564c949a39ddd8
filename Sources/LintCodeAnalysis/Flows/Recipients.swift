import LintDataflow
import LintModel
import LintSupport

/// Makes a flow of the data that reaches a sink, and names who gets it.
final class Recipients {
  private struct Route: Hashable {
    let end: Spot
    let routines: [Routine]
  }

  let hosts: Hosts
  private var known: [Route: String] = [:]

  init(in code: AppCode) { hosts = Hosts(in: code) }

  /// `routines` are the one that sends, and then its callers.
  func flow(
    of data: String, ground: InferredFlow.Ground, from start: [Evidence], to sink: DataSinks.Sink,
    through routines: [Routine]
  ) -> FlowSearch.Found {
    let (to, name) = (recipient(of: sink, through: routines), sink.usage.reference.name)
    let last = Evidence(
      sink.isBody
        ? "\(name) is a request's body, by its name"
        : sink.sdk == nil ? "\(name) sends it" : "\(name) hands it to \(to)",
      at: sink.usage.location)
    return FlowSearch.Found(
      flow: InferredFlow(data, to: to, isToSDK: sink.sdk != nil, ground: ground, evidence: start + [last]),
      usage: sink.usage)
  }

  private func recipient(of sink: DataSinks.Sink, through routines: [Routine]) -> String {
    if let sdk = sink.sdk { return sdk.name }
    guard !sink.isBody else { return InferredFlow.unknown }
    let route = Route(end: sink.usage.spot, routines: routines)
    if let to = known[route] { return to }
    let to = hosts.host(of: sink.expression, in: routines) ?? InferredFlow.unknown
    known[route] = to
    return to
  }
}
