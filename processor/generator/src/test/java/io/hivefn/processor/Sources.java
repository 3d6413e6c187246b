package io.hivefn.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.io.InputStream;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/** Compiles small sources with the processor, in memory. */
final class Sources {
  static final String HEADER =
      "package p; import io.hivefn.*; import java.util.*; import java.util.stream.*; import java.math.*; import java.time.*;"
          + " import java.io.*; import java.util.function.*; import java.util.regex.*; import org.jspecify.annotations.Nullable;\n";

  private Sources() {}

  /** The class {@code p.F} with these members, which start on line 3. */
  static JavaFileObject classWith(String members) {
    return JavaFileObjects.forSourceString("p.F", HEADER + "class F {\n" + members + "\n}");
  }

  static Compiler compiler(String... options) {
    return Compiler.javac()
        .withProcessors(new HiveFunctionProcessor())
        .withOptions((Object[]) options);
  }

  static Compilation compile(String members, String... options) {
    return compiler(options).compile(classWith(members));
  }

  /** A file under META-INF/hivefn. */
  static String output(Compilation compilation, String name) throws IOException {
    assertThat(compilation.errors()).isEmpty();
    try (InputStream file =
        compilation
            .generatedFile(StandardLocation.CLASS_OUTPUT, "META-INF/hivefn/" + name)
            .orElseThrow()
            .openInputStream()) {
      return new String(file.readAllBytes(), UTF_8);
    }
  }
}
