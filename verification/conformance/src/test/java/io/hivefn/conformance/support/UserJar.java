package io.hivefn.conformance.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Builds a jar as a user would: plain javac, the processor, and nothing more. */
public final class UserJar {
  private UserJar() {}

  /** What hivefn-annotations brings. */
  public static List<Path> compileClassPath() {
    List<Path> jars =
        new ArrayList<>(
            List.of(
                Project.ours("annotations"),
                Project.ours("runtime"),
                Project.ROOT.resolve("testkit/cli/target/tools/jspecify.jar")));
    Project.classPathOf("testkit/cli").stream()
        .filter(
            jar ->
                jar.getFileName()
                    .toString()
                    .matches(
                        "(hive-exec|hive-classification|hadoop-common|hadoop-mapreduce-client-core)-.*"))
        .forEach(jars::add);
    return jars;
  }

  /** From the members of one class, {@code team.Functions}. */
  public static Path build(Path jar, String members, String... options) throws IOException {
    Path folder = Files.createTempDirectory(jar.getParent(), "build");
    Path source =
        Files.writeString(
            folder.resolve("Functions.java"),
            "package team; import io.hivefn.*; class Functions {" + members + "}");
    return compile(jar, source, compileClassPath(), options);
  }

  public static Path compile(Path jar, Path source, List<Path> classPath, String... options)
      throws IOException {
    Path folder = Files.createTempDirectory(jar.getParent(), "build");
    List<String> arguments = new ArrayList<>(List.of(options));
    arguments.addAll(
        List.of(
            "-d",
            folder.resolve("out").toString(),
            "-cp",
            Project.joined(classPath),
            "-processorpath",
            Project.ours("processor").toString(),
            source.toString()));
    assertThat(
            javax.tools.ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();
    return Jars.write(jar, Jars.filesIn(folder.resolve("out")));
  }
}
