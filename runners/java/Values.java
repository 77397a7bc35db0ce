package banrye;

import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** A function's arguments, read from a request, and its result, written as JSON. */
final class Values {
  /** Only a list that holds itself goes deeper. */
  private static final int DEEPEST = 4;

  private final String request;
  private int next;

  Values(String request) {
    this.request = request;
  }

  /** The site's type for a code such as {@code int2}. */
  static Class<?> typeOf(String code) {
    Class<?> type = String.class;
    for (Class<?> known : new Class<?>[] {int.class, long.class, double.class, boolean.class}) {
      type = code.charAt(0) == known.getName().charAt(0) ? known : type;
    }
    for (int depth = code.charAt(code.length() - 1) - '0'; depth > 0; depth--) {
      type = Array.newInstance(type, 0).getClass();
    }
    return type;
  }

  Object read(Class<?> type) {
    if (type == double.class) {
      return Double.valueOf(token());
    }
    long number = Long.parseLong(token());
    if (type == int.class) {
      return (int) number;
    } else if (type == long.class) {
      return number;
    } else if (type == boolean.class) {
      return number != 0;
    } else if (type == String.class) {
      return text((int) number);
    }
    Object items = Array.newInstance(type.getComponentType(), (int) number);
    for (int i = 0; i < number; i++) {
      Array.set(items, i, read(type.getComponentType()));
    }
    return items;
  }

  /** LeetCode also declares lists, characters, and arrays of wider numbers. */
  static boolean mayConvert(Class<?> from, Class<?> to) {
    return from.isArray() ? to.isArray() || to == List.class : to == char.class;
  }

  /** The value as the type that its parameter declares. */
  static Object convert(Object value, Type type) {
    if (type == char.class || type == Character.class) {
      return ((String) value).charAt(0);
    }
    if (type instanceof ParameterizedType && value.getClass().isArray()) {
      Type item = ((ParameterizedType) type).getActualTypeArguments()[0];
      List<Object> items = new ArrayList<>();
      for (int i = 0; i < Array.getLength(value); i++) {
        items.add(convert(Array.get(value, i), item));
      }
      return items;
    }
    if (type instanceof Class && ((Class<?>) type).isArray() && type != value.getClass()) {
      Class<?> item = ((Class<?>) type).getComponentType();
      Object items = Array.newInstance(item, Array.getLength(value));
      for (int i = 0; i < Array.getLength(value); i++) {
        Array.set(items, i, convert(Array.get(value, i), item));
      }
      return items;
    }
    return value;
  }

  private String token() {
    int start = next;
    int space = request.indexOf(' ', start);
    next = (space < 0 ? request.length() : space) + 1;
    return request.substring(start, next - 1);
  }

  private String text(int length) {
    byte[] bytes = new byte[length];
    String hex = length > 0 ? token() : "";
    for (int i = 0; i < length; i++) {
      int high = Character.digit(hex.charAt(2 * i), 16);
      bytes[i] = (byte) (high * 16 + Character.digit(hex.charAt(2 * i + 1), 16));
    }
    return new String(bytes, StandardCharsets.UTF_8);
  }

  static String show(Object value) {
    StringBuilder json = new StringBuilder();
    write(value, json, 0);
    return json.toString();
  }

  private static void write(Object value, StringBuilder json, int depth) {
    Object items = value instanceof Collection ? ((Collection<?>) value).toArray() : value;
    if (value instanceof CharSequence || value instanceof Character) {
      quote(value.toString(), json);
    } else if (items != null && items.getClass().isArray() && depth < DEEPEST) {
      json.append('[');
      for (int i = 0, count = Array.getLength(items); i < count; i++) {
        write(Array.get(items, i), json.append(i == 0 ? "" : ", "), depth + 1);
      }
      json.append(']');
    } else {
      json.append(value);
    }
  }

  private static void quote(String text, StringBuilder json) {
    json.append('"');
    for (char letter : text.toCharArray()) {
      if (letter < ' ') {
        json.append(letter < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(letter));
      } else {
        json.append(letter == '"' || letter == '\\' ? "\\" : "").append(letter);
      }
    }
    json.append('"');
  }
}
