package io.hivefn.runtime.codec;

import io.hivefn.runtime.column.ColumnReader;
import io.hivefn.runtime.column.ColumnWriter;
import io.hivefn.runtime.column.LongColumnReader;
import io.hivefn.runtime.common.EpochDays;
import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.partial.Packer;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import java.time.LocalDate;

/** A date. */
final class DateCodec extends LeafCodec<LocalDate> {
  DateCodec() {
    super(SqlKind.DATE, Packer.LONG.as(LocalDate::toEpochDay, LocalDate::ofEpochDay));
  }

  /** Hive wraps other years around or prints them as NULL. */
  static void requireWritableYear(int year, SqlKind kind) {
    if (year < 0 || year > 9999) {
      throw new ValueException("a " + kind + " must lie in the years 0 to 9999");
    }
  }

  @Override
  ValueReader<LocalDate> reader(PrimitiveReader source) {
    return source::asDate;
  }

  @Override
  public ValueWriter<LocalDate> writer(Scope scope) {
    Temporals temporals = scope.temporals();
    return ValueWriter.reusing(
        kind().inspector(),
        (date, spare) -> {
          requireWritableYear(date.getYear(), SqlKind.DATE);
          return temporals.writeDate(date, spare);
        });
  }

  @Override
  public ColumnReader<LocalDate> columnReader(SqlType given, Scope scope) {
    return given.kind() == SqlKind.DATE
        ? new LongColumnReader<>(EpochDays::toDate)
        : super.columnReader(given, scope);
  }

  @Override
  public ColumnWriter<LocalDate> columnWriter(Scope scope) {
    return (cells, row, date) -> {
      requireWritableYear(date.getYear(), SqlKind.DATE);
      cells.setLong(row, EpochDays.of(date));
    };
  }
}
