package io.hivefn.testkit.compare;

import static java.util.stream.Collectors.joining;

import io.hivefn.testkit.StatementException;
import io.hivefn.testkit.session.Tables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Times a whole query with each side, on a run's sample repeated until the work outweighs the
 * start.
 */
final class Timing {
  static final String TABLE = "hivefn_timed";

  private static final int FIRST_ROWS = 100_000;
  private static final int MOST_ROWS = 5_000_000;
  private static final double WANTED_SECONDS = 2;
  private static final int ROUNDS = 3;
  private static final int GROUPS = 100;

  private final Run run;
  private final List<List<@Nullable Object>> rows = new ArrayList<>();

  private Timing(Run run) {
    this.run = run;
    for (List<@Nullable Object> arguments : run.sample) {
      List<@Nullable Object> row = new ArrayList<>(arguments);
      row.add(0, (long) rows.size() % GROUPS);
      rows.add(row);
    }
  }

  /** A line for the report. */
  static String of(Run run) {
    try {
      return new Timing(run).measure();
    } catch (StatementException e) {
      return "They could not be timed: " + e.getMessage();
    }
  }

  private String measure() {
    long count = fill(FIRST_ROWS);
    List<String> queries =
        Arrays.asList(
            run.timed(Sides.OLD, TABLE),
            run.timed(Sides.NEW, TABLE),
            run.call
                .columnPlaces()
                .mapToObj(i -> ", count(c" + i + ")")
                .collect(joining("", "SELECT count(g)", " FROM " + TABLE)));
    double[] seconds = fastestOf(queries, 2);
    double work = Math.max(Math.max(seconds[0], seconds[1]) - seconds[2], 0.01);
    if (work < WANTED_SECONDS) {
      count = fill((long) Math.min(MOST_ROWS, count * WANTED_SECONDS / work));
      seconds = fastestOf(queries, ROUNDS);
    }
    return String.format(
        Locale.ROOT,
        "Time for %,d rows of %s: old %.2f s, new %.2f s. Only reading them takes %.2f s.",
        count,
        run.call,
        seconds[0],
        seconds[1],
        seconds[2]);
  }

  private long fill(long wanted) {
    int copies = (int) ((wanted + rows.size() - 1) / rows.size());
    Tables.create(
        run.session,
        TABLE,
        "g bigint" + run.call.definitions(),
        Collections.singletonList(rows),
        copies);
    return (long) copies * rows.size();
  }

  /** In turns, so that a busy moment does not fall on one side alone. */
  private double[] fastestOf(List<String> queries, int rounds) {
    double[] seconds = new double[queries.size()];
    Arrays.fill(seconds, Double.MAX_VALUE);
    for (int round = 0; round < rounds; round++) {
      for (int i = 0; i < seconds.length; i++) {
        long start = System.nanoTime();
        run.session.lines(queries.get(i));
        seconds[i] = Math.min(seconds[i], (System.nanoTime() - start) / 1e9);
      }
    }
    return seconds;
  }
}
