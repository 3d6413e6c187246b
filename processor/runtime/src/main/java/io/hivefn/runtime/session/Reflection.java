package io.hivefn.runtime.session;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.core.host.Undeclared;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reaches what only some engines have, or what they keep to themselves. */
public final class Reflection {
  private Reflection() {}

  /** Calls the public method that takes the arguments, and throws what that throws. */
  public static Object call(Object target, String method, Object... arguments) {
    return requireNonNull(invoke(target.getClass(), target, method, arguments));
  }

  /** The same for one that may give nothing. */
  public static @Nullable Object run(Object target, String method, Object... arguments) {
    return invoke(target.getClass(), target, method, arguments);
  }

  public static @Nullable Object callStatic(String className, String method, Object... arguments) {
    return invoke(classNamed(className), null, method, arguments);
  }

  public static Object construct(String className, Object... arguments) {
    try {
      return taking(Arrays.stream(classNamed(className).getConstructors()), className, arguments)
          .newInstance(arguments);
    } catch (ReflectiveOperationException e) {
      throw failure(className, e);
    }
  }

  public static Class<?> classNamed(String name) {
    try {
      return Class.forName(name);
    } catch (ClassNotFoundException e) {
      throw failure(name, e);
    }
  }

  /** The target of a static field is its class. */
  public static @Nullable Object field(Class<?> owner, String name, Object target) {
    try {
      return opened(owner, name).get(target);
    } catch (ReflectiveOperationException e) {
      throw failure(owner.getName() + "." + name, e);
    }
  }

  /** Sets even a final one. */
  public static void setField(Class<?> owner, String name, Object target, Object value) {
    try {
      opened(owner, name).set(target, value);
    } catch (ReflectiveOperationException e) {
      throw failure(owner.getName() + "." + name, e);
    }
  }

  private static Field opened(Class<?> owner, String name) throws NoSuchFieldException {
    Field field = owner.getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }

  private static @Nullable Object invoke(
      Class<?> owner, @Nullable Object target, String name, Object[] arguments) {
    try {
      return taking(
              Arrays.stream(owner.getMethods()).filter(method -> method.getName().equals(name)),
              name,
              arguments)
          .invoke(target, arguments);
    } catch (ReflectiveOperationException e) {
      throw failure(owner.getName() + "." + name, e);
    }
  }

  private static <E extends Executable> E taking(
      Stream<E> candidates, String name, Object[] arguments) throws NoSuchMethodException {
    return candidates
        .filter(each -> takes(each.getParameterTypes(), arguments))
        .findFirst()
        .orElseThrow(() -> new NoSuchMethodException(name));
  }

  private static boolean takes(Class<?>[] types, Object[] arguments) {
    return types.length == arguments.length
        && IntStream.range(0, types.length)
            .allMatch(i -> types[i].isPrimitive() || types[i].isInstance(arguments[i]));
  }

  private static LinkageError failure(String member, ReflectiveOperationException e) {
    if (e instanceof InvocationTargetException) {
      throw Undeclared.rethrow(((InvocationTargetException) e).getTargetException());
    }
    return new LinkageError("This engine has no " + member + " that hivefn can use", e);
  }
}
