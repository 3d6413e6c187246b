package io.hivefn.functions.server;

import io.hivefn.HiveFunction;
import io.hivefn.Prepared;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Maps values through rules that are kept in a database. */
public final class JdbcLookup {
  private JdbcLookup() {}

  /**
   * Maps a key to its value by rules in a database.
   *
   * <p>Each task runs the query once and then looks keys up in memory, by their exact text. The
   * JDBC driver comes from ADD JAR. More than 1,000,000 rules, or a key with two values, fail the
   * query.
   *
   * @param key what to look up
   * @param connection a properties file with {@code url}, {@code user}, {@code password} and a
   *     {@code query} that selects a key and a value
   * @return the key's value, or the key itself if it has no rule
   */
  @HiveFunction
  public static @Nullable String jdbcLookup(
      String key,
      @Prepared(value = "readRules", addedOnly = true) Map<String, @Nullable String> connection) {
    return connection.getOrDefault(key, key);
  }

  static Map<String, @Nullable String> readRules(@Nullable InputStream file) throws IOException {
    return new RuleQuery(new ConnectionFile(file, "url", "user", "query", "driver")).run();
  }
}
