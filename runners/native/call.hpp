// Calls a learner's C++ function. Overload resolution finds it, as it does on the site.
#include <type_traits>
#include <vector>
#ifdef BANRYE_STRINGS
#include <string>
#endif

#include "call.h"

namespace banrye {

// Among overloads that take a rank, the highest that applies wins.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <bool Applies> using If = std::enable_if_t<Applies>;

template <class T> struct Reader {
  static T read() { return static_cast<T>(banrye_read_long()); }
};
template <> inline double Reader<double>::read() { return banrye_read_double(); }
#ifdef BANRYE_STRINGS
template <> inline std::string Reader<std::string>::read() {
  std::string text(Reader<std::size_t>::read(), ' ');
  banrye_read_bytes(&text[0], static_cast<long>(text.size()));
  return text;
}
#endif
template <class T> struct Reader<std::vector<T>> {
  static std::vector<T> read() {
    std::vector<T> items(Reader<std::size_t>::read());
    for (auto&& item : items) item = Reader<T>::read();
    return items;
  }
};

// Whether a type is the site's, but for the kind of its numbers.
template <class T, class Site> struct Like {
  static const bool applies = std::is_same<T, Site>::value ||
                              (std::is_arithmetic<T>::value && std::is_arithmetic<Site>::value);
  static T from(const Site& value) { return static_cast<T>(value); }
};
#ifdef BANRYE_STRINGS
template <> struct Like<char, std::string> {
  static const bool applies = true;
  static char from(const std::string& letter) { return letter[0]; }
};
#endif
template <class T, class Site> struct Like<std::vector<T>, std::vector<Site>> {
  static const bool applies = Like<T, Site>::applies;
  static std::vector<T> from(const std::vector<Site>& values) {
    std::vector<T> items(values.size());
    for (std::size_t i = 0; i < items.size(); i++) items[i] = Like<T, Site>::from(values[i]);
    return items;
  }
};

// An argument that becomes the type that its parameter declares, such as `vector<long long>`.
template <class Site> struct Adapted {
  const Site& value;
  template <class T, class Plain = std::remove_cv_t<T>, class = If<Like<Plain, Site>::applies>>
  operator T&() const {
    return *new Plain(Like<Plain, Site>::from(value));
  }
};

// Found by the rank's namespace, so these may call each other in any order.
template <class T> auto say(const T& number, Rank<0>) -> decltype(banrye_say_integer(number)) {
  banrye_say_integer(number);
}
template <class T> If<std::is_floating_point<T>::value> say(T number, Rank<1>) {
  banrye_say_real(number);
}
template <class T> auto say(const T& items, Rank<1>) -> decltype(void(items.begin())) {
  banrye_open_list();
  for (const auto& item : items) say(item, Rank<3>());
  banrye_close_list();
}
template <class T> auto say(const T& text, Rank<2>) -> decltype(void(text.substr(0))) {
  banrye_say_bytes(text.data(), static_cast<long>(text.size()));
}
template <class T> void say(const T* items, Rank<2>) {
  const long count = banrye_open_array(items);
  for (long i = 0; i < count; i++) say(items[i], Rank<3>());
  if (count >= 0) banrye_close_list();
}
#ifdef BANRYE_TEXT
template <class T> If<std::is_same<T, char>::value> say(T letter, Rank<3>) {
  banrye_say_bytes(&letter, 1);
}
#endif
inline void say(const char* text, Rank<3>) { banrye_say_string(text); }

template <class Call, class... Arguments>
auto reply(Rank<1>, Call call, Arguments&&... arguments)
    -> If<std::is_void<decltype(call(arguments...))>::value> {
  call(arguments...);
  banrye_say_void();
}
template <class Call, class... Arguments>
void reply(Rank<0>, Call call, Arguments&&... arguments) {
  say(call(arguments...), Rank<3>());
}

// The site's own types come first, since a template needs them and an overload may prefer them.
template <class Call, class... Arguments>
auto run(Rank<1>, Call call, Arguments&... arguments) -> decltype(void(call(arguments...))) {
  banrye::reply(Rank<1>(), call, arguments...);
}
template <class Call, class... Arguments> void run(Rank<0>, Call call, Arguments&... arguments) {
  banrye::reply(Rank<1>(), call, Adapted<Arguments>{arguments}...);
}

}  // namespace banrye

#define BANRYE_RUN(function, ...) \
  banrye::run( \
      banrye::Rank<1>(), \
      [](auto&... banrye_all) -> decltype(function(banrye_all...)) { \
        return function(banrye_all...); \
      }, \
      ##__VA_ARGS__);
