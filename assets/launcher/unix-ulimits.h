/* The limits that the user's shell handed down. Soft ones are lifted. A hard one may be what makes a program crash. */
#ifdef __APPLE__
#define AMPLE_STACK (60 << 20)
#else
#define AMPLE_STACK RLIM_INFINITY
#endif

/* Each limit's letter in `ulimit`, and the value from which it hinders no program. */
static const struct { int resource; char letter; rlim_t ample; } ULIMITS[] = {
    {RLIMIT_STACK, 's', AMPLE_STACK}, {RLIMIT_AS, 'v', RLIM_INFINITY}, {RLIMIT_DATA, 'd', RLIM_INFINITY},
    {RLIMIT_NPROC, 'u', 1024},        {RLIMIT_NOFILE, 'n', 1024},
};
enum { ULIMIT_COUNT = sizeof ULIMITS / sizeof *ULIMITS };
#define ALL_ULIMITS "svdun"

/* A sandbox keeps the soft limit on processes that it was made under, however we lift ours. */
static struct rlimit first_processes;

static rlim_t hard_limit(int resource) {
  struct rlimit limit;
  return getrlimit(resource, &limit) == 0 ? limit.rlim_max : RLIM_INFINITY;
}

/* Node has already lifted the limit on open files. */
static void lift_soft_limits(void) {
  getrlimit(RLIMIT_NPROC, &first_processes);
  const int resources[] = {RLIMIT_AS, RLIMIT_DATA, RLIMIT_NPROC, RLIMIT_CPU, RLIMIT_FSIZE};
  for (size_t at = 0; at < sizeof resources / sizeof *resources; at++)
    setrlimit(resources[at], &(struct rlimit){hard_limit(resources[at]), hard_limit(resources[at])});
}

/* The letters of the limits that may have hindered this run. */
static char suspects[ULIMIT_COUNT + 1];

static void suspect(const char *letters) {
  for (int at = 0; at < ULIMIT_COUNT; at++) {
    char letter = ULIMITS[at].letter;
    rlim_t limit = letter == 'u' && getpid() == 1 ? first_processes.rlim_cur : hard_limit(ULIMITS[at].resource);
    if (strchr(letters, letter) && !strchr(suspects, letter) && limit < ULIMITS[at].ample) suspects[strlen(suspects)] = letter;
  }
}

/* Whether this run was traced, so that only the limits that it ran into are suspects. */
static int was_traced;

#ifdef __linux__
#include <stdint.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>

/* The kernel's struct ptrace_syscall_info, which older headers lack. */
enum { GET_CALL = 0x420e, CALL_ENTRY = 1, CALL_EXIT = 2 };
struct call { uint8_t stage; uint32_t architecture; uint64_t instruction, stack; int64_t number_or_result, rest[7]; };

static void ask_to_be_traced(void) {
  if (ptrace(PTRACE_TRACEME, 0, NULL, NULL) == 0) raise(SIGSTOP);
}

static void note_failed_call(pid_t thread, const struct call *call) {
  enum { SLOTS = 1024 };
  static int64_t numbers[SLOTS];
  int64_t *number = &numbers[thread % SLOTS];
  if (call->stage == CALL_ENTRY) *number = call->number_or_result;
  if (call->stage != CALL_EXIT) return;
  int64_t error = -call->number_or_result;
  if (error == ENOMEM) suspect("vd");
  if (error == EMFILE) suspect("n");
  if (error == EAGAIN && *number != SYS_futex && *number != SYS_read) suspect("u");
  if ((error == EPERM || error == EINVAL) && *number == SYS_prlimit64) suspect(ALL_ULIMITS);
}

/* Whether a SIGSEGV is a stack overflow: the fault is near the stack pointer, or that pointer has left the stack. */
static int overflowed(pid_t thread, uint64_t stack) {
  siginfo_t fault;
  if (ptrace(PTRACE_GETSIGINFO, thread, NULL, &fault) != 0) return 1;
  uint64_t address = (uintptr_t)fault.si_addr;
  if (address + 65536 > stack && address < stack + 4096) return 1;
  errno = 0;
  ptrace(PTRACE_PEEKDATA, thread, (void *)(uintptr_t)stack, NULL);
  return errno != 0;
}

/* Notes what a traced thread has stopped for, and lets it go on. */
static void inspect(pid_t thread, int status, const struct limits *limits) {
  long options = PTRACE_O_TRACESYSGOOD | PTRACE_O_TRACECLONE | PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK | PTRACE_O_TRACEEXEC;
  if (!was_traced) ptrace(PTRACE_SETOPTIONS, thread, NULL, (void *)options);
  was_traced = 1;
  struct call call = {0};
  long signal = WSTOPSIG(status);
  if (ptrace(GET_CALL, thread, (void *)sizeof call, &call) < 0 && errno != ESRCH) suspect(ALL_ULIMITS);
  note_failed_call(thread, &call);
  if (signal == SIGSEGV && overflowed(thread, call.stack))
    suspect(hard_limit(RLIMIT_STACK) < (rlim_t)limits->stack_kb << 10 ? "sv" : "v");
  int is_for_tracer = signal == SIGSTOP || signal == (SIGTRAP | 0x80) || status >> 16;
  ptrace(PTRACE_SYSCALL, thread, NULL, (void *)(is_for_tracer ? 0 : signal));
}
#else
static void ask_to_be_traced(void) {}
static void inspect(pid_t thread, int status, const struct limits *limits) { (void)thread, (void)status, (void)limits; }
#endif
