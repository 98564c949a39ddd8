import LintModel
import LintSupport

/// What a device build defines, and so which `#if` branches it compiles.
package struct BuildConditions: Hashable, Sendable {
  package var platform: Platform
  package var deploymentTarget: String?
  package var swiftFlags: Set<String> = []
  package var macros: [String: String] = [:]
  /// False where the settings were not all read, so that a flag not listed may yet be set.
  package var areFlagsComplete: Bool = true
  /// The third-party and own modules that are known to be there.
  package var modules: Set<String> = []

  /// The macros that settings elsewhere in the project define.
  package var settingMacros: Set<String> = []

  package init(platform: Platform) { self.platform = platform }

  /// Nil if it cannot be told.
  package func holds(_ condition: CompileCondition?, in language: Language) -> Bool? {
    guard let condition else { return true }
    return value(of: condition, isSwift: language == .swift).map { $0 != 0 }
  }

  private func value(of condition: CompileCondition, isSwift: Bool) -> Int? {
    switch condition {
    case .number(let number): return number
    case .name(let name): return isSwift ? flag(name)?.number : macro(name)?.value
    case .defined(let name): return macro(name)?.isDefined.number
    case .check(let function, let argument): return check(function, argument)?.number
    case .not(let inner): return value(of: inner, isSwift: isSwift).map { ($0 == 0).number }
    case .orZero(let inner): return value(of: inner, isSwift: isSwift) ?? 0
    case .choice(let test, let first, let second):
      let yes = value(of: first, isSwift: isSwift)
      let no = value(of: second, isSwift: isSwift)
      guard let holds = value(of: test, isSwift: isSwift) else { return yes == no ? yes : nil }
      return holds != 0 ? yes : no
    case .binary(let symbol, let first, let second):
      let settles = { (side: Int?) in symbol == "&&" ? side == 0 : symbol == "||" && side ?? 0 != 0 }
      // The condition of the enclosing block stands last, and often settles it.
      let right = value(of: second, isSwift: isSwift)
      let left = settles(right) ? nil : value(of: first, isSwift: isSwift)
      if settles(left) || settles(right) { return (symbol == "||").number }
      guard let left, let right else { return nil }
      switch symbol {
      case "&&", "||": return (symbol == "&&").number
      case "==", "!=": return ((left == right) == (symbol == "==")).number
      case "<", ">=": return ((left < right) == (symbol == "<")).number
      default: return ((left > right) == (symbol == ">")).number
      }
    }
  }

  private func flag(_ name: String) -> Bool? {
    if name == "true" || swiftFlags.contains(name) { return true }
    return areFlagsComplete || name == "false" || Self.isForDevelopment(name) ? false : nil
  }

  private static func isForDevelopment(_ name: String) -> Bool {
    developmentWords.contains { name.has($0) && name.split(separator: "_").contains($0[...]) }
  }

  private static let developmentWords = ["DEBUG", "DEV", "TEST", "TESTS", "TESTING", "SIMULATOR"]
  private static let foreignSystems: Set = [
    "win32", "win64", "windows", "msc", "linux", "android", "freebsd", "emscripten", "x86", "i386",
  ]

  private static func firstPart(of name: String) -> String {
    String(Substring(name.utf8.drop { $0 == UInt8(ascii: "_") }.prefix { $0 != UInt8(ascii: "_") }))
  }

  /// A macro that no setting defines may come from a header, so only the well-known ones are taken as absent.
  private func macro(_ name: String) -> (isDefined: Bool, value: Int?)? {
    if let text = macros[name] { return (true, text.isEmpty || text == "YES" ? 1 : Int(text)) }
    if let isOn = targetConditional(name) { return (true, isOn.number) }
    if ["__APPLE__", "__MACH__", "__OBJC__", "__clang__", "__arm64__", "__aarch64__", "__LP64__"].contains(name) {
      return (true, 1)
    }
    if name.hasPrefix("__IPHONE_") { return platform == .macOS ? (false, 0) : (true, iOSVersion(in: name)) }
    if name.hasPrefix("__MAC_OS_X_VERSION_M") { return platform == .macOS ? (true, nil) : (false, 0) }
    let isForeign = Self.foreignSystems.contains(Self.firstPart(of: name).lowered)
    return isForeign || areFlagsComplete && settingMacros.contains(name) || Self.isForDevelopment(name)
      ? (false, 0) : nil
  }

  private func targetConditional(_ name: String) -> Bool? {
    switch name {
    case "TARGET_OS_MAC": true
    case "TARGET_OS_IPHONE", "TARGET_OS_EMBEDDED": platform != .macOS
    case "TARGET_OS_IOS": platform == .iOS
    case "TARGET_OS_OSX": platform == .macOS
    case "TARGET_OS_TV": platform == .tvOS
    case "TARGET_OS_WATCH": platform == .watchOS
    case "TARGET_OS_VISION", "TARGET_OS_XR": platform == .visionOS
    case "TARGET_OS_SIMULATOR", "TARGET_IPHONE_SIMULATOR", "TARGET_OS_MACCATALYST", "TARGET_OS_UIKITFORMAC": false
    default: nil
    }
  }

  /// The number that Apple's availability macros stand for. The SDK is taken to be newer than any version named.
  private func iOSVersion(in name: String) -> Int? {
    if name.hasSuffix("MAX_ALLOWED") { return 990_000 }
    let text = name.hasSuffix("MIN_REQUIRED") ? deploymentTarget : String(name.dropFirst(9)).replacing("_", with: ".")
    guard let numbers = text.flatMap(Version.init).map({ $0.numbers + [0, 0] }), numbers.allSatisfy({ $0 < 100 })
    else { return nil }
    return numbers[0] * 10_000 + numbers[1] * 100
  }

  private func check(_ function: String, _ argument: String) -> Bool? {
    let word = String(Substring(argument.utf8.drop { !$0.isLetter }.prefix(while: \.isInWord)))
    switch function {
    case "os": return ["OSX": .macOS, "xrOS": .visionOS][word] == platform || word == platform.title
    case "targetEnvironment": return false
    case "arch": return word.hasPrefix("arm64")
    case "swift", "compiler": return argument.hasPrefix(">")
    case "_runtime": return word == "_ObjC"
    case "canImport", "__has_include": return modules.contains(word) ? true : platform.hasFramework(word)
    default: return nil
    }
  }
}

extension Platform {
  /// Nil for a framework that is not known to be there or absent.
  fileprivate func hasFramework(_ name: String) -> Bool? {
    switch name {
    case "Foundation", "Darwin", "SwiftUI", "Combine", "CoreLocation", "CoreBluetooth", "CloudKit", "os", "CryptoKit":
      true
    case "Glibc", "Musl", "WinSDK", "Android", "FoundationNetworking", "XCTest", "Testing": false
    case "UIKit": self != .macOS
    case "AppKit", "Cocoa": self == .macOS
    case "WatchKit": self == .watchOS
    case "AppTrackingTransparency", "AdSupport", "AVFoundation", "Photos", "PhotosUI", "Contacts", "EventKit",
      "HealthKit", "HomeKit", "CoreMotion", "CoreNFC", "CoreTelephony", "LocalAuthentication", "Speech", "MediaPlayer",
      "MusicKit", "WidgetKit", "WebKit", "StoreKit", "ActivityKit", "AlarmKit", "ARKit", "VisionKit", "Intents":
      self == .iOS ? true : nil
    default: nil
    }
  }
}

extension Bool {
  fileprivate var number: Int { self ? 1 : 0 }
}
