package banrye;

import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.StringTokenizer;

/** The learner's entry point: a {@code main}, or the function that the site calls. */
final class Program {
  private final Classes classes;
  private final String entry;
  /** The function's name and shapes, or one empty string. */
  private final String[] call;

  Program(String call, String folder, boolean warm) throws IOException {
    this.classes = new Classes(folder, warm);
    this.entry = classes.entry();
    this.call = call.split(":");
  }

  boolean isFunction() {
    return call.length > 1;
  }

  /** Loads the classes anew and runs them, throwing what they throw. */
  void run(String request) throws Throwable {
    ClassLoader loader = classes.newLoader();
    Thread.currentThread().setContextClassLoader(loader);
    Class<?> owner = loader.loadClass(entry);
    if (isFunction()) {
      Runner.say("value " + show(invoke(owner, call[0], readArguments(request))));
    } else if (find(owner, "main", String[].class) != null) {
      invoke(owner, "main", new Object[] {new String[0]});
    } else {
      invoke(owner, "main", new Object[0]);
    }
  }

  private static Method find(Class<?> owner, String name, Class<?>... parameters) {
    try {
      return owner.getDeclaredMethod(name, parameters);
    } catch (NoSuchMethodException missing) {
      return null;
    }
  }

  private static Object invoke(Class<?> owner, String name, Object[] arguments) throws Throwable {
    Class<?>[] parameters = new Class<?>[arguments.length];
    for (int i = 0; i < arguments.length; i++) {
      parameters[i] = arguments[i].getClass();
    }
    Method method = owner.getDeclaredMethod(name, parameters);
    method.setAccessible(true);
    try {
      Object self = Modifier.isStatic(method.getModifiers()) ? null : instantiate(owner);
      Object value = method.invoke(self, arguments);
      return method.getReturnType() == void.class ? void.class : value;
    } catch (InvocationTargetException wrapped) {
      throw withoutRunnerFrames(wrapped.getCause());
    }
  }

  /** Uses the simplest constructor, with an outer instance for an inner class. */
  private static Object instantiate(Class<?> type) throws ReflectiveOperationException {
    Constructor<?> simplest = null;
    for (Constructor<?> found : type.getDeclaredConstructors()) {
      if (simplest == null || found.getParameterCount() < simplest.getParameterCount()) {
        simplest = found;
      }
    }
    Class<?>[] parameters = simplest.getParameterTypes();
    Object[] arguments = new Object[parameters.length];
    for (int i = 0; i < parameters.length; i++) {
      boolean outer = parameters[i] == type.getEnclosingClass();
      arguments[i] = outer ? instantiate(parameters[i]) : zeroOf(parameters[i]);
    }
    simplest.setAccessible(true);
    return simplest.newInstance(arguments);
  }

  private static Object zeroOf(Class<?> type) {
    return Array.get(Array.newInstance(type, 1), 0);
  }

  private static Throwable withoutRunnerFrames(Throwable error) {
    StackTraceElement[] frames = error.getStackTrace();
    int kept = frames.length;
    while (kept > 0 && !"learner.java".equals(frames[kept - 1].getFileName())) {
      kept--;
    }
    error.setStackTrace(Arrays.copyOf(frames, kept > 0 ? kept : frames.length));
    return error;
  }

  private Object[] readArguments(String request) {
    StringTokenizer numbers = new StringTokenizer(request);
    Object[] arguments = new Object[call[1].length()];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = call[1].charAt(i) == 'M' ? readMatrix(numbers) : readList(numbers);
    }
    return arguments;
  }

  private static int[][] readMatrix(StringTokenizer numbers) {
    int[][] rows = new int[Integer.parseInt(numbers.nextToken())][];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = readList(numbers);
    }
    return rows;
  }

  private static int[] readList(StringTokenizer numbers) {
    int[] items = new int[Integer.parseInt(numbers.nextToken())];
    for (int i = 0; i < items.length; i++) {
      items[i] = Integer.parseInt(numbers.nextToken());
    }
    return items;
  }

  private static String show(Object value) {
    if (value instanceof CharSequence || value instanceof Character) {
      return "\"" + value + "\"";
    }
    String listed = Arrays.deepToString(new Object[] {value});
    return listed.substring(1, listed.length() - 1);
  }
}
