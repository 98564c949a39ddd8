import LintDocuments
import LintSupport

/// The versions that npm, Yarn or pnpm has pinned for the direct dependencies of one package.
package enum NodeLockfile {
  package static let names: [String] = ["package-lock.json", "yarn.lock", "pnpm-lock.yaml"]

  /// `ranges` are what the package asks for, and `member` is its folder from the lockfile's.
  package static func versions(_ bytes: [UInt8], path: String, ranges: [String: String], member: String) throws
    -> [String: String]
  {
    switch Paths.name(of: path) {
    case "package-lock.json":
      let root = try JSONParser.parse(bytes, path: path)
      let packages = (root["packages"]?.entries ?? []).keyed(by: \.key)
      return ranges.keys.keyed { $0 }.compactMapValues { name in
        let pin = packages[Paths.join(member, "node_modules/" + name)] ?? packages["node_modules/" + name]
        return (pin?.value ?? root["dependencies"]?[name])?.text("version")
      }
    case "yarn.lock": return yarn(TextDecoding.lines(try TextDecoding.utf8(bytes, path: path)), ranges: ranges)
    default:
      let root = try YAMLParser.parse(withoutPackages(try TextDecoding.utf8(bytes, path: path)), path: path)
      let pins = (root["importers"]?[member.isEmpty ? "." : member] ?? root)["dependencies"]?.entries ?? []
      // The versions of its peers follow in brackets.
      return pins.keyed(by: \.key).compactMapValues {
        ($0.value.text ?? $0.value.text("version")).map { String($0.prefix { $0 != "(" && $0 != "_" }) }
      }
    }
  }

  /// pnpm lists every package after the pins of the direct ones, which are a small part of the file. A further
  /// document is left in, to be reported.
  private static func withoutPackages(_ text: [UInt8]) -> [UInt8] {
    let start = { (key: String) in text.offset(of: Array("\n\(key):".utf8)) }
    guard let end = start("packages"), let pins = start("importers") ?? start("dependencies"), pins < end,
      text.offset(of: Array("\n---".utf8), from: pins) == nil
    else { return text }
    return Array(text[...end])
  }

  /// Yarn 1 writes `version "1.0"`, which is not YAML, and later ones `version: 1.0`.
  private static func yarn(_ lines: [String], ranges: [String: String]) -> [String: String] {
    let wanted = Dictionary(ranges.flatMap { [("\($0)@\($1)", $0), ("\($0)@npm:\($1)", $0)] }) { first, _ in first }
    var versions: [String: String] = [:]
    var name: String?
    for line in lines {
      if line.utf8.first != UInt8(ascii: " "), line.hasSuffix(":") {
        name = specifiers(in: line).lazy.compactMap { wanted[$0] }.first
      } else if let package = name, line.hasPrefix("  version") {
        versions[package] = line.dropFirst(9).filter { !"\": ".contains($0) }
        name = nil
      }
    }
    return versions
  }

  /// Those of a heading such as `"a@^1.0", a@^1.2:`.
  private static func specifiers(in heading: String) -> [String] {
    Array(heading.utf8).dropLast().filter { $0 != UInt8(ascii: "\"") }.split(separator: UInt8(ascii: ",")).map {
      String(decoding: $0.drop(while: \.isSpace), as: UTF8.self)
    }
  }
}
