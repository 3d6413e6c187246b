package io.hivefn;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a static method callable from SQL. The signature decides the kind:
 *
 * <ul>
 *   <li>a method that returns a {@code Stream} or an {@code Iterator} is a table function;
 *   <li>a {@code void} method whose first parameter is a state class is an aggregate;
 *   <li>any other method is a scalar function, or with {@link #window} a window function.
 * </ul>
 *
 * <p>The method's Javadoc becomes the function's help. Engines call the method from many threads at
 * once.
 *
 * <p>On a hand-written UDF, UDAF or UDTF class it generates no code, and adds the class to the
 * scripts, the pages and the tested examples.
 */
@Documented
@Target({ElementType.METHOD, ElementType.TYPE})
@Retention(RetentionPolicy.CLASS)
public @interface HiveFunction {
  /** The SQL name. By default it is the method's name in snake_case. */
  String name() default "";

  /** Further SQL names for the same function. */
  String[] aliases() default {};

  /**
   * Whether SQL calls it with {@code OVER (PARTITION BY ... ORDER BY ...)}, and without a frame.
   * The method needs a {@link State}. Each partition gets a new one, and gives it its rows in
   * order.
   */
  boolean window() default false;

  /** Whether equal arguments always give equal results, so that an engine may reuse a result. */
  boolean deterministic() default true;

  /**
   * Exceptions of the method, subclasses included, that give NULL (no rows, for a table function)
   * instead of failing the query. Aggregates cannot have any.
   */
  Class<? extends Throwable>[] nullOn() default {};

  /**
   * Whether any number or text feeds a numeric parameter. A value that does not fit exactly is an
   * error, and text that is no number is NULL.
   */
  boolean lenient() default false;

  /**
   * Whether a name may be one that Hive has built in. The function is then registered by the
   * scripts in {@code META-INF/hivefn/overrides/}.
   */
  boolean overrides() default false;
}
