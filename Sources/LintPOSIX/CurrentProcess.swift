internal import CLibC

/// What affects the whole process, and so is for an executable alone to call.
package enum CurrentProcess {
  package static func exit(_ status: Int32) -> Never { CLibC.exit(status) }

  /// Makes a write fail, and not end the process, when its reader has gone or its file is at the cap on size.
  package static func ignoreWriteSignals() {
    ignore_signal(SIGPIPE)
    ignore_signal(SIGXFSZ)
  }

  /// glibc otherwise grows each thread's arena by thousands of small `mprotect` calls.
  package static func growHeapInLargeSteps() {
    #if canImport(Glibc)
      mallopt(M_TOP_PAD, 16 << 20)
      mallopt(M_MMAP_THRESHOLD, 16 << 20)
      mallopt(M_TRIM_THRESHOLD, 64 << 20)
      // Small blocks that another thread frees would otherwise be merged by this one, all at once.
      mallopt(M_MXFAST, 0)
      heapsWithLargePages = 4
    #endif
  }

  /// How many more threads may have them, since each takes 2 MB at once. The lock guards it once there are threads.
  nonisolated(unsafe) private static var heapsWithLargePages = 0
  private static let lock = Lock()

  /// Asks for large pages in the part of the heap that this thread will use next, which spares thousands of faults.
  static func prepareHeapOfThread() {
    #if canImport(Glibc)
      lock.acquire()
      defer { lock.release() }
      guard heapsWithLargePages > 0 else { return }
      heapsWithLargePages -= 1
      // Each is too small for a mapping of its own, and so returns to the thread's arena.
      let (size, page) = (12 << 20, Int(getpagesize()))
      let blocks = (0..<4).compactMap { _ in malloc(size) }
      for block in blocks {
        let start = UnsafeMutableRawPointer(bitPattern: Int(bitPattern: block) & ~(page - 1))
        madvise(start, size, MADV_HUGEPAGE)
      }
      for block in blocks.reversed() { free(block) }
    #endif
  }
}
