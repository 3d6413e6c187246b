package io.hivefn.runtime.type;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import org.apache.hadoop.io.Text;

/** The packers of the types without parts. */
final class Packers {
  static final Packer<Long> LONG = Packer.of(PartialWriter::writeLong, PartialReader::readLong);
  static final Packer<Boolean> BOOLEAN = LONG.as(truth -> truth ? 1L : 0L, number -> number != 0);
  static final Packer<Byte> BYTE = LONG.as(Byte::longValue, Long::byteValue);
  static final Packer<Short> SHORT = LONG.as(Short::longValue, Long::shortValue);
  static final Packer<Integer> INT = LONG.as(Integer::longValue, Long::intValue);
  static final Packer<Float> FLOAT = INT.as(Float::floatToRawIntBits, Float::intBitsToFloat);
  static final Packer<Double> DOUBLE =
      LONG.as(Double::doubleToRawLongBits, Double::longBitsToDouble);
  static final Packer<String> STRING =
      Packer.of(PartialWriter::writeString, PartialReader::readString);
  static final Packer<byte[]> BINARY =
      Packer.of((out, bytes) -> out.writeBytes(bytes, bytes.length), PartialReader::readBytes);
  static final Packer<Text> TEXT =
      Packer.of(
          (out, text) -> out.writeBytes(text.getBytes(), text.getLength()),
          in -> new Text(in.readBytes()));
  static final Packer<LocalDate> DATE = LONG.as(LocalDate::toEpochDay, LocalDate::ofEpochDay);

  static final Packer<BigDecimal> DECIMAL =
      Packer.of(
          (out, decimal) -> {
            BINARY.pack(decimal.unscaledValue().toByteArray(), out);
            out.writeLong(decimal.scale());
          },
          in -> new BigDecimal(new BigInteger(in.readBytes()), in.readInt()));

  static final Packer<LocalDateTime> TIMESTAMP =
      Packer.of(
          (out, time) -> {
            DATE.pack(time.toLocalDate(), out);
            out.writeLong(time.toLocalTime().toNanoOfDay());
          },
          in -> LocalDate.ofEpochDay(in.readLong()).atTime(LocalTime.ofNanoOfDay(in.readLong())));

  static final Packer<OffsetDateTime> MOMENT =
      Packer.of(
          (out, moment) -> {
            TIMESTAMP.pack(moment.toLocalDateTime(), out);
            out.writeLong(moment.getOffset().getTotalSeconds());
          },
          in ->
              TIMESTAMP.unpack(in, null, false).atOffset(ZoneOffset.ofTotalSeconds(in.readInt())));

  private Packers() {}
}
