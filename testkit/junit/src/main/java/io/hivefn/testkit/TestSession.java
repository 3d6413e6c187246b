package io.hivefn.testkit;

import io.hivefn.testkit.session.Launch;
import io.hivefn.testkit.session.Session;
import io.hivefn.testkit.session.Tables;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;

/** A session that tests share, with its functions. */
final class TestSession implements AutoCloseable {
  final Session session;
  final Functions functions;

  TestSession(Session session) {
    this.session = session;
    functions = new Functions(session);
  }

  /** It logs to the build's folder, under a name that tells the engine and the purpose. */
  static Launch launch(Engine engine, String purpose) {
    String name =
        engine == Engine.HIVE_4_0
            ? purpose
            : purpose.equals("hive") ? engine.toString() : purpose + "-" + engine;
    String folder = Files.isDirectory(Paths.get("build")) ? "build" : "target";
    Launch launch = new Launch(engine, Paths.get(folder, "hivefn-" + name + ".log"));
    Tables.taskForEachPart(engine).forEach(launch::set);
    return launch;
  }

  /** JUnit closes it. */
  static TestSession withFunctionsOnClassPath(Engine engine) {
    try {
      List<Catalog> catalogs = Catalog.on(Thread.currentThread().getContextClassLoader());
      if (catalogs.isEmpty()) {
        throw new IllegalStateException(
            "No generated functions are on the class path. Is hivefn-processor among the annotation processors?");
      }
      Launch launch = launch(engine, "hive").withTestsClassPath();
      TestSession test = new TestSession(launch.from(Paths.get("").toAbsolutePath()).start());
      catalogs.forEach(catalog -> test.functions.register(catalog, true));
      return test;
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  @Override
  public void close() throws IOException {
    session.close();
  }
}
