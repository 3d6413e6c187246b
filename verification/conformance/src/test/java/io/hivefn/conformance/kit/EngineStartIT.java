package io.hivefn.conformance.kit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import io.hivefn.conformance.runner.EngineStart;
import io.hivefn.conformance.support.Command;
import io.hivefn.testkit.Engine;
import io.hivefn.testkit.session.ClassPaths;
import io.hivefn.testkit.session.Launch;
import io.hivefn.testkit.session.Session;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Fetching an engine, starting it, and its end. */
@Tag("engines")
class EngineStartIT {
  @TempDir Path home;

  /** A user's JVM, whose home is the test's folder. */
  private ProcessBuilder user(String engine, String... statements) throws IOException {
    List<String> words =
        new ArrayList<>(
            List.of(
                System.getProperty("java.home") + "/bin/java",
                "-XX:TieredStopAtLevel=1",
                "-Duser.home=" + home,
                "-Djava.io.tmpdir=" + Files.createDirectories(home.resolve("tmp")),
                "-cp",
                System.getProperty("java.class.path"),
                EngineStart.class.getName(),
                engine,
                home.resolve("engine.log").toString()));
    words.addAll(List.of(statements));
    ProcessBuilder user = new ProcessBuilder(words);
    user.environment().keySet().removeIf(name -> name.matches("MAVEN_.*|JAVA.*HOME.*"));
    return user;
  }

  private void writeSettings(String content) throws IOException {
    Files.writeString(
        Files.createDirectories(home.resolve(".m2")).resolve("settings.xml"),
        "<settings>" + content + "</settings>");
  }

  /** This build's local repository, which then has the engine. */
  private static Path repositoryWith(Engine engine) throws IOException {
    String jar = ClassPaths.of(engine).get(0).toString();
    return Path.of(jar.substring(0, jar.lastIndexOf("/org/apache/")));
  }

  private static HttpServer mirrorOf(Path repository) throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        request -> {
          Path file = repository.resolve(request.getRequestURI().getPath().substring(1));
          boolean exists = Files.isRegularFile(file);
          request.getResponseHeaders().set("Connection", "close");
          request.sendResponseHeaders(exists ? 200 : 404, exists ? Files.size(file) : -1);
          if (exists) {
            Files.copy(file, request.getResponseBody());
          }
          request.close();
        });
    server.start();
    return server;
  }

  @Test
  void anEngineComesThroughTheUsersMirrorOnce() throws Exception {
    HttpServer mirror = mirrorOf(repositoryWith(Engine.HIVE_1_1));
    String address = "http://127.0.0.1:" + mirror.getAddress().getPort();
    writeSettings(
        """
        <localRepository>%s</localRepository>
        <mirrors><mirror><id>team</id><mirrorOf>*</mirrorOf><url>%s</url></mirror></mirrors>"""
            .formatted(home.resolve("my repository"), address));
    try {
      assertThat(Command.run(user("hive-1.1"), "").succeeded().err()).contains("Fetching hive-1.1");
    } finally {
      mirror.stop(0);
    }
    assertThat(home.resolve("my repository/org/apache/hive/hive-exec/1.1.0")).isNotEmptyDirectory();
    Command offline = Command.run(user("hive-1.1", "SELECT 1 + 1"), "").succeeded();
    assertThat(offline.out()).isEqualTo("2\n");
    assertThat(offline.err()).isEmpty();
    assertThat(Command.run(user("spark-3.5"), "").err())
        .containsPattern(
            "spark-3.5 could not be fetched: Could not transfer artifact .*"
                + address
                + ".*The log is "
                + home);
    assertThat(home.resolve("tmp")).isEmptyDirectory();
  }

  @Test
  void aMissingJdkIsNamed() throws Exception {
    Path alone = Files.createDirectories(home.resolve("jdks/alone"));
    ProcessBuilder user = user("hive-4.2");
    user.command().add(1, "-Dshown.java.home=" + alone);
    assertThat(Command.run(user, "").err())
        .contains("hive-4.2 needs a JDK from 21 to 25", "JAVA21_HOME. The log is " + home);
  }

  @Test
  void anEngineEndsWithTestsThatAreKilled() throws Exception {
    writeSettings("<localRepository>" + repositoryWith(Engine.HIVE_1_1) + "</localRepository>");
    Process tests =
        user("hive-1.1", "SELECT 1", "SELECT reflect('java.lang.Thread', 'sleep', 600000L)")
            .start();
    assertThat(tests.inputReader(UTF_8).readLine()).isEqualTo("1");
    ProcessHandle engine = tests.children().findFirst().orElseThrow();
    tests.destroyForcibly();
    engine.onExit().get(1, TimeUnit.MINUTES);
    assertThat(home.resolve("tmp")).isEmptyDirectory();
  }

  @Test
  void anEngineThatDiesGivesOneClearError() throws Exception {
    Path log = home.resolve("engine.log");
    try (Session session = new Launch(Engine.HIVE_1_1, log).start()) {
      String sql = "SELECT reflect('java.lang.System', 'exit', 7)";
      assertThatThrownBy(() -> session.lines(sql))
          .hasMessage("hive-1.1 has ended with status 7 at: " + sql + ". The log is " + log);
    }
  }
}
