package io.hivefn;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Passes an argument through a loader once for each distinct value, instead of once for each row.
 *
 * <p>A loader that takes an {@code InputStream}, a {@code Path} or a {@code File} reads a file,
 * which the SQL argument names; the empty name gives it null. After its first parameter, a loader
 * may take other arguments of the function, by their names. A loader without parameters makes one
 * value, and SQL does not see the parameter.
 */
@Documented
@Target(ElementType.PARAMETER)
@Retention(RetentionPolicy.CLASS)
public @interface Prepared {
  /** The name of the loader: a static method. */
  String value();

  /** The class that has the loader, if that is not the function's own. */
  Class<?> in() default void.class;

  /**
   * Whether the value is thread-safe, so that all calls and tasks of one user in a JVM can use one
   * copy.
   */
  boolean shared() default false;

  /** Whether to accept only a file from {@code ADD FILE} or {@code USING FILE}, and no path. */
  boolean addedOnly() default false;
}
