/// Work on paths as text, with no look at the disk.
package enum Paths {
  /// `path` seen from `folder`, with `.` and `..` resolved. The empty path is the folder itself.
  package static func join(_ folder: String, _ path: String) -> String {
    var whole = path.utf8.first == 0x2F || folder.isEmpty ? path : folder + "/" + path
    if isNormal(whole) { return whole }
    return whole.withUTF8 { bytes in
      let root = bytes.first == 0x2F ? 1 : 0
      var kept = Array(bytes.prefix(root))
      kept.reserveCapacity(bytes.count)
      // The parts that a `..` can still take away.
      var depth = 0
      for part in bytes.split(separator: 0x2F) where part.count > 1 || part.first != 0x2E {
        let isUp = part.count == 2 && part.allSatisfy { $0 == 0x2E }
        if isUp, depth > 0 {
          kept.removeSubrange(max(kept.lastIndex(of: 0x2F) ?? 0, root)...)
          depth -= 1
        } else if !isUp || root == 0 {
          if kept.count > root { kept.append(0x2F) }
          kept += UnsafeBufferPointer(rebasing: part)
          depth += isUp ? 0 : 1
        }
      }
      return String(decoding: kept, as: UTF8.self)
    }
  }

  /// The npm package that an import names: `a` for `a/b`, and `@a/b` for `@a/b/c`.
  package static func packageName(ofImport module: String) -> String {
    var slashes = module.utf8.first == UInt8(ascii: "@") ? 2 : 1
    let end = module.utf8.firstIndex {
      slashes -= $0 == 0x2F ? 1 : 0
      return slashes == 0
    }
    return end.map { String(module[..<$0]) } ?? module
  }

  /// False if a part of it is empty, or only dots.
  private static func isNormal(_ path: String) -> Bool {
    var path = path
    return path.withUTF8 { bytes in
      var isBlank = bytes.first != 0x2F
      for byte in bytes {
        if byte == 0x2F, isBlank { return false }
        isBlank = byte == 0x2F || isBlank && byte == 0x2E
      }
      return !isBlank
    }
  }

  package static func components(_ path: String) -> [String] { path.parts(between: "/") }

  private static func text(_ bytes: Slice<UnsafeBufferPointer<UInt8>>) -> String {
    String(decoding: UnsafeBufferPointer(rebasing: bytes), as: UTF8.self)
  }

  package static func folder(of path: String) -> String {
    var path = path
    return path.withUTF8 { bytes in bytes.lastIndex(of: 0x2F).map { text(bytes[..<max($0, 1)]) } ?? "" }
  }

  package static func name(of path: String) -> String {
    var copy = path
    return copy.withUTF8 { bytes in bytes.lastIndex(of: 0x2F).map { text(bytes[($0 + 1)...]) } } ?? path
  }

  /// The name less its extension.
  package static func stem(of path: String) -> String {
    let name = name(of: path)
    return name.utf8.lastIndex(of: 0x2E).map { String(name[..<$0]) } ?? name
  }

  /// In lower case, with no dot.
  package static func fileExtension(of path: String) -> String {
    var path = path
    return path.withUTF8 { bytes in
      guard let mark = bytes.lastIndex(where: { $0 == 0x2E || $0 == 0x2F }), bytes[mark] == 0x2E else { return "" }
      return text(bytes[(mark + 1)...]).lowered
    }
  }

  package static func isInside(_ path: String, _ folder: String) -> Bool {
    var (path, folder) = (path, folder)
    return path.withUTF8 { path in
      folder.withUTF8 { $0.isEmpty || path.count > $0.count && path[$0.count] == 0x2F && path.starts(with: $0) }
    }
  }

  /// One absolute path as seen from another.
  package static func relative(_ path: String, from folder: String) -> String {
    let (parts, base) = (components(path), components(folder))
    let shared = zip(parts, base).prefix { $0 == $1 }.count
    return (repeatElement("..", count: base.count - shared) + parts.dropFirst(shared)).joined(separator: "/")
  }

  /// A folder and those above it, up to the audited one or the root.
  package static func withAncestors(_ start: String) -> [String] {
    Array(sequence(first: start) { $0.isEmpty || $0 == "/" ? nil : folder(of: $0) })
  }
}
