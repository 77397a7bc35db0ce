/* Visual C++'s own functions, for programs that were written with it.
 * banrye has already taken the buffer sizes out of the calls to the scanf family. */
#include <stdio.h>

#define scanf_s scanf
#define fscanf_s fscanf
#define sscanf_s sscanf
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
