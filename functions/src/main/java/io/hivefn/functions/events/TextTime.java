package io.hivefn.functions.events;

import io.hivefn.functions.common.Refusals;
import io.hivefn.functions.dates.DateText;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An event's time as a log holds it in text. */
final class TextTime {
  private static final Pattern NUMBER =
      Pattern.compile("-?\\d{1,19}(?:\\.\\d{1,12})?(?:E\\d\\d?)?");
  private static final Pattern COMPACT_DATE = Pattern.compile("(?:19|20)\\d\\d[01]\\d[0-3]\\d");
  private static final Pattern COMPACT_TIME =
      Pattern.compile("20\\d\\d(?:0[1-9]|1[0-2])[0-3]\\d(?:[0-5]\\d){1,3}");
  private static final Pattern ZONED =
      Pattern.compile("([^:]+:[\\d:.]+) ?([A-Z+-][^\\[]*)(?:\\[.*])?");
  private static final BigDecimal MAX_NUMBER =
      BigDecimal.valueOf(Long.MAX_VALUE / EventTimes.MICROS_PER_SECOND);
  private static final long MAX_EPOCH_SECONDS = 9_999_999_999L;
  private static final String NO_TIME =
      "time is text, but not such as 2024-01-31 08:00:00, 2024-01-31T08:00:00Z or 1706688000";

  /** In UTC if the text names an instant. A number counts seconds here, whatever its unit is. */
  final LocalDateTime time;

  final Clock clock;

  private TextTime(LocalDateTime time, Clock clock) {
    this.time = time;
    this.clock = clock;
  }

  static TextTime parse(String padded) {
    String text = padded.trim();
    if (text.indexOf(':') < 0) {
      return parseNumber(text);
    }
    LocalDateTime local = DateText.parse(text);
    return local != null ? new TextTime(local, Clock.LOCAL) : parseZoned(text);
  }

  private static TextTime parseZoned(String text) {
    Matcher parts = ZONED.matcher(text);
    LocalDateTime local = parts.matches() ? DateText.parse(parts.group(1)) : null;
    if (local == null) {
      throw new IllegalArgumentException(NO_TIME);
    }
    try {
      ZoneId zone = ZoneId.of(parts.group(2));
      return new TextTime(
          local.atZone(zone).withZoneSameInstant(ZoneOffset.UTC).toLocalDateTime(), Clock.UTC);
    } catch (DateTimeException unknownZone) {
      throw Refusals.of(NO_TIME, unknownZone);
    }
  }

  private static TextTime parseNumber(String text) {
    boolean isNumber = NUMBER.matcher(text).matches();
    if (isNumber ? COMPACT_DATE.matcher(text).matches() : DateText.parse(text) != null) {
      throw EventTimes.dateRefusal();
    }
    if (!isNumber) {
      throw new IllegalArgumentException(NO_TIME);
    }
    BigDecimal number = new BigDecimal(text);
    if (COMPACT_TIME.matcher(text).matches() || number.abs().compareTo(MAX_NUMBER) >= 0) {
      throw new IllegalArgumentException(
          "time is text whose digits may be a time such as yyyyMMddHHmmss; convert it with"
              + " unix_timestamp. If it holds a number, cast it to bigint");
    }
    long seconds = number.longValue();
    long nanos = number.subtract(BigDecimal.valueOf(seconds)).movePointRight(9).longValue();
    return new TextTime(
        LocalDateTime.ofEpochSecond(seconds, 0, ZoneOffset.UTC).plusNanos(nanos),
        seconds > MAX_EPOCH_SECONDS ? Clock.FINER_UNIT : Clock.UTC);
  }

  /** Only times on the same clock can be subtracted. */
  enum Clock {
    LOCAL("times without a zone"),
    UTC("epoch seconds or times with a zone"),
    FINER_UNIT("numbers too large for epoch seconds");

    private final String description;

    Clock(String description) {
      this.description = description;
    }

    /** This one, if the clock of the times so far is the same or not yet known. */
    Clock after(@Nullable Clock earlier) {
      if (earlier != null && earlier != this) {
        throw new IllegalArgumentException(
            "time mixes "
                + earlier.description
                + " and "
                + description
                + "; convert them to one form");
      }
      return this;
    }
  }
}
