/* The part of <windows.h> that contest programs use. Nobody watches the console, so nothing here waits or draws. */
#include <string.h>
#include <sys/time.h>

typedef int BOOL, INT, LONG;
typedef unsigned UINT, ULONG, DWORD;
typedef short SHORT;
typedef unsigned short WORD;
typedef char CHAR;
typedef unsigned char BYTE;
typedef long long LONGLONG, INT64;
typedef unsigned long long ULONGLONG, UINT64;
typedef void *HANDLE;
typedef struct { SHORT X, Y; } COORD;
typedef struct { LONGLONG QuadPart; } LARGE_INTEGER;

#define TRUE 1
#define FALSE 0
#define INFINITE 0xffffffff
#define MAXINT 0x7fffffff
#define MAX_PATH 260
#define CP_UTF8 65001
#define STD_INPUT_HANDLE (-10)
#define STD_OUTPUT_HANDLE (-11)
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8

static __inline void ZeroMemory(void *to, size_t bytes) { memset(to, 0, bytes); }
static __inline void FillMemory(void *to, size_t bytes, int value) { memset(to, value, bytes); }
static __inline void CopyMemory(void *to, const void *from, size_t bytes) { memcpy(to, from, bytes); }

static __inline long long linkdiff_micros(void) {
  struct timeval now;
  gettimeofday(&now, 0);
  return now.tv_sec * 1000000LL + now.tv_usec;
}
static __inline DWORD GetTickCount(void) { return (DWORD)(linkdiff_micros() / 1000); }
static __inline DWORD timeGetTime(void) { return GetTickCount(); }
static __inline ULONGLONG GetTickCount64(void) { return linkdiff_micros() / 1000; }
static __inline BOOL QueryPerformanceCounter(LARGE_INTEGER *to) { return to->QuadPart = linkdiff_micros(), 1; }
static __inline BOOL QueryPerformanceFrequency(LARGE_INTEGER *to) { return to->QuadPart = 1000000, 1; }

static __inline void Sleep(DWORD milliseconds) {}
static __inline BOOL Beep(DWORD pitch, DWORD milliseconds) { return 1; }
static __inline HANDLE GetStdHandle(DWORD stream) { return 0; }
static __inline BOOL SetConsoleCP(UINT page) { return 1; }
static __inline BOOL SetConsoleOutputCP(UINT page) { return 1; }
static __inline BOOL SetConsoleTitle(const void *title) { return 1; }
static __inline BOOL SetConsoleTitleA(const char *title) { return 1; }
static __inline BOOL SetConsoleTextAttribute(HANDLE console, WORD colours) { return 1; }
static __inline BOOL SetConsoleCursorPosition(HANDLE console, COORD place) { return 1; }
