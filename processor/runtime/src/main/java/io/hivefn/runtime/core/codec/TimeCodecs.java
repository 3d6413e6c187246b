package io.hivefn.runtime.core.codec;

import io.hivefn.runtime.core.partial.Packer;
import io.hivefn.runtime.core.partial.PartialReader;
import io.hivefn.runtime.core.partial.PartialWriter;
import io.hivefn.runtime.core.sql.BytesForm;
import io.hivefn.runtime.core.sql.ParsedText;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.core.sql.ValueException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.function.BiFunction;

/** Dates, times and intervals, which cross as values of java.time. */
public final class TimeCodecs {
  public static final Codec<LocalDate> DATE =
      new TimeCodec<>(
          SqlKind.DATE,
          Packer.LONG.as(LocalDate::toEpochDay, LocalDate::ofEpochDay),
          (value, zone) ->
              value instanceof LocalDate ? (LocalDate) value : timeOf(value).toLocalDate(),
          (date, context) -> inWritableYear(date, date.getYear(), SqlKind.DATE));

  /** A timestamp, as the time that a clock shows. */
  public static final Codec<LocalDateTime> TIMESTAMP =
      new TimeCodec<>(
          SqlKind.TIMESTAMP,
          Packer.of(TimeCodecs::pack, TimeCodecs::unpack),
          (value, zone) -> timeOf(value),
          (time, context) -> inWritableYear(time, time.getYear(), SqlKind.TIMESTAMP));

  /** A timestamp that only passes through, and must stay the same instant. */
  public static final Codec<OffsetDateTime> MOMENT =
      new TimeCodec<>(
          SqlKind.TIMESTAMP,
          Packer.of(
              (out, moment) -> {
                pack(out, moment.toLocalDateTime());
                out.writeLong(moment.getOffset().getTotalSeconds());
              },
              in -> unpack(in).atOffset(ZoneOffset.ofTotalSeconds(in.readInt()))),
          TimeCodecs::momentOf,
          (moment, context) -> inWritableYear(moment, moment.getYear(), SqlKind.TIMESTAMP));

  public static final Codec<Instant> INSTANT =
      new TimeCodec<>(
          SqlKind.TIMESTAMP_WITH_LOCAL_TIME_ZONE,
          Packer.of(
              (out, instant) -> {
                out.writeLong(instant.getEpochSecond());
                out.writeLong(instant.getNano());
              },
              in -> Instant.ofEpochSecond(in.readLong(), in.readLong())),
          (value, zone) ->
              value instanceof Instant ? (Instant) value : momentOf(value, zone).toInstant(),
          (instant, context) -> {
            OffsetDateTime moment = instant.atOffset(ZoneOffset.UTC);
            return context.host().hasInstantsAsTimestamps()
                ? inWritableYear(moment, moment.getYear(), SqlKind.TIMESTAMP)
                : instant;
          });

  public static final Codec<Duration> DURATION =
      new TimeCodec<>(
          SqlKind.INTERVAL_DAY_TIME,
          Packer.STRING.as(Duration::toString, Duration::parse),
          (value, zone) -> (Duration) value,
          (duration, context) -> writable(duration));

  public static final Codec<Period> PERIOD =
      new TimeCodec<>(
          SqlKind.INTERVAL_YEAR_MONTH,
          Packer.STRING.as(Period::toString, Period::parse),
          (value, zone) -> (Period) value,
          (period, context) -> writable(period));

  private TimeCodecs() {}

  /** For a type variable. A timestamp of another name, such as one without a zone, stays that. */
  public static Codec<?> passingThrough(SqlType type) {
    if (type.toString().equals(SqlKind.TIMESTAMP.toString())) {
      return MOMENT;
    }
    return new WrapperCodec<LocalDateTime, LocalDateTime>(TIMESTAMP, time -> time, time -> time) {
      @Override
      public ValueWriter<LocalDateTime> writer(CallContext context) {
        return new ValueWriter<>(type, super.writer(context)::write);
      }
    };
  }

  /** What the clock shows, of a date or a timestamp. */
  public static LocalDateTime timeOf(Object value) {
    if (value instanceof LocalDateTime) {
      return (LocalDateTime) value;
    }
    return value instanceof LocalDate
        ? ((LocalDate) value).atStartOfDay()
        : ((OffsetDateTime) value).toLocalDateTime();
  }

  /** Of a date or a timestamp. In a repeated hour, a time without an offset is the earlier. */
  public static OffsetDateTime momentOf(Object value, ZoneId zone) {
    return value instanceof OffsetDateTime
        ? (OffsetDateTime) value
        : timeOf(value).atZone(zone).toOffsetDateTime();
  }

  /** Engines wrap other years around or print them as NULL. */
  public static <T> T inWritableYear(T value, int year, SqlKind kind) {
    if (year < 0 || year > 9999) {
      throw new ValueException("a " + kind + " must lie in the years 0 to 9999");
    }
    return value;
  }

  private static Duration writable(Duration duration) {
    if (duration.toDays() != (int) duration.toDays()) {
      throw new ValueException("the Duration is too long for an interval");
    }
    return duration;
  }

  @SuppressWarnings("JavaPeriodGetDays") // The days alone are meant.
  private static Period writable(Period period) {
    if (period.getDays() != 0) {
      throw new ValueException("an interval of years and months cannot hold a Period's days");
    }
    if (period.toTotalMonths() != (int) period.toTotalMonths()) {
      throw new ValueException("the Period is too long for an interval");
    }
    return period;
  }

  private static void pack(PartialWriter out, LocalDateTime time) {
    out.writeLong(time.toLocalDate().toEpochDay());
    out.writeLong(time.toLocalTime().toNanoOfDay());
  }

  private static LocalDateTime unpack(PartialReader in) {
    return LocalDate.ofEpochDay(in.readLong()).atTime(LocalTime.ofNanoOfDay(in.readLong()));
  }

  private static final class TimeCodec<T> extends LeafCodec<T> {
    private final BiFunction<Object, ZoneId, T> fromSource;
    private final BiFunction<T, CallContext, Object> toSink;

    TimeCodec(
        SqlKind kind,
        Packer<T> packer,
        BiFunction<Object, ZoneId, T> fromSource,
        BiFunction<T, CallContext, Object> toSink) {
      super(kind, packer);
      this.fromSource = fromSource;
      this.toSink = toSink;
    }

    @Override
    public boolean needsOnlyCast(SqlType given) {
      return kind() == SqlKind.DATE && given.kind() == kind();
    }

    @Override
    public ValueReader<T> reader(SqlType given, CallContext context) {
      ZoneId zone = context.host().zone();
      if (given.kind() != SqlKind.STRING) {
        return (source, at) -> fromSource.apply(source.getValue(at), zone);
      }
      BytesForm<Object> form = ParsedText.formFor(kind());
      ValueReader<Object> parsed = (source, at) -> source.getBytes(at, form);
      return parsed.then(time -> fromSource.apply(time, zone));
    }

    @Override
    public ValueWriter<T> writer(CallContext context) {
      return new ValueWriter<>(
          SqlType.of(context.kindFor(kind())),
          (sink, at, value) -> sink.setValue(at, toSink.apply(value, context)));
    }
  }
}
