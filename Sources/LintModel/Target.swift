import LintDocuments
import LintSupport

/// A bundle that ships: an app, an extension or a framework, in one configuration.
package struct Target: Sendable {
  package enum Kind: String, CaseIterable, Sendable {
    case app
    case appExtension = "extension"
    case watchApp = "watch_app"
    case appClip = "app_clip"
    case framework, library
  }

  package var name: String
  package var kind: Kind
  package var location: Location
  /// Each platform that it runs on, with its deployment target if that is known.
  package var platforms: [Platform: String?] = [.iOS: nil]
  package var infoPlist: InfoPlist
  /// The permissions that the description lists for it.
  package var permissions: [Located<String>] = []

  /// The description has a `permissions` list for it.
  package var listsPermissions: Bool = false
  /// The reason codes that the description gives for it.
  package var reasons: [String] = []
  /// The folder that holds most of its own source.
  package var sourceFolder: String?
  package var isDescribed: Bool = false
  /// It was read from a project or a binary, and not from a description alone.
  package var hasCode: Bool = false
  package var configuration: String?
  /// The version that Flutter or Expo gives it, for an Info.plist that has none.
  package var version: String?
  package var bundleID: String?
  /// Why it is not certain that it is uploaded as it is modelled.
  package var doubt: String?
  /// It is someone else's framework.
  package var isThirdParty: Bool = false
  /// The extensions, watch apps, App Clips and dynamic frameworks that it embeds or loads.
  package var carries: [String] = []
  package var entitlements: Node?
  package var uses: [APIUse] = []
  /// The hosts of the URLs in its own code.
  package var addresses: [Located<String>] = []
  /// The outside modules that its own code imports.
  package var imports: [Located<String>] = []
  package var trackingSites: [TrackingSite] = []
  package var signalFlows: [SignalFlow] = []
  /// It was read from a binary.
  package var isBuilt: Bool = false
  /// The libraries that a binary loads, and the tracking classes that it names in strings.
  package var linkedLibraries: [String] = []
  package var reflectedClasses: [String] = []
  package var inferredFlows: [InferredFlow] = []
  package var promptButtons: [PromptButton] = []
  package var refusalSteps: [RefusalStep] = []
  package var bonjourUses: [BonjourUse] = []
  /// Only those that need a key which its Info.plist lacks.
  package var pluginAccesses: [PluginAccess] = []
  /// A Mac target has the hardened runtime.
  package var isHardened: Bool = false
  /// It names an entitlements file that could not be read.
  package var hasUnreadEntitlements: Bool = false
  /// Why it may declare more than its known manifests do.
  package var manifestDoubt: String?
  package var accounts: AccountSigns = AccountSigns()
  /// Code that was not read, such as JavaScript or an encrypted binary, may ask to track.
  package var mayAskUnseen: Bool = false
  /// The pods that copy a manifest over its own.
  package var overwritingManifests: [Located<String>] = []

  package init(name: String, kind: Kind, at location: Location) {
    self.name = name
    self.kind = kind
    self.location = location
    infoPlist = InfoPlist(at: location)
  }

  /// Whether the system asks the user for permissions in this bundle's name, and reads its purpose strings.
  package var isExecutable: Bool { kind != .framework && kind != .library }

  /// Where no Info.plist says what kind of extension it is, its name does.
  package var isWidget: Bool {
    let point = infoPlist["NSExtension"]?.text("NSExtensionPointIdentifier")
    return kind == .appExtension && point.map { $0 == "com.apple.widgetkit-extension" } ?? name.hasWord("widget")
  }

  /// The prompt does not exist on a watch, and is never shown on a Mac.
  package var canTrack: Bool { platforms.keys.contains { $0 != .macOS && $0 != .watchOS } }

  /// Apple asks for required reasons everywhere but on macOS.
  package var needsRequiredReasons: Bool { platforms.keys.contains { $0 != .macOS } }
}
