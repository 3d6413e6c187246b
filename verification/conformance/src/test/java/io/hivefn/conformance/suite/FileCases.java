package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivefn.conformance.support.Stores;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Arguments that name files. */
interface FileCases extends OnEngine {
  @Test
  default void anAddedFileIsFoundEverywhere() {
    engine().run("ADD FILE " + engine().write("files/added.txt", "w1\nw2\n"));
    assertRows(
        "SELECT is_listed('w1', 'added.txt'), is_added('w3', 'added.txt'), is_listed('w1', '')",
        "true\tfalse\tfalse");
    for (String query :
        List.of(
            "SELECT s FROM thirty WHERE is_added(s, 'added.txt')",
            "SELECT w FROM thirty LATERAL VIEW listed('', 'added.txt') t AS w WHERE x = 1")) {
      assertRows(query, "w1", "w2");
      assertRows(engine().runInTask(query), "w1", "w2");
    }
    assertRows(
        "SELECT count_listed(s, 'added.txt'), max(is_listed(s, 'added.txt')) FROM thirty",
        "2\ttrue");
    assertRows(
        "SELECT max(c) FROM (SELECT count_listed(s, 'added.txt') OVER (ORDER BY x) c FROM thirty) t",
        "2");
  }

  @Test
  default void theNextQuerySeesAChangedFile() {
    for (String word : List.of("w1", "w2")) {
      Path file = engine().write("files/changing.txt", word);
      assertRows(
          engine()
              .runInTask(
                  "SELECT s, is_listed('w1', '"
                      + file
                      + "') FROM thirty WHERE is_listed(s, '"
                      + file.toUri()
                      + "')"),
          word + "\t" + word.equals("w1"));
    }
  }

  @Test
  default void aFolderThatAQueryWroteIsReadAsOneFile() {
    Path folder = engine().write("files/any.txt", "").resolveSibling("folder");
    engine().run("INSERT OVERWRITE DIRECTORY '" + folder + "' SELECT s FROM thirty WHERE x <= 2");
    engine().write("files/folder/below/more.txt", "w3");
    engine().write("files/folder/no-lines.txt", "");
    engine().write("files/folder/_marker", "w4\n");
    assertThat(engine().runInTask("SELECT s FROM thirty WHERE is_listed(s, '" + folder + "/')"))
        .containsExactlyInAnyOrder("w1", "w2", "w3");
  }

  @Test
  default void unsafeAndMissingFilesAreRefusedByName() {
    Path secret = engine().write("cwd/secret.txt", "hunter2");
    assertThat(engine().errorOf("SELECT is_listed('a', 'secret.txt')"))
        .contains("cannot read file 'secret.txt': no file of that name was added");
    assertThat(
            engine()
                .errorOf(() -> engine().runInTask("SELECT is_listed(s, 'secret.txt') FROM thirty")))
        .contains("no file of that name was added");
    assertThat(engine().errorOf("SELECT is_listed('a', '/no/such.txt')"))
        .contains("cannot read file '/no/such.txt'");
    assertThat(engine().errorOf("SELECT is_added('a', '" + secret + "')"))
        .contains("takes no path; use ADD FILE");
    assertThat(engine().errorOf("SELECT number_in('" + secret + "')"))
        .contains(secret + "': java.lang.NumberFormatException");
    assertThat(engine().log()).doesNotContain("hunter2");
  }

  @Test
  default void partitionsAreStillPruned() {
    assumeHive();
    engine()
        .run(
            "CREATE TABLE daily (s string) PARTITIONED BY (day string); ALTER TABLE daily ADD PARTITION (day='kept') PARTITION (day='pruned')");
    for (String query :
        List.of(
            "SELECT s FROM daily WHERE day = 'kept' AND is_listed(s, '/list')",
            "SELECT s FROM (SELECT s, day, is_listed(s, '/list') l FROM daily) q WHERE day = 'kept' AND l",
            "SELECT w FROM daily LATERAL VIEW explode(ansj_seg(s, 1, '/list')) t AS w WHERE day = 'kept'",
            "SELECT w FROM daily LATERAL VIEW listed(s, '/list') t AS w WHERE day = 'kept'",
            "SELECT d.s FROM daily d JOIN thirty t ON d.s = t.s WHERE day = 'kept' AND is_listed(d.s, '/list')")) {
      assertThat(String.join("", engine().run("EXPLAIN DEPENDENCY " + query)))
          .as(query)
          .contains("day=kept")
          .doesNotContain("day=pruned");
    }
  }

  @Test
  default void sparkReadsOnlyAddedFilesOfItsFolder() throws IOException {
    assumeTrue(engine().kind.isSpark(), "Spark only");
    String folder =
        engine().run("SELECT reflect('org.apache.spark.SparkFiles', 'getRootDirectory')").get(0);
    Files.writeString(Path.of(folder, "stray.txt"), "w1");
    assertThat(engine().errorOf("SELECT is_listed(s, 'stray.txt') FROM thirty"))
        .contains("no file of that name was added");
  }

  @Test
  default void theSessionsFileSystemSettingsApply() {
    engine()
        .run(
            "SET fs.jfs.impl="
                + Stores.WithOwners.class.getName()
                + "; SET fs.jfs.impl.disable.cache=true");
    String query =
        "SELECT s FROM thirty WHERE is_listed(s, 'jfs://"
            + engine().write("files/elsewhere.txt", "w4")
            + "')";
    assertRows(engine().runInTask(engine().kind.isSpark() ? "!iterate " + query : query), "w4");
  }
}
