package io.hivefn;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A call and its result. It appears in the function's help, and the test kit runs it. */
@Documented
@Target({ElementType.METHOD, ElementType.TYPE})
@Retention(RetentionPolicy.CLASS)
@Repeatable(Examples.class)
public @interface Example {
  /** An expression or a whole SELECT. */
  String sql();

  /** What Hive prints: a line for each row, with tabs between the columns. */
  String result();
}
