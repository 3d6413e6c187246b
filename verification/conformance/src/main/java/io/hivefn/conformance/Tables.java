package io.hivefn.conformance;

import io.hivefn.Default;
import io.hivefn.HiveFunction;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Table functions. */
public final class Tables {
  private static final AtomicInteger OPEN_STREAMS = new AtomicInteger();

  private Tables() {}

  static final class Entry {
    final String key;
    final @Nullable String value;

    Entry(String key, @Nullable String value) {
      this.key = key;
      this.value = value;
    }
  }

  @HiveFunction
  static Stream<Entry> pairs(String text) {
    return Pattern.compile(",")
        .splitAsStream(text)
        .filter(pair -> !pair.isEmpty())
        .map(pair -> pair.split("=", 2))
        .map(parts -> new Entry(parts[0], parts.length == 2 ? parts[1] : null));
  }

  @HiveFunction(nullOn = NumberFormatException.class)
  static IntStream numbers(String... texts) {
    return Arrays.stream(texts).parallel().mapToInt(Integer::parseInt);
  }

  @HiveFunction
  static <T> Iterator<T> eachOf(List<T> items) {
    return items.iterator();
  }

  /** So many rows of 100 characters from one flatMap, failing at a given row. */
  @HiveFunction
  static Stream<String> flood(int rows, @Default("-1") int failAt) {
    OPEN_STREAMS.incrementAndGet();
    char[] filler = new char[100];
    return Stream.of(rows)
        .flatMap(count -> IntStream.range(0, count).boxed())
        .map(
            row -> {
              if (row == failAt) {
                throw new IllegalStateException("dry at row " + row);
              }
              return new String(filler);
            })
        .onClose(OPEN_STREAMS::decrementAndGet);
  }

  @HiveFunction(deterministic = false)
  static int openStreams() {
    return OPEN_STREAMS.get();
  }
}
