import LintCatalog
import LintDocuments
import LintModel
import LintSupport

extension FactDefinition {
  static let permissionNeed = FactDefinition(
    "permission_need", "An Info.plist key that a target needs, once for each thing that needs it.",
    rows: { $0.permissionNeeds.filter { !$0.dependsOnUnknownVersion } }, places: { Places($0.demand.location) },
    evidence: { need in
      if let slip = need.misspelling {
        return [Evidence("\(slip.key.quoted) looks like a slip for it", at: slip.location)]
      }
      if let miss = need.nearMiss { return [miss] }
      let plist = need.demand.target.infoPlist.location
      return plist == need.demand.target.location && !need.demand.target.hasCode
        ? [] : [Evidence("the key belongs here", at: plist)]
    },
    columns: [
      .text("key", "The key.") { row, _ in row.key },
      .target { row, _ in row.demand.target.name },
      .text("permission", "The permission.", words: Permission.choices.words) { row, _ in row.demand.permission.name },
      .text("resource", "The resource, in plain words.") { row, _ in row.demand.permission.resource },
      .list("keys", "The key and those that do as well.") { row, _ in [row.key] + row.alternatives },
      .flag("present", "One of them is in the target's Info.plist.") { row, _ in row.isPresent },
      .text("cause", "What needs it, as a clause.") { row, _ in row.demand.cause },
      .text("purpose", "The entry that the key's dictionary must have.") { row, _ in row.demand.purposeKey },
      .flag("remote", "It is only a risk worth knowing of.") { row, _ in row.demand.isRemote },
      .flag("referred_to", "Only a binary or someone else's code refers to the API.") { row, _ in
        row.demand.isOnlyReferredTo
      },
      .flag("undescribed", "The team's code shows it, and the description of its target omits it.") { row, _ in
        let (demand, keys) = (
          row.demand,
          Set(row.demand.target.permissions.compactMap { Permission.named($0.value) }.flatMap(\.needs).map(\.key))
        )
        return demand.isInCode && demand.target.isDescribed && row.key == demand.permission.key
          && !keys.contains(row.key) && row.key != Permission.trackingKey
      },
      .flag("target_lists_permissions", "That description has a `permissions` list.") { row, _ in
        row.demand.target.listsPermissions
      },
      .text("version_note", "Why, if it is for older systems.") { row, _ in row.versionNote },
      .doubt { row, _ in row.doubt },
    ])

  static let purposeString = FactDefinition(
    "purpose_string", "The value of a purpose key.", rows: { $0.purposeStrings }, places: { Places($0.value.location) },
    columns: [
      .text("key", "The key.") { row, _ in row.key },
      .target { row, _ in row.target },
      .text("type", "The value's property-list type.") { row, _ in row.value.typeName },
      .text("expected_type", "The type that Apple expects.") { row, _ in row.expectedType },
      .text("text", "Its text, less white space at the ends.") { row, _ in row.text.trimmed },
      .text("prose", "The same, less references to build settings.") { row, _ in row.wording.prose },
      .list("words", "The words of that, in lower case.") { row, _ in row.wording.words },
      .number("bytes", "Its length in UTF-8.") { row, _ in row.text.utf8.count },
      .list("variables", "The build settings that it still refers to.") { row, _ in row.wording.variables },
      .flag("variables_final", "No build will replace those.") { row, _ in row.variablesAreFinal },
      .text("sample_of", "Who ships this text as a sample.") { row, _ in row.wording.vendorOfSample },
      .text("language", "The language of a translation.") { row, _ in row.language },
      .text("name", "The key, and the language of a translation.") { row, _ in
        row.key + (row.language.map { " (\($0))" } ?? "")
      },
      .flag("main_text", "It is in Info.plist itself, or in the app's main language.") { row, _ in row.isMainText },
      .flag("needed", "The target is certain to use the resource.") { row, audit in
        audit.neededKeys.contains([row.target, row.key])
      },
      .flag("obsolete", "Only systems older than the deployment target read the key.") { row, _ in row.isObsolete },
      .flag("translated", "Users see a translation in its place.") { row, _ in row.isTranslated },
      .doubt { row, _ in row.doubt },
      .flag("gives_no_reason", "It only names the resource.") { row, _ in row.wording.givesNoReason(names: row.appNames)
      },
      .flag("denies_use", "It opens by saying that the app does not use the resource.") { row, _ in
        row.wording.deniesUse(names: row.appNames)
      },
      .text("phrase", "Its words, with one space between.") { row, _ in row.wording.phrase },
    ])

  static let shownPurpose = FactDefinition(
    "shown_purpose", "A purpose string that is not in Latin script, once for each localization that would show it.",
    rows: { $0.model.targets.flatMap(ShownPurpose.all) }, places: { Places($0.value.location) },
    evidence: { [Evidence("the app has strings in \($0.language.value)", at: $0.language.location)] },
    columns: [
      .text("key", "The key.") { row, _ in row.key },
      .target { row, _ in row.target },
      .text("language", "The localization.") { row, _ in row.language.value },
      .text("script", "The script that the string is in.") { row, _ in row.script },
      .flag("readable", "The language is written in that script.") { row, _ in
        PurposeWording.language(row.language.value, uses: row.script)
      },
    ])

  static let plistKey = FactDefinition(
    "plist_key", "A top-level key of a target's Info.plist.",
    rows: { audit in
      audit.model.targets.flatMap { target in
        target.infoPlist.entries.values.sorted { $0.key < $1.key }.map { (target: target.name, entry: $0) }
      }
    }, places: { Places($0.entry.location) },
    columns: entryColumns + [
      .text("slip_for", "The purpose key that it is nearly, and that its Info.plist lacks.") { row, audit in
        guard !Permission.isPurposeKey(row.entry.key), row.entry.key.folded.has("usagedesc") else { return nil }
        return Permission.key(misspeltAs: row.entry.key).flatMap {
          audit.bundleIndex.target(named: row.target)?.infoPlist[$0] == nil ? $0 : nil
        }
      }
    ])

  static let statedPermission = FactDefinition(
    "stated_permission", "A permission that the description lists for a target.",
    rows: { audit in audit.model.targets.flatMap { target in target.permissions.map { (target: target, name: $0) } } },
    places: { Places($0.name.location) },
    columns: [
      .text("name", "The permission.", words: Permission.choices.words) { row, _ in row.name.value },
      .target { row, _ in row.target.name },
      .flag("in_project", "The target has its key or uses it. Absent if no code was read.") { row, audit in
        guard row.target.hasCode, audit.model.hasSources, let permission = Permission.named(row.name.value) else {
          return nil
        }
        return permission.needs.contains { row.target.infoPlist[$0.key] != nil }
          || audit.permissionNeeds.contains {
            !$0.demand.isStated && $0.demand.target.name == row.target.name && $0.key == permission.key
          }
      },
    ])

  static let entryColumns: [Column<(target: String, entry: Node.Entry)>] = [
    .text("key", "The key.") { row, _ in row.entry.key },
    .target { row, _ in row.target },
    .text("text", "Its value, if that is text, a number or a Boolean.") { row, _ in
      row.entry.value.text ?? row.entry.value.boolean.map(String.init)
    },
    .list("items", "Its value, if that is an array of text.") { row, _ in row.entry.value.items.compactMap(\.text) },
  ]
}
