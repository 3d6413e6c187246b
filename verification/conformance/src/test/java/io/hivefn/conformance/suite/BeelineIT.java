package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.runner.Beeline;
import io.hivefn.conformance.support.Jars;
import io.hivefn.conformance.support.Project;
import io.hivefn.conformance.support.RunningEngine;
import io.hivefn.conformance.support.Setup;
import io.hivefn.conformance.support.UserJar;
import io.hivefn.testkit.Engine;
import io.hivefn.testkit.session.MavenJars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Hive scripts in Beeline, which splits them in its own way. */
@Tag("engines")
class BeelineIT {
  @TempDir Path folder;

  private List<String> beeline(RunningEngine engine, String script) throws IOException {
    return engine.ask(
        new Beeline(
            "--hivevar jar="
                + Project.FIXTURES
                + " -f "
                + Files.writeString(folder.resolve("script.sql"), script)));
  }

  private static String twice(Path jar, String name) {
    return Jars.text(jar, "META-INF/hivefn/" + name).repeat(2);
  }

  @Test
  void scriptsRunTwice() throws IOException {
    Path installed =
        UserJar.build(
            folder.resolve("lib.jar"),
            "@HiveFunction static int inLib() { return 7; }",
            "-Ahivefn.jar=none");
    Setup setup =
        new Setup(Engine.HIVE_3_1, "beeline")
            .flags("-Djline.terminal=jline.UnsupportedTerminal")
            .install(installed);
    List<String> beeline =
        List.of(
            "org.apache.hive:hive-beeline:3.1.3",
            "org.apache.hive:hive-jdbc:3.1.3",
            "net.sf.supercsv:super-csv:2.2.0",
            "jline:jline:2.12");
    MavenJars.fetch("beeline", beeline, List.of("*:*")).forEach(setup::patch);
    try (RunningEngine engine = setup.start()) {
      for (String variant : List.of(".sql", "-permanent.sql")) {
        String script =
            twice(Project.FIXTURES, "register" + variant)
                + twice(installed, "register" + variant)
                + "SELECT twice(in_lib());\nDESC FUNCTION echo;\n"
                + twice(Project.FIXTURES, "unregister" + variant)
                + twice(installed, "unregister" + variant)
                + "SHOW FUNCTIONS LIKE '*in_lib';\n";
        assertThat(beeline(engine, script))
            .containsExactly("14", "echo(text) - 原样返回 😀: it's; \"odd\" ${x} $L | <T> a<b>&.");
      }
    }
  }
}
