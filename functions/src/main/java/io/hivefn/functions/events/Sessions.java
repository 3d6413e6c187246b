package io.hivefn.functions.events;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import io.hivefn.State;
import io.hivefn.TypeOf;
import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/** Splits each user's events into sessions. */
public final class Sessions {
  private Sessions() {}

  /**
   * Numbers the sessions of each partition from 1.
   *
   * <p>Order the window by the time. A time that is earlier than the one before is an error.
   *
   * @param time when it happened: a number or a timestamp, and not a date
   * @param gap a longer pause starts a new session; in the unit of the time, or in seconds for a
   *     timestamp
   */
  @HiveFunction(window = true)
  @Example(
      sql =
          "SELECT k, t, session_id(t, 30) OVER (PARTITION BY k ORDER BY t) FROM (SELECT stack(4, 'a', 40, 'b', 72, 'a', 10, 'a', 71) AS (k, t)) e ORDER BY k, t",
      result = "a\t10\t1\na\t40\t1\na\t71\t2\nb\t72\t1")
  public static long sessionId(@State Current current, long time, long gap) {
    return current.next(time, gap, 1);
  }

  @HiveFunction(window = true)
  public static long sessionId(@State Current current, LocalDateTime time, long gap) {
    return current.next(EventTimes.microsOf(time), gap, EventTimes.MICROS_PER_SECOND);
  }

  /** A time in text is a number, or such as 2024-01-31 08:00:00 or 2024-01-31T08:00:00+08:00. */
  @HiveFunction(window = true)
  public static long sessionId(@State Current current, String time, long gap) {
    TextTime parsed = TextTime.parse(time);
    current.clock = parsed.clock.after(current.clock);
    return sessionId(current, parsed.time, gap);
  }

  /** The session of the last row. */
  static final class Current {
    private long lastTime;
    private long session;
    private TextTime.@Nullable Clock clock;

    Current(@TypeOf("time") String type) {
      EventTimes.refuseDates(type);
    }

    long next(long time, long gap, long ticksPerUnit) {
      EventTimes.requireNotNegative(gap, "gap");
      if (session > 0 && time < lastTime) {
        throw new IllegalArgumentException(
            "time is earlier than in the row before; write OVER (PARTITION BY key ORDER BY time)");
      }
      session += session == 0 || EventTimes.exceeds(lastTime, time, gap, ticksPerUnit) ? 1 : 0;
      lastTime = time;
      return session;
    }
  }
}
