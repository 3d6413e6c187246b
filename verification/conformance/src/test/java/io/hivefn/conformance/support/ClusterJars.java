package io.hivefn.conformance.support;

import io.hivefn.testkit.session.MavenJars;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** What the tests on clusters run beside an engine. */
public final class ClusterJars {
  private ClusterJars() {}

  /** HDFS and YARN in one JVM. The last three are used by them without being declared. */
  public static List<Path> ofYarn() throws IOException {
    return MavenJars.fetch(
        "yarn",
        List.of(
            "org.apache.hadoop:hadoop-minicluster:3.4.1",
            "org.apache.hadoop:hadoop-mapreduce-client-shuffle:3.4.1",
            "junit:junit:4.13.2",
            "org.mockito:mockito-core:4.11.0",
            "com.fasterxml.jackson.core:jackson-core:2.12.7"),
        List.of());
  }
}
