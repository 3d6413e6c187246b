package io.hivefn.conformance.support;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What an earlier release of hivefn built from the two sources beside the jar. */
public enum OldJar {
  V0_1_0("0.1.0/team.jar", "v0_1_0", "minus_one", "add_all", "both_cases"),
  V0_2_0("0.2.0/shop.jar", "hc4cb20e17c2e", "minus_two", "add_kept", "both_ways");

  public final Path path;

  /** The package of its copy of the runtime. */
  public final String runtime;

  /** Subtracts a little from a bigint. Its example gives 2. */
  public final String scalar;

  /** Sums bigints. */
  public final String aggregate;

  /** Gives a word, and another form of it that sorts lower. */
  public final String table;

  OldJar(String file, String runtime, String scalar, String aggregate, String table) {
    this.path = Project.ROOT.resolve("verification/conformance/src/test/resources/" + file);
    this.runtime = runtime;
    this.scalar = scalar;
    this.aggregate = aggregate;
    this.table = table;
  }

  /** The old jars, and then these. */
  public static List<Path> allBefore(Path... jars) {
    return Stream.concat(Stream.of(values()).map(old -> old.path), Stream.of(jars)).toList();
  }
}
