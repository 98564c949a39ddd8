import LintSupport

/// What is read on a guess, which must leave no trace in the audit's log until it is asked for.
struct EarlyRead<Value> {
  private let result: Result<Value, Problem>
  private let log: ReadLog?

  static func deferred(in folder: InputFolder, _ read: @escaping (InputFolder) throws(Problem) -> Value)
    -> Deferred<EarlyRead>
  {
    var apart = folder
    apart.log = folder.log?.blank
    return Deferred { [apart] in EarlyRead(result: Result { () throws(Problem) in try read(apart) }, log: apart.log) }
  }

  /// From now on it counts as read.
  func accepted(into folder: InputFolder) -> Result<Value, Problem> {
    if let log { folder.log?.add(log) }
    return result
  }
}
