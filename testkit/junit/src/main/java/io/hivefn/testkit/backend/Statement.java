package io.hivefn.testkit.backend;

import java.util.HashMap;
import java.util.Map;

/** One SQL statement. */
public final class Statement implements Request {
  /** How much of a query's result is wanted. */
  public enum Mode {
    /** Only its columns. No task runs. */
    PLAN,
    /** Its rows, which the engine may hold all at once. */
    COLLECT,
    /** Its rows, in bounded memory. */
    STREAM
  }

  private static final long serialVersionUID = 1;

  final String sql;
  final Mode mode;

  /** They hold for this statement alone. */
  final HashMap<String, String> settings;

  public Statement(String sql, Mode mode, Map<String, String> settings) {
    this.sql = sql;
    this.mode = mode;
    this.settings = new HashMap<>(settings);
  }

  @Override
  public void run(Backend backend, Results results) throws Exception {
    backend.run(this, results);
  }

  @Override
  public String toString() {
    return sql;
  }
}
