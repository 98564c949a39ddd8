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
    #endif
  }
}
