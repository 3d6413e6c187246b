package io.hivefn.conformance.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.support.Hdfs;
import io.hivefn.conformance.support.Project;
import io.hivefn.conformance.support.Setup;
import io.hivefn.conformance.support.Stores;
import io.hivefn.testkit.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A named user of a HiveServer2 that reads as itself, and whose default file system is local. */
class FileRightsIT extends Session {
  @Override
  Setup launch() {
    return new Setup(Engine.HIVE_4_0, "file-rights")
        .set("fs.jfs.impl", Stores.WithOwners.class.getName())
        .set("fs.alluxio.impl", Stores.WithoutOwners.class.getName())
        .set("fs.s3a.impl", Stores.WithoutOwners.class.getName())
        .set("fs.ours.impl", Stores.WithOwners.class.getName())
        .set("fs.other.impl", Stores.WithOwners.class.getName())
        .set("hive.server2.builtin.udf.blacklist", "in_file")
        .set("hivefn.file.schemes", "ours");
  }

  private void connect(String user) {
    engine().run("!connect " + user);
    engine().register(Project.FIXTURES);
  }

  private Path file(String name, String permissions) throws IOException {
    Path file = engine().write("rights/" + name, "w1");
    Files.setPosixFilePermissions(
        engine().write("any", "").getParent(), PosixFilePermissions.fromString("rwxr-xr-x"));
    return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(permissions));
  }

  private static String read(Object file) {
    return "SELECT max(s) FROM thirty WHERE is_listed(s, '" + file + "')";
  }

  @Test
  void permissionsHoldOnFilesFoldersAndLinks() throws IOException {
    Path open = file("open.txt", "rw-r--r--");
    Path closed = file("closed.txt", "rw-------");
    Path hidden = file("folder/hidden.txt", "rw-r--r--");
    Files.setPosixFilePermissions(hidden.getParent(), PosixFilePermissions.fromString("rwx------"));
    Path link = Files.createSymbolicLink(open.resolveSibling("link.txt"), hidden);
    connect("analyst");
    assertRows(read(open) + ";" + read("jfs://" + open), "w1", "w1");
    String shared = file("shared/open.txt", "rw-r--r--").getParent() + "/";
    assertRows(read(shared), "w1");
    file("shared/closed.txt", "rw-------");
    for (Object file :
        List.of(
            closed,
            hidden,
            link,
            shared,
            hidden.getParent() + "/",
            "jfs://" + closed,
            "jfs://" + hidden,
            "jfs://" + shared)) {
      assertThat(engine().errorOf(read(file))).contains("Permission denied: user=analyst");
      assertThat(engine().errorOf(read(file).replace("is_listed", "is_mapped")))
          .contains("Permission denied: user=analyst");
    }
  }

  @Test
  @Tag("slow")
  void hdfsChecksTheUser() throws IOException {
    try (Hdfs hdfs = new Hdfs()) {
      connect("analyst");
      assertRows(read(hdfs.write("/open.txt", "w1".getBytes(UTF_8), "644")), "w1");
      assertThat(engine().errorOf(read(hdfs.write("/closed.txt", "w1".getBytes(UTF_8), "600"))))
          .contains("Permission denied: user=analyst");
    }
  }

  @Test
  void aStoreWithoutRightsServesOnlyTheServersOwnUser() throws IOException {
    Path file = file("stored.txt", "rw-r--r--");
    connect("analyst");
    for (String scheme : List.of("s3a", "alluxio", "ours")) {
      assertThat(engine().errorOf(read(scheme + "://" + file)))
          .contains("cannot check a user's rights on " + scheme);
    }
    connect("");
    assertRows(read("s3a://" + file) + ";" + read("ours://" + file), "w1", "w1");
    assertThat(engine().errorOf("SET hivefn.file.schemes=other;" + read("other://" + file)))
        .contains("other is not allowed");
  }

  @Test
  void anAddedFileIsRefusedOnLlap() {
    connect("");
    engine().run("ADD FILE " + engine().write("files/added.txt", "w1"));
    String isDaemon =
        "SELECT reflect('org.apache.hadoop.hive.llap.io.api.LlapProxy', 'setDaemon', %s)";
    engine().run(isDaemon.formatted(true));
    try {
      assertThat(engine().errorOf("SELECT is_listed('w1', 'added.txt')"))
          .contains("does not bring added files to where it runs this call (LLAP)", "give a path");
      assertThat(engine().errorOf("SELECT is_added('w1', 'added.txt')"))
          .contains("SET hive.execution.mode=container")
          .doesNotContain("give a path");
    } finally {
      engine().run(isDaemon.formatted(false));
    }
  }
}
