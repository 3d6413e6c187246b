package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.support.ClusterJars;
import io.hivefn.testkit.Engine;
import io.hivefn.testkit.session.ClassPaths;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Runs before the tests on clusters, which have no network. */
@Tag("cluster")
class ClusterJarsIT {
  @Test
  void allAreFetched() throws IOException {
    assertThat(ClusterJars.ofYarn()).anyMatch(jar -> jar.toString().contains("yarn-server-tests"));
    for (Engine engine : List.of(Engine.HIVE_4_1, Engine.SPARK_3_5, Engine.SPARK_4)) {
      assertThat(ClassPaths.of(engine)).anyMatch(jar -> jar.toString().contains("hive-exec"));
    }
  }
}
