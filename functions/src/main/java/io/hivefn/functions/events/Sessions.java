package io.hivefn.functions.events;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import io.hivefn.State;
import io.hivefn.TypeOf;
import java.time.LocalDateTime;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Splits each user's events into sessions. */
public final class Sessions {
  private Sessions() {}

  /**
   * Numbers each key's sessions from 1, over rows that are sorted by key and time.
   *
   * <p>Read from a subquery with {@code DISTRIBUTE BY key SORT BY key, time}. Rows that are seen to
   * be out of order are an error.
   *
   * @param key whose event it is
   * @param time when it happened: a number or a timestamp, and not a date
   * @param gap a longer pause starts a new session; in the unit of the time, or in seconds for a
   *     timestamp
   */
  @HiveFunction
  @Example(
      sql =
          "SELECT session_id(k, t, 30) FROM (SELECT stack(4, 'a', 10, 'a', 40, 'a', 71, 'b', 72) AS (k, t)) e",
      result = "1\n1\n2\n1")
  public static <K> long sessionId(@State Current<K> current, K key, long time, long gap) {
    return current.next(key, time, gap, 1);
  }

  @HiveFunction
  public static <K> long sessionId(@State Current<K> current, K key, LocalDateTime time, long gap) {
    return current.next(key, EventTimes.microsOf(time), gap, EventTimes.MICROS_PER_SECOND);
  }

  /** A time in text is a number, or such as 2024-01-31 08:00:00 or 2024-01-31T08:00:00+08:00. */
  @HiveFunction
  public static <K> long sessionId(@State Current<K> current, K key, String time, long gap) {
    TextTime parsed = TextTime.parse(time);
    current.clock = parsed.clock.after(current.clock);
    return sessionId(current, key, parsed.time, gap);
  }

  /** The session of the last row. */
  static final class Current<K> {
    /** Unsorted rows soon come back to one of the first keys, so no more need to be kept. */
    private static final int REMEMBERED_KEYS = 10_000;

    private final Set<K> firstKeys = new HashSet<>();
    private @Nullable K lastKey;
    private long lastTime;
    private long session;
    private TextTime.@Nullable Clock clock;

    Current(@TypeOf("time") String type) {
      EventTimes.refuseDates(type);
    }

    long next(K key, long time, long gap, long ticksPerUnit) {
      EventTimes.requireNotNegative(gap, "gap");
      if (!key.equals(lastKey)) {
        requireSorted(
            firstKeys.size() < REMEMBERED_KEYS ? firstKeys.add(key) : !firstKeys.contains(key));
        lastKey = key;
        session = 1;
      } else {
        requireSorted(time >= lastTime);
        session += EventTimes.exceeds(lastTime, time, gap, ticksPerUnit) ? 1 : 0;
      }
      lastTime = time;
      return session;
    }

    private static void requireSorted(boolean isSorted) {
      if (!isSorted) {
        throw new IllegalArgumentException(
            "the rows are not sorted by key and time; read from a subquery with DISTRIBUTE BY key SORT BY key, time");
      }
    }
  }
}
