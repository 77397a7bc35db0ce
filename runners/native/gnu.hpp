// What programs expect of GCC's library, for Clang's. Only that one has <__config>.
#if __has_include(<__config>)

#ifdef BANRYE_ARITHMETIC
// Some versions have a `__gcd` of their own here, for unsigned numbers only.
#include <numeric>

namespace std {
template <class T>
constexpr T banrye_gcd(T a, T b) {
  return b == 0 ? a : banrye_gcd(b, T(a % b));
}

constexpr int banrye_lg(unsigned long long n) { return 63 - __builtin_clzll(n); }
}  // namespace std

#define __gcd banrye_gcd
#define __lg banrye_lg
#endif

// This library ignores `sync_with_stdio(false)`, and so reads seven times slower than a judge's.
#ifdef BANRYE_STREAMS
#include <cstdio>
#include <iostream>

class BanryeBuffer : public std::streambuf {
 public:
  explicit BanryeBuffer(FILE* opened) : file(opened) {}

 protected:
  int_type underflow() override {
    size_t count = fread(bytes, 1, sizeof bytes, file);
    setg(bytes, bytes, bytes + count);
    return count ? traits_type::to_int_type(*bytes) : traits_type::eof();
  }

  int_type overflow(int_type next) override {
    sync();
    setp(bytes, bytes + sizeof bytes);
    return next == traits_type::eof() ? 0 : sputc(char(next));
  }

  int sync() override {
    if (pptr() == pbase()) return 0;
    fwrite(bytes, 1, size_t(pptr() - pbase()), file);
    setp(bytes, bytes + sizeof bytes);
    return fflush(file);
  }

 private:
  FILE* file;
  char bytes[8192];
};

inline bool banrye_unsync(bool stays_synced = true) {
  static bool is_unsynced = false;
  if (!stays_synced && !is_unsynced) {
    is_unsynced = true;
    std::cin.rdbuf(new BanryeBuffer(stdin));
    // Apart from `printf`'s, so that the two come out in the order that they do with GCC.
    std::cout.rdbuf(new BanryeBuffer(fdopen(fileno(stdout), "w")));
  }
  return stays_synced;
}

#define sync_with_stdio(...) sync_with_stdio(banrye_unsync(__VA_ARGS__))
#endif

#endif
