package io.hivefn.runtime.codec;

import io.hivefn.runtime.column.ColumnReader;
import io.hivefn.runtime.column.ColumnWriter;
import io.hivefn.runtime.column.TimestampColumnReader;
import io.hivefn.runtime.common.EpochDays;
import io.hivefn.runtime.partial.Packer;
import io.hivefn.runtime.partial.PartialReader;
import io.hivefn.runtime.partial.PartialWriter;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;

/** A timestamp, as the time that a clock shows. */
final class TimestampCodec extends LeafCodec<LocalDateTime> {
  TimestampCodec() {
    super(SqlKind.TIMESTAMP, Packer.of(TimestampCodec::pack, TimestampCodec::unpack));
  }

  static void pack(PartialWriter out, LocalDateTime time) {
    out.writeLong(time.toLocalDate().toEpochDay());
    out.writeLong(time.toLocalTime().toNanoOfDay());
  }

  static LocalDateTime unpack(PartialReader in) {
    return LocalDate.ofEpochDay(in.readLong()).atTime(LocalTime.ofNanoOfDay(in.readLong()));
  }

  @Override
  ValueReader<LocalDateTime> reader(PrimitiveReader source) {
    return source::asTimestamp;
  }

  @Override
  public ValueWriter<LocalDateTime> writer(Scope scope) {
    Temporals temporals = scope.temporals();
    return ValueWriter.reusing(
        kind().inspector(),
        (time, spare) -> {
          DateCodec.requireWritableYear(time.getYear(), SqlKind.TIMESTAMP);
          return temporals.writeTime(time, spare);
        });
  }

  @Override
  public ColumnReader<LocalDateTime> columnReader(SqlType given, Scope scope) {
    return given.kind() == SqlKind.TIMESTAMP
        ? TimestampColumnReader.create()
        : super.columnReader(given, scope);
  }

  @Override
  @SuppressWarnings("JavaLocalDateTimeGetNano") // The seconds are in the epoch second.
  public ColumnWriter<LocalDateTime> columnWriter(Scope scope) {
    return (cells, row, time) -> {
      DateCodec.requireWritableYear(time.getYear(), SqlKind.TIMESTAMP);
      cells.setTimestamp(row, EpochDays.secondsOf(time), time.getNano());
    };
  }
}
