/* Stands in for the input functions of Visual C++, whose text arguments are each followed by a size. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static int linkdiff_scanf_s(const char *format, ...) {
  void *to[16] = {0};
  int count = 0;
  const char *at;
  va_list arguments;
  va_start(arguments, format);
  for (at = format; (at = strchr(at, '%')) != 0 && at[1] != 0 && count < 16; at++) {
    at++;
    if (*at == '%' || *at == '*') continue;
    at += strspn(at, "0123456789hlLjzt");
    to[count++] = va_arg(arguments, void *);
    if (*at == 'c' || *at == 's' || *at == '[') (void)va_arg(arguments, unsigned);
    if (*at == 0) break;
  }
  va_end(arguments);
  return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11], to[12],
               to[13], to[14], to[15]);
}

static char *linkdiff_gets(char *line, ...) {
  int length = 0, next;
  while ((next = getchar()) != EOF && next != '\n') line[length++] = (char)next;
  if (next == EOF && length == 0) return 0;
  line[length] = 0;
  return line;
}
