package io.hivefn.conformance.kit;

import static io.hivefn.testkit.HiveExtension.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import io.hivefn.conformance.runner.EngineStart;
import io.hivefn.conformance.support.Command;
import io.hivefn.conformance.support.Project;
import io.hivefn.testkit.Engine;
import io.hivefn.testkit.HiveExtension;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The JUnit extension, on the fixtures as a user's project. */
class JunitExtensionIT implements ExtensionCases, ComparisonCases {
  @RegisterExtension static final HiveExtension hive = new HiveExtension();

  @Override
  public HiveExtension hive() {
    return hive;
  }

  @Override
  public Engine engine() {
    return Engine.HIVE_4_0;
  }

  @Test
  void aValueOfTheWrongTypeIsRefused() {
    assertThatThrownBy(() -> hive.createTable("small", "a tinyint", row(300)))
        .hasMessage("The Integer 300 is not a value of type tinyint");
    assertThatThrownBy(() -> hive.createTable("small", "a int, b int", row(1)))
        .hasMessage("[1] does not have one value for each of [a, b]");
  }

  @Test
  void aFailedReaderDoesNotEmptyLaterResults(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("cut.gz"), "not compressed");
    hive.execute("CREATE EXTERNAL TABLE unreadable (s string) LOCATION '" + folder.toUri() + "'");
    hive.createTable("sound", "x bigint", row(1L), row(2L));
    assertThatThrownBy(() -> hive.query("SELECT max(s) FROM unreadable"))
        .hasMessageContaining("not a gzip file");
    assertThat(hive.query("SELECT x FROM sound ORDER BY x")).containsExactly(row(1L), row(2L));
    assertThat(hive.query("SELECT my_sum(x) FROM sound")).containsExactly(row(3L));
  }

  @ParameterizedTest
  @CsvSource({
    "hive.test.vectorized.adaptor.override, true, false, does not use WrapColumn",
    "hive.vectorized.use.vectorized.input.format, false, true, is not vectorized"
  })
  void aVectorizedRunLooksAtThePlan(String setting, String value, String usual, String message) {
    hive.execute("SET " + setting + "=" + value);
    try {
      assertThat(outcomesOfExamples("length.*, vectorized").values())
          .singleElement(STRING)
          .contains(message);
    } finally {
      hive.execute("SET " + setting + "=" + usual);
    }
  }

  @Test
  @Tag("slow")
  void anotherResultTypeIsADifference() {
    assertThat(failureOf("twice", OldClasses.WideTwice.class))
        .contains(
            "The result type for (int) differs: the old is bigint, and the new is int.",
            "and 0 differ");
  }

  @Test
  @Tag("slow")
  void aRunWithoutAValueProvesNothing() {
    assertThat(failureOf("failing", OldClasses.Failing.class)).contains("proves nothing");
    assertThatThrownBy(
            () -> hive.assertSame("twice", OldClasses.Twice.class, "SELECT 1 WHERE false"))
        .hasMessageContaining("proves nothing");
  }

  @Test
  @Tag("slow")
  void aCallThatDoesNotComeBackIsLeftOut() {
    hive.assertSame("twice", OldClasses.EndlessTwice.class);
  }

  @Test
  @Tag("slow")
  void constantsComeFromTheExamplesOrAreAskedFor() {
    hive.assertSame("wrap", OldClasses.ConstantWrap.class);
    assertThat(failureOf("lo", OldClasses.ConstantWrap.class))
        .contains("It takes a constant", "Add an @Example with such a call, or give a query");
    assertThat(failureOf("is_added", OldClasses.Failing.class))
        .contains("Argument 2 must be a constant", "proves nothing");
  }

  @Test
  void aComparisonThatMakesNoSenseIsRefused() {
    assertThatThrownBy(() -> hive.assertSame("thrice", OldClasses.Twice.class))
        .hasMessage("No @HiveFunction has the name thrice.");
    assertThatThrownBy(() -> hive.assertSame("twice", OldClasses.Pairs.class))
        .hasMessageEndingWith("Pairs is a table function.");
    assertThatThrownBy(() -> hive.assertSame("twice", String.class))
        .hasMessageEndingWith("is no UDF, UDAF or UDTF.");
    assertThatThrownBy(() -> hive.assertSame("twice", OldClasses.Twice.class, "DROP TABLE t"))
        .hasMessageContaining("must come from one query");
  }

  @Test
  void missingJvmFlagsAreNamed() throws Exception {
    Command start =
        Command.run(
            List.of(
                System.getProperty("java.home") + "/bin/java",
                "--add-opens=java.base/java.util=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                EngineStart.class.getName(),
                "hive-4.0",
                Project.TARGET.resolve("missing-flags.log").toString()));
    assertThat(start.err())
        .contains(
            ": --add-opens=java.base/java.net=ALL-UNNAMED --add-opens=java.base/java.util.concurrent.atomic=ALL-UNNAMED\n");
  }
}
