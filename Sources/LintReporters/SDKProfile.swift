import LintCatalog
import LintDocuments
import LintSupport

/// A catalog entry in plain words, with what it obliges an app to do.
package struct SDKProfile {
  private let entry: SDKEntry
  private let version: String?
  private let broker: BrokerEntry?

  package init(_ entry: SDKEntry, version: String?, in catalog: SDKCatalog) {
    self.entry = entry
    self.version = version
    broker = entry.broker.flatMap(catalog.broker(named:))
  }

  private var published: Node? { entry.node["manifest"] }

  private var facts: [(heading: String, lines: [String])] {
    let names = SDKCatalogShape.nameKinds.filter { !entry.names($0).isEmpty }.map {
      "\($0): \(entry.names($0).joined(separator: ", "))"
    }
    let calls = ["start", "load", "wait", "enable", "opt_out", "opt_out_when_false", "request"].compactMap {
      kind -> String? in
      let all = ((entry.node["calls"]?.texts(kind) ?? []) + entry.wrappers.flatMap { $0.node.texts(kind) }).uniqued()
      return all.isEmpty ? nil : "\(kind): \(all.joined(separator: ", "))"
    }
    let collects = (published?.items("collects") ?? []).map { use in
      let purposes = use.texts("purposes").map(LabelVocabulary.purposes.title)
      let traits = [use.flag("linked") ? "linked" : "not linked"] + (use.flag("tracking") ? ["used to track"] : [])
      return "\(LabelVocabulary.data.title(of: use.text("data") ?? "")) (\(traits.joined(separator: ", ")))"
        + (purposes.isEmpty ? "" : " for \(purposes.listed())")
    }
    let origin = published.map {
      ["By the vendor's manifest for \($0.text("version") ?? "")" + (collects.isEmpty ? ", nothing." : ":")]
    }
    return [
      ("Company", entry.company.map { [$0] } ?? []), ("Category", [entry.category.replacing("_", with: " ")]),
      ("Names", names),
      ("Tracks", [tracking]), ("Calls", calls), ("Without IDFA", entry.node["without_idfa"]?.texts("names") ?? []),
      ("Collects", (origin ?? ["Not known."]) + collects), ("Domains", published?.texts("domains") ?? []),
      ("Note", entry.node.text("note").map { [$0] } ?? []),
    ]
  }

  private var tracking: String {
    guard let habit = entry.tracking else { return "Not known." }
    let when = habit == .always ? "Yes." : habit == .never ? "No." : "Only when it is set up to."
    let honours = entry.honoursPrompt.map {
      $0 ? "It honours the prompt's answer by itself." : "It does not check the prompt's answer."
    }
    return habit == .never
      ? when : "\(when) \(honours ?? "No source says whether it honours the prompt's answer by itself.")"
  }

  private var duties: [String] {
    var duties: [String] = []
    if let refused = entry.node["refused"], version == nil || entry.refusal(of: version) != nil {
      duties.append(
        (refused.text("below").map { "Use \($0) or later. " } ?? "Do not ship it. ") + (refused.text("fact") ?? ""))
    }
    if let broker {
      duties.append("Treat all that it receives as tracking: it hands data to \(broker.name). \(broker.fact)")
    }
    if entry.isOnAppleList { duties.append(manifestDuty) }
    for bad in entry.invalidManifests where version == nil || bad.includes(version) {
      let instead = bad.fixed.map { "; \($0) is sound" } ?? ""
      duties.append("Avoid \(bad.names[0]) \(bad.releases), whose manifest is invalid\(instead). \(bad.fault)")
    }
    if entry.tracking == .always || entry.tracking == .whenConfigured {
      let start =
        entry.honoursPrompt == true
        ? "start it after the prompt or tell it to wait for the answer" : "start it only while the status is authorized"
      duties.append(
        (entry.tracking == .always ? "Add" : "If it is set up to track, add")
          + " NSUserTrackingUsageDescription, ask once the app is active, and \(start).")
    }
    let collected = published?.items("collects") ?? []
    let titles = { (uses: [Node]) in uses.map { LabelVocabulary.data.title(of: $0.text("data") ?? "") }.uniqued() }
    if !collected.isEmpty {
      let tracked = titles(collected.filter { $0.flag("tracking") })
      duties.append(
        "Put \(titles(collected).listed()) on the label"
          + (tracked.isEmpty ? "." : ", and mark \(tracked.listed()) as used to track."))
    } else if published == nil, entry.category != "utility" {
      duties.append("Ask its vendor what it collects, and put that on the label.")
    }
    if !entry.forcedPurposeKeys.isEmpty {
      let part = entry.node["purpose_strings"]?.texts("only_with").last
      duties.append("Add \(entry.forcedPurposeKeys.listed()), which \(part ?? "its code") refers to.")
    }
    return duties.isEmpty ? ["Nothing that the catalog knows of."] : duties
  }

  private var manifestDuty: String {
    let signed = "It is on Apple's list, so it must ship a manifest, and be signed if it comes as a binary."
    let first = entry.node["first_manifest"].flatMap { node in
      ["pod", "package", "pub"].lazy.compactMap(node.text).first
    }
    switch entry.manifestStatus(of: version, scheme: nil) {
    case .present: return "\(signed) This version has a manifest."
    case .absent(let first):
      return "\(signed) This version has none; "
        + (first.map { "use \(entry.firstSoundVersion(from: $0)) or later." } ?? "nor has any known one.")
    case .unknown:
      return "\(signed) "
        + (first.map { "Use \(entry.firstSoundVersion(from: $0)) or later." } ?? "No version is known to have one.")
    }
  }

  private var sources: [String] {
    (entry.node.list("source") + entry.node.entries.flatMap { $0.value.list("source") }
      + entry.invalidManifests.flatMap(\.sources) + (broker?.sources ?? []))
      .uniqued()
  }

  private static func text(title: String, _ sections: [(heading: String, lines: [String])], style: TextStyle) -> String
  {
    Summary(title: title, sections: sections).text(style: style)
  }

  package func text(style: TextStyle) -> String {
    Self.text(title: entry.name + (version.map { " " + $0 } ?? ""), facts, style: style)
      + "\n" + style.paint("An app that adopts it must", .bold) + "\n"
      + duties.map { style.paragraph($0, lead: "  - ") }.joined()
      + "\n" + style.paint("Sources", .bold) + "\n" + sources.map { "  \($0.printable)\n" }.joined()
  }

  package var json: String {
    JSON.object([
      "version": .integer(1), "sdk": JSON(entry.node), "asked_version": .optional(version), "duties": .strings(duties),
      "sources": .strings(sources),
    ]).text
  }

  package static func text(of broker: BrokerEntry, style: TextStyle) -> String {
    text(
      title: broker.name, [("Data broker", [broker.fact]), ("Hosts", broker.hosts), ("Sources", broker.sources)],
      style: style)
  }

  package static func json(of broker: BrokerEntry) -> String {
    let fields = JSON.object([
      "name": .string(broker.name), "fact": .string(broker.fact), "hosts": .strings(broker.hosts),
    ])
    return JSON.object(["version": .integer(1), "broker": fields, "sources": .strings(broker.sources)]).text
  }

  package static func text(listing catalog: SDKCatalog, style: TextStyle) -> String {
    let rows = catalog.sdks.sorted { $0.name.lowercased() < $1.name.lowercased() }.map {
      [$0.name, $0.category, $0.company ?? ""]
    }
    return style.table(rows) + "\n"
      + style.paragraph(catalog.brokers.map(\.name).sorted().joined(separator: ", "), lead: "Data brokers: ")
  }

  package static func json(listing catalog: SDKCatalog) -> String {
    JSON.object([
      "version": .integer(1), "sdks": .array(catalog.sdks.map { JSON($0.node) }),
      "brokers": .strings(catalog.brokers.map(\.name)),
    ]).text
  }
}
