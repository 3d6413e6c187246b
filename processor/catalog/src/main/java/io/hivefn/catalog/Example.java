package io.hivefn.catalog;

/** An {@code @Example}. */
public final class Example {
  private final String sql;
  private final String result;

  public Example(String sql, String result) {
    this.sql = sql.trim().replaceFirst("[;\\s]+$", "");
    this.result = result;
  }

  /** An expression or a whole query, without a semicolon. */
  public String sql() {
    return sql;
  }

  public String result() {
    return result;
  }

  public boolean isWholeQuery() {
    return sql.matches("(?is)\\s*(select|with|from)\\b.*");
  }

  /** The example as a whole statement. */
  public String query() {
    return isWholeQuery() ? sql : "SELECT " + sql;
  }
}
