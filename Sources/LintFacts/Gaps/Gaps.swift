import LintCatalog
import LintModel
import LintRules
import LintSupport

extension Analysis {
  /// What the readers could not read, and what the rules cannot judge from what was read.
  package func notChecked(by rules: [Rule]) -> [NotChecked] {
    (model.notChecked + accountGaps + gatingGaps + binaryGaps + captureGaps + sdkGaps + purposeStringGaps
      + gaps(of: rules)).uniqued()
  }

  private var gatingGaps: [NotChecked] {
    guard model.hasSources else { return [] }
    let asking = Set(consents.filter { $0.requests != nil && $0.canPrompt != false }.map(\.app))
    let unseen = sdks.filter { sdk in
      sdk.isTracker && !sdk.mayBeUnlinked && !sdk.isStartDescribed && asking.contains(sdk.target ?? "")
        && !trackingCalls.contains { $0.site.kind == .start && $0.sdk?.name == sdk.name }
    }
    return NotChecked.listing(
      unseen.map(\.name), as: "gating of SDKs", why: "these can track, and no call that starts them was found")
  }

  private var binaryGaps: [NotChecked] {
    guard model.roots.compactMap(bundleIndex.target).contains(where: \.isBuilt) else { return [] }
    let listed = sdks.filter { $0.entry?.isOnAppleList == true && $0.dependencies.allSatisfy { $0.isSigned == nil } }
    return [
      NotChecked("gating", why: "a binary does not show whether tracking waits for consent"),
      NotChecked("fingerprinting", why: "a binary shows which device signals it can read, and not where they go"),
    ]
      + NotChecked.listing(
        listed.map(\.name), as: "signatures of SDKs",
        why: "a built product does not keep those of the XCFrameworks in it")
      + (cloudUses.isEmpty ? [] : [NotChecked("CloudKit duties", why: "a binary does not show how they are met")])
  }

  private var purposeStringGaps: [NotChecked] {
    let undecided = permissionNeeds.filter { $0.dependsOnUnknownVersion && !$0.isPresent }.map(\.key).uniqued()
    let variable = purposeStrings.filter { !$0.variablesAreFinal && !$0.wording.variables.isEmpty }.map(\.key).uniqued()
    let unresolved = model.targets.flatMap { $0.infoPlist.unresolved.filter(Permission.isPurposeKey).sorted() }
    let unread = model.targets.filter(\.infoPlist.isUnread).map(\.name).uniqued()
    return unread.map { NotChecked("purpose strings of \($0)", why: "its Info.plist could not be worked out") }
      + NotChecked.listing(unresolved, as: "wording of purpose strings", why: "the text of these is not known")
      + undecided.map { NotChecked($0, why: "older systems need it, and the deployment target is not known") }
      + variable.map { NotChecked($0, why: "its text holds a build setting whose value is not known") }
  }
}
