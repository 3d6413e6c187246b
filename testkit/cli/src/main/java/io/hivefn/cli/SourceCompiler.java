package io.hivefn.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.hivefn.testkit.Engine;
import io.hivefn.testkit.session.Jdk;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/** Compiles Java files with the processor into a jar, as a user's own build would. */
final class SourceCompiler {
  private final Path tools;
  private final Path work;
  private final PrintStream err;

  SourceCompiler(Path tools, Path work, PrintStream err) {
    this.tools = tools;
    this.work = work;
    this.err = err;
  }

  /** The jar, or empty if there are no sources. */
  Optional<Path> compile(List<Path> sources, List<Path> libraries, Engine engine)
      throws IOException {
    if (sources.isEmpty()) {
      return Optional.empty();
    }
    JavaCompiler javac = javax.tools.ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new Refusal("Compiling needs a JDK, and this Java is only a runtime.");
    }
    err.println(
        "Compiling "
            + sources.stream().map(file -> file.getFileName().toString()).collect(joining(", ")));
    Path classes = Files.createDirectory(work.resolve("classes"));
    Path jar = work.resolve("compiled.jar");
    String classPath =
        Stream.of(
                Stream.of("hivefn-annotations.jar", "hivefn-runtime.jar", "jspecify.jar")
                    .map(tools::resolve),
                libraries.stream(),
                Stream.of(System.getProperty("java.class.path")))
            .flatMap(paths -> paths.map(Object::toString))
            .collect(joining(File.pathSeparator));
    List<String> options =
        List.of(
            "-g",
            "--release",
            String.valueOf(releaseFor(engine)),
            "-d",
            classes.toString(),
            "-cp",
            classPath,
            "-Ahivefn.jar=none",
            "-Ahivefn.hive=" + (engine.isSpark() ? "4.0" : engine.version()),
            "-processorpath",
            tools.resolve("hivefn-processor.jar").toString());
    List<JavaFileObject> units = new ArrayList<>();
    for (Path source : sources) {
      units.add(unit(source, Inputs.read(source)));
    }
    PrintWriter messages = new PrintWriter(err, true, UTF_8);
    if (!javac.getTask(messages, null, null, options, null, units).call()) {
      throw new Refusal("The Java files do not compile.");
    }
    int status =
        java.util.spi.ToolProvider.findFirst("jar")
            .orElseThrow()
            .run(err, err, "cf", jar.toString(), "-C", classes.toString(), ".");
    if (status != 0) {
      throw new Refusal("Cannot write " + jar);
    }
    return Optional.of(jar);
  }

  /** The engine may run on an older JDK than this one. */
  private static int releaseFor(Engine engine) {
    int own = Runtime.version().feature();
    return Jdk.of(engine).map(jdk -> Math.min(jdk.version, own)).filter(v -> v > 0).orElse(own);
  }

  /** From text, so that sources are read as scripts are. */
  private static JavaFileObject unit(Path file, String text) {
    return new SimpleJavaFileObject(file.toUri(), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
      }
    };
  }
}
