package io.hivefn;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives a scalar or table function an object that lasts from row to row. Each call in each task has
 * its own, as has each partition of a window function. SQL does not see the parameter.
 *
 * <p>The object's constructor may take constant arguments of the function, by their names. A table
 * function's state may have a method {@code finish()}, whose rows follow the last input row's. A
 * state that is {@code AutoCloseable} is closed when its task or its partition has ended.
 */
@Documented
@Target(ElementType.PARAMETER)
@Retention(RetentionPolicy.CLASS)
public @interface State {}
