package io.hivefn.conformance.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivefn.conformance.support.Command;
import io.hivefn.conformance.support.Jars;
import io.hivefn.conformance.support.Project;
import io.hivefn.conformance.support.Setup;
import io.hivefn.conformance.support.UserJar;
import io.hivefn.testkit.Engine;
import io.hivefn.testkit.session.ClassPaths;
import io.hivefn.testkit.session.Jdk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The processor gives the same output under every compiler, locale and version of Hive. */
class CompilersIT {
  private static final Path JDK = Path.of(System.getProperty("java.home"));
  private static final String PROCESSOR = Project.ours("processor").toString();

  @TempDir Path folder;

  private static List<String> fixtures() throws IOException {
    try (Stream<Path> files =
        Files.list(
            Project.ROOT.resolve("verification/conformance/src/main/java/io/hivefn/conformance"))) {
      return files.map(Path::toString).filter(name -> name.endsWith(".java")).toList();
    }
  }

  private Map<String, byte[]> compile(
      List<String> compiler, List<Path> classPath, List<String> sources) throws Exception {
    Path out = Files.createTempDirectory(folder, "out");
    List<String> command = new ArrayList<>(compiler);
    command.addAll(
        List.of(
            "-encoding",
            "UTF-8",
            "-d",
            out.toString(),
            "-s",
            out.toString(),
            "-cp",
            Project.joined(classPath)));
    command.addAll(sources);
    Command.run(command).succeeded();
    return Jars.filesIn(out);
  }

  private static List<String> javac(Path jdk, String... options) {
    return Stream.concat(
            Stream.of(jdk.resolve("bin/javac").toString(), "-J-XX:TieredStopAtLevel=1"),
            Stream.of(options))
        .toList();
  }

  /** Compares with what Maven built: each page, each generated source and the runtime. */
  private static void assertAsBuilt(Map<String, byte[]> output) throws IOException {
    Map<String, byte[]> built = Jars.entries(Project.FIXTURES);
    built.putAll(Jars.filesIn(Project.TARGET.resolve("generated-sources/annotations")));
    built
        .keySet()
        .removeIf(
            name ->
                !name.matches(".*(/docs/[a-z].*|\\.java|/runtime/.*)")
                    || name.matches("(?i).*doubled.*"));
    assertThat(built).hasSizeGreaterThan(150);
    built.forEach(
        (name, bytes) -> {
          assertThat(output).containsKey(name);
          assertThat(text(output.get(name))).as(name).isEqualTo(text(bytes));
        });
  }

  /** Java 9 moved {@code @Generated}. */
  private static String text(byte[] file) {
    return new String(file, UTF_8)
        .replace("annotation.processing.Generated", "annotation.Generated");
  }

  @ParameterizedTest
  @ValueSource(strings = {"US-ASCII", "GBK", "ISO-8859-1"})
  void helpThatTheEncodingCannotHoldStillCompiles(String encoding) throws Exception {
    Path source =
        Files.writeString(
            folder.resolve("Odd.java"),
            """
        class Odd {
          @io.hivefn.HiveFunction
          @io.hivefn.Example(sql = "odd('\\u4e2d\\ud83d\\ude00\\u0085')", result = "C:\\\\users\\r*/")
          static int odd(String text) { return 0; }
        }
        """);
    assertThat(
            compile(
                javac(JDK, "-Werror", "-processorpath", PROCESSOR),
                UserJar.compileClassPath(),
                List.of("-encoding", encoding, source.toString())))
        .containsKey("OddUDF.class");
  }

  @Test
  void javacIsStrictlyHappyInTurkishAndAscii() throws Exception {
    assertAsBuilt(
        compile(
            javac(
                JDK,
                "-J-Duser.language=tr",
                "-J-Dfile.encoding=US-ASCII",
                "--release",
                "8",
                "-Xlint:all,-options",
                "-Werror",
                "-processorpath",
                PROCESSOR),
            UserJar.compileClassPath(),
            fixtures()));
  }

  @Test
  @Tag("slow")
  void theNewestJavac() throws Exception {
    Jdk newest = Setup.jdkOf(Engine.HIVE_4_2);
    assumeTrue(newest.version >= 23, "No JDK 23 or newer is installed");
    assertAsBuilt(
        compile(
            javac(
                newest.home,
                "--release",
                "8",
                "-Xlint:all,-options",
                "-Werror",
                "-processorpath",
                PROCESSOR),
            UserJar.compileClassPath(),
            fixtures()));
  }

  @Test
  void theEclipseCompiler() throws Exception {
    List<String> ecj =
        List.of(
            JDK.resolve("bin/java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-jar",
            Project.tool("ecj").toString(),
            "-17",
            "-nowarn");
    List<String> sources = new ArrayList<>(fixtures());
    sources.add(
        Project.ROOT
            .resolve(
                "verification/conformance/src/main/java/io/hivefn/conformance/records/Records.java")
            .toString());
    List<Path> classPath = UserJar.compileClassPath();
    classPath.add(Project.ours("processor"));
    Map<String, byte[]> output = compile(ecj, classPath, sources);
    assertAsBuilt(output);
    assertThat(new String(output.get("META-INF/hivefn/docs/doubled.md"), UTF_8))
        .contains("struct<item_name:string,price:decimal(6,2),days:array<date>>");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void besideLombok(boolean lombokFirst) throws Exception {
    Path source =
        Files.writeString(
            folder.resolve("Shop.java"),
            """
        @lombok.experimental.UtilityClass
        class Shop {
          @lombok.AllArgsConstructor static class Item { String name; int count; }
          @lombok.RequiredArgsConstructor static class Order { final Item item; }
          @lombok.Data static class Bean { private String name; private boolean isOpen; }
          @lombok.Value static class Fixed { int low; int high; Bean bean; }
          @io.hivefn.HiveFunction Bean beanOf(Fixed fixed) { return fixed.getBean(); }
          @io.hivefn.HiveFunction Item itemOf(Order order) { return order.item; }
        }
        """);
    List<Path> processors = new ArrayList<>(List.of(Project.ours("processor")));
    processors.add(lombokFirst ? 0 : 1, Project.tool("lombok"));
    List<Path> classPath = UserJar.compileClassPath();
    classPath.add(Project.tool("lombok"));
    assertThat(
            compile(
                javac(JDK, "-Werror", "-processorpath", Project.joined(processors)),
                classPath,
                List.of(source.toString())))
        .containsKeys("ItemOfUDF.class", "BeanOfUDF.class", "META-INF/hivefn/register.sql");
  }

  @Test
  void aLaterProcessorRunsThoughAllAnnotationsAreOurs() throws Exception {
    Path source =
        Files.writeString(
            folder.resolve("V.java"),
            "class V { @io.hivefn.HiveFunction static int one() { lombok.val one = 1; return one; } }");
    List<Path> classPath = UserJar.compileClassPath();
    classPath.add(Project.tool("lombok"));
    assertThat(
            compile(
                javac(
                    JDK,
                    "-processorpath",
                    Project.joined(List.of(Project.ours("processor"), Project.tool("lombok")))),
                classPath,
                List.of(source.toString())))
        .containsKey("OneUDF.class");
  }

  @Test
  void aModuleGetsOneMessage() throws Exception {
    List<String> command =
        new ArrayList<>(
            javac(JDK, "-processorpath", PROCESSOR, "-d", folder.resolve("out").toString()));
    command.addAll(
        List.of(
            "-p",
            Project.ours("annotations").toString(),
            Files.writeString(
                    folder.resolve("module-info.java"), "module m { requires hivefn.annotations; }")
                .toString(),
            Files.writeString(
                    folder.resolve("M.java"),
                    "package m; class M { @io.hivefn.HiveFunction static int one() { return 1; } }")
                .toString()));
    assertThat(Command.run(command).err())
        .startsWith("error: Functions cannot be in a named module")
        .endsWith("1 error\n");
  }

  /** Equal class files run equally, so one run of the suite on each engine covers all of these. */
  @Tag("engines")
  @ParameterizedTest
  @EnumSource(
      value = Engine.class,
      names = {"HIVE_2_3", "HIVE_3_1", "HIVE_4_1", "HIVE_4_2"})
  void theClassFilesDoNotDependOnTheHiveCompiledAgainst(Engine hive) throws Exception {
    List<String> javac =
        javac(Setup.jdkOf(hive).home, "--release", "8", "-processorpath", PROCESSOR);
    List<Path> classPath = new ArrayList<>(UserJar.compileClassPath().subList(0, 3));
    classPath.addAll(ClassPaths.of(hive));
    Map<String, byte[]> against = compile(javac, classPath, fixtures());
    compile(javac, UserJar.compileClassPath(), fixtures())
        .forEach(
            (name, bytes) -> {
              // Before Hive 4, this annotation has a further element, which no Hive reads.
              byte[] outer = against.get(name.replace("$Evaluator", ""));
              if (!new String(outer, ISO_8859_1).contains("WindowFunctionDescription")) {
                assertThat(against.get(name)).as(name).isEqualTo(bytes);
              }
            });
  }
}
