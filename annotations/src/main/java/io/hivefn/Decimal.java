package io.hivefn;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The SQL type of the {@code BigDecimal}s that a method, field or record component yields. A result
 * is rounded half up to the scale; one with too many digits before the point fails the query.
 */
@Documented
@Target({ElementType.METHOD, ElementType.FIELD})
@Retention(RetentionPolicy.CLASS)
public @interface Decimal {
  /** The number of digits in all, from 1 to 38. */
  int precision() default -1;

  /** The number of digits after the point, from 0 to the precision. */
  int scale() default -1;

  /** Instead of a precision and a scale: the name of the Java parameter whose argument has them. */
  String like() default "";
}
