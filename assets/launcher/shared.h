/*
 * A launcher runs one command again and again, each time in a fresh process under limits, and reports that process's
 * own figures. Node cannot: a child inherits its parent's peak memory, and polling from outside misses short runs.
 * This is what the launchers of all systems share.
 *
 * Usage:    launcher SCRATCH_PARENT WORKING_FOLDER|- COMMAND...
 * Request:  "inputBytes cpuMs memoryKb stackKb outputBytes traced mutant warm\n", then the input
 * Reply:    "ending exitCode signal cpuMicros peakKb outputBytes errorBytes inputUse ulimits|- leftState inputAt\n", then both texts
 * Failure:  "linkdiff-failure step errorNumber [message]\n" on standard error, which the harness puts into the user's
 *           language. Windows gives no message. A failure to start the program goes to the run's own standard error.
 *
 * "warm" is 0 for a plain run. In a burst of warm runs it counts down to 1, and the replies end with the line "end".
 * harness/run/process/runner.ts says what the words of a reply mean.
 *
 * When standard input closes, however the harness ended, it kills what is running and tidies up.
 */
#include <stdio.h>
#include <string.h>

enum { POLL_MS = 10, MOST_PROCESSES = 128, ERROR_HALF = 65536, CANNOT_START = 127 };

struct limits { long input, cpu_ms, memory_kb, stack_kb, output, traced; char mutant[16]; long warm; };

/* What the program and all its descendants use. `idle_ms` adds up over the run. */
struct usage { long cpu_ms, memory_kb, idle_ms; int processes; };

/* Ends all that runs, tidies up and exits. Given a step, it first reports that this step failed. */
static void shut_down(const char *failed_step);

static int read_request(struct limits *limits) {
  char line[160];
  return fgets(line, sizeof line, stdin) &&
         sscanf(line, "%ld %ld %ld %ld %ld %ld %15s %ld", &limits->input, &limits->cpu_ms, &limits->memory_kb,
                &limits->stack_kb, &limits->output, &limits->traced, limits->mutant, &limits->warm) == 8;
}

static void copy(FILE *from, FILE *to, long bytes) {
  static char buffer[1 << 16];
  while (bytes > 0) {
    size_t got = fread(buffer, 1, bytes < (long)sizeof buffer ? (size_t)bytes : sizeof buffer, from);
    if (got == 0) shut_down(NULL);
    if (fwrite(buffer, 1, got, to) != got) shut_down("copy");
    bytes -= got;
  }
  if (to != stdout && fflush(to) != 0) shut_down("copy");
}

/* The first half keeps the start of standard error, and the second its end. */
static char errors[2 * ERROR_HALF];
static size_t errors_length;

static void keep_errors(const char *text, size_t length) {
  while (length > 0) {
    if (errors_length == sizeof errors) {
      errors_length -= ERROR_HALF / 2;
      memmove(errors + ERROR_HALF, errors + ERROR_HALF + ERROR_HALF / 2, ERROR_HALF / 2);
    }
    size_t part = sizeof errors - errors_length < length ? sizeof errors - errors_length : length;
    memcpy(errors + errors_length, text, part);
    errors_length += part, text += part, length -= part;
  }
}

/*
 * For a system that does not tell a program that waits from one that is queued for a busy processor. The program
 * counts as waiting in each second in which it gets under a fiftieth of a processor.
 */
struct window { long began_ms, cpu_ms; };

static void count_idle_time(struct window *window, long wall_ms, struct usage *usage) {
  enum { WINDOW_MS = 1000, SHARE = 50 };
  long length = wall_ms - window->began_ms;
  if (length < WINDOW_MS) return;
  /* A long window means that this process was kept waiting too, which says nothing of the program. */
  if (length < 2 * WINDOW_MS && (usage->cpu_ms - window->cpu_ms) * SHARE < WINDOW_MS) usage->idle_ms += length;
  window->began_ms = wall_ms, window->cpu_ms = usage->cpu_ms;
}

/* Why the program must be stopped now, or NULL. */
static const char *limit_exceeded(const struct limits *limits, const struct usage *usage, long output, long wall_ms) {
  if (usage->processes > MOST_PROCESSES) return "processes";
  if (usage->memory_kb > limits->memory_kb) return "memory";
  if (output > limits->output) return "output";
  if (usage->cpu_ms > limits->cpu_ms) return "cpu";
  if (usage->idle_ms - 200 > limits->cpu_ms) return "idle";
  if ((wall_ms - 60000) / 50 > limits->cpu_ms) return "starved";
  return NULL;
}

struct outcome { const char *ending; unsigned long code; int signal; double cpu_micros; long peak_kb, output; const char *input_use, *ulimits; int left_state; long input_at; };

static void reply(struct outcome outcome, const struct limits *limits, FILE *out) {
  if (!outcome.ending) outcome.ending = "exit";
  if (outcome.output > limits->output) {
    if (strcmp(outcome.ending, "memory") != 0) outcome.ending = "output";
    outcome.output = 1024;
  } else if (fseek(out, outcome.output, SEEK_SET) != 0 || fputc(0, out) == EOF || fflush(out) != 0) {
    /* With no room for one more byte, some of what the program wrote may be lost. */
    shut_down("keepOutput");
  }
  printf("%s %lu %d %.0f %ld %ld %ld %s %s %d %ld\n", outcome.ending, outcome.code, outcome.signal, outcome.cpu_micros,
         outcome.peak_kb, outcome.output, (long)errors_length, outcome.input_use, *outcome.ulimits ? outcome.ulimits : "-",
         outcome.left_state, outcome.input_at);
  rewind(out);
  copy(out, stdout, outcome.output);
  fwrite(errors, 1, errors_length, stdout);
  if (!limits->warm && fflush(stdout) != 0) shut_down("copy");
  errors_length = 0;
}
