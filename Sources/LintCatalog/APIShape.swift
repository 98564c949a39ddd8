import LintDocuments

/// The format of a file under `Rules/catalogs/apis/`. `docs/catalog.md` explains the fields.
package enum APIShape {
  private typealias Field = Shape.Field

  private static let texts = Shape.list(.text)
  private static let marks = [
    "tracking_identifier", "tracking_request", "tracking_status", "type_name", "private_defaults", "defaults_suite",
    "advertising_class", "background_location", "before_ios_17", "purpose_key", "no_protection", "complete_protection",
    "handles_lock", "keychain_always",
    "cloudkit",
    "cloudkit_mirror", "cloudkit_export", "cloudkit_erasure", "cloudkit_restriction", "cloudkit_restricted_error",
  ]
  private static let lists = [
    "reason", "or", "platforms", "match", "except", "on", "with", "without", "texts", "symbols", "selectors", "classes",
    "with_classes", "with_symbols", "without_symbols", "rival_symbols",
  ]

  package static let file: Shape = .record([
    Field("version", .formatVersion(newest: 1), required: true), Field("source", texts, required: true),
    Field("ordinary", texts), Field("apis", .list(api)),
  ])

  private static let api = Shape.record(
    [
      Field("name", .text, required: true), Field("permission", .choice(Permission.choices)),
      Field("mark", .choice(Choices("mark", marks))), Field("certainty", .choice("certainty", of: API.Certainty.self)),
      Field("distinct", .boolean), Field("typed", .boolean),
    ] + ["title", "signal", "doubt", "entitlement", "arguments"].map { Field($0, .text) }
      + lists.map { Field($0, texts) })
}
