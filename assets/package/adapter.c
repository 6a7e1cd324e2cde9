/* Added by linkdiff. The program above keeps to testlib's convention, and this makes it keep to the ICPC's. */
#include <sys/wait.h>
#include <unistd.h>

/* Runs before main, and only the child process goes on to main. A checker gets the output on standard input. */
__attribute__((constructor(101))) static void linkdiff_adapt(int argc, char **argv) {
  static char output[] = "/dev/stdin";
  int status = -1;
  if (fork() == 0) {
    if (LINKDIFF_IS_CHECKER && argc > 3) argv[3] = argv[2], argv[2] = output;
    return;
  }
  wait(&status);
  status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  if (status == 0 || status == 42) _exit(42);
  /* Status 3 means that the checker itself has failed. */
  _exit(LINKDIFF_IS_CHECKER && (status == 3 || status < 0) ? 1 : 43);
}
