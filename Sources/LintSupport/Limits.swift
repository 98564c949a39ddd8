/// Bounds on input, well above what real projects have. `docs/limits.md` lists them.
package enum Limits {
  package static let fileBytes: Int = 64 << 20
  package static let nesting: Int = 128
  /// Values in one document, once YAML aliases or binary plist references are expanded.
  package static let values: Int = 2_000_000

  /// Folders under one, counting each path by which links reach it.
  package static let folders: Int = 200_000
  /// Files that include one another: xcconfigs and XcodeGen specs.
  package static let includeDepth: Int = 32
  /// Tokens in one declaration, and brackets open at once in it, for the analyses that need its syntax tree.
  package static let declarationTokens: Int = 50_000
  package static let codeNesting: Int = 128
  /// SwiftSyntax takes twice as long for each square bracket that is open, as it tries whether an array is a type.
  package static let squareNesting: Int = 12
  /// Tokens in one statement with those round it, as in a chain of calls, whose tree is as deep as it is long.
  package static let statementTokens: Int = 2000
  package static let fileTokens: Int = 4_000_000
  /// In following code: the steps for one routine with all that it calls, and for one question about one app.
  package static let stepsInRoutine: Int = 300_000
  package static let stepsInAll: Int = 5_000_000
  /// Calls and closures inside one another, and properties that pass a value on in turn.
  package static let callDepth: Int = 200
  package static let heapRounds: Int = 8
  /// Data that has come through this many properties, and has more readers than this, is in a store that holds everything.
  package static let farRounds: Int = 4
  package static let farReaders: Int = 200
  /// Past these, less is known of values, and no path is lost: the paths that are kept apart at one place, the ways of
  /// calling one routine, and closures that capture one another.
  package static let paths: Int = 8
  package static let contexts: Int = 64
  package static let closureDepth: Int = 12
  /// Past this many calls that hand closures to one routine, they run at the call, unless the routine may be a gate.
  package static let closureContexts: Int = 4
  /// Past this many callers, a write to a property is taken to happen under any status.
  package static let callersOfWrites: Int = 3
  /// How many callers above a sink are searched for fields by name, and the places that are kept of one flow.
  package static let callersOfSinks: Int = 3
  package static let placesOfFlow: Int = 5
  /// How many callers above a permission request are searched for its button.
  package static let callersOfRequests: Int = 4
  /// Modules that pass a name on, and variables that are made from one another, in finding what a name stands for.
  package static let reexports: Int = 6
  /// Links to folders on the way to one file.
  package static let linkDepth: Int = 4

  /// One binary inside a zip, which must be held in memory; all that is read from a zip; its entries; zips in zips.
  package static let binaryBytes: Int = 1 << 30
  package static let archiveBytes: Int = 8 << 30
  package static let archiveEntries: Int = 1_000_000
  package static let archiveDepth: Int = 3

  /// In a capture: one request or line, a body once it is decompressed, encodings inside one another, and the hosts.
  package static let requestBytes: Int = 16 << 20
  package static let encodings: Int = 4
  package static let capturedHosts: Int = 20_000

  package static let nestingMessage: String = "values are nested more than \(nesting) deep"
  package static let valuesMessage: String = "the document expands to more than \(values) values"
}
