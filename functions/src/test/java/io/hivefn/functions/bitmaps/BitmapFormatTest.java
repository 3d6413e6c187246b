package io.hivefn.functions.bitmaps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.clickhouse.data.ClickHouseDataType;
import com.clickhouse.data.value.ClickHouseBitmap;
import io.hivefn.functions.Fuzzer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.longlong.Roaring64NavigableMap;

class BitmapFormatTest {
  private static final String FIVE_AND_SEVEN = "3A300000 01000000 00000100 10000000 0500 0700";
  private static final String ONE = "3A300000 01000000 00000000 10000000 0100";

  private static Bitmap of(long... values) {
    return Bitmaps.rbBuild(Arrays.stream(values).boxed().toList());
  }

  private static byte[] bytes(String hex) {
    return HexFormat.of()
        .parseHex(hex.replace("@57", FIVE_AND_SEVEN).replace("@1", ONE).replace(" ", ""));
  }

  private static long[] values(String list) {
    return list == null
        ? new long[0]
        : Stream.of(list.split(" ", -1)).mapToLong(Long::parseLong).toArray();
  }

  /** Around the sizes at which a format changes its form. */
  private static List<long[]> samples(BitmapFormat format) {
    Random random = new Random(1);
    long end = format.name().endsWith("32") ? 1L << 32 : Long.MAX_VALUE;
    return LongStream.of(0, 1, 2, 32, 33, 200)
        .boxed()
        .flatMap(
            count ->
                Stream.of(
                    LongStream.range(0, count).toArray(),
                    LongStream.range(end - count, end).toArray(),
                    random.longs(0, end).distinct().limit(count).sorted().toArray()))
        .toList();
  }

  @ParameterizedTest
  @EnumSource
  void whatIsWrittenIsReadAndRefusedIfCutShort(BitmapFormat format) {
    for (long[] values : samples(format)) {
      byte[] whole = format.write(of(values));
      assertThat(format.read(whole).toArray()).isEqualTo(values);
      for (int length = 0; length < whole.length; length += 1 + length / 40) {
        byte[] cut = Arrays.copyOf(whole, length);
        assertThatThrownBy(() -> format.read(cut))
            .hasMessageStartingWith("the bytes are not a bitmap in the format " + format);
      }
    }
  }

  @Test
  void roaringsOwnClassReadsTheFormatOf32Bits() throws IOException {
    for (long[] values : samples(BitmapFormat.ROARING32)) {
      RoaringBitmap theirs = new RoaringBitmap();
      theirs.deserialize(ByteBuffer.wrap(BitmapFormat.ROARING32.write(of(values))));
      assertThat(theirs.stream().mapToLong(Integer::toUnsignedLong).toArray()).isEqualTo(values);
    }
  }

  @ParameterizedTest
  @CsvSource({"CLICKHOUSE, UInt64", "CLICKHOUSE32, UInt32"})
  void clickHousesClientReadsAndWritesTheSameFormat(BitmapFormat format, ClickHouseDataType type)
      throws IOException {
    Roaring64NavigableMap.SERIALIZATION_MODE = Roaring64NavigableMap.SERIALIZATION_MODE_PORTABLE;
    for (long[] values : samples(format)) {
      ClickHouseBitmap theirs =
          ClickHouseBitmap.deserialize(new ByteArrayInputStream(format.write(of(values))), type);
      assertThat(
              type == ClickHouseDataType.UInt64
                  ? theirs.toLongArray()
                  : Arrays.stream(theirs.toIntArray()).mapToLong(Integer::toUnsignedLong).toArray())
          .isEqualTo(values);
      assertThat(format.read(theirs.toBytes()).toArray()).isEqualTo(values);
    }
  }

  /** Worked out from the comments on BitmapTypeCode in the sources of Doris and StarRocks. */
  @ParameterizedTest
  @CsvSource({
    "true, 00,",
    "true, 01 FFFFFFFF, 4294967295",
    "true, 02 @57, 5 7",
    "true, 03 0000000001000000, 4294967296",
    "true, 04 02 00000000 @57 01000000 @1, 5 7 4294967297",
    "false, 05 02 0700000000000000 0500000000000000, 5 7",
    "false, 0A 02000000 0000000001000000 0500000000000000, 5 4294967296",
    "false, 0C 01 02000000 05000000 07000000, 5 7",
    "false, 0C 02 @57, 5 7",
    "false, 0D 02 00000000 02 @57 01000000 01 01000000 01000000, 5 7 4294967297"
  })
  void knowsEachKindOfDoris(boolean isWritten, String hex, String list) {
    assertThat(BitmapFormat.DORIS.read(bytes(hex)).toArray()).isEqualTo(values(list));
    assertThat(Arrays.equals(BitmapFormat.DORIS.write(of(values(list))), bytes(hex)))
        .isEqualTo(isWritten);
  }

  @ParameterizedTest
  @CsvSource({
    "ROARING32, 1 4294967296, 'bitmap holds 4294967296, but the format roaring32 ends at 4294967295'",
    "CLICKHOUSE32, 4294967296, ends at 4294967295",
    "ROARING32, 5 -1, 'bitmap holds -1, but the format roaring32 has no negative values'",
    "DORIS, -7, has no negative values",
    "CLICKHOUSE, 1 -9223372036854775808, has no negative values"
  })
  void aValueThatTheFormatCannotHoldIsAnError(BitmapFormat format, String list, String error) {
    assertThatThrownBy(() -> format.write(of(values(list)))).hasMessageEndingWith(error);
  }

  @ParameterizedTest
  @CsvSource({
    "DORIS, 03 FFFFFFFFFFFFFFFF, '18446744073709551615, which is too large for a bigint'",
    "DORIS, 05 02 0700000000000000 0700000000000000, a value comes twice",
    "DORIS, 4151634141414141, pass unbase64(bytes)",
    "CLICKHOUSE, 00 02 05000000 07000000, whose format is clickhouse32",
    "CLICKHOUSE, 01 14 @57, whose format is clickhouse32",
    "CLICKHOUSE32, 00 01 0500000000000000, whose format is clickhouse",
    "CLICKHOUSE32, 01 20 0100000000000000 00000000 @57, whose format is clickhouse"
  })
  void namesWhatIsWrongWithTheBytes(BitmapFormat format, String hex, String error) {
    assertThatThrownBy(() -> format.read(bytes(hex))).hasMessageEndingWith(error);
  }

  @Test
  void damagedBytesAreRefusedOrStillABitmap(@TempDir Path folder) throws Exception {
    Fuzzer.runOnSmallHeap(BitmapFormatTest.class, folder);
  }

  public static void main(String[] args) {
    for (BitmapFormat format : BitmapFormat.values()) {
      Stream<byte[]> onlyRead =
          Stream.of(
                  "05 01 0700000000000000",
                  "0A 01000000 0700000000000000",
                  "0D 02 00000000 02 @57 01000000 01 01000000 01000000")
              .filter(hex -> format == BitmapFormat.DORIS)
              .map(BitmapFormatTest::bytes);
      Fuzzer.fuzz(
          Stream.concat(samples(format).stream().map(values -> format.write(of(values))), onlyRead)
              .toList(),
          format::read,
          "the bytes ",
          (sample, read) ->
              assertThat(format.read(format.write(read)).toArray()).isEqualTo(read.toArray()));
    }
  }
}
