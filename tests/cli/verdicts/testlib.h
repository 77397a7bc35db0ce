/* As much of testlib's interface as the tests' validators use. */
#ifndef _TESTLIB_H_
#define _TESTLIB_H_
#include <cstdio>
#include <cstdlib>
#include <set>

void ensuref(bool holds, const char *) {
  if (!holds) exit(3);
}

struct {
  int readInt(int low, int high, const char *) {
    int value = 0;
    ensuref(scanf("%d", &value) == 1 && low <= value && value <= high, "range");
    return value;
  }
  void readSpace() { ensuref(getchar() == ' ', "space"); }
  void readEoln() { ensuref(getchar() == '\n', "line end"); }
  void readEof() { ensuref(getchar() == EOF, "end"); }
} inf;

void registerValidation() {}
#endif
