package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.hivefn.conformance.support.EngineKind;
import io.hivefn.conformance.support.Project;
import io.hivefn.testkit.Catalog;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The shipped library. */
interface LibraryCases extends OnEngine {
  private String onThisEngine(String sql) {
    return engine().kind.isSpark()
        ? sql.replace("regexp_extract_all", "regexp_extract_all_udf")
        : sql;
  }

  @TestFactory
  default Stream<DynamicTest> examples() throws IOException {
    return Catalog.in(Project.LIBRARY).get(0).examples().stream()
        .map(
            example ->
                dynamicTest(
                    example.toString(),
                    () -> {
                      String[] expected = example.result().split("\n", -1);
                      assertRows(onThisEngine(example.query()), expected);
                      if (example.runsOnColumns() && engine().kind == EngineKind.HIVE40) {
                        engine()
                            .run(
                                "DROP TABLE IF EXISTS example;"
                                    + example.createArgumentTable("example"));
                        assertRows(engine().runInTask(example.queryOnColumns("example")), expected);
                      }
                    }));
  }

  @Test
  default void twoDictionariesInOneQueryDoNotMix() {
    engine()
        .run(
            "ADD FILE "
                + engine().write("files/one.txt", "跨年盲盒\n")
                + "; ADD FILE "
                + engine().write("files/other.txt", "云闪送\n"));
    String text = "concat('跨年盲盒和云闪送', substr(s, 9))";
    List<String> words =
        List.of(
            engine()
                .runInTask(
                    "SELECT ansjSeg(TEXT, 0, 'one.txt'), ansj_seg(TEXT, false, 'other.txt', '', 'dic'), ansj_seg(TEXT) FROM thirty WHERE x = 1"
                        .replace("TEXT", text))
                .get(0)
                .split("\t", -1));
    assertThat(words.get(0)).contains("\"跨年盲盒\"").doesNotContain("云闪送");
    assertThat(words.get(1)).contains("\"云闪送\"").doesNotContain("跨年盲盒");
    assertThat(words.get(2)).doesNotContain("跨年盲盒", "云闪送");
  }

  @Test
  default void aBadGroupIsNamed() {
    assertThat(engine().errorOf(onThisEngine("SELECT regexp_extract_all('a', '(b)', 2)")))
        .contains("the regex '(b)' has no group 2");
  }
}
