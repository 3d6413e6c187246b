package io.hivefn;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Receives an argument's SQL type as Hive spells it, such as {@code array<struct<a:int>>}. The
 * parameter is a {@code String}, or for varargs a {@code List<String>}. SQL does not see it.
 */
@Documented
@Target(ElementType.PARAMETER)
@Retention(RetentionPolicy.CLASS)
public @interface TypeOf {
  /** The name of the function's Java parameter that takes the argument. */
  String value();
}
