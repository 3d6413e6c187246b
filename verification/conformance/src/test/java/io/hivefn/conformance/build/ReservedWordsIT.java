package io.hivefn.conformance.build;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.runner.ReservedWords;
import io.hivefn.conformance.support.Command;
import io.hivefn.conformance.support.Jars;
import io.hivefn.conformance.support.Project;
import io.hivefn.testkit.Engine;
import io.hivefn.testkit.session.ClassPaths;
import java.io.StringReader;
import java.nio.file.Path;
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
  @EnumSource(Engine.class)
  void onEachEngine(Engine engine) throws Exception {
    Properties list = new Properties();
    list.load(
        new StringReader(
            Jars.text(
                Project.ours("processor"), "io/hivefn/processor/model/reserved-words.properties")));
    List<String> listed =
        list.stringPropertyNames().stream()
            .filter(word -> list.getProperty(word).contains(Project.nameInLists(engine)))
            .toList();
    List<Path> classPath = new ArrayList<>(ClassPaths.of(engine));
    classPath.add(Project.TARGET.resolve("test-classes"));
    List<String> command =
        Command.java(engine, classPath, ReservedWords.class.getName(), Project.nameInLists(engine));
    List<String> refused = Command.run(command).succeeded().out().lines().toList();
    if (engine.isSpark() && engine != Engine.SPARK_4) { // All versions share a list.
      assertThat(refused).isNotEmpty().isSubsetOf(listed);
    } else {
      assertThat(refused).containsExactlyInAnyOrderElementsOf(listed);
    }
  }
}
