package banrye;

import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;

/** The learner's entry point: a {@code main}, or the function that the site calls. */
final class Program {
  private static final List<Class<?>> WIDENING =
      Arrays.<Class<?>>asList(int.class, long.class, float.class, double.class);
  private static final int FAR = 1 << 10;
  private static final int UNFIT = 1 << 20;

  private final Classes classes;
  private final String entry;
  /** The function's name, parameters and result, or one empty string. */
  private final String[] call;
  private final String[] commandLine;

  Program(String call, String folder, boolean warm, String[] commandLine) throws IOException {
    this.commandLine = commandLine;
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
    if (!isFunction()) {
      Method main = find(owner, "main", String[].class);
      invoke(owner, main != null ? main : find(owner, "main"), new Object[] {commandLine});
      return;
    }
    String[] codes = call[1].isEmpty() ? new String[0] : call[1].split(",");
    Class<?>[] types = new Class<?>[codes.length];
    Object[] arguments = new Object[codes.length];
    Values values = new Values(request);
    for (int i = 0; i < codes.length; i++) {
      types[i] = Values.typeOf(codes[i]);
      arguments[i] = values.read(types[i]);
    }
    Method method = find(owner, call[0], types);
    for (int i = 0; i < codes.length; i++) {
      arguments[i] = Values.convert(arguments[i], method.getGenericParameterTypes()[i]);
    }
    Runner.sendResult(Values.show(invoke(owner, method, arguments)));
  }

  /** The method that a call with these types would reach, or null. It may be inherited. */
  private static Method find(Class<?> owner, String name, Class<?>... types) {
    Method best = null;
    int lowest = UNFIT;
    for (Class<?> type = owner; type != null && lowest > 0; type = type.getSuperclass()) {
      // Those of `Object` stand for the public methods, among which are an interface's.
      for (Method method : type == Object.class ? owner.getMethods() : type.getDeclaredMethods()) {
        int cost = method.getName().equals(name) ? cost(method, types) : UNFIT;
        if (cost < lowest) {
          best = method;
          lowest = cost;
        }
      }
    }
    return best;
  }

  /** How far a method's parameters are from these types. */
  private static int cost(Method method, Class<?>[] types) {
    Class<?>[] parameters = method.getParameterTypes();
    int spare = parameters.length - types.length;
    int cost = spare == 0 ? 0 : spare == 1 && method.isVarArgs() ? UNFIT / 2 : UNFIT;
    for (int i = 0; i < types.length && cost < UNFIT; i++) {
      int from = WIDENING.indexOf(types[i]);
      int to = WIDENING.indexOf(parameters[i]);
      if (from >= 0 && to >= from) {
        cost += to - from;
      } else if (parameters[i] != types[i]) {
        Class<?> boxed = types[i].isPrimitive() ? zeroOf(types[i]).getClass() : types[i];
        boolean converts = Values.mayConvert(types[i], parameters[i]);
        cost += parameters[i].isAssignableFrom(boxed) ? WIDENING.size() : converts ? FAR : UNFIT;
      }
    }
    return cost;
  }

  private static Object invoke(Class<?> owner, Method method, Object[] given) throws Throwable {
    Class<?>[] parameters = method.getParameterTypes();
    Object[] arguments = Arrays.copyOf(given, parameters.length);
    if (parameters.length > given.length) {
      arguments[given.length] = Array.newInstance(parameters[given.length].getComponentType(), 0);
    }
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
}
