/* The part of runner.c that reads a function's arguments and writes its result as JSON.
 * BANRYE_BOOL is defined where the result is made of bools, which a program may give as numbers. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "call.h"

static __thread struct {
  char *request;
  FILE *replies;
  char *result;
  size_t length, room;
  int open_lists;
} now;

static void begin_case(char *request, FILE *replies) {
  now.request = request;
  now.replies = replies;
  /* Mapped apart from the heap, and before the call: many programs overrun their answer's block. */
  now.room = 1 << 18;
  now.result = (char *)malloc(now.room);
}

static void send_result(void) {
  fprintf(now.replies, "result %lu\n", (unsigned long)now.length);
  fwrite(now.result, 1, now.length, now.replies);
}

long long banrye_read_long(void) { return strtoll(now.request, &now.request, 10); }

double banrye_read_double(void) { return strtod(now.request, &now.request); }

static int hex_digit(char digit) { return digit - (digit > '9' ? 'a' - 10 : '0'); }

void banrye_read_bytes(char *bytes, long count) {
  now.request += count > 0;
  for (long i = 0; i < count; i++, now.request += 2) {
    bytes[i] = (char)(hex_digit(now.request[0]) * 16 + hex_digit(now.request[1]));
  }
}

const char *banrye_read_string(void) {
  long count = (long)banrye_read_long();
  char *text = (char *)banrye_allocate(count + 1, 1);
  banrye_read_bytes(text, count);
  text[count] = 0;
  return text;
}

void *banrye_allocate(long count, long size) { return malloc((size_t)count * (size_t)size); }

static void put(char byte) {
  if (now.length == now.room) now.result = (char *)realloc(now.result, now.room *= 2);
  if (!now.result) abort();
  now.result[now.length++] = byte;
}

static void put_all(const char *text) {
  while (*text) put(*text++);
}

/* Starts a value. */
static void say(const char *text) {
  if (now.length > 0 && now.result[now.length - 1] != '[') put_all(", ");
  put_all(text);
}

void banrye_say_integer(banrye_wide number) {
#ifdef BANRYE_BOOL
  say(number ? "true" : "false");
#else
  char digits[48], *start = digits + sizeof digits;
  const int sign = number < 0 ? -1 : 1;
  *--start = 0;
  do {
    *--start = (char)('0' + sign * (int)(number % 10));
  } while (number /= 10);
  if (sign < 0) *--start = '-';
  say(start);
#endif
}

void banrye_say_real(long double number) {
  if (number > -9.2e18L && number < 9.2e18L && number == (long double)(long long)number) {
    banrye_say_integer((long long)number);
    return;
  }
  /* The fewest digits that read back as the same number. */
  char text[32];
  for (int digits = 15; digits <= 17; digits++) {
    snprintf(text, sizeof text, "%.*g", digits, (double)number);
    if (strtod(text, NULL) == (double)number) break;
  }
  say(text);
}

void banrye_say_bytes(const char *bytes, long count) {
  say("\"");
  for (long i = 0; i < count; i++) {
    const unsigned char byte = (unsigned char)bytes[i];
    if (byte < ' ') {
      put_all(byte < 16 ? "\\u000" : "\\u001");
      put("0123456789abcdef"[byte % 16]);
    } else {
      if (byte == '"' || byte == '\\') put('\\');
      put(bytes[i]);
    }
  }
  put('"');
}

void banrye_say_string(const void *text) {
  if (text) banrye_say_bytes((const char *)text, (long)strlen((const char *)text));
  else say("null");
}

void banrye_say_pointer(const void *pointer) { say(pointer ? "(pointer)" : "null"); }

void banrye_say_void(void) { say("void"); }

void banrye_open_list(void) {
  say("[");
  now.open_lists++;
}

void banrye_close_list(void) {
  put(']');
  now.open_lists--;
}

/* An array that is too short is a wrong answer, and no crash of the program's. */
static void end_early(int signal_number) {
  (void)signal_number;
  say("(invalid memory)");
  while (now.open_lists > 0) banrye_close_list();
  send_result();
  fflush(NULL);
  _Exit(0);
}

long banrye_open_array(const void *items) {
  const char *before = now.request;
  long count = (long)banrye_read_long();
  if (now.request == before || (!items && count > 0)) {
    banrye_say_pointer(items);
    return -1;
  }
  if (now.open_lists == 0) {
#ifdef _WIN32
    signal(SIGSEGV, end_early);
#else
    /* Not `signal`, which may be the name of one of the program's globals. */
    struct sigaction action;
    memset(&action, 0, sizeof action);
    action.sa_handler = end_early;
    sigaction(SIGSEGV, &action, NULL);
    sigaction(SIGBUS, &action, NULL);
#endif
  }
  banrye_open_list();
  return count;
}
