/* Preloaded into banrye, this makes three calls of Linux act as they do on macOS. */

#define _GNU_SOURCE
#include <fcntl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

/* Close-on-exec is a second step there. The sleep widens the gap. */
static int mark_late(long failed, const int ends[2]) {
  if (failed) return -1;
  usleep(3000);
  fcntl(ends[0], F_SETFD, FD_CLOEXEC);
  fcntl(ends[1], F_SETFD, FD_CLOEXEC);
  return 0;
}

int pipe2(int ends[2], int flags) {
  return mark_late(syscall(SYS_pipe2, ends, flags & ~O_CLOEXEC), ends);
}

/* On Linux, Rust's `spawn` hears of a failed exec through a pair of sockets. */
int socketpair(int domain, int type, int protocol, int ends[2]) {
  return mark_late(syscall(SYS_socketpair, domain, type & ~SOCK_CLOEXEC, protocol, ends), ends);
}

int waitid(idtype_t kind, id_t id, siginfo_t *info, int options) {
  return (int)syscall(SYS_waitid, kind, id, info, options | WSTOPPED, NULL);
}
