package io.hivefn.processor.model;

/** An {@code @Example}. */
public final class Usage {
  public final String sql;
  public final String result;

  public Usage(String sql, String result) {
    this.sql = sql;
    this.result = result;
  }

  /** The example as a whole statement. */
  public String query() {
    return sql.matches("(?is)\\s*(select|with|from)\\b.*") ? sql : "SELECT " + sql;
  }
}
