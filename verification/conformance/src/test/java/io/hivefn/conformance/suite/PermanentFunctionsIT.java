package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.support.Project;
import io.hivefn.conformance.support.RunningEngine;
import io.hivefn.conformance.support.Setup;
import io.hivefn.conformance.support.UserJar;
import io.hivefn.testkit.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Permanent functions, in sessions that come after the one that created and first ran them. */
@Tag("engines")
class PermanentFunctionsIT {
  @ParameterizedTest
  @EnumSource(names = {"HIVE_1_1", "HIVE_2_1", "HIVE_2_3", "HIVE_3_1", "HIVE_4_0"})
  void runInLaterSessions(Engine kind) throws IOException {
    try (RunningEngine engine = new Setup(kind, "permanent-" + kind).start()) {
      engine.runScript(Project.FIXTURES, "register-permanent.sql");
      engine.run("CREATE TABLE four STORED AS ORC AS SELECT explode(array(1L, 2L, 3L, 4L)) x");
      String window = "SELECT max(s) FROM (SELECT my_sum(x) OVER () s FROM four) t";
      String ours = window.replace("my_sum(x) OVER ()", "balance(x) OVER (ORDER BY x)");
      String prefixed = "!connect;" + window.replace("my_sum", "default.my_sum");
      if (kind == Engine.HIVE_1_1) {
        assertThat(engine.run(prefixed)).containsExactly("10");
      } else {
        assertThat(engine.errorOf(prefixed)).contains("cannot find field default");
      }
      if (kind.isHiveFrom(Engine.HIVE_3_1)) {
        assertThat(engine.run(window)).containsExactly("10");
        assertThat(engine.run(ours)).containsExactly("10");
      } else {
        engine.errorOf(window);
        engine.errorOf(ours);
      }
      assertThat(
              engine.run(
                  "!connect; SELECT my_sum(x) FROM four; !connect; SELECT max(pieces(x)[0]) FROM four LATERAL VIEW pairs('a') p AS k, v"))
          .containsExactly("10", "4");
      String filter = "SELECT count(*) FROM four WHERE is_even(x)";
      engine.run("!connect");
      if (kind == Engine.HIVE_1_1) {
        // Loading the function hides this query's settings, so only the next stays in row mode.
        assertThat(engine.errorOf(filter)).contains("SET hive.vectorized.execution.enabled=false");
      }
      assertThat(engine.run(filter)).containsExactly("2");
    }
  }

  @Test
  void hive11ReachesAnotherPackageAfterTheFirstSessionHasClosed(@TempDir Path folder)
      throws IOException {
    Path helper =
        Files.writeString(
            folder.resolve("Helper.java"),
            "package lib; public class Helper { public static int twice(int x) { return 2 * x; } }");
    Path jar =
        UserJar.build(
            folder.resolve("team.jar"),
            "@HiveFunction static int later(int x) { return x == 0 ? 0 : lib.Helper.twice(x); }",
            helper.toString());
    try (RunningEngine engine = new Setup(Engine.HIVE_1_1, "permanent-helper").start()) {
      engine.runScript(jar, "register-permanent.sql");
      assertThat(engine.run("SELECT later(0); !connect; SELECT later(2)"))
          .containsExactly("0", "4");
    }
  }
}
