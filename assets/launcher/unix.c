/*
 * Runs one command again and again, each time in a fresh process under limits, and reports that
 * process's own figures. Node cannot: a child inherits its parent's peak memory, and polling from
 * outside misses short runs.
 *
 * Usage:    launcher SCRATCH_PARENT WORKING_FOLDER|- COMMAND...
 * Request:  "inputBytes cpuMs memoryKb stackKb outputBytes mutant\n", then the input
 * Reply:    "ending exitCode signal cpuMicros peakKb outputBytes errorBytes\n", then both texts
 *
 * When standard input closes, however the harness ended, it kills what is running and tidies up.
 */
#define _GNU_SOURCE
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { POLL_MS = 10, MOST_PROCESSES = 128, ERROR_HALF = 8192, CANNOT_START = 127 };
static const long SCRATCH_FILE_BYTES = 64L << 20;

struct limits { long input, cpu_ms, memory_kb, stack_kb, output; char mutant[16]; };
struct usage { long cpu_ms, memory_kb; int processes, busy; };

static char scratch[4096];
static pid_t child;
static int wake[2];
static volatile sig_atomic_t told_to_stop;
/* The first half keeps the start of standard error, and the second its end. */
static char errors[2 * ERROR_HALF];
static size_t errors_length;

static void on_signal(int number) {
  int saved = errno;
  if (number != SIGCHLD) told_to_stop = 1;
  if (write(wake[1], "", 1) < 0) errno = saved;
}

static long now_ms(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

static FILE *open_task(int process, int thread, const char *name) {
  char path[96];
  snprintf(path, sizeof path, "/proc/%d/task/%d/%s", process, thread, name);
  return fopen(path, "r");
}

static void measure(int process, struct usage *usage);

static void measure_children(int process, int thread, struct usage *usage) {
  FILE *children = open_task(process, thread, "children");
  if (!children) return;
  for (int next; usage->processes <= MOST_PROCESSES && fscanf(children, "%d", &next) == 1;) measure(next, usage);
  fclose(children);
}

static void measure(int process, struct usage *usage) {
  char path[32], line[1024], state;
  snprintf(path, sizeof path, "/proc/%d/task", process);
  DIR *threads = opendir(path);
  if (!threads) return;
  usage->processes++;
  for (struct dirent *entry; (entry = readdir(threads));) {
    int thread = atoi(entry->d_name);
    FILE *stat = thread ? open_task(process, thread, "stat") : NULL;
    if (!stat) continue;
    long user, system, reaped_user, reaped_system, pages;
    const char *fields = fgets(line, sizeof line, stat) ? strrchr(line, ')') : NULL;
    fclose(stat);
    if (!fields || sscanf(fields, ") %c %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %ld %ld %ld %ld %*s %*s %*s %*s %*s %*s %ld",
                          &state, &user, &system, &reaped_user, &reaped_system, &pages) != 6) continue;
    usage->busy |= state == 'R' || state == 'D';
    usage->cpu_ms += (user + system + (thread == process ? reaped_user + reaped_system : 0)) * 1000 / sysconf(_SC_CLK_TCK);
    if (thread == process) usage->memory_kb += pages * (sysconf(_SC_PAGESIZE) / 1024);
    measure_children(process, thread, usage);
  }
  closedir(threads);
}

/* Orphans come to this process, so even one that left the group is found. */
static void kill_descendants(void) {
  if (child > 0) kill(-child, SIGKILL);
  child = 0;
  for (int found = 1; found;) {
    if (getpid() == 1) kill(-1, SIGKILL);
    FILE *children = open_task(getpid(), getpid(), "children");
    found = 0;
    for (int next; children && fscanf(children, "%d", &next) == 1; found++) kill(next, SIGKILL);
    if (children) fclose(children);
    while (found > 1 && wait(NULL) > 0) found--;
    if (found) wait(NULL);
  }
}

static int remove_entry(const char *path, const struct stat *info, int type, struct FTW *walk) {
  (void)info, (void)type, (void)walk;
  remove(path);
  return 0;
}

static void remove_scratch(void) {
  if (scratch[0] && rmdir(scratch) != 0) nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
  scratch[0] = 0;
}

static void leave(const char *failed_step) {
  if (failed_step) fprintf(stderr, "cannot %s: %s%s\n", failed_step, strerror(errno), errno == EFBIG ? " (see ulimit -f)" : "");
  kill_descendants();
  remove_scratch();
  _exit(failed_step != NULL);
}

/* A real file, since a program that opens /dev/stdin fails on a socket. In memory, a full disk cannot cut it short. */
static FILE *nameless_file(void) {
#ifdef MFD_CLOEXEC
  FILE *file = fdopen(memfd_create("linkdiff", 0), "w+");
#else
  char path[sizeof scratch + 8];
  snprintf(path, sizeof path, "%s/file", scratch);
  FILE *file = fopen(path, "w+");
  unlink(path);
#endif
  if (!file) leave("make a temporary file");
  fcntl(fileno(file), F_SETFD, FD_CLOEXEC);
  return file;
}

static void copy(FILE *from, FILE *to, long bytes) {
  static char buffer[1 << 16];
  while (bytes > 0) {
    size_t got = fread(buffer, 1, bytes < (long)sizeof buffer ? (size_t)bytes : sizeof buffer, from);
    if (got == 0) leave(NULL);
    if (fwrite(buffer, 1, got, to) != got) leave("pass on the input or output");
    bytes -= got;
  }
  if (fflush(to) != 0) leave("pass on the input or output");
}

static long size_of(FILE *file) {
  struct stat info;
  return fstat(fileno(file), &info) == 0 ? info.st_size : 0;
}

static ssize_t read_errors(int from) {
  static char buffer[1 << 16];
  ssize_t got = read(from, buffer, sizeof buffer);
  for (ssize_t at = 0; at < got;) {
    if (errors_length == sizeof errors) {
      errors_length -= ERROR_HALF / 2;
      memmove(errors + ERROR_HALF, errors + ERROR_HALF + ERROR_HALF / 2, ERROR_HALF / 2);
    }
    size_t part = sizeof errors - errors_length;
    if (part > (size_t)(got - at)) part = got - at;
    memcpy(errors + errors_length, buffer + at, part);
    errors_length += part;
    at += part;
  }
  return got;
}

static void set_limit(int resource, rlim_t value) {
  struct rlimit limit;
  getrlimit(resource, &limit);
  limit.rlim_cur = value < limit.rlim_max ? value : limit.rlim_max;
  /* A program may raise its own stack limit, as the stack counts towards its memory. */
  if (resource != RLIMIT_STACK) limit.rlim_max = limit.rlim_cur;
  setrlimit(resource, &limit);
}

static void become(char **command, const char *folder, const struct limits *limits, int in, int out, int error) {
  setpgid(0, 0);
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  signal(SIGPIPE, SIG_DFL), signal(SIGXFSZ, SIG_DFL);
  dup2(in, 0), dup2(out, 1), dup2(error, 2);
  set_limit(RLIMIT_CORE, 0);
  set_limit(RLIMIT_STACK, (rlim_t)limits->stack_kb << 10);
  set_limit(RLIMIT_FSIZE, limits->output + SCRATCH_FILE_BYTES);
  set_limit(RLIMIT_CPU, limits->cpu_ms / 1000 + 2);
  setenv("TMPDIR", scratch, 1);
  setenv("HOME", scratch, 0);
  setenv("LINKDIFF_MUTANT", limits->mutant, 1);
  if (chdir(strcmp(folder, "-") == 0 ? scratch : folder) == 0) execvp(command[0], command);
  dprintf(2, "linkdiff cannot start %s: %s\n", command[0], strerror(errno));
  _exit(CANNOT_START);
}

/* Waits for the child. Time that it spends queued for a busy processor is never held against it. */
static const char *supervise(const struct limits *limits, FILE *out, int error, int *status, struct rusage *used) {
  struct pollfd watched[] = {{wake[0], POLLIN, 0}, {error, POLLIN, 0}, {0, POLLIN, 0}};
  const char *ending = NULL;
  long began = now_ms(), sampled = began, idle_ms = 0;
  char drained[64];
  while (wait4(child, status, WNOHANG, used) != child) {
    if (poll(watched, 3, POLL_MS) > 0) {
      if (watched[2].revents) leave(NULL);
      if (watched[0].revents && read(wake[0], drained, sizeof drained) < 0) continue;
      if (watched[1].revents && read_errors(error) == 0) watched[1].fd = -1;
    }
    if (told_to_stop) leave(NULL);
    long now = now_ms();
    if (ending || now - sampled < POLL_MS) continue;
    struct usage usage = {0, 0, 0, 0};
    measure_children(getpid(), getpid(), &usage);
    if (usage.processes == 0) measure(child, &usage);
    /* A long gap means that this process was kept waiting too, which says nothing of the child. */
    if (usage.processes > 0 && !usage.busy && !watched[1].revents) idle_ms += now - sampled < 2 * POLL_MS ? now - sampled : 2 * POLL_MS;
    sampled = now;
    if (usage.processes > MOST_PROCESSES) ending = "processes";
    else if (usage.memory_kb > limits->memory_kb) ending = "memory";
    else if (size_of(out) > limits->output) ending = "output";
    else if (usage.cpu_ms > limits->cpu_ms) ending = "cpu";
    else if (idle_ms > limits->cpu_ms + 200) ending = "idle";
    else if (now - began > 50 * limits->cpu_ms + 60000) ending = "starved";
    if (ending) kill(-child, SIGKILL), kill(child, SIGKILL);
  }
  return ending ? ending : "exit";
}

static void serve(char **argv, const struct limits *limits) {
  char step[sizeof scratch];
  snprintf(step, sizeof step, "make a folder in %s", argv[1]);
  snprintf(scratch, sizeof scratch, "%s/linkdiff-run-XXXXXX", argv[1]);
  if (!mkdtemp(scratch)) scratch[0] = 0, leave(step);
  FILE *in = nameless_file(), *out = nameless_file();
  copy(stdin, in, limits->input);
  lseek(fileno(in), 0, SEEK_SET);
  int error[2], status = 0;
  if (pipe(error) != 0) leave("make a pipe");
  fcntl(error[0], F_SETFD, FD_CLOEXEC), fcntl(error[1], F_SETFD, FD_CLOEXEC), fcntl(error[0], F_SETFL, O_NONBLOCK);
  errors_length = 0;

  if ((child = fork()) < 0) leave("start a process");
  if (child == 0) become(argv + 3, argv[2], limits, fileno(in), fileno(out), error[1]);
  setpgid(child, child);
  close(error[1]);
  struct rusage used;
  const char *ending = supervise(limits, out, error[0], &status, &used);
  kill_descendants();
  for (int reads = 0; reads < 32 && read_errors(error[0]) > 0; reads++) continue;
  close(error[0]);
  remove_scratch();

  long output = size_of(out), peak_kb = used.ru_maxrss;
#ifdef __APPLE__
  peak_kb /= 1024;
#endif
  if (output > limits->output) {
    if (strcmp(ending, "memory") != 0) ending = "output";
    output = 1024;
  } else if (pwrite(fileno(out), "", 1, output) != 1) {
    /* With no room for one more byte, some of what the program wrote may be lost. */
    leave("keep all of the output");
  }
  printf("%s %d %d %ld %ld %ld %zu\n", ending, WIFEXITED(status) ? WEXITSTATUS(status) : 0,
         WIFSIGNALED(status) ? WTERMSIG(status) : 0,
         (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000000L + used.ru_utime.tv_usec + used.ru_stime.tv_usec,
         peak_kb, output, errors_length);
  lseek(fileno(out), 0, SEEK_SET);
  copy(out, stdout, output);
  fwrite(errors, 1, errors_length, stdout);
  fflush(stdout);
  fclose(in), fclose(out);
}

int main(int argc, char **argv) {
  if (argc < 4 || pipe(wake) != 0) return 2;
  for (int end = 0; end < 2; end++) fcntl(wake[end], F_SETFD, FD_CLOEXEC), fcntl(wake[end], F_SETFL, O_NONBLOCK);
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  /* Keeps the program from reaching this process's pipes, and so from forging its own report. */
  prctl(PR_SET_DUMPABLE, 0);
#endif
  signal(SIGPIPE, SIG_IGN), signal(SIGXFSZ, SIG_IGN);
  set_limit(RLIMIT_FSIZE, RLIM_INFINITY);
  signal(SIGCHLD, on_signal);
  /* As process 1 of a sandbox it cannot be signalled from inside, unless it has a handler. */
  if (getpid() != 1) signal(SIGTERM, on_signal), signal(SIGHUP, on_signal), signal(SIGINT, on_signal);
  char request[160];
  struct limits limits;
  while (fgets(request, sizeof request, stdin) &&
         sscanf(request, "%ld %ld %ld %ld %ld %15s", &limits.input, &limits.cpu_ms, &limits.memory_kb, &limits.stack_kb,
                &limits.output, limits.mutant) == 6) {
    serve(argv, &limits);
  }
  leave(NULL);
}
