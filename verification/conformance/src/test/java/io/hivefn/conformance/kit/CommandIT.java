package io.hivefn.conformance.kit;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.support.Command;
import io.hivefn.conformance.support.Jars;
import io.hivefn.conformance.support.OldJar;
import io.hivefn.conformance.support.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ./hivefn command, run as a user runs it. */
class CommandIT {
  @TempDir Path temporary;
  private final Map<String, String> environment = new HashMap<>();

  private Command hivefn(Path directory, String input, String... arguments) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                Project.ROOT.resolve("hivefn").toString(),
                "--log",
                Project.TARGET.resolve("command.log").toString()));
    command.addAll(List.of(arguments));
    ProcessBuilder process = new ProcessBuilder(command).directory(directory.toFile());
    process
        .environment()
        .putAll(
            Map.of(
                "LC_ALL",
                "C",
                "TMPDIR",
                temporary.toString(),
                "JAVA_HOME",
                System.getProperty("java.home")));
    process.environment().putAll(environment);
    Command result = Command.run(process, input);
    assertThat(temporary).isEmptyDirectory();
    return result;
  }

  @Test
  void runsTheExamples() throws Exception {
    Command run =
        hivefn(
                Project.ROOT,
                "",
                OldJar.V0_1_0.path.toString(),
                OldJar.V0_2_0.path.toString(),
                "-e",
                "SELECT less_two(pred(5))",
                "examples/Tour.java",
                "examples/tour.sql",
                "examples/hot-topics.sql",
                "examples/Recipes.java",
                "examples/event-log.sql",
                "examples/weekly-users.sql",
                "examples/workdays.sql",
                "examples/page-views.sql",
                "examples/recipes.sql")
            .succeeded();
    assertThat(run.out())
        .startsWith(
            "北京\t送货很快，包…\n北京\t迟到 #差评\n上海\tNULL\n上海\t1.0\n北京\t0.5\n北京\t#好评\n北京\t#fast\n北京\t#差评\n送货很快…\n")
        .contains("preview(text [, length]) - Shortens a text to a preview.\n", "\n按字符计数，不会切开表情。\n")
        .contains("\n跨年盲盒\t8\n云闪送\t6\nplus会员\t4\n优惠券\t3\n退款\t3\n")
        .contains("\n跨年盲盒\t9\n云闪送\t6\n跨年盲盒\t8\n云闪送\t6\nplus\t4\n")
        .contains("\nWeChat\tHarmonyOS\twechat\t2\nWeChat\tiOS\twechat\t2\n2\t[150.0,880.0]\n")
        .contains("\n4\t3\t2\n5\t1\t5\ntrue\t2024-10-08\n")
        .endsWith(Project.read(Project.ROOT.resolve("examples/recipes.out")) + "2\n");
    assertThat(run.err().lines()).hasSize(2);
  }

  @Test
  @Tag("slow")
  void runsTheMigrationExamples() throws Exception {
    List<String> arguments = new ArrayList<>();
    for (String file :
        List.of(
            "AnyValue.java",
            "Configured.java",
            "NotPortedYet.java",
            "OwnTypes.java",
            "RowState.java",
            "TopK.java",
            "Windows.java",
            "sessions.sql")) {
      arguments.add("examples/migration/" + file);
    }
    // The jar overrides ucase, but only sources are taken to mean it.
    arguments.addAll(
        List.of(
            Project.FIXTURES.toString(),
            "-e",
            "SET shop.text.limit=2; SELECT clipped('abc'), backwards('ab'), md5('a'), ucase('a'); DESC FUNCTION EXTENDED clipped"));
    assertThat(hivefn(Project.ROOT, "", arguments.toArray(String[]::new)).succeeded().out())
        .startsWith(
            "a\t10\t1\na\t20\t1\na\t9000\t2\nb\t30\t1\na\t9000\na\t20\nb\t30\nab\tba\t0CC175B9C0F1B6A831C399E269772661\tA\nclipped(text) - ")
        .contains(
            "Settings:\n  shop.text.limit (int; default 100) - the most characters to keep\nCounters:\n  texts cut - how many texts were cut\n");
  }

  @Test
  @Tag("slow")
  void comparesTheMigrationExamples() throws Exception {
    Command run =
        hivefn(
            Project.ROOT,
            "",
            "examples/migration/HandWrittenDomain.java",
            "examples/migration/Domains.java",
            "--compare",
            "hasty_domain=HandWrittenDomain");
    assertThat(run.status()).as(run.err()).isEqualTo(1);
    String shown = run.out().replaceAll("(?m)^Time for .*\\n", "").strip();
    assertThat(run.out())
        .containsPattern("Time for [\\d,]{7,} rows of \\(string\\): old [\\d.]+ s, new");
    assertThat(
            Project.read(Project.ROOT.resolve("docs/migrating.md"))
                .replaceAll("(?m)^Time for .*\\n", ""))
        .contains(shown);
  }

  /** Neither JVM's heap could hold the rows and their results. */
  @Test
  @Tag("engines")
  void comparesAMillionRowsOnAnotherEngine() throws Exception {
    environment.put("HIVEFN_JAVA_OPTS", "-Xmx500m");
    Command run =
        hivefn(
            Project.ROOT,
            "",
            "--engine",
            "spark-3.5",
            "examples/migration/HandWrittenDomain.java",
            "examples/migration/Domains.java",
            "examples/migration/emails.sql",
            "--compare",
            "domain_of=HandWrittenDomain",
            "--on",
            "SELECT concat(repeat(md5(CAST(id AS string)), 10), email) FROM users, range(250000)");
    assertThat(run.succeeded().out())
        .startsWith(
            "domain_of is the same as HandWrittenDomain on spark-3.5.\nTried 1,000,000 rows: 1,000,000 gave");
  }

  @Test
  @Tag("engines")
  void aScriptPrintsTheSameOnAnotherEngine() throws Exception {
    Command run =
        hivefn(
            Project.ROOT,
            "",
            "--engine=hive-3.1",
            "examples/Recipes.java",
            "examples/recipes.sql",
            "--compare",
            "mask_phone=com.acme.Gone");
    assertThat(run.out()).isEqualTo(Project.read(Project.ROOT.resolve("examples/recipes.out")));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("com.acme.Gone is in none of the jars.");
  }

  @Test
  @Tag("slow")
  void takesAJarAndStopsAtAFailure(@TempDir Path home) throws Exception {
    Path directory = Files.createDirectory(home.resolve("my folder"));
    Files.copy(Project.FIXTURES, directory.resolve("my functions.jar"));
    Files.writeString(directory.resolve("list.txt"), "a;b");
    Files.writeString(
        directory.resolve("first part.sql"), "ADD FILE ${hivevar:list}; -- it's added\r\n");
    String script =
        "\uFEFFsource first part.sql;\r\nSELECT is_added('${word}', 'list.txt');\r\n"
            + "SELECT max(failing(s)) FROM (SELECT explode(array('中')) AS s) t; SELECT 'not reached'";
    Command run =
        hivefn(
            directory,
            script,
            "my functions.jar",
            "--hivevar",
            "list=list.txt",
            "--hivevar",
            "word=a;b");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).isEqualTo("true\n");
    assertThat(run.err().lines().skip(1))
        .containsExactly(
            "Error: failing failed: java.lang.IllegalStateException: out of 1 cheeses",
            "In: SELECT max(failing(s)) FROM (SELECT explode(array('中')) AS s) t");
    assertThat(directory.toFile().list())
        .containsExactlyInAnyOrder("my functions.jar", "list.txt", "first part.sql");
  }

  @Test
  void refusesBadInputBeforeHiveStarts(@TempDir Path directory) throws Exception {
    Files.write(directory.resolve("gbk.sql"), "SELECT '中文'".getBytes("GBK"));
    Files.writeString(
        directory.resolve("Bad.java"),
        "class Bad { @io.hivefn.HiveFunction int f() { return 0; } }");
    Jars.withStaleSignature(OldJar.V0_1_0.path, directory.resolve("signed.jar"));
    Files.writeString(directory.resolve("text.jar"), "no jar");
    Map<String, String> errors =
        Map.of(
            "none.sql",
            "does not exist",
            "SELECT 1",
            "For SQL text, use -e",
            "signed.jar",
            "Filter out META-INF/*.SF",
            "text.jar",
            "is not a jar",
            "--engine=hive-5",
            "The engines are hive-1.1, hive-2.1,",
            "--compare=twice",
            "Write --compare new_name=com.acme.OldUDF",
            "--on=SELECT 1",
            "must follow a --compare",
            "gbk.sql",
            "Save it as UTF-8",
            "Bad.java",
            "Bad.java:1: error: A @HiveFunction method must be static");
    for (Map.Entry<String, String> error : errors.entrySet()) {
      Command run = hivefn(directory, "", error.getKey());
      assertThat(run.status()).isEqualTo(2);
      assertThat(run.err()).contains(error.getValue()).doesNotContain("Starting Hive", "\tat ");
    }
  }
}
