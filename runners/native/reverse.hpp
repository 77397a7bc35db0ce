/* Goes before a testlib validator, which then writes an input in place of reading one.
 * It chooses nothing: each read takes the next value from its own tape. runners/README.md has the
 * protocol. */
#define _TESTLIB_H_

/* Validators count on all that testlib includes. */
#include <algorithm>
#include <cctype>
#include <climits>
#include <cmath>
#include <csignal>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

namespace banrye {
using std::string;
using Long = long long;

const size_t MOST_READS = 3300000, MOST_BYTES = 24 << 20, MOST_SITES = 400, MOST_BLAMED = 200000;
/* So many failures with no read between them are a loop over the whole input, or an endless one. */
const int MOST_FAILURES_IN_A_ROW = 200;

struct Tape {
  const char *begin = nullptr, *end = nullptr;
  bool clamps = false;
};

/* One place in the validator that reads. */
struct Site {
  string key;
  char kind = 0;
  Tape tape;
  const char *next = nullptr;
  size_t calls = 0, width = 0, first_row = 0;
  Long low = LLONG_MAX, high = LLONG_MIN, largest = LLONG_MIN;
  int before = -1;
};

struct Read {
  size_t site, call;
};

struct State {
  string given, text, blamed;
  /* What is left of the example, if one is being read. */
  const char *example = nullptr;
  std::map<string, Tape> tapes;
  std::map<int, std::vector<size_t>> sites_of_line;
  std::vector<Site> sites;
  std::vector<Read> row;
  std::set<const void *> failed_checks;
  size_t reads = 0, rows = 0, failures = 0;
  int failures_in_a_row = 0;
  bool is_row_over = false, marks_tests = false;
};
State state;

[[noreturn]] void finish(bool is_whole) {
  fwrite(state.text.data(), 1, is_whole && !state.failures ? state.text.size() : 0, stdout);
  for (const Site &site : state.sites) {
    fprintf(stderr, "\nsite %c %llu %llu %d %lld %lld %lld %s", site.kind,
            (unsigned long long)site.calls, (unsigned long long)site.width, site.before, site.low,
            site.high, site.largest, site.key.c_str());
  }
  fprintf(stderr, "\nblamed%s\nend %d %d %d %d\n", state.blamed.c_str(), is_whole,
          (int)state.failed_checks.size(), (int)state.failures, state.marks_tests);
  fflush(nullptr);
  _Exit(0);
}

/* The run goes on, so that one run shows every site and how many rows are at fault. */
void check(bool holds, const void *which) {
  if (holds) return;
  state.failed_checks.insert(which);
  if (++state.failures < MOST_BLAMED && !state.failures_in_a_row) {
    const size_t count = state.row.size();
    for (size_t at = count > 6 ? count - 1 : 0; at < count; at++) {
      state.blamed += ' ' + std::to_string(state.row[at].site);
      state.blamed += ':' + std::to_string(state.row[at].call);
    }
  }
  if (++state.failures_in_a_row > MOST_FAILURES_IN_A_ROW) finish(false);
}

void start() {
  char block[1 << 16];
  while (size_t count = fread(block, 1, sizeof block, stdin)) state.given.append(block, count);
  for (int crash : {SIGSEGV, SIGABRT, SIGFPE}) signal(crash, [](int) { finish(false); });
  const char *rest = strchr(state.given.c_str(), '\n') + 1;
  if (state.given[0] == 'e') state.example = rest;
  while (!state.example && *rest) {
    char *after = nullptr;
    const long bytes = strtol(rest + 1, &after, 10);
    const char *begin = strchr(after, '\n') + 1;
    Tape &tape = state.tapes[string(after + 1, (size_t)(begin - after - 2))];
    tape.begin = begin;
    tape.end = begin + bytes;
    tape.clamps = *rest == 'c';
    rest = tape.end;
  }
}

/* Digits are left out of a name, since many are made from an index. */
Site &visit(char kind, int line, const string &name, const string &pattern) {
  static string key;
  key = std::to_string(line) + '\t';
  for (char letter : name) {
    if (letter > '9' || letter < 0) key += letter;
  }
  key += '\t';
  for (char letter : pattern) {
    if (letter >= ' ' || letter < 0) key += letter;
  }
  std::vector<size_t> &known = state.sites_of_line[line];
  size_t at = 0;
  while (at < known.size() && state.sites[known[at]].key != key) at++;
  if (state.is_row_over) state.row.clear();
  if (at == known.size()) {
    known.push_back(state.sites.size());
    Site site;
    site.key = key;
    site.kind = kind;
    site.tape = state.tapes[key];
    site.next = site.tape.begin;
    site.first_row = state.rows;
    site.before = state.row.empty() ? -1 : (int)state.row.back().site;
    state.sites.push_back(site);
  }
  Site &site = state.sites[known[at]];
  site.width += site.first_row == state.rows;
  state.row.push_back({known[at], site.calls++});
  state.is_row_over = false;
  state.failures_in_a_row = 0;
  if (++state.reads > MOST_READS || state.text.size() > MOST_BYTES) finish(false);
  if (state.sites.size() > MOST_SITES) finish(false);
  return site;
}

/* The site's next value: from its tape, which starts again at its end, or from the example. */
string take(Site &site, const char *ends, const char *otherwise) {
  if (state.example) {
    const string value(state.example, site.kind == 'c' ? *state.example != 0 : strcspn(state.example, ends));
    state.example += value.size();
    state.text += std::to_string(&site - &state.sites[0]) + ' ' + value + '\n';
    return value;
  }
  if (site.next == site.tape.end) site.next = site.tape.begin;
  if (!site.next) return otherwise;
  const string value(site.next, strchr(site.next, '\n'));
  site.next += value.size() + 1;
  return value;
}

void put(const string &text) {
  if (!state.example) state.text += text;
}

void put_sign(char sign) {
  if (state.example && *state.example) state.example++;
  if (!state.example) state.text += sign;
  if (sign == '\n') state.rows++;
  state.is_row_over |= sign == '\n';
}

/* In units of 1 / `scale`. A value that is out of range is clamped, or else wrapped round. */
Long number(Long low, Long high, const string &name, int line, Long scale) {
  Site &site = visit(scale > 1 ? 'd' : 'n', line, name, "");
  check(low <= high, "range");
  high = std::max(low, high);
  const string word = take(site, " \n", "1");
  const bool is_decimal = state.example && scale > 1;
  Long value = is_decimal ? llround(atof(word.c_str()) * (double)scale) : atoll(word.c_str());
  if (site.tape.clamps || !site.next) value = std::min(high, std::max(low, value));
  if (value < low || value > high) {
    const auto span = (unsigned long long)high - (unsigned long long)low;
    value = low + (Long)((unsigned long long)value % (span + 1));
  }
  site.low = std::min(site.low, low);
  site.high = std::max(site.high, high);
  site.largest = std::max(site.largest, value);
  return value;
}

Long whole(Long low, Long high, const string &name, int line) {
  const Long value = number(low, high, name, line, 1);
  put(std::to_string(value));
  return value;
}

double decimal(double low, double high, int places, const string &name, int line) {
  const double scale = pow(10, places), most = 1e15;
  const Long units = number((Long)ceil(std::max(low * scale, -most)),
                            (Long)floor(std::min(high * scale, most)), name, line, (Long)scale);
  char text[64];
  snprintf(text, sizeof text, "%.*f", places, (double)units / scale);
  put(text);
  return atof(text);
}

string text(char kind, const string &pattern, const string &name, int line) {
  Site &site = visit(kind, line, name, pattern);
  const string value = take(site, kind == 'l' ? "\n" : " \n", "1");
  site.largest = std::max(site.largest, (Long)value.size());
  put(value);
  if (kind == 'l') put_sign('\n');
  return value;
}

template <class Item, class Reader>
std::vector<Item> several(Long count, Reader read) {
  std::vector<Item> items;
  for (Long at = 0; at < count; at++) {
    if (at) put_sign(' ');
    items.push_back(read());
  }
  return items;
}
}  // namespace banrye

/* banrye writes only texts that match, and the real validator checks that. */
struct pattern {
  std::string source;
  pattern(const std::string &text) : source(text) {}
  pattern(const char *text) : source(text) {}
  bool matches(const std::string &) const { return true; }
};

#define BANRYE_SITE const std::string &name = "", int line = __builtin_LINE()
#define BANRYE_SITES const std::string &name = "", int = 1, int line = __builtin_LINE()

struct InStream {
  using Long = long long;
  using Text = std::string;

  int readInt(int low = INT_MIN, int high = INT_MAX, BANRYE_SITE) {
    return (int)banrye::whole(low, high, name, line);
  }
  Long readLong(Long low = LLONG_MIN, Long high = LLONG_MAX, BANRYE_SITE) {
    return banrye::whole(low, high, name, line);
  }
  double readDouble(double low, double high, BANRYE_SITE) {
    return banrye::decimal(low, high, 2, name, line);
  }
  double readStrictDouble(double low, double high, int fewest, int most, BANRYE_SITE) {
    return banrye::decimal(low, high, std::max(fewest, std::min(most, 2)), name, line);
  }
  Text readToken(const pattern &form = "", BANRYE_SITE) {
    return banrye::text('w', form.source, name, line);
  }
  Text readLine(const pattern &form = "", BANRYE_SITE) {
    return banrye::text('l', form.source, name, line);
  }
  char readChar(char sign = 0, int line = __builtin_LINE()) {
    if (sign) banrye::put_sign(sign);
    return sign ? sign : banrye::text('c', "[^]", "", line)[0];
  }
  std::vector<int> readInts(int count, int low, int high, BANRYE_SITES) {
    return banrye::several<int>(count, [&] { return readInt(low, high, name, line); });
  }
  std::vector<Long> readLongs(int count, Long low, Long high, BANRYE_SITES) {
    return banrye::several<Long>(count, [&] { return readLong(low, high, name, line); });
  }
  std::vector<Text> readTokens(int count, const pattern &form, BANRYE_SITES) {
    return banrye::several<Text>(count, [&] { return readToken(form, name, line); });
  }
  char readSpace() { return readChar(' '); }
  void readEoln() { readChar('\n'); }
  void readEof() {}
  void skipBlanks() {}
  bool eof(int line = __builtin_LINE()) {
    banrye::Site &site = banrye::visit('e', line, "", "");
    if (banrye::state.example) return !*banrye::state.example;
    return banrye::take(site, "", site.calls > 1 ? "1" : "0") == "1";
  }
  bool seekEof(int line = __builtin_LINE()) { return eof(line); }
  void setTestCase(int) { banrye::state.marks_tests = true; }
};
InStream inf;

#define ensure(...) banrye::check((bool)(__VA_ARGS__), #__VA_ARGS__)

void ensuref(bool holds, const char *message, ...) { banrye::check(holds, message); }
void setTestCase(int number) { inf.setTestCase(number); }
void unsetTestCase() {}

void registerValidation(int = 0, char ** = nullptr) {
  banrye::start();
  atexit([] { banrye::finish(true); });
}

std::string format(const std::string form, ...) {
  char text[1024];
  va_list values;
  va_start(values, form);
  vsnprintf(text, sizeof text, form.c_str(), values);
  va_end(values);
  return text;
}

std::vector<std::string> split(const std::string &text, char sign) {
  std::vector<std::string> parts(1);
  for (char letter : text) {
    if (letter == sign) parts.emplace_back();
    if (letter != sign) parts.back() += letter;
  }
  return parts;
}
