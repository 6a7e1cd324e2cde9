/*
 * The launcher for Windows. shared.h says what a launcher does. Each run has a job object, which adds up the time of
 * all its processes and ends them, even if the launcher itself is killed. The stack is set in the program's file.
 */
#undef _WIN32_WINNT
#define _WIN32_WINNT 0x0600
#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <psapi.h>
#include <shellapi.h>
#include <wchar.h>

#include "shared.h"

enum { LONGEST_PATH = 4096 };

static HANDLE job;
static wchar_t scratch[LONGEST_PATH];

struct members { DWORD assigned, listed; ULONG_PTR ids[MOST_PROCESSES + 1]; };

static struct members members_of_job(void) {
  struct members members = {0, 0, {0}};
  QueryInformationJobObject(job, JobObjectBasicProcessIdList, &members, sizeof members, NULL);
  return members;
}

static double job_cpu_micros(void) {
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account;
  if (!QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &account, sizeof account, NULL)) return 0;
  return (account.TotalUserTime.QuadPart + account.TotalKernelTime.QuadPart) / 10.0;
}

/* Working sets, and not committed memory, so that a large array counts only as far as it is used. */
static PROCESS_MEMORY_COUNTERS memory_of(HANDLE process) {
  PROCESS_MEMORY_COUNTERS counters;
  if (!GetProcessMemoryInfo(process, &counters, sizeof counters)) ZeroMemory(&counters, sizeof counters);
  return counters;
}

static void measure(struct usage *usage) {
  struct members members = members_of_job();
  usage->processes = members.assigned;
  usage->cpu_ms = job_cpu_micros() / 1000;
  usage->memory_kb = 0;
  for (DWORD at = 0; at < members.listed; at++) {
    HANDLE process = OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, FALSE, members.ids[at]);
    if (!process) continue;
    usage->memory_kb += memory_of(process).WorkingSetSize / 1024;
    CloseHandle(process);
  }
}

/* Waits too, as a folder cannot be removed while a process still uses it. */
static void end_job(void) {
  if (!job) return;
  TerminateJobObject(job, 1);
  for (int waited_ms = 0; members_of_job().assigned > 0 && waited_ms < 5000; waited_ms++) Sleep(1);
  CloseHandle(job);
  job = NULL;
}

/* `path` has room for LONGEST_PATH characters. A link to a folder is removed, and never entered. */
static void remove_tree(wchar_t *path) {
  DWORD attributes = GetFileAttributesW(path);
  size_t length = wcslen(path);
  if (attributes & FILE_ATTRIBUTE_READONLY) SetFileAttributesW(path, FILE_ATTRIBUTE_NORMAL);
  if (DeleteFileW(path) || RemoveDirectoryW(path)) return;
  if (attributes & FILE_ATTRIBUTE_REPARSE_POINT || length + MAX_PATH + 2 > LONGEST_PATH) return;
  WIN32_FIND_DATAW entry;
  HANDLE listing = FindFirstFileW(wcscat(path, L"\\*"), &entry);
  for (BOOL found = listing != INVALID_HANDLE_VALUE; found; found = FindNextFileW(listing, &entry)) {
    wcscpy(path + length + 1, entry.cFileName);
    if (wcscmp(entry.cFileName, L".") != 0 && wcscmp(entry.cFileName, L"..") != 0) remove_tree(path);
  }
  FindClose(listing);
  path[length] = 0;
  RemoveDirectoryW(path);
}

static void remove_scratch(void) {
  if (scratch[0]) remove_tree(scratch);
  scratch[0] = 0;
}

static void shut_down(const char *failed_step) {
  if (failed_step) fprintf(stderr, "linkdiff-failure %s %lu\n", failed_step, GetLastError());
  end_job();
  remove_scratch();
  ExitProcess(failed_step != NULL);
}

static void make_scratch(const wchar_t *parent) {
  wchar_t path[LONGEST_PATH] = {0};
  for (unsigned attempt = 0;; attempt++) {
    _snwprintf(path, LONGEST_PATH / 2, L"%ls\\linkdiff-run-%lu-%u", parent, GetCurrentProcessId(), attempt);
    if (CreateDirectoryW(path, NULL)) break;
    if (GetLastError() != ERROR_ALREADY_EXISTS) shut_down("makeFolder");
  }
  /* Compilers cannot open a path with characters outside the system's code page, and its short form has none. */
  if (!GetShortPathNameW(path, scratch, LONGEST_PATH / 2)) wcscpy(scratch, path);
}

static HANDLE handle_of(FILE *file) { return (HANDLE)_get_osfhandle(_fileno(file)); }

/* It lies beside the scratch folder, which must be empty. Windows keeps it in memory if it can, and then deletes it. */
static FILE *temporary_file(const wchar_t *suffix) {
  wchar_t path[LONGEST_PATH];
  FILE *file = _wfopen(wcscat(wcscpy(path, scratch), suffix), L"w+bTD");
  if (!file) shut_down("makeFile");
  return file;
}

static DWORD WINAPI read_errors(void *pipe) {
  static char buffer[1 << 16];
  for (DWORD got; ReadFile(pipe, buffer, sizeof buffer, &got, NULL);) keep_errors(buffer, got);
  return 0;
}

static void make_job(void) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION rules;
  ZeroMemory(&rules, sizeof rules);
  rules.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  job = CreateJobObjectW(NULL, NULL);
  if (!job || !SetInformationJobObject(job, JobObjectExtendedLimitInformation, &rules, sizeof rules)) shut_down("makeJob");
}

struct command { wchar_t *scratch_parent, *folder, *line, *desktop; };

enum { START_TRIES = 4 };

/* The process joins the job before its first instruction, so nothing that it starts can escape. */
static HANDLE start(const struct command *command, const struct limits *limits, FILE *in, FILE *out, HANDLE error) {
  STARTUPINFOW startup;
  PROCESS_INFORMATION started;
  ZeroMemory(&startup, sizeof startup);
  startup.cb = sizeof startup;
  startup.lpDesktop = command->desktop;
  startup.dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK;
  startup.hStdInput = handle_of(in), startup.hStdOutput = handle_of(out), startup.hStdError = error;
  SetHandleInformation(error, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  SetEnvironmentVariableW(L"TMP", scratch), SetEnvironmentVariableW(L"TEMP", scratch);
  SetEnvironmentVariableA("LINKDIFF_MUTANT", limits->mutant);
  const wchar_t *folder = wcscmp(command->folder, L"-") == 0 ? scratch : command->folder;
  /* Among thousands of starts, one can fail for a passing reason, and that must not end the whole check. */
  for (int tries = 1; !CreateProcessW(NULL, command->line, NULL, NULL, TRUE, CREATE_SUSPENDED, NULL, folder, &startup, &started); tries++) {
    if (tries < START_TRIES) {
      Sleep(POLL_MS);
      continue;
    }
    errors_length = sprintf(errors, "linkdiff-failure startProgram %lu\n", GetLastError());
    return NULL;
  }
  if (!AssignProcessToJobObject(job, started.hProcess)) TerminateProcess(started.hProcess, 1), shut_down("useJob");
  ResumeThread(started.hThread);
  CloseHandle(started.hThread);
  return started.hProcess;
}

static long size_of(FILE *file) {
  LARGE_INTEGER size;
  if (!GetFileSizeEx(handle_of(file), &size)) return 0;
  return size.QuadPart < MAXLONG ? (long)size.QuadPart : MAXLONG;
}

static void supervise(HANDLE process, const struct limits *limits, FILE *out, struct outcome *outcome) {
  struct usage usage = {0, 0, 0, 0};
  struct window window = {0, 0};
  DWORD began = GetTickCount(), code = 0;
  while (WaitForSingleObject(process, POLL_MS) == WAIT_TIMEOUT) {
    if (!PeekNamedPipe(handle_of(stdin), NULL, 0, NULL, &code, NULL)) shut_down(NULL);
    if (outcome->ending) continue;
    long wall_ms = GetTickCount() - began;
    measure(&usage);
    count_idle_time(&window, wall_ms, &usage);
    if (usage.memory_kb > outcome->peak_kb) outcome->peak_kb = usage.memory_kb;
    outcome->ending = limit_exceeded(limits, &usage, size_of(out), wall_ms);
    if (outcome->ending) TerminateJobObject(job, 1);
  }
  long peak_kb = memory_of(process).PeakWorkingSetSize / 1024;
  if (peak_kb > outcome->peak_kb) outcome->peak_kb = peak_kb;
  GetExitCodeProcess(process, &code);
  outcome->code = code;
  outcome->cpu_micros = job_cpu_micros();
  CloseHandle(process);
}

static void serve(const struct command *command, const struct limits *limits) {
  make_scratch(command->scratch_parent);
  FILE *in = temporary_file(L".in"), *out = temporary_file(L".out");
  copy(stdin, in, limits->input);
  SetFilePointer(handle_of(in), 0, NULL, FILE_BEGIN);
  HANDLE errors_in, errors_out;
  if (!CreatePipe(&errors_in, &errors_out, NULL, 1 << 16)) shut_down("makePipe");
  HANDLE reader = CreateThread(NULL, 0, read_errors, errors_in, 0, NULL);
  if (!reader) shut_down("startThread");

  make_job();
  struct outcome outcome = {NULL, CANNOT_START, 0, 0, 0, 0, NULL, "", 0, 0};
  HANDLE process = start(command, limits, in, out, errors_out);
  CloseHandle(errors_out);
  if (process) supervise(process, limits, out, &outcome);
  end_job();
  WaitForSingleObject(reader, INFINITE);
  CloseHandle(reader), CloseHandle(errors_in);
  remove_scratch();

  outcome.output = size_of(out);
  outcome.input_at = SetFilePointer(handle_of(in), 0, NULL, FILE_CURRENT);
  outcome.input_use = outcome.input_at == 0 ? "unmoved" : "read";
  reply(outcome, limits, out);
  fclose(in), fclose(out);
}

/* The rest of our own command line is passed on as it was quoted. The words before it are paths, which hold no quotes. */
static wchar_t *after_words(wchar_t *line, int words) {
  for (int quoted = 0; words > 0 && *line; line++) {
    quoted ^= *line == L'"';
    words -= !quoted && line[0] == L' ' && line[1] != L' ';
  }
  return line;
}

int main(void) {
  int count;
  wchar_t **words = CommandLineToArgvW(GetCommandLineW(), &count);
  if (!words || count < 4) return 2;
  _setmode(0, _O_BINARY), _setmode(1, _O_BINARY);
  /* Keeps the program from reaching this process's pipes, and so from forging its own report. */
  for (int stream = 0; stream < 3; stream++) SetHandleInformation((HANDLE)_get_osfhandle(stream), HANDLE_FLAG_INHERIT, 0);
  /* Children inherit this, so the system opens no dialog for them. Any of their own opens on a desktop that nobody sees. */
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
  static wchar_t desktop[] = L"linkdiff";
  int has_desktop = CreateDesktopW(desktop, NULL, NULL, 0, GENERIC_ALL, NULL) != NULL;
  struct command command = {words[1], words[2], _wcsdup(after_words(GetCommandLineW(), 3)), has_desktop ? desktop : NULL};
  for (struct limits limits; read_request(&limits);) serve(&command, &limits);
  shut_down(NULL);
}
