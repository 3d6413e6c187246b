package io.hivefn.testkit.backend;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reaches members whose declarations differ between versions. */
public final class Reflection {
  private Reflection() {}

  /** Follows methods without parameters. */
  public static Object get(Object target, String... methods) throws Exception {
    Object result = target;
    for (String method : methods) {
      result = requireNonNull(call(result, method), method);
    }
    return result;
  }

  /**
   * Calls a public method, or a static one if the target is a class. It throws what that throws.
   */
  public static @Nullable Object call(Object target, String name, Object... arguments)
      throws Exception {
    Class<?> type = target instanceof Class ? (Class<?>) target : target.getClass();
    Method method =
        Arrays.stream(type.getMethods())
            .filter(each -> each.getName().equals(name) && takes(each, arguments))
            .findFirst()
            .orElseThrow(() -> new NoSuchMethodException(type.getName() + "." + name));
    return invoke(method, target, arguments);
  }

  /** Throws what the method throws. */
  public static @Nullable Object invoke(Method method, Object target, Object @Nullable [] arguments)
      throws Exception {
    try {
      return method.invoke(target, arguments);
    } catch (InvocationTargetException e) {
      throw e.getCause() instanceof Exception ? (Exception) e.getCause() : e;
    }
  }

  private static boolean takes(Method method, Object[] arguments) {
    Class<?>[] types = method.getParameterTypes();
    return types.length == arguments.length
        && IntStream.range(0, types.length).allMatch(i -> types[i].isInstance(arguments[i]));
  }

  public static <T> T implement(Class<T> type, InvocationHandler handler) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }

  static Field field(Class<?> type, String name) throws NoSuchFieldException {
    Field field = type.getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }
}
