package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.support.Jars;
import io.hivefn.conformance.support.Project;
import io.hivefn.conformance.support.RunningEngine;
import io.hivefn.conformance.support.Setup;
import io.hivefn.testkit.Engine;
import io.hivefn.testkit.session.ClassPaths;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A vendor's Hive, in which a private method that a guard looks for has another name. */
@Tag("engines")
class RenamedMethodsIT {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "HIVE_3_1; exec/vector/VectorizationContext; getIfExpression;"
            + " SELECT sum(if(x <= 2, x + 1, add_up(k) + 1)) FROM four; 11",
        "HIVE_4_0; optimizer/physical/Vectorizer; createVectorPTFInfo;"
            + " SELECT max(a), max(b) FROM (SELECT sum(add_up(y, y)) OVER w a, sum(x * 3) OVER w b FROM four WINDOW w AS (PARTITION BY k ORDER BY x)) t; '200\t30'"
      })
  void theVectorizerIsKeptAway(Engine kind, String owner, String method, String query, String row)
      throws IOException {
    try (RunningEngine engine = start(kind, owner, method)) {
      assertThat(engine.run(query)).containsExactly(row);
    }
  }

  @Test
  void distinctUnderOverIsStillRefused() throws IOException {
    try (RunningEngine engine =
        start(Engine.HIVE_4_0, "parse/CalcitePlanner$CalcitePlannerAction", "genWindowingProj")) {
      assertThat(engine.errorOf("SELECT my_sum(DISTINCT k) OVER () FROM four"))
          .containsAnyOf("cannot take DISTINCT under OVER", "Failed to breakup Windowing");
      assertThat(engine.run("SELECT my_sum(DISTINCT k) FROM four")).containsExactly("1");
    }
  }

  private RunningEngine start(Engine kind, String owner, String method) throws IOException {
    String file = "org/apache/hadoop/hive/ql/" + owner + ".class";
    Path hive =
        ClassPaths.of(kind).stream()
            .filter(jar -> jar.getFileName().toString().startsWith("hive-exec-"))
            .findFirst()
            .orElseThrow();
    Path patch = folder.resolve("patch.jar");
    try (FileSystem classes = FileSystems.newFileSystem(hive)) {
      Jars.write(patch, Map.of(file, renamed(Files.readAllBytes(classes.getPath(file)), method)));
    }
    RunningEngine engine = new Setup(kind, "renamed-" + method).patch(patch).start();
    engine.register(Project.FIXTURES);
    engine.run(
        "CREATE TABLE four STORED AS ORC AS SELECT x, x * 10 y, 1L k FROM (SELECT explode(array(1L, 2L, 3L, 4L)) x) t");
    return engine;
  }

  /** The new name holds the old one, which must not pass for it. */
  private static byte[] renamed(byte[] bytecode, String method) {
    ClassNode type = new ClassNode();
    new ClassReader(bytecode).accept(type, 0);
    assertThat(type.methods).anyMatch(each -> each.name.equals(method));
    for (MethodNode each : type.methods) {
      each.name += each.name.equals(method) ? "2" : "";
      each.instructions.forEach(
          instruction -> {
            if (instruction instanceof MethodInsnNode call && call.name.equals(method)) {
              call.name += "2";
            }
          });
    }
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    return writer.toByteArray();
  }
}
