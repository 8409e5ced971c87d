// Preloaded into a server, this records in order all that it does to the files of one directory.
//
// POWER_DIRECTORY is that directory, POWER_TRACE the file to record in, and POWER_SYNC_MS how long a sync takes.
// A record is a line "OPERATION NAME OFFSET LENGTH", and then LENGTH bytes. The directory's own name is ".".

#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define REAL(function) ((__typeof__(&function))dlsym(RTLD_NEXT, #function))

// Held from an operation until its record, so that the trace has the true order.
static pthread_mutex_t order = PTHREAD_MUTEX_INITIALIZER;
static const char *directory;
static FILE *trace;
static useconds_t sync_micros;

static const char *setting(const char *name) {
  const char *value = getenv(name);
  if (!value) {
    fprintf(stderr, "%s is not set\n", name);
    abort();
  }
  return value;
}

__attribute__((constructor)) static void start(void) {
  directory = setting("POWER_DIRECTORY");
  sync_micros = 1000 * strtoul(setting("POWER_SYNC_MS"), NULL, 10);
  trace = fopen(setting("POWER_TRACE"), "we");
  if (!trace) {
    perror("POWER_TRACE");
    abort();
  }
}

// Returns NULL for a path outside the directory.
static const char *name_of_path(const char *path) {
  size_t length = strlen(directory);
  if (strncmp(path, directory, length) != 0) {
    return NULL;
  }
  if (path[length] == '\0') {
    return ".";
  }
  return path[length] == '/' ? path + length + 1 : NULL;
}

static const char *name_of_descriptor(int descriptor, char path[static PATH_MAX]) {
  char link[32];
  snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
  ssize_t length = readlink(link, path, PATH_MAX - 1);
  path[length < 0 ? 0 : length] = '\0';
  return name_of_path(path);
}

static void record(const char *operation, const char *name, off64_t offset, const void *data, size_t length) {
  int saved_errno = errno;
  fprintf(trace, "%s %s %lld %zu\n", operation, name, (long long)offset, length);
  if (fwrite(data, 1, length, trace) != length || fflush(trace) != 0) {
    perror("POWER_TRACE");
    abort();
  }
  errno = saved_errno;
}

int open64(const char *path, int flags, ...) {
  const char *name = name_of_path(path);
  va_list rest;
  va_start(rest, flags);
  mode_t mode = (flags & O_CREAT) || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(rest, mode_t) : 0;
  va_end(rest);
  if (!name) {
    return REAL(open64)(path, flags, mode);
  }
  pthread_mutex_lock(&order);
  bool is_new = access(path, F_OK) != 0;
  int descriptor = REAL(open64)(path, flags, mode);
  if (descriptor >= 0 && is_new) {
    record("create", name, 0, "", 0);
  } else if (descriptor >= 0 && (flags & O_TRUNC)) {
    record("truncate", name, 0, "", 0);
  }
  pthread_mutex_unlock(&order);
  return descriptor;
}

int unlink(const char *path) {
  const char *name = name_of_path(path);
  pthread_mutex_lock(&order);
  int result = REAL(unlink)(path);
  if (name && result == 0) {
    record("remove", name, 0, "", 0);
  }
  pthread_mutex_unlock(&order);
  return result;
}

ssize_t pwrite64(int descriptor, const void *data, size_t length, off64_t offset) {
  char path[PATH_MAX];
  const char *name = name_of_descriptor(descriptor, path);
  pthread_mutex_lock(&order);
  ssize_t written = REAL(pwrite64)(descriptor, data, length, offset);
  if (name && written > 0) {
    record("write", name, offset, data, written);
  }
  pthread_mutex_unlock(&order);
  return written;
}

int ftruncate64(int descriptor, off64_t size) {
  char path[PATH_MAX];
  const char *name = name_of_descriptor(descriptor, path);
  pthread_mutex_lock(&order);
  int result = REAL(ftruncate64)(descriptor, size);
  if (name && result == 0) {
    record("truncate", name, size, "", 0);
  }
  pthread_mutex_unlock(&order);
  return result;
}

// The real disk is not synced, since the test makes the files anew from the trace. The pause lets an answer that
// does not wait for the sync reach its caller first.
int fsync(int descriptor) {
  char path[PATH_MAX];
  const char *name = name_of_descriptor(descriptor, path);
  if (!name) {
    return REAL(fsync)(descriptor);
  }
  pthread_mutex_lock(&order);
  usleep(sync_micros);
  record("sync", name, 0, "", 0);
  pthread_mutex_unlock(&order);
  return 0;
}

int fdatasync(int descriptor) { return fsync(descriptor); }
