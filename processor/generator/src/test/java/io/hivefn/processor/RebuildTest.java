package io.hivefn.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles again and again into one folder. */
class RebuildTest {
  @TempDir Path folder;

  private String compile(String name, String members) throws IOException {
    return compileFile(name, Sources.HEADER + "class " + name + " {" + members + "}");
  }

  private String compileFile(String name, String text) throws IOException {
    Path source = Files.writeString(folder.resolve(name + ".java"), text);
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    StringWriter messages = new StringWriter();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
      List<String> options =
          List.of(
              "-d",
              folder.resolve("out").toString(),
              "-cp",
              folder.resolve("out") + File.pathSeparator + System.getProperty("java.class.path"));
      JavaCompiler.CompilationTask task =
          javac.getTask(messages, files, null, options, null, files.getJavaFileObjects(source));
      task.setProcessors(List.of(new HiveFunctionProcessor()));
      task.call();
    }
    return messages.toString();
  }

  private static String function(String name) {
    return "@HiveFunction static int " + name + "(int a) { return a; }";
  }

  private void assertListed(String... names) throws IOException {
    Path output = folder.resolve("out/META-INF/hivefn");
    for (String file :
        List.of(
            "register.sql", "unregister-permanent.sql", "register-spark.sql", "docs/README.md")) {
      assertThat(
              Pattern.compile("`(\\w+)`")
                  .matcher(Files.readString(output.resolve(file)))
                  .results()
                  .map(name -> name.group(1))
                  .distinct())
          .containsExactly(names);
    }
    assertThat(output.resolve("docs").toFile().list()).hasSize(names.length + 1);
    assertThat(folder.resolve("out/p").toFile().list())
        .filteredOn(name -> name.matches(".*UDF(Vectors(\\$.*)?)?\\.class"))
        .hasSize(3 * names.length);
  }

  @Test
  void listsExactlyTheFunctionsThatExist() throws IOException {
    assertThat(compile("A", function("one")) + compile("B", function("two"))).isEmpty();
    assertListed("one", "two");
    assertThat(compile("A", function("one") + function("three"))).isEmpty();
    assertListed("one", "three", "two");
    assertThat(compile("A", function("uno"))).isEmpty();
    assertListed("two", "uno");
    Files.delete(folder.resolve("out/p/B.class"));
    assertThat(compile("A", function("uno"))).isEmpty();
    assertListed("uno");
    assertThat(compile("A", "")).isEmpty();
    assertListed();
  }

  @Test
  void nativeCodeGoesWhenAFunctionLosesIt() throws IOException {
    assertThat(compile("A", function("one"))).isEmpty();
    assertThat(
            compile("A", "@HiveFunction static int one(int a, int b, int c, int d) { return 0; }"))
        .isEmpty();
    assertThat(folder.resolve("out/p").toFile().list())
        .containsExactlyInAnyOrder(
            "A.class",
            "OneUDF.class",
            "OneUDF.java",
            "OneUDFDeclaration.class",
            "OneUDFDeclaration.java");
  }

  @Test
  void aFailedCompilationLosesNothing() throws IOException {
    assertThat(compile("A", function("one"))).isEmpty();
    assertThat(compile("A", function("upper"))).contains("built into Hive");
    assertListed("one");
  }

  @Test
  void anUnwritableOutputIsAnError() throws IOException {
    Files.writeString(
        Files.createDirectories(folder.resolve("out")).resolve("META-INF"), "a file in the way");
    assertThat(compile("A", function("one"))).contains("error: Cannot write META-INF/hivefn");
  }

  @Test
  void aNameOfAClassThatIsNotCompiledStaysTaken() throws IOException {
    assertThat(compile("A", "@HiveFunction(aliases = \"uno\") static int one() { return 1; }"))
        .isEmpty();
    for (String name : List.of("one", "uno")) {
      assertThat(compile("B", function(name))).contains("'" + name + "' is already taken by p.A");
    }
  }

  @Test
  void aTopicOutlastsARebuildWithoutItsPackageInfo() throws IOException {
    assertThat(
            compile("A", function("one"))
                + compileFile("package-info", "/** Small numbers. More. */ package p;"))
        .isEmpty();
    assertThat(compile("B", function("two"))).isEmpty();
    assertThat(folder.resolve("out/META-INF/hivefn/docs/README.md"))
        .content()
        .containsSubsequence("## Small numbers\n", "`one`", "`two`")
        .doesNotContain("Other");
  }
}
