import LintSupport

/// A language whose source can be read.
@usableFromInline package enum Language: String, CaseIterable, Sendable {
  case swift
  /// C, C++ and Objective-C.
  case c
  /// JavaScript and TypeScript, also inside Vue, Svelte and HTML files.
  case script
  case dart, csharp, kotlin

  package init?(path: String) {
    switch Paths.fileExtension(of: path) {
    case "swift": self = .swift
    case "m", "mm", "c", "cc", "cp", "cpp", "cxx", "c++", "h", "hh", "hpp", "hxx", "pch": self = .c
    case "js", "jsx", "mjs", "cjs", "ts", "tsx", "mts", "vue", "svelte", "html": self = .script
    case "dart": self = .dart
    case "cs": self = .csharp
    case "kt": self = .kotlin
    default: return nil
    }
  }

  /// That of an enumeration with raw values compares their texts, where it is not inlined.
  @inlinable package static func == (left: Language, right: Language) -> Bool {
    unsafeBitCast(left, to: UInt8.self) == unsafeBitCast(right, to: UInt8.self)
  }

  package var isNative: Bool { self == .swift || self == .c }

  package var title: String {
    switch self {
    case .swift: "Swift"
    case .c: "C and Objective-C"
    case .script: "JavaScript and TypeScript"
    case .dart: "Dart"
    case .csharp: "C#"
    case .kotlin: "Kotlin"
    }
  }

  /// Its scripts stand between tags.
  package static func isPage(_ path: String) -> Bool {
    ["vue", "svelte", "html"].contains(Paths.fileExtension(of: path))
  }

  package static func isHeader(_ path: String) -> Bool {
    ["h", "hh", "hpp", "hxx", "pch"].contains(Paths.fileExtension(of: path))
  }
}
