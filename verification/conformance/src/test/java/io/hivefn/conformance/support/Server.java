package io.hivefn.conformance.support;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.testkit.Folders;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** A Redis or MariaDB server on loopback, for one test. */
public final class Server implements AutoCloseable {
  public static final String PASSWORD = "s3same-pw";

  public final int port;
  private final Path folder = Files.createTempDirectory("server");
  private Process process;

  private Server() throws IOException {
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
  }

  public static Server redis() throws Exception {
    String program = find("redis-server");
    Server server = new Server();
    server.start(
        program,
        "--bind",
        "127.0.0.1",
        "--port",
        String.valueOf(server.port),
        "--save",
        "",
        "--requirepass",
        PASSWORD);
    return server;
  }

  /**
   * It has a database {@code rules}, in which the statements have run, and a user {@code analyst}.
   */
  public static Server mariaDb(String statements) throws Exception {
    String program = find("mariadbd");
    Server server = new Server();
    String user = "--user=" + System.getProperty("user.name");
    String data = "--datadir=" + server.folder.resolve("data");
    Command.run(
            List.of(
                find("mariadb-install-db"),
                "--no-defaults",
                user,
                data,
                "--skip-test-db",
                "--innodb-log-file-size=4M"))
        .succeeded();
    Path script =
        Files.writeString(
            server.folder.resolve("init.sql"),
            "CREATE DATABASE rules CHARACTER SET utf8mb4;\nCREATE USER analyst@'127.0.0.1' IDENTIFIED BY '"
                + PASSWORD
                + "';\n"
                + "GRANT ALL ON rules.* TO analyst@'127.0.0.1';\nSET NAMES utf8mb4;\nUSE rules;\n"
                + statements);
    server.start(
        program,
        "--no-defaults",
        user,
        data,
        "--innodb-log-file-size=4M",
        "--bind-address=127.0.0.1",
        "--port=" + server.port,
        "--skip-name-resolve",
        "--socket=" + server.folder.resolve("socket"),
        "--init-file=" + script);
    server.sql("SELECT 1");
    return server;
  }

  /** Skips the test if the program is missing, unless {@code -Dservers.required} is given. */
  private static String find(String program) {
    Optional<Path> found =
        Arrays.stream((System.getenv("PATH") + ":/usr/sbin").split(":"))
            .map(folder -> Path.of(folder, program))
            .filter(Files::isExecutable)
            .findFirst();
    if (found.isEmpty() && !Boolean.getBoolean("servers.required")) {
      System.err.println("Skipping a test that needs " + program + ", which is not installed.");
      org.junit.jupiter.api.Assumptions.abort(program + " is not installed");
    }
    return found.orElseThrow(() -> new AssertionError(program + " is not installed")).toString();
  }

  private void start(String... command) throws Exception {
    Path log = folder.resolve("log");
    process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    while (!Project.read(log)
        .matches("(?s).*(Ready to accept connections|ready for connections).*")) {
      assertThat(process.isAlive()).as(() -> Project.read(log)).isTrue();
      Thread.sleep(50);
    }
  }

  public String redisCommand(String... words) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                find("redis-cli"),
                "-h",
                "127.0.0.1",
                "-p",
                String.valueOf(port),
                "-a",
                PASSWORD,
                "--raw"));
    command.addAll(List.of(words));
    return Command.run(command).succeeded().out().trim();
  }

  public String sql(String statement) throws Exception {
    return Command.run(
            List.of(
                find("mariadb"),
                "--no-defaults",
                "-h127.0.0.1",
                "-P" + port,
                "-uanalyst",
                "-p" + PASSWORD,
                "-N",
                "rules",
                "-e",
                statement))
        .succeeded()
        .out()
        .trim();
  }

  /** One of the numbers that Redis's INFO gives. The call itself takes a connection. */
  public long redisFigure(String name) throws Exception {
    return Long.parseLong(redisCommand("INFO").replaceFirst("(?s).*\n" + name + ":(\\d+).*", "$1"));
  }

  /** Stops the server for good. Its connections stay open, and the system accepts new ones. */
  public Command freeze() throws Exception {
    return Command.run(List.of("sh", "-c", "kill -STOP " + process.pid())).succeeded();
  }

  /** Kills the server as soon as the condition holds, while the caller goes on. */
  public Future<?> killWhen(Callable<Boolean> condition) {
    return when(condition, process::destroyForcibly);
  }

  /** Acts as soon as the condition holds, while the caller goes on. */
  public static <T> Future<T> when(Callable<Boolean> condition, Callable<T> action) {
    FutureTask<T> watcher =
        new FutureTask<>(
            () -> {
              await(condition);
              return action.call();
            });
    new Thread(watcher).start();
    return watcher;
  }

  /** Fails unless the condition comes to hold. */
  public static void await(Callable<Boolean> condition) throws Exception {
    Instant limit = Instant.now().plusSeconds(45);
    while (!condition.call()) {
      assertThat(Instant.now()).as("waiting for a condition").isBefore(limit);
      Thread.sleep(10);
    }
  }

  @Override
  public void close() throws IOException {
    process.destroyForcibly().onExit().join();
    Folders.delete(folder);
  }
}
