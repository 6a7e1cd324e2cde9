/* What a launcher and a server of warm runs say to each other, over two pipes. */
#define PRELOAD_VARIABLE "LINKDIFF_PRELOAD"

enum { ORDERS = 198, ANSWERS = 199 };

struct order { int cpu_seconds, mutant; };

/*
 * A server that forks answers at once, with the new process's id. One that runs the program itself answers afterwards,
 * with 0 if it ended well and -1 if not, and the time that it took.
 */
struct answer { int process, cpu_micros; };
