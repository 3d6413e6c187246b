package io.hivefn;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Receives a {@code LongConsumer} that adds to a Hadoop counter, in a group named after the
 * function. It does nothing where the engine has no counters. SQL does not see the parameter.
 */
@Documented
@Target(ElementType.PARAMETER)
@Retention(RetentionPolicy.CLASS)
public @interface Counter {
  /** The counter's name. */
  String value();
}
