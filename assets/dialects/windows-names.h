/*
 * Names that Visual C++ has and GCC lacks. Each is switched on only when the compiler has reported it as undeclared.
 * Where they can be, they are functions and types, which a member or a local of the same name hides.
 */

/*
 * These change only the symbol of the C function, so that it is linked with the one in windows-calls.c. Apple's headers
 * fix their symbols, so there that file takes the library's own.
 */
#if defined LINKDIFF_freopen && !defined __APPLE__
#pragma redefine_extname freopen linkdiff_freopen
#endif
#if defined LINKDIFF_system && !defined __APPLE__
#pragma redefine_extname system linkdiff_system
#endif
#if defined _WIN32 && (defined LINKDIFF_freopen || defined LINKDIFF_console)
/* Otherwise MinGW calls some of them straight in a DLL. */
#define _CRTIMP
#define _SECIMP
#endif
#if defined _WIN32 && defined LINKDIFF_freopen && !defined LINKDIFF_freopen_s
#pragma redefine_extname freopen_s linkdiff_freopen_s
#endif
#ifdef LINKDIFF_console
#pragma redefine_extname getch linkdiff_getch
#pragma redefine_extname _getch linkdiff_getch
#pragma redefine_extname getche linkdiff_getch
#pragma redefine_extname _getche linkdiff_getch
#endif

#ifdef LINKDIFF_I64
/* A fortified printf has another symbol, and so has a scanf that no header declares. */
#undef _FORTIFY_SOURCE
#include <stdio.h>
#endif

#ifdef LINKDIFF___int64
#define __int64 long long
#endif
#ifdef LINKDIFF__tmain
#define _tmain main
#endif
#ifdef LINKDIFF__TCHAR
typedef char _TCHAR;
#endif

/* Nobody is there to press a key, so one seems to have been pressed. */
#ifdef LINKDIFF_getch
static __inline int getch(void) { return 0; }
#endif
#ifdef LINKDIFF__getch
static __inline int _getch(void) { return 0; }
#endif
#ifdef LINKDIFF_getche
static __inline int getche(void) { return 0; }
#endif
#ifdef LINKDIFF__getche
static __inline int _getche(void) { return 0; }
#endif
#ifdef LINKDIFF_kbhit
static __inline int kbhit(void) { return 1; }
#endif
#ifdef LINKDIFF__kbhit
static __inline int _kbhit(void) { return 1; }
#endif
#ifdef LINKDIFF__sleep
static __inline void _sleep(unsigned long milliseconds) {}
#endif

#ifdef LINKDIFF__countof
#define _countof(array) (sizeof(array) / sizeof((array)[0]))
#endif

/* The C library still has gets, though its headers hide it. */
#if defined LINKDIFF_gets || defined LINKDIFF_gets_s
#ifdef __cplusplus
extern "C" char *gets(char *);
namespace std { using ::gets; }
#else
char *gets(char *);
#endif
#endif
#ifdef LINKDIFF_gets_s
static __inline char *gets_s(char *line, ...) { return gets(line); }
#endif

#ifdef LINKDIFF_printf_s
#include <stdio.h>
static int (*const printf_s)(const char *, ...) __attribute__((unused)) = printf;
#endif

#ifdef LINKDIFF_freopen_s
#include <stdio.h>
static __inline int freopen_s(FILE **file, const char *path, const char *mode, FILE *stream) {
  return !(*file = freopen(path, mode, stream));
}
#endif

#ifdef LINKDIFF_scanf_s
#include <stdarg.h>
#include <stdio.h>
/* Each of its text arguments is followed by a size, which scanf must not see. */
static __inline int scanf_s(const char *format, ...) {
  void *to[16] = {0};
  int count = 0;
  const char *at;
  va_list arguments;
  va_start(arguments, format);
  for (at = format; (at = __builtin_strchr(at, '%')) != 0 && at[1] != 0 && count < 16; at++) {
    at++;
    if (*at == '%' || *at == '*') continue;
    at += __builtin_strspn(at, "0123456789hlLjztI");
    to[count++] = va_arg(arguments, void *);
    if (*at == 'c' || *at == 's' || *at == '[') (void)va_arg(arguments, unsigned);
    if (*at == 0) break;
  }
  va_end(arguments);
  return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11], to[12],
               to[13], to[14], to[15]);
}
#endif
