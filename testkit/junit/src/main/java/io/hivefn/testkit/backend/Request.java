package io.hivefn.testkit.backend;

import java.io.Serializable;

/** Work for an engine's JVM. Its text names it in an error. */
public interface Request extends Serializable {
  void run(Backend backend, Results results) throws Exception;
}
