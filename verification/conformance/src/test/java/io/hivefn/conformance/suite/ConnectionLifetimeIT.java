package io.hivefn.conformance.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hivefn.conformance.support.Project;
import io.hivefn.conformance.support.Server;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.platform.commons.support.ReflectionSupport;

/** Calls the library's jar without an engine, to time its steps and to see its threads. */
class ConnectionLifetimeIT {
  private URLClassLoader library;

  @BeforeEach
  void openLibrary() throws IOException {
    library =
        new URLClassLoader(
            new URL[] {
              Project.LIBRARY.toUri().toURL(), Project.tool("mariadb-java-client").toUri().toURL()
            },
            getClass().getClassLoader());
  }

  @AfterEach
  void closeLibrary() throws IOException {
    library.close();
  }

  @Test
  void aRedisConnectionThatNobodyClosesGoesWithItsThreadAndComesBack() throws Exception {
    try (Server server = Server.redis()) {
      Object writer = writerTo(server);
      write(writer, "first");
      assertThat(threadsNamed("redis_load")).isNotEmpty().allMatch(Thread::isDaemon);
      Server.await(() -> threadsNamed("redis_load").isEmpty());
      Server.await(() -> server.redisFigure("connected_clients") == 1);
      write(writer, "second");
      ((AutoCloseable) writer).close();
      assertThat(server.redisCommand("DBSIZE")).isEqualTo("2");
    }
  }

  @Test
  void aRedisConnectionThatTheServerClosedLosesNoRow() throws Exception {
    try (Server server = Server.redis();
        AutoCloseable writer = writerTo(server)) {
      write(writer, "first");
      assertThat(server.redisCommand("CLIENT", "KILL", "TYPE", "normal")).isEqualTo("1");
      write(writer, "second");
      assertThat(server.redisCommand("DBSIZE")).isEqualTo("2");
    }
  }

  @Test
  void aKeptConnectionToAFrozenRedisFailsToo() throws Exception {
    try (Server server = Server.redis();
        AutoCloseable writer = writerTo(server)) {
      write(writer, "first");
      server.freeze();
      assertThatThrownBy(() -> write(writer, "x".repeat(30_000_000)))
          .hasMessageContaining("did not answer within 2 s")
          .hasMessageNotContaining(Server.PASSWORD);
      Server.await(() -> threadsNamed("redis_load").isEmpty());
    }
  }

  @Test
  void aFrozenDatabaseLeavesNoThreadBehind() throws Exception {
    try (Server server = Server.mariaDb("")) {
      Future<?> freezer =
          Server.when(
              () -> server.sql("SHOW FULL PROCESSLIST").contains("sleep(59)"), server::freeze);
      Thread.currentThread().setContextClassLoader(library); // Each test has a thread of its own.
      assertThatThrownBy(
              () ->
                  load(
                      "JdbcLookup",
                      "readRules",
                      "url=jdbc:mariadb://127.0.0.1:" + server.port + "/rules",
                      "user=analyst",
                      "query=SELECT 1, sleep(59)",
                      "timeout_seconds=3"))
          .hasMessageContaining("did not answer within 3 s");
      freezer.get();
      Server.await(() -> threadsNamed("jdbc_lookup").isEmpty());
    }
  }

  private AutoCloseable writerTo(Server server) throws ReflectiveOperationException {
    return (AutoCloseable)
        load(
            "RedisLoad",
            "readConnection",
            "host=127.0.0.1",
            "port=" + server.port,
            "timeout_seconds=2");
  }

  private Object load(String owner, String loader, String... lines)
      throws ReflectiveOperationException {
    String file = String.join("\n", lines) + "\npassword=" + Server.PASSWORD;
    return ReflectionSupport.invokeMethod(
        library
            .loadClass("io.hivefn.functions.server." + owner)
            .getDeclaredMethod(loader, InputStream.class),
        null,
        new ByteArrayInputStream(file.getBytes(UTF_8)));
  }

  private static void write(Object writer, String key) throws ReflectiveOperationException {
    ReflectionSupport.invokeMethod(
        writer.getClass().getDeclaredMethod("set", byte[].class, byte[].class, long.class),
        writer,
        key.getBytes(UTF_8),
        new byte[0],
        0L);
    ReflectionSupport.invokeMethod(writer.getClass().getDeclaredMethod("flush"), writer);
  }

  private static List<Thread> threadsNamed(String name) {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> thread.getName().equals(name))
        .toList();
  }
}
