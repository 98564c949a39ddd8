import LintSupport

/// Outside code: a package that a lockfile pins, or a framework that comes built.
package struct Dependency: Sendable {
  package enum Manager: String, CaseIterable, Sendable {
    case cocoapods, swiftpm, carthage, pub, npm, unity, nuget
    /// A built framework or library in the repository or the app.
    case vendored
    /// Only an import in the code shows it.
    case imported
    /// Its classes or its resource bundle show that it is linked into a binary.
    case linked

    /// Most packages of JavaScript, Dart and C# have no native code.
    package var isForScripts: Bool { [.pub, .npm, .unity, .nuget].contains(self) }
  }

  package var name: String
  package var manager: Manager
  package var location: Location
  /// Nil for a branch or commit.
  package var version: String?
  /// The host and path of its repository, with no scheme or `.git`.
  package var repository: String?
  /// The subspecs or products in use; empty if that is not known.
  package var parts: [String] = []
  /// Nil where the lockfile does not say.
  package var isDirect: Bool?
  /// The project names it, and does not say plainly which targets link it.
  package var isLinkGuessed: Bool = false
  /// The direct dependencies that bring it in.
  package var broughtInBy: [String] = []
  /// It comes from a path or a commit, so its version number does not settle what is in it.
  package var isUnreleased: Bool = false
  /// It is one of the project's own pods, and its code was read.
  package var isLocal: Bool = false
  /// The bundles that link it; none where that is not known.
  package var targets: [String] = []
  /// Whether its files include a manifest. Nil if they are not there to see.
  package var hasManifestOnDisk: Bool?
  /// It was read as it ships, so its files have the last word on its manifest.
  package var isBuilt: Bool = false
  /// Whether a binary has a signature. Nil for source, and where that cannot be seen.
  package var isSigned: Bool?
  /// What shows it in a binary.
  package var sign: String?
  /// The hosts of the URLs in its source, if that is on disk.
  package var hosts: [String] = []
  /// With no lockfile, the lowest version that a range such as `^1.2.0` allows.
  package var lowestVersion: String?
  /// The permissions that the Podfile compiles into it.
  package var switches: [Located<String>] = []
  /// The macros that the Podfile sets to 0, and the constants of `Pod` that it sets to false.
  package var macrosOff: Set<String> = []

  package init(name: String, manager: Manager, version: String?, at location: Location) {
    self.name = name
    self.manager = manager
    self.version = version
    self.location = location
  }
}
