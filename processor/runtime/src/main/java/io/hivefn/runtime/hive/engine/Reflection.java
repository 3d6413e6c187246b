package io.hivefn.runtime.hive.engine;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reaches what only some engines have, or what they keep to themselves. */
public final class Reflection {
  private Reflection() {}

  /** Calls a public method, whose parameters have exactly the classes of the arguments. */
  public static Object call(Object target, String method, Object... arguments) {
    return requireNonNull(invoke(target.getClass(), target, method, arguments));
  }

  public static @Nullable Object callStatic(String className, String method, Object... arguments) {
    try {
      return invoke(Class.forName(className), null, method, arguments);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException("This engine has no " + className, e);
    }
  }

  /** Passes a method a listener, of an interface with one method, that closes something. */
  static void addListener(Object target, String method, String interfaceName, Closeable resource) {
    try {
      Class<?> type = Class.forName(interfaceName);
      Object listener =
          Proxy.newProxyInstance(
              type.getClassLoader(),
              new Class<?>[] {type},
              (proxy, called, arguments) -> {
                if (called.getDeclaringClass() == Object.class) {
                  return called.invoke(resource, arguments);
                }
                try {
                  resource.close();
                } catch (IOException e) {
                  throw new UncheckedIOException(e);
                }
                return null;
              });
      target.getClass().getMethod(method, type).invoke(target, listener);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("Cannot call " + method, e);
    }
  }

  public static @Nullable Object field(Class<?> owner, String name, Object target) {
    try {
      java.lang.reflect.Field field = owner.getDeclaredField(name);
      field.setAccessible(true);
      return field.get(target);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("Cannot read " + owner.getName() + "." + name, e);
    }
  }

  private static @Nullable Object invoke(
      Class<?> owner, @Nullable Object target, String method, Object[] arguments) {
    Class<?>[] types = Arrays.stream(arguments).map(Object::getClass).toArray(Class<?>[]::new);
    try {
      return owner.getMethod(method, types).invoke(target, arguments);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("Cannot call " + owner.getName() + "." + method, e);
    }
  }
}
