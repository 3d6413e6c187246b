package io.hivefn;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets each call have its own result type. The function, or its state's {@code result()}, returns
 * {@code Object}. A table function's type is a struct of its columns.
 */
@Documented
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.CLASS)
public @interface ResultType {
  /**
   * The name of a static method of the same class that returns the SQL type as text. It may take
   * constant arguments of the function, by their names, and {@link TypeOf} parameters.
   */
  String value();
}
