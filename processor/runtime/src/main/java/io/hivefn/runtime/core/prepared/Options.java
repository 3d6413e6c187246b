package io.hivefn.runtime.core.prepared;

import org.jspecify.annotations.Nullable;

/** The values that a state's constructor, a loader or the like takes by their names. */
@SuppressWarnings("TypeParameterUnusedInFormals") // Generated code names the parameter's type.
public interface Options {
  /** The argument at an index; for varargs, the array of all from there on. */
  <T> @Nullable T argument(int index);

  /** The value of the signature's hidden parameter at an index. */
  <T> @Nullable T hidden(int index);
}
