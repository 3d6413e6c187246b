package io.hivefn.conformance.build;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.support.Jars;
import io.hivefn.conformance.support.Project;
import io.hivefn.conformance.support.UserJar;
import io.hivefn.testkit.Engine;
import io.hivefn.testkit.session.ClassPaths;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The runtime finds on each engine the quirks that it is known to have, and no others. */
@Tag("engines")
class QuirksIT {
  private static final String UP_TO_2_3 =
      "SQL_TEMPORALS ROW_OF_NULLS UNTYPED_EXPRESSIONS ADAPTOR_HIDES_ERRORS LATE_QUERY_TEXT";
  private static final String FROM_3 = "RESULTS_CACHE WINDOWS_MOVE_COLUMNS SUBQUERY_SORTS_DROPPED";
  private static final String FROM_4 =
      FROM_3 + " ADAPTOR_MOVES_DECIMALS_FORWARD SORTS_MOVED EMPTY_INPUTS_PRUNED";

  private static List<String> quirksOn(List<Path> classPath) throws Exception {
    List<URL> urls = new ArrayList<>(List.of(Project.ours("runtime").toUri().toURL()));
    for (Path jar : classPath) {
      urls.add(jar.toUri().toURL());
    }
    String name =
        Jars.entries(Project.ours("runtime")).keySet().stream()
            .filter(file -> file.endsWith("/Quirk.class"))
            .findFirst()
            .orElseThrow();
    try (URLClassLoader loader =
        new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      Class<?> quirks = loader.loadClass(name.replace(".class", "").replace('/', '.'));
      List<String> present = new ArrayList<>();
      for (Object quirk : quirks.getEnumConstants()) {
        if (quirks.getMethod("isPresent").invoke(quirk).equals(true)) {
          present.add(quirk.toString());
        }
      }
      return present;
    }
  }

  /** This JDK cannot load Hive 4.2. */
  @ParameterizedTest
  @EnumSource(value = Engine.class, names = "HIVE_4_2", mode = EnumSource.Mode.EXCLUDE)
  void onEachEngine(Engine engine) throws Exception {
    String expected =
        switch (engine) {
          case HIVE_1_1 ->
              UP_TO_2_3
                  + " NO_DECIMAL_64 UNMARKED_WINDOWS UNASKED_VECTORIZER SHARED_FUNCTION_CLASSES STREAMED_NULLS_COPIED";
          case HIVE_2_1 -> UP_TO_2_3 + " NO_DECIMAL_64 UNMARKED_WINDOWS UNASKED_VECTORIZER";
          case HIVE_2_3 -> UP_TO_2_3 + " NO_DECIMAL_64";
          case SPARK_3_3, SPARK_3_5, SPARK_4 -> UP_TO_2_3;
          case HIVE_3_1 ->
              FROM_3
                  + " BRANCHES_SHARE_COLUMNS STALE_COMPUTED_COLUMNS ADAPTOR_MOVES_DECIMALS_BACK PARQUET_LOSES_NULLS";
          case HIVE_4_0 -> FROM_4;
          default -> FROM_4 + " DISTRIBUTIONS_MOVED";
        };
    assertThat(quirksOn(ClassPaths.of(engine))).containsExactlyInAnyOrder(expected.split(" "));
  }

  @Test
  void hive30HasTheOldDatesAndTheNewCache() throws Exception {
    List<Path> classPath = UserJar.compileClassPath();
    classPath.add(0, Project.tool("hive-exec"));
    classPath.removeIf(jar -> jar.getFileName().toString().startsWith("hive-exec-"));
    assertThat(quirksOn(classPath))
        .contains("SQL_TEMPORALS", "RESULTS_CACHE")
        .doesNotContain("UNTYPED_EXPRESSIONS");
  }
}
