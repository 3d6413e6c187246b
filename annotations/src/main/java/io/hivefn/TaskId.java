package io.hivefn;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Receives, as an {@code int}, the task's number within its stage. It is the same when the task is
 * tried again, and 0 outside a task. SQL does not see the parameter, and the function counts as not
 * deterministic.
 */
@Documented
@Target(ElementType.PARAMETER)
@Retention(RetentionPolicy.CLASS)
public @interface TaskId {}
