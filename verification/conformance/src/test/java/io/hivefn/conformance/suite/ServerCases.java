package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.support.Project;
import io.hivefn.conformance.support.Server;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The functions that talk to MariaDB and Redis, against the real servers. */
interface ServerCases extends OnEngine {
  private void addConnection(String name, String... lines) {
    engine().run("ADD FILE " + engine().write("connections/" + name, String.join("\n", lines)));
  }

  private String lookupWith(String name, Server server, String query, String... more) {
    addConnection(
        name,
        "url=jdbc:mariadb://127.0.0.1:" + server.port + "/rules",
        "user=analyst",
        "password=" + Server.PASSWORD,
        "query=" + query,
        String.join("\n", more));
    return "SELECT jdbc_lookup(x, '" + name + "') FROM thirty WHERE x IN (1, 2, 3, 11)";
  }

  @Test
  default void jdbcLookupMapsThroughRules() throws Exception {
    try (Server server =
        Server.mariaDb(
"""
CREATE TABLE kinds (workflow int, kind text);
INSERT INTO kinds VALUES (1, 'a'), (2, 'a'), (2, 'a'), (11, '乙'), (NULL, 'n');
CREATE SEQUENCE queries;
""")) {
      String lookup =
          lookupWith(
              "rules.properties",
              server,
              "SELECT workflow, kind FROM kinds, (SELECT nextval(queries) LIMIT 1) counted");
      assertThat(engine().errorOf(lookup))
          .contains("rules.properties", "no JDBC driver accepts the url; add its jar with ADD JAR");
      engine().run("ADD JAR " + Project.tool("mariadb-java-client"));
      assertRows(lookup, "a", "a", "3", "乙");
      server.sql("UPDATE kinds SET kind = 'b' WHERE workflow = 1");
      assertRows(engine().runInTask(lookup), "b", "a", "3", "乙");
      assertThat(server.sql("SELECT nextval(queries)"))
          .as("one query for each task")
          .isEqualTo("3");
      assertRows(
          "SELECT count(*) FROM (SELECT jdbc_lookup(x, 'rules.properties') kind FROM"
              + " (SELECT generate_series(1, 20000) AS x) t GROUP BY x) g WHERE kind = 'a'",
          "1");
      assertThat(Integer.parseInt(server.sql("SELECT nextval(queries)")))
          .as("and none for each group")
          .isLessThan(10);

      assertThat(
              engine()
                  .errorOf(
                      lookupWith(
                          "two.properties",
                          server,
                          "SELECT kind, workflow FROM kinds UNION SELECT 'a', 9")))
          .contains("the key 'a' has two values");
      assertThat(
              engine()
                  .errorOf(
                      lookupWith("many.properties", server, "SELECT seq, 1 FROM seq_1_to_2000000")))
          .contains("more than 1,000,000 rows");
      assertThat(
              engine().errorOf(lookupWith("typo.properties", server, "SELECT a, b FROM nowhere")))
          .contains("doesn't exist");
      assertThat(
              engine()
                  .errorOf(
                      lookupWith(
                          "login.properties",
                          server,
                          "SELECT 1, 2",
                          "password=" + Server.PASSWORD + "!")))
          .contains("Access denied");
      assertThat(
              engine()
                  .errorOf(
                      lookupWith(
                          "slow.properties", server, "SELECT 1, sleep(60)", "timeout_seconds=1")))
          .contains("did not answer within 1 s");

      Future<?> killer =
          server.killWhen(() -> server.sql("SHOW FULL PROCESSLIST").contains("sleep(59)"));
      assertThat(engine().errorOf(lookupWith("dying.properties", server, "SELECT 1, sleep(59)")))
          .contains("reading the rules failed");
      killer.get();
      assertThat(engine().log() + engine().run("EXPLAIN EXTENDED " + lookup))
          .doesNotContain(Server.PASSWORD);
    }
  }

  private static String load(int rows, String arguments) {
    return "SELECT redis_load(concat('键', x), if(x = 7, NULL, x), "
        + arguments
        + ") FROM (SELECT generate_series(1, "
        + rows
        + ") AS x) t";
  }

  @Test
  default void redisLoadWritesAndConfirmsEveryRow() throws Exception {
    try (Server server = Server.redis()) {
      addConnection(
          "redis.properties",
          "host=127.0.0.1",
          "port=" + server.port,
          "password=" + Server.PASSWORD);
      assertRows(load(12_346, "'redis.properties', 1000"), "12345");
      assertThat(server.redisCommand("DBSIZE")).isEqualTo("12345");
      assertThat(
              server.redisCommand("EVAL", "return redis.call('GET', '\\233\\148\\17412346')", "0"))
          .isEqualTo("12346");
      assertThat(server.redisCommand("INFO", "keyspace")).contains("expires=12345");
      assertThat(
              engine()
                  .runWith(
                      "SELECT redis_load(s, x, 'redis.properties') FROM thirty GROUP BY k",
                      "hive.map.aggr=false/true"))
          .containsExactly("10", "10", "10");
      assertThat(server.redisCommand("MGET", "w1", "w30") + " " + server.redisCommand("TTL", "w1"))
          .isEqualTo("1\n30 -1");
      Server.await(() -> server.redisFigure("connected_clients") == 1);
      assertThat(server.redisCommand("INFO", "commandstats"))
          .as("Codis refuses these")
          .doesNotContain("cmdstat_client", "cmdstat_hello", "cmdstat_multi");

      server.redisCommand("CONFIG", "SET", "maxmemory", "1");
      assertThat(engine().errorOf(load(3, "'redis.properties'")))
          .contains("OOM command not allowed");
      server.redisCommand("CONFIG", "SET", "maxmemory", "0");
      addConnection(
          "wrong.properties",
          "host=127.0.0.1",
          "port=" + server.port,
          "password=" + Server.PASSWORD + "!");
      assertThat(engine().errorOf(load(3, "'wrong.properties'"))).contains("WRONGPASS");
      assertThat(engine().errorOf(load(3, "'/etc/redis.properties'"))).contains("takes no path");

      Future<?> killer =
          server.killWhen(() -> Integer.parseInt(server.redisCommand("DBSIZE")) > 20_000);
      assertThat(engine().errorOf(load(3_000_000, "'redis.properties'")))
          .contains("redis_load failed", "writing to Redis at 127.0.0.1");
      killer.get();
      assertThat(engine().log()).doesNotContain(Server.PASSWORD);
    }
  }

  private static String loadInGroups(String keyPrefix, int groups) {
    return "SELECT sum(n) FROM (SELECT redis_load(concat('"
        + keyPrefix
        + "', x), x, 'groups.properties') n FROM (SELECT generate_series(1, "
        + groups
        + ") AS x) t GROUP BY x) g";
  }

  @Test
  @Tag("slow")
  default void redisLoadOfManyGroupsKeepsItsConnectionAndOutlivesItsLoss() throws Exception {
    try (Server server = Server.redis()) {
      addConnection(
          "groups.properties",
          "host=127.0.0.1",
          "port=" + server.port,
          "password=" + Server.PASSWORD);
      assertRows(loadInGroups("a", 200_000), "200000");
      assertThat(server.redisFigure("total_connections_received")).isLessThan(20);

      Future<String> dropped =
          Server.when(
              () -> Integer.parseInt(server.redisCommand("DBSIZE")) > 205_000,
              () -> server.redisCommand("CLIENT", "KILL", "TYPE", "normal"));
      assertRows(engine().runWith(loadInGroups("b", 50_000), "hive.map.aggr=false/true"), "50000");
      assertThat(dropped.get()).as("connections closed by the server").isNotEqualTo("0");
      assertThat(server.redisCommand("DBSIZE")).isEqualTo("250000");
    }
  }

  @Test
  default void redisLoadGivesUpOnAFrozenServer() throws Exception {
    try (Server server = Server.redis()) {
      // Without a password there is no AUTH, whose reply would be missed before any write blocks.
      server.redisCommand("CONFIG", "SET", "requirepass", "");
      addConnection(
          "frozen.properties", "host=127.0.0.1", "port=" + server.port, "timeout_seconds=2");
      server.freeze();
      // The first overfills the socket's buffers and blocks a write, and the second may do so.
      for (int bytes : new int[] {30_000_000, 1000, 1}) {
        assertThat(
                engine()
                    .errorOf(
                        "SELECT redis_load(concat('k', x), repeat(substr(x, 1, 1), "
                            + bytes
                            + "), 'frozen.properties')"
                            + " FROM (SELECT generate_series(1, 10000) AS x) t"))
            .contains("writing to Redis at 127.0.0.1", "did not answer within 2 s");
      }
    }
  }
}
