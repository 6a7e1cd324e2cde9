/*
 * A library that stops a program just before its own code begins, and forks it there for each run, as AFL does.
 * A C or C++ program gets it through LD_PRELOAD, and fork-server.py calls it. Only Linux has what it needs.
 */
#define _GNU_SOURCE
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "fork-server.h"

/* Returns in each new process, with the number of its mutant, and never in the server. */
int linkdiff_serve(void) {
  for (struct order order; read(ORDERS, &order, sizeof order) == sizeof order;) {
    /* The launcher becomes its parent, and so measures and ends it like any other run. */
    pid_t child = syscall(SYS_clone, CLONE_PARENT | SIGCHLD, 0, 0, 0, 0);
    if (child == 0) {
      close(ORDERS), close(ANSWERS);
      setpgid(0, 0);
      prctl(PR_SET_PDEATHSIG, SIGKILL);
      setrlimit(RLIMIT_CPU, &(struct rlimit){order.cpu_seconds, order.cpu_seconds});
      return order.mutant;
    }
    if (write(ANSWERS, &(struct answer){child, 0}, sizeof(struct answer)) < 0) break;
  }
  _exit(0);
}

__attribute__((constructor)) static void serve_if_preloaded(void) {
  if (!getenv(PRELOAD_VARIABLE)) return;
  unsetenv(PRELOAD_VARIABLE), unsetenv("LD_PRELOAD");
  char mutant[16];
  snprintf(mutant, sizeof mutant, "%d", linkdiff_serve());
  setenv("LINKDIFF_MUTANT", mutant, 1);
}
