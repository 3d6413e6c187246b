package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.support.Project;
import io.hivefn.conformance.support.RunningEngine;
import io.hivefn.conformance.support.Setup;
import io.hivefn.testkit.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Spark as YARN starts it: {@code --files} are listed in a setting, and not in Spark's folder. */
@Tag("engines")
class SubmittedFilesIT {
  @Test
  void theDriverFindsThem(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("list.txt"), "w1");
    try (RunningEngine engine =
        new Setup(Engine.SPARK_3_5, "submitted-files")
            .set("spark.yarn.dist.files", file.toUri() + "," + file.toUri() + "#alias.txt")
            .start()) {
      engine.register(Project.FIXTURES);
      assertThat(engine.run("SELECT is_added('w1', 'list.txt'), is_added('w2', 'alias.txt')"))
          .containsExactly("true\tfalse");
    }
  }
}
