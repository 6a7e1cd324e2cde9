/* Runs that a warm server starts. fork-server.c and WarmServer.java are its other ends. */

/*
 * How long an answer may take, beyond the run's own limit. After that the server is dropped, and the program is not
 * blamed.
 */
enum { FIRST_ANSWER_MS = 10000, LATER_ANSWER_MS = 500 };
/* The rest of a burst is left out once it has taken this long, or a run has printed this much. */
enum { BURST_MS = 300, BURST_OUTPUT_BYTES = 1 << 16 };

static struct streams shared;
static int orders, answers, list_of_children, has_strays, has_answered;
static struct stat fresh_scratch;

static void start_server(char **argv, const struct limits *limits) {
  int down[2], up[2];
  shared = prepare(argv[1]);
  FILE *children = open_task(getpid(), getpid(), "children");
  if (!children || pipe(down) != 0 || pipe(up) != 0 || (server = fork()) < 0) shut_down("startServer");
  if (server == 0) {
    dup2(down[0], ORDERS), dup2(up[1], ANSWERS);
    close(down[0]), close(down[1]), close(up[0]), close(up[1]), fclose(children);
    exec_command(argv + 3, argv[2], limits, fileno(shared.in), fileno(shared.out), shared.error[1]);
  }
  close(down[0]), close(up[1]);
  orders = down[1], answers = up[0], list_of_children = fileno(children);
  /* With its time set back, any file that comes or goes in the folder shows. */
  utimensat(AT_FDCWD, scratch, (struct timespec[]){{0, 0}, {0, 0}}, 0);
  stat(scratch, &fresh_scratch);
  fresh_sandbox = state_of_sandbox();
}

/* If the run has left a process behind, the server ends with it. */
static void end_strays(void) {
  char list[64];
  ssize_t length = pread(list_of_children, list, sizeof list, 0);
  has_strays = length <= 0 || memchr(list, ' ', length) != list + length - 1;
  if (has_strays) kill_descendants();
  child = 0;
}

static void empty(FILE *file) {
  /* The stream must forget what it has read, as the next run writes behind its back. */
  fflush(file);
  if (ftruncate(fileno(file), 0) != 0 || lseek(fileno(file), 0, SEEK_SET) != 0) shut_down("emptyFile");
}

/* Flushes first, as the replies to the earlier runs of the burst are still valid. */
static void lose_server(void) {
  fflush(stdout);
  shut_down("reachServer");
}

static struct answer ask_server(const struct limits *limits) {
  struct order order = {last_resort_seconds(limits), atoi(limits->mutant)};
  struct answer answer;
  struct pollfd watched[] = {{answers, POLLIN, 0}, {shared.error[0], POLLIN, 0}, end_of_requests(limits)};
  long ends = now_ms() + limits->cpu_ms + (has_answered++ ? LATER_ANSWER_MS : FIRST_ANSWER_MS);
  if (write(orders, &order, sizeof order) != sizeof order) lose_server();
  for (long left; !watched[0].revents && !watched[2].revents && !told_to_stop && (left = ends - now_ms()) > 0;)
    if (poll(watched, 3, left) > 0 && watched[1].revents) read_errors(shared.error[0]);
  if (!watched[0].revents || read(answers, &answer, sizeof answer) != sizeof answer) lose_server();
  return answer;
}

/* Says whether the burst may go on. */
static int run_warm(const struct limits *limits) {
  struct answer answer = ask_server(limits);
  struct outcome outcome = {NULL, answer.process < 0, 0, answer.cpu_micros, 0, size_of(shared.out), "read", "", 0, 0};
  if (answer.process > 0) {
    siginfo_t info;
    /* The answer comes from the program's own process, so it is believed only of a child of ours. */
    if (answer.process == server || waitid(P_PID, answer.process, &info, WEXITED | WNOHANG | WNOWAIT) != 0) lose_server();
    child = answer.process;
    outcome = watch(limits, &shared, end_strays);
  } else {
    outcome.input_use = use_of(fileno(shared.in));
  }
  struct stat now;
  outcome.left_state = has_strays || stat(scratch, &now) != 0 || now.st_mtime != fresh_scratch.st_mtime ||
                        now.st_mode != fresh_scratch.st_mode || state_of_sandbox() != fresh_sandbox;
  reply(outcome, limits, shared.out);
  return !outcome.ending && !outcome.left_state && outcome.output < BURST_OUTPUT_BYTES;
}

static void serve_warm(char **argv, const struct limits *first) {
  if (!server) start_server(argv, first);
  struct limits limits = *first;
  long began = now_ms();
  for (int goes_on = 1;; goes_on &= now_ms() - began < BURST_MS) {
    empty(shared.in), empty(shared.out);
    take_input(shared.in, &limits);
    if (goes_on) goes_on = run_warm(&limits);
    if (limits.warm == 1 || !read_request(&limits)) break;
  }
  puts("end");
  fflush(stdout);
}
