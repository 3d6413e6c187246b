package io.hivefn;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Receives a session setting, as it is when the query is planned. SQL does not see the parameter.
 *
 * <p>The text is parsed like that of a {@link Default}. An unset setting gives the default, or null
 * to a {@code Nullable} parameter; otherwise the query is refused.
 */
@Documented
@Target(ElementType.PARAMETER)
@Retention(RetentionPolicy.CLASS)
public @interface Setting {
  /** The key, as in {@code SET key=value}. */
  String value();
}
