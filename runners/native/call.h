/* What the runner offers to the glue that calls a learner's function.
 * It includes nothing, so that no name of the C library can clash with one of the program's. */
#ifndef BANRYE_CALL_H
#define BANRYE_CALL_H

#ifdef __cplusplus
extern "C" {
typedef bool banrye_bool;
#else
typedef _Bool banrye_bool;
#endif

#ifdef __SIZEOF_INT128__
typedef __int128 banrye_wide;
#else
typedef long long banrye_wide;
#endif
typedef long long banrye_long;
typedef double banrye_double;
typedef const char *banrye_string;

/* The glue. */
void banrye_call(void);

/* These take the next value of the request. */
long long banrye_read_long(void);
double banrye_read_double(void);
void banrye_read_bytes(char *bytes, long count);
const char *banrye_read_string(void);
#define banrye_read_int banrye_read_long
#define banrye_read_bool banrye_read_long
/* Exactly that much, so that a sanitizer sees the end. */
void *banrye_allocate(long count, long size);

/* These add to the result. */
void banrye_say_integer(banrye_wide number);
void banrye_say_real(long double number);
void banrye_say_bytes(const char *bytes, long count);
void banrye_say_string(const void *text);
void banrye_say_pointer(const void *pointer);
void banrye_say_void(void);
void banrye_open_list(void);
void banrye_close_list(void);
/* Opens a list for a C array, and gives the length to read. Negative if it said something else. */
long banrye_open_array(const void *items);

#ifdef __cplusplus
}
#endif

/* These declare an argument in C's form, by its depth. An array comes with its sizes. */
#define BANRYE_READ0(type, name) banrye_##type name = (banrye_##type)banrye_read_##type();
#define BANRYE_FILL(type, read, items, count) \
  items = (type *)banrye_allocate(count, sizeof(type)); \
  for (long i = 0; i < count; i++) items[i] = (type)read();
#define BANRYE_READ1(type, name) \
  long name##_len = (long)banrye_read_long(); \
  banrye_##type *name; \
  BANRYE_FILL(banrye_##type, banrye_read_##type, name, name##_len)
#define BANRYE_READ2(type, name) \
  long name##_rows = (long)banrye_read_long(), name##_cols = 0; \
  banrye_##type **name = (banrye_##type **)banrye_allocate(name##_rows, sizeof(void *)); \
  for (long row = 0; row < name##_rows; row++) { \
    long count = (long)banrye_read_long(); \
    if (row == 0) name##_cols = count; \
    BANRYE_FILL(banrye_##type, banrye_read_##type, name[row], count) \
  }

#ifndef __cplusplus
/* These say a value by the depth that is expected, and by the type that its items really have. */
#define BANRYE_SAY0(value) \
  _Generic((value), float: banrye_say_real, double: banrye_say_real, \
           long double: banrye_say_real, char *: banrye_say_string, \
           const char *: banrye_say_string, unsigned char *: banrye_say_string, \
           default: __builtin_choose_expr( \
               __builtin_classify_type(value) == __builtin_classify_type((void *)0), \
               banrye_say_pointer, banrye_say_integer))(value);
#define BANRYE_EACH(items, index, say) \
  for (long index = 0, count = banrye_open_array(items); index <= count; index++) { \
    if (index == count) banrye_close_list(); \
    else say \
  }
#define BANRYE_SAY1(items) BANRYE_EACH(items, i, BANRYE_SAY0(items[i]))
#define BANRYE_SAY2(rows) BANRYE_EACH(rows, row, BANRYE_SAY1(rows[row]))

#define BANRYE_IS_VOID(call) __builtin_types_compatible_p(__typeof__(call), void)
#define BANRYE_REPLY(depth, call) \
  __auto_type banrye_value = __builtin_choose_expr(BANRYE_IS_VOID(call), (call, (char **)0), call); \
  if (BANRYE_IS_VOID(call)) banrye_say_void(); \
  else BANRYE_SAY##depth(banrye_value)
#endif

#endif
