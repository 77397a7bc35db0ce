/* Built with an instrumented C or C++ program. runners/README.md has the protocol. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MOST_PICKS = 1 << 13 };

int banrye_pick[MOST_PICKS];
static int fuel, records, step, picks;
/* One step's variables, which go out in one piece. */
static char shown[1 << 18];
static size_t shown_length;

/* After the runner has forked, and before any of the program. */
#ifdef __APPLE__
__attribute__((constructor))
#else
__attribute__((constructor(102)))
#endif
static void read_note(void) {
  FILE *note = fopen("banrye-note", "r");
  if (!note || fscanf(note, "%d %d", &fuel, &records) != 2) _Exit(1);
  while (picks < MOST_PICKS && fscanf(note, "%d", &banrye_pick[picks]) == 1) picks++;
  fclose(note);
}

static long microseconds(void) {
#ifdef _WIN32
  return (long)(clock() * (1000000 / CLOCKS_PER_SEC));
#else
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000000 + now.tv_nsec / 1000;
#endif
}

static void look_at_clock(int probe) {
  static char seen[1 << 16];
  static int latest = -1;
  static long told;
  const long elapsed = microseconds() - told;
  if (latest < 0 || elapsed > 2000) {
    fprintf(stderr, "\n@banrye %d %ld\n", latest, elapsed);
    told = microseconds();
  }
  if (!seen[probe & 0xffff]) fprintf(stderr, "\n@banrye %d 0\n", probe);
  seen[probe & 0xffff] = 1;
  latest = probe;
}

void banrye_at(int probe) {
  if (++step > fuel) {
    fflush(stdout);
    _Exit(97);
  }
  if (records == 2) look_at_clock(probe);
  if (records == 1) fprintf(stderr, "\n@banrye %d\n", probe);
}

/* Whether this step is to be shown. */
int banrye_begin(void) {
  static int next;
  shown_length = 0;
  return next < picks && banrye_pick[next] == step && ++next;
}

void banrye_put(const char *json) {
  while (*json && shown_length + 1 < sizeof shown) shown[shown_length++] = *json++;
  shown[shown_length] = '\0';
}

void banrye_end(void) { fprintf(stderr, "\n@banrye [%d,[[\"\",null]%s]]\n", step, shown); }

void banrye_whole(long long value) {
  char json[32];
  snprintf(json, sizeof json, ",\"%lld\"", value);
  banrye_put(json);
}

void banrye_real(double value) {
  char json[32];
  snprintf(json, sizeof json, ",\"%.10g\"", value);
  banrye_put(json);
}

void banrye_text(const char *text, long long length) {
  banrye_put(",\"'");
  for (long long i = 0; i < length && i < 200 && text[i]; i++) {
    const char letter[] = {'\\', text[i] < ' ' || text[i] > '~' ? '?' : text[i], '\0'};
    banrye_put(letter + (text[i] != '"' && text[i] != '\\'));
  }
  banrye_put("'\"");
}

/* Opens a group, and says how many of its items to show. */
int banrye_open(char kind, long long length, int depth) {
  char json[48];
  snprintf(json, sizeof json, ",[\"%c\",%lld", kind, length);
  banrye_put(json);
  const int most = depth < 2 ? 24 : depth == 2 ? 6 : 1;
  return length < most ? (int)length : most;
}
