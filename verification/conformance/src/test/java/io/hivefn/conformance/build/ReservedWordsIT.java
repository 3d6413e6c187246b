package io.hivefn.conformance.build;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.runner.ReservedWords;
import io.hivefn.conformance.support.Command;
import io.hivefn.conformance.support.EngineKind;
import io.hivefn.conformance.support.Jars;
import io.hivefn.conformance.support.Launch;
import io.hivefn.conformance.support.Project;
import java.io.File;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The processor's reserved words are just those that the engines' own parsers refuse. */
@Tag("engines")
class ReservedWordsIT {
  @ParameterizedTest
  @EnumSource(EngineKind.class)
  void onEachEngine(EngineKind engine) throws Exception {
    Properties list = new Properties();
    list.load(
        new StringReader(
            Jars.text(
                Project.ours("processor"), "io/hivefn/processor/model/reserved-words.properties")));
    List<String> listed =
        list.stringPropertyNames().stream()
            .filter(word -> list.getProperty(word).contains(engine.version))
            .toList();
    List<String> command = new ArrayList<>(List.of(engine.java().toString()));
    command.addAll(Launch.OPENS);
    command.addAll(
        List.of(
            "-XX:TieredStopAtLevel=1",
            "-cp",
            Project.TARGET.resolve("test-classes")
                + File.pathSeparator
                + Project.joined(engine.classPath()),
            ReservedWords.class.getName(),
            engine.version));
    List<String> refused = Command.run(command).succeeded().out().lines().toList();
    if (engine.isSpark() && engine != EngineKind.SPARK4) { // All versions share a list.
      assertThat(refused).isNotEmpty().isSubsetOf(listed);
    } else {
      assertThat(refused).containsExactlyInAnyOrderElementsOf(listed);
    }
  }
}
