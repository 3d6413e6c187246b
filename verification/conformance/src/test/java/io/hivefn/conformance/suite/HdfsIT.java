package io.hivefn.conformance.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.support.Hdfs;
import io.hivefn.conformance.support.Jars;
import io.hivefn.conformance.support.Project;
import io.hivefn.conformance.support.Setup;
import io.hivefn.conformance.support.UserJar;
import io.hivefn.testkit.Engine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files and deployment on a Hive whose default file system is HDFS. */
@Tag("slow")
class HdfsIT extends HdfsSession {

  @Override
  Setup launch() throws IOException {
    hdfs = new Hdfs();
    return new Setup(Engine.HIVE_4_0, "hdfs")
        .set("fs.defaultFS", hdfs.address())
        .set("hive.metastore.warehouse.dir", hdfs.address() + "/warehouse");
  }

  private void connect(String user) throws IOException {
    engine().run("!connect " + user);
    deploy(Project.FIXTURES, "register.sql");
  }

  private void deploy(Path jar, String script) throws IOException {
    engine()
        .run(
            Jars.text(jar, "META-INF/hivefn/" + script)
                .replace("${hivevar:jar}", hdfs.upload(jar)));
  }

  @Test
  void readsPathsAndSeesChanges() throws IOException {
    connect("");
    for (String word : List.of("w1", "w2")) {
      String uri = hdfs.write("/lists/words.txt", word.getBytes(UTF_8), "644");
      assertRows(
          "SELECT is_listed('" + word + "', '/lists/words.txt'); SELECT listed('', '" + uri + "')",
          "true",
          word);
      assertRows(
          "SELECT max(s), count_listed(s, '"
              + uri
              + "') FROM thirty WHERE is_listed(s, '/lists/words.txt')",
          word + "\t1");
    }
    assertThat(engine().errorOf("SELECT is_listed('a', '/lists/none.txt')"))
        .contains("cannot read file '/lists/none.txt': File does not exist");
    engine().run("ADD FILE " + hdfs.address() + "/lists/words.txt");
    assertRows(
        "SELECT is_added('w2', 'words.txt'); SELECT max(s) FROM thirty WHERE is_added(s, 'words.txt')",
        "true",
        "w2");
  }

  @Test
  void aLoaderGetsOneLocalCopyThatEndsWithItsTask() throws IOException {
    connect("");
    hdfs.write("/lists/地名.mmdb", "w1".getBytes(UTF_8), "644");
    List<String> rows =
        engine()
            .runInTask(
                "SELECT local_name(x, 'F'), local_name(k, 'F') FROM thirty WHERE is_mapped(s, 'F')"
                    .replace("'F'", "'/lists/地名.mmdb'"));
    assertThat(rows).hasSize(1);
    String[] copies = rows.get(0).split("\t", -1);
    assertThat(copies[0]).endsWith(".mmdb").isEqualTo(copies[1]);
    assertThat(Path.of(copies[0]).getParent()).doesNotExist();
  }

  @Test
  void theServersDiskIsClosedUnlessAFileWasAdded() throws IOException {
    connect("");
    Path file = engine().write("local.txt", "w1");
    String query = "SELECT s FROM thirty WHERE is_listed(s, 'file:" + file + "')";
    assertThat(engine().errorOf(query)).contains("it is on the server's own disk");
    assertThat(engine().errorOf(() -> engine().runInTask(query)))
        .contains("it is on the server's own disk");
    assertThat(
            engine()
                .errorOf(
                    "SELECT is_listed('w1', 'sfs+file://" + file + "/#SINGLEFILE#/local.txt')"))
        .contains("sfs+file is not allowed");
    hdfs.write("/lists/mounted.txt", "w1".getBytes(UTF_8), "644");
    engine()
        .run(
            "SET fs.viewfs.mounttable.m.link./disk="
                + file.getParent().toUri()
                + "; SET fs.viewfs.mounttable.m.link./lists="
                + hdfs.address()
                + "/lists");
    assertRows("SELECT is_listed('w1', 'viewfs://m/lists/mounted.txt')", "true");
    assertThat(engine().errorOf("SELECT is_listed('w1', 'viewfs://m/disk/local.txt')"))
        .contains("it is on the server's own disk");
    assertThat(engine().errorOf("SET fs.defaultFS=file:///;" + query))
        .contains("it is on the server's own disk");
    connect("");
    engine().run("ADD FILE " + file);
    assertRows(query, "w1");
  }

  @Test
  void aUserReadsOnlyWhatTheyMay() throws IOException {
    hdfs.write("/lists/private.txt", "w1".getBytes(UTF_8), "600");
    hdfs.write("/lists/public.txt", "w1".getBytes(UTF_8), "644");
    connect("analyst");
    assertRows(
        "SELECT s FROM thirty WHERE is_listed(s, '/lists/public.txt'); SELECT count_listed(s, '/lists/public.txt') FROM thirty",
        "w1",
        "1");
    for (String call : List.of("is_listed", "listed", "count_listed")) {
      assertThat(engine().errorOf("SELECT " + call + "(s, '/lists/private.txt') FROM thirty"))
          .contains("'/lists/private.txt': Permission denied: user=analyst");
    }
    assertThat(
            engine()
                .errorOf(
                    "SELECT is_listed('w1', concat('/lists/private.txt', substr(s, 9))) FROM thirty"))
        .contains("must be a constant");
  }

  private static final String VERSIONED =
      "/** Says which. */ @HiveFunction static String edition(long x) { return \"EDITION\"; }"
          + "@HiveFunction static void editions(S s, long x) { s.n++; }"
          + "static class S { int n; void merge(S o) { n += o.n; } String result() { return \"EDITION\" + n; } }";

  @Test
  void permanentFunctionsLiveInTwoDatabasesAndCanBeUpgraded(@TempDir Path folder)
      throws IOException {
    engine().run("!connect; CREATE DATABASE sales; CREATE DATABASE ops");
    Path jar = null;
    for (String edition : List.of("old", "new")) {
      jar =
          UserJar.build(
              folder.resolve("team-" + edition + ".jar"),
              VERSIONED.replace("EDITION", edition),
              "-Ahivefn.databases=sales,ops");
      deploy(jar, "register-permanent.sql");
      deploy(jar, "register-permanent.sql");
      engine().run("!connect");
      assertRows(
          "SELECT sales.edition(1); USE ops; SELECT edition(x) FROM default.thirty WHERE x = 1",
          edition,
          edition);
      assertThat(engine().run("SHOW FUNCTIONS"))
          .contains("sales.edition", "ops.edition", "ops.editions");
      assertThat(engine().run("DESC FUNCTION EXTENDED sales.edition"))
          .contains(
              "sales.edition(x) - Says which.",
              "Resource:" + hdfs.address() + "/jars/team-" + edition + ".jar");
    }
    // Only now: tasks here share the server's JVM, whose Kryo would remember the old classes.
    assertRows("SELECT max(edition(x)), editions(x) FROM default.thirty", "new\tnew30");
    deploy(jar, "unregister-permanent.sql");
    deploy(jar, "unregister-permanent.sql");
    assertThat(engine().run("!connect; SHOW FUNCTIONS"))
        .noneMatch(name -> name.contains("edition"));
  }

  @Test
  void aFileCanComeWithAPermanentFunction() throws IOException {
    engine()
        .run(
            "!connect; CREATE FUNCTION on_list AS 'io.hivefn.conformance.IsAddedUDF' USING JAR '"
                + hdfs.upload(Project.FIXTURES)
                + "', FILE '"
                + hdfs.write("/lists/using.txt", "w3".getBytes(UTF_8), "644")
                + "'; !connect");
    assertRows(
        "SELECT on_list('w3', 'using.txt'); SELECT max(s) FROM thirty WHERE on_list(s, 'using.txt')",
        "true",
        "w3");
  }
}
