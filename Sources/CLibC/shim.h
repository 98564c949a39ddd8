// The C library, for LintPOSIX alone. That imports these headers and not Glibc or Darwin, whose Swift overlays exist
// only on their own systems, so scripts/check-darwin can check the very code that a Mac compiles.
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <limits.h>
#include <locale.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#include <xlocale.h>
#endif

#ifdef __GLIBC__
#include <malloc.h>
// glibc before 2.38 declares it only under _GNU_SOURCE, which would change types that other modules have seen.
void *memmem(const void *text, size_t text_count, const void *needle, size_t needle_count);
#endif

// Swift imports neither these macros nor a variadic function.
static inline int last_error(void) { return errno; }
static inline int open_file(const char *path, int flags, mode_t mode) { return open(path, flags, mode); }
static inline void ignore_signal(int number) { signal(number, SIG_IGN); }
static inline int is_file_mode(mode_t mode) { return S_ISREG(mode); }
static inline int is_folder_mode(mode_t mode) { return S_ISDIR(mode); }
static inline int is_link_mode(mode_t mode) { return S_ISLNK(mode); }
static inline locale_t new_text_locale(const char *name) { return newlocale(LC_CTYPE_MASK, name, (locale_t)0); }

static inline void *map_file(int descriptor, size_t size) {
  void *start = mmap(0, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
  return start == MAP_FAILED ? 0 : start;
}

// Swift would copy the whole array to reach it, and a record may be shorter than that.
static inline const char *entry_name(const struct dirent *entry) { return entry->d_name; }
