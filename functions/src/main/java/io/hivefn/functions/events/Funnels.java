package io.hivefn.functions.events;

import io.hivefn.Example;
import io.hivefn.FromSql;
import io.hivefn.HiveFunction;
import io.hivefn.ToSql;
import io.hivefn.TypeOf;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How far users got. */
public final class Funnels {
  private Funnels() {}

  /**
   * Gives the most steps that a group's rows did in order within a window, whatever the order of
   * the rows.
   *
   * <p>Each step must come at or after the time of the one before, and the last at most {@code
   * window} after the first.
   *
   * @param window in the unit of the time, or in seconds for a timestamp
   * @param time when the row happened: a number or a timestamp, and not a date. A row with NULL is
   *     left out
   * @param steps for each step, whether the row is one; NULL counts as false
   */
  @HiveFunction
  @Example(
      sql =
          "SELECT window_funnel(60, t, page = 'home', page = 'cart', page = 'pay') FROM (SELECT stack(3, 'pay', 99, 'home', 10, 'cart', 20) AS (page, t)) e",
      result = "2")
  public static void windowFunnel(
      Funnel funnel, long window, long time, @Nullable Boolean... steps) {
    funnel.add(time, 1, steps);
  }

  @HiveFunction
  public static void windowFunnel(
      Funnel funnel, long window, LocalDateTime time, @Nullable Boolean... steps) {
    funnel.add(EventTimes.microsOf(time), EventTimes.MICROS_PER_SECOND, steps);
  }

  /** A time in text is a number, or such as 2024-01-31 08:00:00 or 2024-01-31T08:00:00+08:00. */
  @HiveFunction
  public static void windowFunnel(
      Funnel funnel, long window, String time, @Nullable Boolean... steps) {
    TextTime parsed = TextTime.parse(time);
    funnel.clock = parsed.clock.after(funnel.clock);
    windowFunnel(funnel, window, parsed.time, steps);
  }

  /**
   * Gives the most steps that a group's rows did one after another within a window, whatever the
   * order of the rows.
   *
   * <p>It is {@code window_funnel}, except that each step must come later than the one before. So
   * one event is never two steps.
   *
   * @param window in the unit of the time, or in seconds for a timestamp
   * @param time when the row happened: a number or a timestamp, and not a date. A row with NULL is
   *     left out
   * @param steps for each step, whether the row is one; NULL counts as false
   */
  @HiveFunction
  @Example(
      sql =
          "SELECT window_funnel_strict(60, t, page = 'item', page = 'item', page = 'item') FROM (SELECT stack(2, 'item', 10, 'item', 20) AS (page, t)) e",
      result = "2")
  public static void windowFunnelStrict(
      Funnel funnel, long window, long time, @Nullable Boolean... steps) {
    windowFunnel(funnel.strict(), window, time, steps);
  }

  @HiveFunction
  public static void windowFunnelStrict(
      Funnel funnel, long window, LocalDateTime time, @Nullable Boolean... steps) {
    windowFunnel(funnel.strict(), window, time, steps);
  }

  /** A time in text is a number, or such as 2024-01-31 08:00:00 or 2024-01-31T08:00:00+08:00. */
  @HiveFunction
  public static void windowFunnelStrict(
      Funnel funnel, long window, String time, @Nullable Boolean... steps) {
    windowFunnel(funnel.strict(), window, time, steps);
  }

  /** When each step happened. */
  static final class Funnel {
    final long window;
    final List<Times> byStep = new ArrayList<>();
    long ticksPerUnit = 1;
    boolean isStrict;
    TextTime.@Nullable Clock clock;

    Funnel(long window, @TypeOf("time") String type) {
      EventTimes.refuseDates(type);
      this.window = EventTimes.requireNotNegative(window, "window");
    }

    Funnel strict() {
      isStrict = true;
      return this;
    }

    void add(long time, long ticks, @Nullable Boolean[] steps) {
      if (steps.length == 0) {
        throw new IllegalArgumentException("steps must have at least one condition");
      }
      ticksPerUnit = ticks;
      for (int step = 0; step < steps.length; step++) {
        if (Boolean.TRUE.equals(steps[step])) {
          timesOf(step).add(time);
        }
      }
    }

    private Times timesOf(int step) {
      while (byStep.size() <= step) {
        byStep.add(new Times(new long[0]));
      }
      return byStep.get(step);
    }

    void merge(Funnel other) {
      ticksPerUnit = other.ticksPerUnit;
      isStrict |= other.isStrict;
      clock = other.clock == null ? clock : other.clock.after(clock);
      for (int step = 0; step < other.byStep.size(); step++) {
        Arrays.stream(Times.toArray(other.byStep.get(step))).forEach(timesOf(step)::add);
      }
    }

    /** From 0 to the number of steps. */
    int result() {
      byStep.forEach(Times::sort);
      // A later start never takes an earlier row for any step, so each list is passed once.
      int[] next = new int[byStep.size()];
      int most = 0;
      for (int i = 0; most < byStep.size() && i < byStep.get(0).size; i++) {
        most = Math.max(most, stepsFrom(byStep.get(0).values[i], next));
      }
      return most;
    }

    private int stepsFrom(long start, int[] next) {
      long time = start;
      for (int step = 1; step < next.length; step++) {
        Times times = byStep.get(step);
        while (next[step] < times.size && isTooEarly(times.values[next[step]], time)) {
          next[step]++;
        }
        if (next[step] == times.size
            || EventTimes.exceeds(start, times.values[next[step]], window, ticksPerUnit)) {
          return step;
        }
        time = times.values[next[step]];
      }
      return next.length;
    }

    private boolean isTooEarly(long time, long stepBefore) {
      return isStrict ? time <= stepBefore : time < stepBefore;
    }
  }

  /** A growing list of longs. */
  static final class Times {
    private long[] values;
    private int size;

    Times(long[] values) {
      this.values = values;
      size = values.length;
    }

    void add(long time) {
      if (size == values.length) {
        values = Arrays.copyOf(values, size + size / 2 + 2);
      }
      values[size++] = time;
    }

    void sort() {
      Arrays.sort(values, 0, size);
    }

    @ToSql
    static long[] toArray(Times times) {
      return Arrays.copyOf(times.values, times.size);
    }

    @FromSql
    static Times of(long[] values) {
      return new Times(values);
    }
  }

  /**
   * Tells for each condition whether it and the first both held in a group, on any rows.
   *
   * @param conditions the first defines the cohort; NULL counts as false
   */
  @HiveFunction
  @Example(
      sql = "SELECT retention(d = 1, d = 2, d = 7) FROM (SELECT explode(array(1, 7)) AS d) t",
      result = "[true,false,true]")
  public static void retention(Held held, @Nullable Boolean... conditions) {
    for (int i = 0; i < conditions.length; i++) {
      held.ever[i] |= Boolean.TRUE.equals(conditions[i]);
    }
  }

  /** Which conditions have held so far. */
  static final class Held {
    final boolean[] ever;

    Held(@TypeOf("conditions") List<String> types) {
      if (types.isEmpty()) {
        throw new IllegalArgumentException("conditions must have at least one");
      }
      ever = new boolean[types.size()];
    }

    void merge(Held other) {
      for (int i = 0; i < ever.length; i++) {
        ever[i] |= other.ever[i];
      }
    }

    boolean[] result() {
      return ever[0] ? ever : new boolean[ever.length];
    }
  }
}
