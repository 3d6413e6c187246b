package io.hivefn.runtime.codec;

import io.hivefn.runtime.partial.Packer;
import io.hivefn.runtime.sql.SqlKind;
import java.time.Duration;
import java.time.Instant;
import java.time.Period;
import java.util.function.BiFunction;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** An interval or an instant, which older engines lack. A state can hold one on any engine. */
final class LateTypeCodec<T> extends LeafCodec<T> {
  static final Codec<Duration> DURATION =
      new LateTypeCodec<>(
          SqlKind.INTERVAL_DAY_TIME,
          (inspector, scope) -> ValueWriter.of(inspector, HiveIntervals::writeDuration),
          Packer.of(
              (out, duration) -> {
                out.writeLong(duration.getSeconds());
                out.writeLong(duration.getNano());
              },
              in -> Duration.ofSeconds(in.readLong(), in.readLong())));

  static final Codec<Period> PERIOD =
      new LateTypeCodec<>(
          SqlKind.INTERVAL_YEAR_MONTH,
          (inspector, scope) -> ValueWriter.of(inspector, HiveIntervals::writePeriod),
          Packer.of(
              (out, period) -> {
                out.writeLong(period.getYears());
                out.writeLong(period.getMonths());
                out.writeLong(period.getDays());
              },
              in -> Period.of(in.readInt(), in.readInt(), in.readInt())));

  static final Codec<Instant> INSTANT =
      new LateTypeCodec<>(
          SqlKind.TIMESTAMP_WITH_LOCAL_TIME_ZONE,
          (inspector, scope) -> HiveInstants.writer(scope.session().zone()),
          Packer.of(
              (out, instant) -> {
                out.writeLong(instant.getEpochSecond());
                out.writeLong(instant.getNano());
              },
              in -> Instant.ofEpochSecond(in.readLong(), in.readLong())));

  private final BiFunction<ObjectInspector, Scope, ValueWriter<T>> writers;

  private LateTypeCodec(
      SqlKind kind, BiFunction<ObjectInspector, Scope, ValueWriter<T>> writers, Packer<T> packer) {
    super(kind, packer);
    this.writers = writers;
  }

  @Override
  @SuppressWarnings("unchecked") // No other kind feeds these.
  ValueReader<T> reader(PrimitiveReader source) {
    return raw -> (T) source.asJava(raw);
  }

  @Override
  public ValueWriter<T> writer(Scope scope) {
    return writers.apply(kind().inspector(), scope);
  }
}
