/* Linked with a learner's C or C++ program. runners/README.md has the protocol.
 *
 * With BANRYE_WAY=fork it forks for each case before any of the program has run, its constructors
 * included. Without BANRYE_WAY it does nothing. BANRYE_CALL is defined for a program whose function
 * is called, by glue that banrye appends to it.
 *
 * It uses stdio, since a program may well have globals named `read` or `write`. It has no globals
 * of its own, so that what lies beyond the program's arrays is what lies there without it.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef _WIN32
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#ifdef BANRYE_CALL
#include "values.h"
#endif

/* Reads a line of any length into `*line`, which grows. If banrye is gone, the process ends. */
static void next_request(FILE *requests, char **line, size_t *room) {
  size_t length = 0;
  do {
    if (*room - length < 2) {
      /* Large enough to be mapped apart: many programs count on a heap that nothing has used. */
      *room = *room * 2 + (1 << 18);
      *line = (char *)realloc(*line, *room);
    }
    if (!*line || !fgets(*line + length, (int)(*room - length), requests)) _Exit(0);
    length += strlen(*line + length);
  } while ((*line)[length - 1] != '\n');
}

/* True in the child, which goes on to run the program. The parent waits and reports. */
static int fork_case(FILE *replies) {
#ifdef _WIN32
  (void)replies;
  return 1;
#else
  int status = 0;
  struct rusage used;
  pid_t child = fork();
  if (child == 0) return 1;
  if (child < 0 || wait4(child, &status, 0, &used) < 0) _Exit(1);
  status = WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
  fprintf(replies, "done %d %ld\n", status, used.ru_maxrss);
  fflush(replies);
  return 0;
#endif
}

/* macOS has no priorities. There the order is that of linking, in which this file comes first. */
#ifdef __APPLE__
__attribute__((constructor))
#else
__attribute__((constructor(101)))
#endif
static void serve(int count, char **words) {
  const char *way = getenv("BANRYE_WAY");
  if (!way) return;
  FILE *requests = fopen(getenv("BANRYE_REQUESTS"), "rb");
  FILE *replies = fopen(getenv("BANRYE_REPLIES"), "wb");
  if (!requests || !replies) _Exit(1);
#ifndef __GLIBC__
  /* Not every C library gives a constructor the program's arguments. */
  if (getenv("BANRYE_SEED")) _Exit(1);
#endif
  fputs("ready\n", replies);
  fflush(replies);
  char *request = NULL;
  size_t room = 0;
  do {
    next_request(requests, &request, &room);
  } while (strcmp(way, "fork") == 0 && !fork_case(replies));
  if (count > 1 && getenv("BANRYE_SEED")) {
    request[strcspn(request, " \n")] = '\0';
    words[1] = request;
  }
#ifdef BANRYE_CALL
  begin_case(request, replies);
#endif
}

#ifdef BANRYE_CALL
/* The program's own `main` was renamed by a macro. */
#undef main
int main(void) {
  banrye_call();
  send_result();
  return 0;
}
#endif
