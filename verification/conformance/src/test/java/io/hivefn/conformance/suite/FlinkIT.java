package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.support.Command;
import io.hivefn.conformance.support.Project;
import io.hivefn.testkit.Engine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Flink 1.20, through its Hive connector. */
@Tag("engines")
class FlinkIT {
  @Test
  void allKindsRunAndAggregatesComeBackFromACheckpoint() throws Exception {
    List<Path> classPath = new ArrayList<>(Project.classPathOf("verification/flink"));
    classPath.addAll(
        List.of(
            Project.ROOT.resolve("verification/flink/target/classes"),
            Project.FIXTURES,
            Project.LIBRARY));
    List<String> command =
        Command.java(
            Engine.HIVE_3_1,
            classPath,
            "io.hivefn.engines.FlinkMain",
            "CREATE FUNCTION wrap AS 'io.hivefn.conformance.WrapUDF'",
            "CREATE FUNCTION pairs AS 'io.hivefn.conformance.PairsUDTF'",
            "CREATE FUNCTION my_sum AS 'io.hivefn.conformance.MySumUDAF'",
            "CREATE FUNCTION rb_build_agg AS 'io.hivefn.functions.bitmaps.RbBuildAggUDAF'",
            "CREATE FUNCTION rb_cardinality AS 'io.hivefn.functions.bitmaps.RbCardinalityUDF'",
            "CREATE TABLE ids (id BIGINT) WITH ('connector' = 'datagen', 'rows-per-second' = '100', 'fields.id.kind' = 'sequence', 'fields.id.start' = '1', 'fields.id.end' = '700')",
            "SELECT wrap(k), v FROM (VALUES ('a=1')) AS t(s), LATERAL TABLE(pairs(s)) AS p(k, v)",
            "SELECT my_sum(n), rb_cardinality(rb_build_agg(n)) FROM (SELECT fail_once(id, 550) AS n FROM ids)");
    List<String> lines = Command.run(command).succeeded().out().lines().toList();
    assertThat(lines).startsWith("[[a], 1]", "[245350, 700]");
    assertThat(Long.parseLong(lines.get(2))).as("the first row after the restore").isGreaterThan(1);
  }
}
