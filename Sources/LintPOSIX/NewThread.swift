internal import CLibC

/// Runs `body` on a thread of its own, and waits for it. It does not run if no thread can be made.
package func runOnNewThread(stackBytes: Int, _ body: UnsafeMutablePointer<() -> Void>) {
  var attributes = pthread_attr_t()
  pthread_attr_init(&attributes)
  defer { pthread_attr_destroy(&attributes) }
  pthread_attr_setstacksize(&attributes, stackBytes)
  // The two systems declare the thread, and its argument, as optional in opposite ways.
  #if os(Linux)
    var thread = pthread_t()
    let status = pthread_create(&thread, &attributes, { run($0) }, body)
  #else
    var created: pthread_t?
    let status = pthread_create(&created, &attributes, { run($0) }, body)
    guard let thread = created else { return }
  #endif
  if status == 0 { pthread_join(thread, nil) }
}

private func run(_ body: UnsafeMutableRawPointer?) -> UnsafeMutableRawPointer? {
  CurrentProcess.prepareHeapOfThread()
  body?.assumingMemoryBound(to: (() -> Void).self).pointee()
  return nil
}
