package io.hivefn.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivefn.HiveFunction;
import io.hivefn.Prepared;
import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A function of each kind that reads a file. */
public final class Lists {
  private Lists() {}

  @HiveFunction
  static boolean isListed(String word, @Prepared("readList") Set<String> list) {
    return list.contains(word);
  }

  @HiveFunction
  static boolean isAdded(
      String word, @Prepared(value = "readList", addedOnly = true) Set<String> list) {
    return list.contains(word);
  }

  @HiveFunction
  static Stream<String> listed(String prefix, @Prepared("readList") Set<String> list) {
    return list.stream().map(prefix::concat);
  }

  @HiveFunction
  static void countListed(Aggregates.Sum sum, String word, @Prepared("readList") Set<String> list) {
    Aggregates.mySum(sum, list.contains(word) ? 1 : 0);
  }

  @HiveFunction
  static int numberIn(@Prepared("readNumber") int file) {
    return file;
  }

  static Set<String> readList(@Nullable InputStream file) {
    return file == null
        ? Collections.emptySet()
        : new BufferedReader(new InputStreamReader(file, UTF_8))
            .lines()
            .collect(Collectors.toCollection(TreeSet::new));
  }

  static int readNumber(InputStream file) {
    return Integer.parseInt(readList(file).iterator().next());
  }
}
