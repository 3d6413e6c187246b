package io.hivefn.testkit.session;

import io.hivefn.testkit.backend.Request;
import io.hivefn.testkit.backend.Results;

/** The way to a running engine. */
interface Channel {
  /** A failure of the request is a StatementException, and the engine's end an EngineException. */
  void send(Request request, Results results);

  void close();
}
