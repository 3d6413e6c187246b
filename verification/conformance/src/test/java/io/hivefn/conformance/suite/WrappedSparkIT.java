package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.support.Setup;
import io.hivefn.testkit.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A short suite on a Spark that claims a version for which there is no native code. */
@Tag("engines")
class WrappedSparkIT extends Session
    implements AggregateCases, TableCases, TemporalCases, OwnTypeCases, AnyValueCases {
  @TempDir static Path folder;

  @Override
  Setup launch() throws IOException {
    Files.writeString(folder.resolve("spark-version-info.properties"), "version=5.0.0");
    return new Setup(Engine.SPARK_3_5, "spark-wrapped").patch(folder);
  }

  @Override
  public boolean isWrapped() {
    return true;
  }

  @Test
  void aWindowFunctionIsRefused() {
    assertThat(engine().errorOf("SELECT balance(x) OVER (ORDER BY x) FROM thirty"))
        .contains("Spark's wrapper for Hive cannot run");
  }

  @Test
  void oneLineSaysWhy() {
    assertThat(engine().send("!register")).contains("twice");
    assertThat(String.join("", engine().run("EXPLAIN SELECT twice(k) FROM thirty")))
        .contains("HiveGenericUDF");
    assertThat(engine().log())
        .containsOnlyOnce(
            "run through the Hive wrapper on Spark 5.0.0, because native code covers Spark 3.3 to 4");
  }
}
