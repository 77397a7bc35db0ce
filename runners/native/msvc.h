/* Visual C++'s own functions, for programs that were written with it. */
#include <stdarg.h>
#include <stdio.h>

/* As fscanf, or as sscanf without a file, but a size follows the place for each %c, %s and %[. */
static inline int banrye_scan(FILE *file, const char *text, const char *format, ...) {
  void *to[16] = {0};
  int count = 0;
  va_list rest;
  va_start(rest, format);
  for (const char *at = format; *at && count < 16; at++) {
    if (*at != '%' || *++at == '%') continue;
    const int is_kept = *at != '*';
    at += __builtin_strspn(at, "*0123456789hljztLI");
    if (!*at) break;
    if (is_kept) to[count++] = va_arg(rest, void *);
    if (is_kept && (*at == 'c' || *at == 's' || *at == '[')) (void)va_arg(rest, unsigned);
  }
  va_end(rest);
#define BANRYE_PLACES \
  to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11], to[12], \
      to[13], to[14], to[15]
  return file ? fscanf(file, format, BANRYE_PLACES) : sscanf(text, format, BANRYE_PLACES);
}

#define scanf_s(...) banrye_scan(stdin, "", __VA_ARGS__)
#define fscanf_s(file, ...) banrye_scan(file, "", __VA_ARGS__)
#define sscanf_s(text, ...) banrye_scan(NULL, text, __VA_ARGS__)
#define printf_s printf
#define fprintf_s fprintf
#define sprintf_s snprintf
#define gets_s(line, size) fgets(line, size, stdin)
#define fopen_s(file, path, mode) (!(*(file) = fopen(path, mode)))
#define freopen_s(file, path, mode, stream) (!(*(file) = freopen(path, mode, stream)))

#ifndef _WIN32
#define __int64 long long
#define _countof(array) (sizeof(array) / sizeof((array)[0]))
#endif
