/* What a program could pass on to the next run in a sandbox. If it has left any, the sandbox is not used again. */
#ifdef __linux__
#include <sys/msg.h>
#include <sys/sem.h>
#include <sys/shm.h>
#include <sys/xattr.h>

static unsigned long long state_hash;

static void add_to_hash(unsigned long long value) { state_hash = (state_hash ^ value) * 0x100000001b3; }

static int hash_entry(const char *path, const struct stat *info, int type, struct FTW *walk) {
  (void)type;
  add_to_hash(info->st_ino), add_to_hash(info->st_mode), add_to_hash(llistxattr(path, NULL, 0));
  /* Our own scratch folders change the times of /tmp itself. */
  if (walk->level > 0) add_to_hash(info->st_ctim.tv_sec), add_to_hash(info->st_ctim.tv_nsec);
  return 0;
}

/* Changes with any file in /tmp, any message queue, and any of System V's objects. Outside a sandbox it is 0. */
static unsigned long long state_of_sandbox(void) {
  if (getpid() != 1) return 0;
  state_hash = 1;
  add_to_hash(nftw("/tmp", hash_entry, 16, FTW_PHYS | FTW_MOUNT));
  add_to_hash(nftw("/dev/mqueue", hash_entry, 16, FTW_PHYS | FTW_MOUNT));
  utimensat(AT_FDCWD, "/tmp", NULL, 0);
  struct shm_info memory = {0};
  struct msginfo queues = {0};
  struct seminfo semaphores = {0};
  shmctl(0, SHM_INFO, (void *)&memory), msgctl(0, MSG_INFO, (void *)&queues), semctl(0, 0, SEM_INFO, &semaphores);
  add_to_hash(memory.used_ids), add_to_hash(queues.msgpool), add_to_hash(semaphores.semusz);
  return state_hash;
}
#else
static unsigned long long state_of_sandbox(void) { return 0; }
#endif

/* The user's shell may have left files open for us, and a program must not inherit them. */
static void close_inherited_files(void) {
  DIR *files = opendir("/dev/fd");
  for (struct dirent *entry; files && (entry = readdir(files));)
    if (atoi(entry->d_name) > 2 && atoi(entry->d_name) != dirfd(files)) close(atoi(entry->d_name));
  if (files) closedir(files);
  else for (int file = 3; file < 4096; file++) close(file);
}
