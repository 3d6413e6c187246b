package io.hivefn.benchmarks;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;

/**
 * Times several ways to do one job in turns, so that a drift in the machine's speed hits all alike.
 */
public final class Timings {
  public static final int ROUNDS = Integer.getInteger("rounds", 3);

  private Timings() {}

  /**
   * Prints each way's median seconds, after one round to warm up. All must give the same answer.
   */
  public static void compare(String job, int rounds, Map<String, Callable<?>> ways)
      throws Exception {
    Map<String, List<Double>> seconds = new LinkedHashMap<>();
    Set<Object> answers = new HashSet<>();
    for (int round = 0; round <= rounds; round++) {
      for (Map.Entry<String, Callable<?>> way : new TreeMap<>(ways).entrySet()) {
        long start = System.nanoTime();
        answers.add(way.getValue().call());
        seconds
            .computeIfAbsent(way.getKey(), name -> new ArrayList<>())
            .add((System.nanoTime() - start) / 1e9);
      }
    }
    if (answers.size() != 1) {
      throw new IllegalStateException(job + " has several answers: " + answers);
    }
    seconds.forEach(
        (way, times) ->
            System.out.printf(
                Locale.ROOT,
                "%s\t%s\t%.2f s%n",
                job,
                way,
                times.stream().skip(1).sorted().toList().get(rounds / 2)));
  }
}
