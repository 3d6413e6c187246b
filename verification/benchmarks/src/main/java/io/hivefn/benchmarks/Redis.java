package io.hivefn.benchmarks;

import io.hivefn.testkit.session.Session;
import java.io.File;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.Jedis;

/** Loads a million rows into a redis-server that it starts on loopback. */
public final class Redis {
  private Redis() {}

  /** The baseline: one SET at a time, on a connection that stays open. */
  @SuppressWarnings("deprecation") // As the tutorials do.
  public static final class Single extends org.apache.hadoop.hive.ql.exec.UDF {
    private @Nullable Jedis connection;

    public int evaluate(String key, String value, int port) {
      if (connection == null) {
        connection = new Jedis("127.0.0.1", port);
      }
      return connection.set(key, value).equals("OK") ? 1 : 0;
    }
  }

  public static void main(String[] arguments) throws Exception {
    int port;
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    Process server =
        new ProcessBuilder(
                "redis-server", "--bind", "127.0.0.1", "--port", String.valueOf(port), "--save", "")
            .redirectOutput(new File("redis.log"))
            .start();
    try {
      Session hive = Queries.startHive(Single.class);
      hive.lines(
          "ADD FILE "
              + Files.writeString(
                      Files.createDirectory(Path.of("added")).resolve("redis.properties"),
                      "host=127.0.0.1\nport=" + port)
                  .toAbsolutePath());
      hive.lines(
          "CREATE TABLE t STORED AS ORC AS SELECT concat('key', col) k, concat('value', col) v FROM (SELECT generate_series(1, 1000000)) s");
      Timings.compare(
          "load",
          3,
          Map.of(
              "redis_load", () -> hive.lines("SELECT redis_load(k, v, 'redis.properties') FROM t"),
              "one at a time",
                  () -> hive.lines("SELECT sum(redis_single(k, v, " + port + ")) FROM t")));
    } finally {
      server.destroy();
    }
    System.exit(0);
  }
}
