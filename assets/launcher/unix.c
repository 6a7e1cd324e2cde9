/* The launcher for Linux, macOS and their kin. shared.h says what a launcher does. */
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

#include "fork-server.h"
#include "shared.h"
#include "unix-leftovers.h"
#include "unix-ulimits.h"
#include "unix-usage.h"

static const long SCRATCH_FILE_BYTES = 64L << 20;

static char scratch[4096];
static pid_t child;
static int wake[2];
static unsigned long long fresh_sandbox;
static volatile sig_atomic_t told_to_stop;

static void on_signal(int number) {
  int saved = errno;
  if (number != SIGCHLD) told_to_stop = number;
  if (write(wake[1], "", 1) < 0) errno = saved;
}

static long now_ms(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1000 + time.tv_nsec / 1000000;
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

static void shut_down(const char *failed_step) {
  if (failed_step) fprintf(stderr, "linkdiff-failure %s %d %s\n", failed_step, errno, strerror(errno));
  kill_descendants();
  remove_scratch();
  _exit(told_to_stop ? 128 + told_to_stop : failed_step != NULL);
}

/* A real file, since a program that opens /dev/stdin fails on a socket. In memory, a full disk cannot cut it short. */
static FILE *anonymous_file(void) {
#ifdef MFD_CLOEXEC
  FILE *file = fdopen(memfd_create("linkdiff", 0), "w+");
#else
  char path[sizeof scratch + 8];
  snprintf(path, sizeof path, "%s/file", scratch);
  FILE *file = fopen(path, "w+");
  unlink(path);
#endif
  if (!file) shut_down("makeFile");
  fcntl(fileno(file), F_SETFD, FD_CLOEXEC);
  return file;
}

static long size_of(FILE *file) {
  struct stat info;
  return fstat(fileno(file), &info) == 0 ? info.st_size : 0;
}

#ifdef MFD_CLOEXEC
/* Linux notes the time when a file is read or mapped, through whichever descriptor. */
static void forget_access(int file) { futimens(file, (struct timespec[]){{0, 0}, {0, UTIME_OMIT}}); }

static int was_accessed(int file) {
  struct stat info;
  return fstat(file, &info) != 0 || info.st_atime != 0;
}
#else
static void forget_access(int file) { (void)file; }
static int was_accessed(int file) { return (void)file, 0; }
#endif

static const char *use_of(int input) {
  char byte;
  if (lseek(input, 0, SEEK_CUR) != 0 || was_accessed(input)) return "read";
  /* A read of our own shows whether this kernel keeps such times. */
  return read(input, &byte, 1) == 1 && was_accessed(input) ? "untouched" : "unmoved";
}

static ssize_t read_errors(int from) {
  static char buffer[1 << 16];
  ssize_t got = read(from, buffer, sizeof buffer);
  if (got > 0) keep_errors(buffer, got);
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

/* A CPU limit in case the launcher stops watching. It is generous, as a busy kernel may count too much time. */
static int last_resort_seconds(const struct limits *limits) { return limits->cpu_ms / 500 + 5; }

static void exec_command(char **command, const char *folder, const struct limits *limits, int in, int out, int error) {
  setpgid(0, 0);
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  signal(SIGPIPE, SIG_DFL), signal(SIGXFSZ, SIG_DFL);
  dup2(in, 0), dup2(out, 1), dup2(error, 2);
  set_limit(RLIMIT_CORE, 0);
  set_limit(RLIMIT_STACK, (rlim_t)limits->stack_kb << 10);
  set_limit(RLIMIT_FSIZE, limits->output + SCRATCH_FILE_BYTES);
  if (!limits->warm) set_limit(RLIMIT_CPU, last_resort_seconds(limits));
  else if (getenv(PRELOAD_VARIABLE)) setenv("LD_PRELOAD", getenv(PRELOAD_VARIABLE), 1), setenv("LD_BIND_NOW", "1", 1);
  setenv("TMPDIR", scratch, 1);
  setenv("HOME", scratch, 0);
  setenv("LINKDIFF_MUTANT", limits->mutant, 1);
  if (limits->traced) ask_to_be_traced();
  if (chdir(strcmp(folder, "-") == 0 ? scratch : folder) == 0) execvp(command[0], command);
  dprintf(2, "linkdiff-failure startProgram %d %s\n", errno, strerror(errno));
  _exit(CANNOT_START);
}

/* Whether the child has ended. The threads of a traced one report here too. */
static int collect(const struct limits *limits, int *status, struct rusage *used) {
  for (int reports = 0; reports < MOST_PROCESSES; reports++) {
    pid_t thread = wait4(limits->traced ? -1 : child, status, WNOHANG, used);
    if (thread <= 0) break;
    if (WIFSTOPPED(*status)) inspect(thread, *status, limits);
    else if (thread == child) return 1;
  }
  return 0;
}

/* Anything to read means that the harness has gone, unless the rest of a burst is waiting. */
static struct pollfd end_of_requests(const struct limits *limits) { return (struct pollfd){0, limits->warm > 1 ? 0 : POLLIN, 0}; }

/* Waits for the child. Time that it spends queued for a busy processor is never held against it. */
static const char *supervise(const struct limits *limits, FILE *out, int error, int *status, struct rusage *used) {
  struct pollfd watched[] = {{wake[0], POLLIN, 0}, {error, POLLIN, 0}, end_of_requests(limits)};
  const char *ending = NULL;
  struct usage usage = {0, 0, 0, 0};
  struct window window = {0, 0};
  long began = now_ms(), sampled = 0;
  char drained[64];
  while (!collect(limits, status, used)) {
    if (poll(watched, 3, POLL_MS) > 0) {
      if (watched[2].revents) shut_down(NULL);
      if (watched[0].revents && read(wake[0], drained, sizeof drained) < 0) continue;
      if (watched[1].revents && read_errors(error) == 0) watched[1].fd = -1;
    }
    if (told_to_stop) shut_down(NULL);
    long wall_ms = now_ms() - began, gap = wall_ms - sampled;
    if (ending || gap < POLL_MS) continue;
    sampled = wall_ms;
    enum activity activity = measure(child, &usage);
    if (activity == UNKNOWN) count_idle_time(&window, wall_ms, &usage);
    /* A long gap means that this process was kept waiting too, which says nothing of the child. */
    if (activity == WAITING && !watched[1].revents) usage.idle_ms += gap < 2 * POLL_MS ? gap : 2 * POLL_MS;
    ending = limit_exceeded(limits, &usage, size_of(out), wall_ms);
    if (ending) kill(-child, SIGKILL), kill(child, SIGKILL);
  }
  return ending;
}

/* The standard streams of a run. All the runs of a fork server share one set. */
struct streams { FILE *in, *out; int error[2]; };

static struct streams prepare(const char *parent) {
  snprintf(scratch, sizeof scratch, "%s/linkdiff-run-XXXXXX", parent);
  if (!mkdtemp(scratch)) scratch[0] = 0, shut_down("makeFolder");
  struct streams streams = {anonymous_file(), anonymous_file(), {0, 0}};
  if (pipe(streams.error) != 0) shut_down("makePipe");
  for (int end = 0; end < 2; end++) fcntl(streams.error[end], F_SETFD, FD_CLOEXEC);
  fcntl(streams.error[0], F_SETFL, O_NONBLOCK);
  return streams;
}

static void take_input(FILE *in, const struct limits *limits) {
  copy(stdin, in, limits->input);
  lseek(fileno(in), 0, SEEK_SET);
  forget_access(fileno(in));
}

/* Waits for the child, and says how it went. The caller fills in `left_state`. */
static struct outcome watch(const struct limits *limits, const struct streams *streams, void (*end_the_rest)(void)) {
  int status = 0, in = fileno(streams->in);
  struct rusage used;
  memset(suspects, was_traced = 0, sizeof suspects);
  setpgid(child, child);
  const char *ending = supervise(limits, streams->out, streams->error[0], &status, &used);
  end_the_rest();
  for (int reads = 0; reads < 32 && read_errors(streams->error[0]) > 0; reads++) continue;
  if (!limits->warm && (!was_traced || ending)) suspect(ALL_ULIMITS);
  long input_at = lseek(in, 0, SEEK_CUR);
  return (struct outcome){ending, WIFEXITED(status) ? (unsigned)WEXITSTATUS(status) : 0,
                          WIFSIGNALED(status) ? WTERMSIG(status) : 0, cpu_micros_of(&used), peak_kb_of(&used),
                          size_of(streams->out), use_of(in), suspects, 0, input_at};
}

static void serve(char **argv, const struct limits *limits) {
  struct streams streams = prepare(argv[1]);
  take_input(streams.in, limits);
  if ((child = fork()) < 0) shut_down("startProcess");
  if (child == 0) exec_command(argv + 3, argv[2], limits, fileno(streams.in), fileno(streams.out), streams.error[1]);
  close(streams.error[1]);
  struct outcome outcome = watch(limits, &streams, kill_descendants);
  close(streams.error[0]);
  remove_scratch();
  outcome.left_state = state_of_sandbox() != fresh_sandbox;
  reply(outcome, limits, streams.out);
  fclose(streams.in), fclose(streams.out);
}

#include "unix-warm.h"

int main(int argc, char **argv) {
  close_inherited_files();
  if (argc < 4 || pipe(wake) != 0) return 2;
  for (int end = 0; end < 2; end++) fcntl(wake[end], F_SETFD, FD_CLOEXEC), fcntl(wake[end], F_SETFL, O_NONBLOCK);
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  /* Keeps the program from reaching this process's pipes, and so from forging its own report. */
  prctl(PR_SET_DUMPABLE, 0);
#endif
  signal(SIGPIPE, SIG_IGN), signal(SIGXFSZ, SIG_IGN);
  lift_soft_limits();
  signal(SIGCHLD, on_signal);
  /* As process 1 of a sandbox it cannot be signalled from inside, unless it has a handler. */
  if (getpid() != 1) signal(SIGTERM, on_signal), signal(SIGHUP, on_signal), signal(SIGINT, on_signal);
  fresh_sandbox = state_of_sandbox();
  for (struct limits limits; read_request(&limits);) (limits.warm ? serve_warm : serve)(argv, &limits);
  shut_down(NULL);
}
