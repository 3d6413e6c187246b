package io.hivefn.runtime.core.call;

/** How much freedom an engine has in calling a scalar function, from the most to the least. */
public enum Evaluation {
  /** One result may serve all rows with the same arguments. */
  REPEATABLE,
  /** It must be called for each row whose result is wanted. */
  EACH_ROW,
  /** It must also see the rows whose result is not wanted. */
  STATEFUL
}
