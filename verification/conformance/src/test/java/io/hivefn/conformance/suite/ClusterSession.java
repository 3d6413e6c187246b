package io.hivefn.conformance.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Runs on an engine whose tasks are in other JVMs, with the jars on HDFS. */
@Tag("cluster")
abstract class ClusterSession extends HdfsSession
    implements TemporalCases, LifetimeCases, OptionCases {
  @Test
  void statesAndComputedTypesReachOtherJvms() {
    // Each task has its own state, and the table may be in several files.
    String inOneTask = "(SELECT * FROM thirty ORDER BY x LIMIT 30) one";
    assertRows(
        engine()
            .runInTask(
                "SELECT max(n) FROM (SELECT count_from(5) n FROM "
                    + inOneTask
                    + ") t; SELECT runs(CAST(x DIV 20 AS string)) FROM "
                    + inOneTask
                    + ";"
                    + "SELECT as_type(array(x), 'array<tinyint>'), either_of(s, framed(s, x), failing(s)) FROM thirty WHERE x = 2;"
                    + "SELECT value_of_least(array(s), -x), hex(all_bits(k)) FROM thirty"),
        "34",
        "0\t19",
        "1\t11",
        "[2]\t|w2|2",
        "[\"w30\"]\t07");
  }

  @Test
  void everyKindRunsWithItsFiles() throws IOException {
    engine()
        .run(
            "ADD FILE "
                + engine().write("files/local.txt", "w1")
                + "; ADD FILE "
                + hdfs.write("/lists/remote.txt", "w2".getBytes(UTF_8), "644"));
    String byPath = hdfs.write("/lists/path.txt", "w3".getBytes(UTF_8), "644");
    assertRows(
        engine()
            .runInTask(
                "SELECT s FROM thirty WHERE is_added(s, 'local.txt') OR is_added(s, 'remote.txt') OR is_listed(s, '"
                    + byPath
                    + "')"),
        "w1",
        "w2",
        "w3");
    assertRows(
        "SELECT x, n FROM (SELECT x, line_no() OVER (ORDER BY x DESC) n FROM thirty WHERE is_mapped(s, 'local.txt') OR is_mapped(s, '"
            + byPath
            + "')) t ORDER BY x",
        "1\t2",
        "3\t1");
    assertRows(
        "SELECT count_listed(w, 'local.txt'), top_n(k, 1), max(ansj_seg(concat('测试', w))[0]) FROM thirty LATERAL VIEW listed('', 'local.txt') t AS w",
        "30\t[{\"value\":0,\"count\":10}]\t测试");
    assertRows(
        "SELECT max(total) FROM (SELECT my_sum(x) OVER (PARTITION BY k ORDER BY x) total FROM thirty) t",
        "165");
    assertThat(
            engine()
                .errorOf(
                    () ->
                        engine()
                            .runInTask(
                                "SELECT is_listed(s, '"
                                    + (engine().kind.isSpark() ? "stderr" : "container_tokens")
                                    + "') FROM thirty")))
        .contains("no file of that name was added");
  }
}
