package io.hivefn.conformance.suite;

import static java.util.stream.Collectors.joining;

import io.hivefn.conformance.support.Jars;
import io.hivefn.conformance.support.Library;
import io.hivefn.conformance.support.OldJar;
import io.hivefn.conformance.support.Project;
import io.hivefn.conformance.support.RunningEngine;
import io.hivefn.conformance.support.Setup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;

/** Starts one engine for a test class, with the fixtures, the library and a few small tables. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class Session implements OnEngine {
  private RunningEngine engine;

  abstract Setup launch() throws Exception;

  /** Where the engine finds a jar. */
  String addressOf(Path jar) throws IOException {
    return jar.toString();
  }

  @Override
  public RunningEngine engine() {
    return engine;
  }

  @BeforeAll
  void startEngine() throws Exception {
    engine = launch().start();
    // The old jars first, so that their classes would win if any had the name of a new one.
    for (Path jar : OldJar.allBefore(Project.FIXTURES, Project.LIBRARY)) {
      String script =
          Jars.text(
              jar,
              engine.kind.isSpark()
                  ? "META-INF/hivefn/register-spark.sql"
                  : "META-INF/hivefn/register.sql");
      engine.run(script.replace("${hivevar:jar}", addressOf(jar)));
    }
    if (!engine.kind.isSpark()) {
      engine.run(Library.overridesBesideBuiltIns());
    }
    String rows =
        IntStream.rangeClosed(1, 30)
            .mapToObj(x -> x % 3 + "\1" + x + "\1w" + x + "\n")
            .collect(joining());
    engine.run(
        "CREATE TABLE thirty_text (k int, x bigint, s string) STORED AS TEXTFILE;"
            + "LOAD DATA LOCAL INPATH '"
            + engine.write("thirty.txt", rows)
            + "' INTO TABLE thirty_text;"
            + "CREATE TABLE thirty STORED AS ORC AS SELECT * FROM thirty_text");
  }

  @AfterAll
  void stopEngine() throws IOException {
    if (engine != null) {
      engine.close();
    }
  }
}
