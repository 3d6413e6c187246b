package io.hivefn.conformance;

import io.hivefn.Counter;
import io.hivefn.HiveFunction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** States that Spark keeps in its own buffers, and their like among those that it does not. */
final class FixedStates {
  private FixedStates() {}

  static final class Tally {
    long rows;

    void merge(Tally other) {
      rows += other.rows;
    }

    long result() {
      return rows;
    }
  }

  @HiveFunction
  static void tallyOf(Tally tally, long unused) {
    tally.rows++;
  }

  static final class Values {
    final List<Long> all = new ArrayList<>();

    void merge(Values other) {
      all.addAll(other.all);
    }

    long result() {
      return all.size();
    }
  }

  @HiveFunction
  static void listSize(Values values, long value) {
    values.all.add(value);
  }

  /** It has a field of each width, and boxes. */
  static final class Span {
    @Nullable Long least;
    @Nullable Integer most;
    double sum;
    float weight;
    short rows;
    boolean hasNegative;

    void merge(Span other) {
      include(other.least, other.most);
      sum += other.sum;
      weight += other.weight;
      rows = (short) (rows + other.rows);
      hasNegative |= other.hasNegative;
    }

    void include(@Nullable Long low, @Nullable Integer high) {
      least = least == null || (low != null && low < least) ? low : least;
      most = most == null || (high != null && high > most) ? high : most;
    }

    String result() {
      return least + ".." + most + " " + sum / rows + " " + weight + " " + rows + " " + hasNegative;
    }
  }

  @HiveFunction
  static void span(Span span, long value) {
    span.include(value, (int) value);
    span.sum += (double) value;
    span.weight++;
    span.rows++;
    span.hasNegative |= value < 0;
  }

  static final class Seen {
    boolean hasRows;

    void merge(Seen other) {
      hasRows |= other.hasRows;
    }

    @Nullable Integer result() {
      return hasRows ? null : 0;
    }
  }

  @HiveFunction
  static void zeroIfNone(Seen seen, long unused) {
    seen.hasRows = true;
  }

  /** Only one test calls it, since Spark's totals are never reset. */
  @HiveFunction
  static void countedBelow(Tally tally, long value, @Counter("below zero") LongConsumer below) {
    below.accept(value < 0 ? 1 : 0);
    tally.rows++;
  }
}
