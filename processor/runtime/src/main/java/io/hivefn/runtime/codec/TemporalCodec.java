package io.hivefn.runtime.codec;

import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.partial.Packer;
import io.hivefn.runtime.partial.PartialReader;
import io.hivefn.runtime.partial.PartialWriter;
import io.hivefn.runtime.sql.SqlKind;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A date or a timestamp. */
final class TemporalCodec<T extends TemporalAccessor> extends LeafCodec<T> {
  private static final Packer<LocalDateTime> TIMES =
      Packer.of(TemporalCodec::packTime, TemporalCodec::unpackTime);

  static final Codec<LocalDate> DATE =
      new TemporalCodec<>(
          SqlKind.DATE,
          source -> source::asDate,
          Temporals::writeDate,
          Packer.LONG.as(LocalDate::toEpochDay, LocalDate::ofEpochDay));

  static final Codec<LocalDateTime> TIMESTAMP =
      new TemporalCodec<>(
          SqlKind.TIMESTAMP,
          source -> source::asTimestamp,
          (temporals, time) -> temporals.writeTimestamp(temporals.momentOf(time)),
          TIMES);

  /** A timestamp that only passes through, and must stay the same instant. */
  static final Codec<OffsetDateTime> MOMENT =
      new TemporalCodec<>(
          SqlKind.TIMESTAMP,
          source -> source::asMoment,
          Temporals::writeTimestamp,
          Packer.of(
              (out, moment) -> {
                packTime(out, moment.toLocalDateTime());
                out.writeLong(moment.getOffset().getTotalSeconds());
              },
              in -> unpackTime(in).atOffset(ZoneOffset.ofTotalSeconds(in.readInt()))));

  /** Writes what either of the two above does. */
  static final Codec<TemporalAccessor> ANY_TIMESTAMP =
      new TemporalCodec<>(
          SqlKind.TIMESTAMP,
          source -> source::asTimestamp,
          (temporals, time) ->
              temporals.writeTimestamp(
                  time instanceof OffsetDateTime
                      ? (OffsetDateTime) time
                      : temporals.momentOf((LocalDateTime) time)),
          TIMES.as(LocalDateTime::from, time -> time));

  private final Function<PrimitiveReader, ValueReader<T>> reading;
  private final BiFunction<Temporals, T, Object> writing;

  private TemporalCodec(
      SqlKind kind,
      Function<PrimitiveReader, ValueReader<T>> reading,
      BiFunction<Temporals, T, Object> writing,
      Packer<T> packer) {
    super(kind, packer);
    this.reading = reading;
    this.writing = writing;
  }

  private static void packTime(PartialWriter out, LocalDateTime time) {
    out.writeLong(time.toLocalDate().toEpochDay());
    out.writeLong(time.toLocalTime().toNanoOfDay());
  }

  private static LocalDateTime unpackTime(PartialReader in) {
    return LocalDate.ofEpochDay(in.readLong()).atTime(LocalTime.ofNanoOfDay(in.readLong()));
  }

  @Override
  ValueReader<T> reader(PrimitiveReader source) {
    return reading.apply(source);
  }

  @Override
  public ValueWriter<T> writer(Scope scope) {
    Temporals temporals = scope.temporals();
    return ValueWriter.of(
        kind().inspector(),
        value -> {
          requireWritableYear(value, kind());
          return writing.apply(temporals, value);
        });
  }

  /** Hive wraps other years around or prints them as NULL. */
  static void requireWritableYear(TemporalAccessor value, SqlKind kind) {
    int year = value.get(ChronoField.YEAR);
    if (year < 0 || year > 9999) {
      throw new ValueException("a " + kind + " must lie in the years 0 to 9999");
    }
  }
}
