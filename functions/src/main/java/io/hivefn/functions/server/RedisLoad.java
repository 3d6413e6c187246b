package io.hivefn.functions.server;

import io.hivefn.Default;
import io.hivefn.HiveFunction;
import io.hivefn.Prepared;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Writes rows to Redis. */
public final class RedisLoad {
  private RedisLoad() {}

  /**
   * Writes each row to Redis or Codis with SET, and gives the number of rows written.
   *
   * <p>A row whose key or value is NULL is left out. A task that is tried again sets the same keys
   * again, and only its last try is counted. If a query fails, some of its rows may have been
   * written.
   *
   * @param key the Redis key
   * @param value its value
   * @param connection a properties file with {@code host}, {@code port} and {@code password}
   * @param ttlSeconds when the key expires; 0 for never
   */
  @HiveFunction(deterministic = false)
  public static void redisLoad(
      Written written,
      Text key,
      Text value,
      @Prepared(value = "readConnection", addedOnly = true) RedisWriter connection,
      @Default("0") long ttlSeconds)
      throws IOException {
    if (ttlSeconds < 0) {
      throw new IllegalArgumentException(
          "ttl_seconds must not be negative; 0 means that the key never expires");
    }
    written.use(connection);
    connection.set(key.copyBytes(), value.copyBytes(), ttlSeconds);
    written.rows++;
  }

  static RedisWriter readConnection(@Nullable InputStream file) throws IOException {
    return new RedisWriter(new ConnectionFile(file, "host", "port"));
  }

  /** A count that no one sees before all of its rows are confirmed. */
  static final class Written {
    private long rows;
    private @Nullable RedisWriter writer;

    void use(@Nullable RedisWriter next) throws IOException {
      if (writer != null && !writer.equals(next)) {
        writer.flush();
      }
      writer = next;
    }

    void merge(Written other) throws IOException {
      rows += other.result();
    }

    long result() throws IOException {
      use(null);
      return rows;
    }

    long toPartial() throws IOException {
      return result();
    }

    static Written fromPartial(long rows) {
      Written written = new Written();
      written.rows = rows;
      return written;
    }
  }
}
