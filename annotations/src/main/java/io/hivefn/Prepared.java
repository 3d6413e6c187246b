package io.hivefn;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Passes an argument through a loader once for each distinct value, instead of once for each row.
 *
 * <p>A loader that takes an {@code InputStream} reads a file, which the SQL argument names; the
 * empty name gives it null.
 */
@Documented
@Target(ElementType.PARAMETER)
@Retention(RetentionPolicy.CLASS)
public @interface Prepared {
  /** The name of the loader: a static method of the same class with one parameter. */
  String value();

  /** Whether to accept only a file from {@code ADD FILE} or {@code USING FILE}, and no path. */
  boolean addedOnly() default false;
}
