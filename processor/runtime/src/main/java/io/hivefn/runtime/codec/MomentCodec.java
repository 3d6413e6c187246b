package io.hivefn.runtime.codec;

import io.hivefn.runtime.column.ColumnWriter;
import io.hivefn.runtime.partial.Packer;
import io.hivefn.runtime.sql.SqlKind;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;

/** A timestamp that only passes through, and must stay the same instant. */
final class MomentCodec extends LeafCodec<OffsetDateTime> {
  static final Codec<OffsetDateTime> INSTANCE = new MomentCodec();

  private MomentCodec() {
    super(
        SqlKind.TIMESTAMP,
        Packer.of(
            (out, moment) -> {
              TimestampCodec.pack(out, moment.toLocalDateTime());
              out.writeLong(moment.getOffset().getTotalSeconds());
            },
            in -> TimestampCodec.unpack(in).atOffset(ZoneOffset.ofTotalSeconds(in.readInt()))));
  }

  @Override
  ValueReader<OffsetDateTime> reader(PrimitiveReader source) {
    return source::asMoment;
  }

  @Override
  public ValueWriter<OffsetDateTime> writer(Scope scope) {
    Temporals temporals = scope.temporals();
    return ValueWriter.reusing(
        kind().inspector(),
        (moment, spare) -> {
          DateCodec.requireWritableYear(moment.getYear(), SqlKind.TIMESTAMP);
          return temporals.writeMoment(moment, spare);
        });
  }

  @Override
  public ColumnWriter<OffsetDateTime> columnWriter(Scope scope) {
    ColumnWriter<LocalDateTime> times = Codecs.TIMESTAMP.columnWriter(scope);
    return (cells, row, moment) -> times.write(cells, row, moment.toLocalDateTime());
  }
}
