/*
 * Library calls that a program for a Windows judge makes, replaced so that they do no harm here. This is compiled in the
 * program's language, after windows-names.h. Every definition is weak, so that one of the program's own wins.
 */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* MinGW's linker loses weak definitions. There a clash with the program's own fails the link, and ours is dropped. */
#ifdef _WIN32
#define WEAK
#define HAS_DEVICE_FILES 0
#else
#define WEAK __attribute__((weak))
#define HAS_DEVICE_FILES 1
#endif

/* REPLACE starts our own version of a function, in which LIBRARY names the usual one. */
#ifdef __APPLE__
#include <dlfcn.h>
#define REPLACE(type, name, parameters) WEAK type name parameters
#define LIBRARY(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))
#else
#define QUOTED(text) #text
#define SYMBOL(prefix, name) __asm__(QUOTED(prefix) #name)
#define REPLACE(type, name, parameters)                               \
  type library_##name parameters SYMBOL(__USER_LABEL_PREFIX__, name); \
  WEAK type linkdiff_##name parameters
#define LIBRARY(name) library_##name
#endif

#ifdef __cplusplus
extern "C" {
#endif

#ifdef LINKDIFF_freopen
REPLACE(FILE *, freopen, (const char *path, const char *mode, FILE *stream)) {
  int is_standard = stream == stdin || stream == stdout || stream == stderr;
  int is_local = path && (strncmp(path, "/dev/", 5) != 0 || strcmp(path, "/dev/tty") == 0);
  return is_standard && (is_local || !HAS_DEVICE_FILES) ? stream : LIBRARY(freopen)(path, mode, stream);
}

#ifdef _WIN32
int linkdiff_freopen_s(FILE **file, const char *path, const char *mode, FILE *stream) {
  return !(*file = linkdiff_freopen(path, mode, stream));
}
#endif
#endif

#ifdef LINKDIFF_system
REPLACE(int, system, (const char *command)) {
  int is_console = command && (strncasecmp(command, "pause", 5) == 0 || strncasecmp(command, "cls", 3) == 0);
  return is_console ? 0 : LIBRARY(system)(command);
}
#endif

#ifdef LINKDIFF_console
WEAK int linkdiff_getch(void) { return 0; }
#endif

#ifdef LINKDIFF_I64
/* Writes the format with ll for each length I64. */
static void translate(const char *from, char *to) {
  int in_conversion = 0;
  while (*from) {
    if (in_conversion && strncmp(from, "I64", 3) == 0) {
      *to++ = 'l', *to++ = 'l', from += 3;
      continue;
    }
    in_conversion = in_conversion ? strchr("-+ #*.0123456789", *from) != NULL : *from == '%';
    *to++ = *from++;
  }
  *to = 0;
}

#define TRANSLATED(call)                                          \
  {                                                               \
    char *usual = (char *)__builtin_alloca(strlen(format) + 1);   \
    int result;                                                   \
    va_list rest;                                                 \
    translate(format, usual);                                     \
    va_start(rest, format);                                       \
    result = call;                                                \
    va_end(rest);                                                 \
    return result;                                                \
  }

WEAK int scanf(const char *format, ...) TRANSLATED(vscanf(usual, rest))
WEAK int fscanf(FILE *file, const char *format, ...) TRANSLATED(vfscanf(file, usual, rest))
WEAK int sscanf(const char *text, const char *format, ...) TRANSLATED(vsscanf(text, usual, rest))
WEAK int printf(const char *format, ...) TRANSLATED(vprintf(usual, rest))
WEAK int fprintf(FILE *file, const char *format, ...) TRANSLATED(vfprintf(file, usual, rest))
WEAK int sprintf(char *text, const char *format, ...) TRANSLATED(vsprintf(text, usual, rest))
WEAK int snprintf(char *text, size_t size, const char *format, ...) TRANSLATED(vsnprintf(text, size, usual, rest))
#endif

#ifdef __cplusplus
}
#endif
