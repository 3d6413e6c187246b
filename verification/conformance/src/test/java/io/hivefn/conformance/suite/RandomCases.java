package io.hivefn.conformance.suite;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.differential.Comparison;
import io.hivefn.conformance.differential.Comparison.Outcome;
import io.hivefn.conformance.differential.Comparison.Verdict;
import io.hivefn.conformance.support.Project;
import io.hivefn.conformance.support.RunningEngine;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/**
 * Random queries against an oracle. {@code -Drandom.queries} and {@code -Drandom.seed} say how many
 * and from where; the query of each seed is always the same.
 */
interface RandomCases extends OnEngine {
  /** These give each file a task, and a stage two reducers. */
  static String[] severalTasks() {
    return new String[] {
      "hive.fetch.task.conversion=none/more",
      "hive.input.format=org.apache.hadoop.hive.ql.io.HiveInputFormat/org.apache.hadoop.hive.ql.io.CombineHiveInputFormat",
      "tez.grouping.min-size=1/52428800",
      "tez.grouping.max-size=1/1073741824",
      "mapreduce.job.reduces=2/-1",
      "hive.merge.mapfiles=false/true"
    };
  }

  @Test
  @Timeout(value = 1, unit = TimeUnit.DAYS) // Each statement has a limit of its own.
  @SuppressWarnings("try") // The changes are there to be closed.
  @Tag("slow")
  default void randomQueriesAgreeWithHandWrittenTwins() throws IOException {
    int wanted = Integer.getInteger("random.queries", 4);
    long firstSeed = Long.getLong("random.seed", 1);
    Path report =
        Files.createDirectories(Project.TARGET.resolve("random-queries"))
            .resolve(engine().kind.name().toLowerCase(Locale.ROOT) + ".txt");
    Comparison comparison = new Comparison(engine());
    List<Outcome> outcomes = new ArrayList<>();
    try (PrintWriter lines = new PrintWriter(Files.newBufferedWriter(report), true);
        RunningEngine.Changes unused = engine().change(severalTasks())) {
      assertThat(engine().run("SELECT partials(id) > 1 FROM t_orc")).containsExactly("true");
      // Or all of its queries would quietly count as having no oracle.
      assertThat(engine().run("SELECT count(id) FROM t_parquet")).containsExactly("3300");
      for (int compared = 0; compared < wanted; ) {
        Outcome outcome = comparison.run(firstSeed + outcomes.size());
        outcomes.add(outcome);
        lines.println(outcome);
        compared += Set.of(Verdict.NO_ORACLE, Verdict.REFUSED).contains(outcome.verdict()) ? 0 : 1;
        assertThat(outcomes.size() - compared)
            .as("queries that were not compared; see %s", report)
            .isLessThan(10 + compared / 3);
      }
      Object counts =
          outcomes.stream().collect(groupingBy(Outcome::verdict, TreeMap::new, counting()));
      lines.println(counts);
      System.out.println(engine().kind + " " + counts + ", listed in " + report);
    }
    assertThat(outcomes).filteredOn(outcome -> outcome.verdict() == Verdict.WRONG).isEmpty();
  }
}
