package io.hivefn.testkit;

/** A statement failed. The message is the root cause in one line, even that of a failed task. */
public final class StatementException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String sql;

  /** The kit calls this. */
  public StatementException(String sql, String reason, Throwable failure) {
    super(reason, failure);
    this.sql = sql;
  }

  /** The statement that failed. */
  public String sql() {
    return sql;
  }
}
