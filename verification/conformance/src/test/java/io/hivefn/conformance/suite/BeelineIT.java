package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.support.Engine;
import io.hivefn.conformance.support.EngineKind;
import io.hivefn.conformance.support.Jars;
import io.hivefn.conformance.support.Launch;
import io.hivefn.conformance.support.Project;
import io.hivefn.conformance.support.UserJar;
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

  private List<String> beeline(Engine engine, String script) throws IOException {
    return engine.send(
        "!beeline --hivevar jar="
            + Project.FIXTURES
            + " -f "
            + Files.writeString(folder.resolve("script.sql"), script));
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
    try (Engine engine =
        new Launch(EngineKind.HIVE31, "beeline")
            .flags("-Djline.terminal=jline.UnsupportedTerminal")
            .install(installed)
            .start()) {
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
