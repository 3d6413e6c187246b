package io.hivefn.functions.bitmaps;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hivefn.functions.Fuzzer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roaringbitmap.longlong.Roaring64NavigableMap;

class BitmapsTest {
  private static final String REFUSAL = "the bytes are not a bitmap";

  /** Sparse, dense and in runs, under several values of the high bits. */
  private static Set<Long> someValues(Random random) {
    TreeSet<Long> values = new TreeSet<>();
    long[] starts = {0, -3, 1L << 32, Long.MIN_VALUE, Long.MAX_VALUE - 50_000, 0x7FFF_FFF0L};
    for (int part = random.nextInt(4); part > 0; part--) {
      long start = starts[random.nextInt(starts.length)];
      int step = 1 + random.nextInt(3);
      LongStream.range(0, random.nextBoolean() ? 9 : 6000)
          .forEach(i -> values.add(start + i * step));
    }
    return values;
  }

  private static Bitmap stored(Set<Long> values) {
    return Bitmap.read(Bitmap.write(Bitmaps.rbBuild(new ArrayList<>(values))));
  }

  @Test
  void operationsAgreeWithSets() {
    Random random = new Random(1);
    Map<BinaryOperator<Bitmap>, BinaryOperator<Boolean>> operations =
        Map.of(
            Bitmaps::rbAnd, (a, b) -> a && b,
            Bitmaps::rbOr, (a, b) -> a || b,
            Bitmaps::rbXor, (a, b) -> a ^ b,
            Bitmaps::rbAndnot, (a, b) -> a && !b);
    for (int i = 0; i < 40; i++) {
      Set<Long> first = someValues(random);
      Set<Long> second = someValues(random);
      List<Long> all = Stream.concat(first.stream(), second.stream()).distinct().sorted().toList();
      operations.forEach(
          (ours, keeps) -> {
            Bitmap result = Bitmap.read(Bitmap.write(ours.apply(stored(first), stored(second))));
            List<Long> expected =
                all.stream()
                    .filter(value -> keeps.apply(first.contains(value), second.contains(value)))
                    .toList();
            assertThat(Arrays.stream(result.toArray()).boxed().toList()).isEqualTo(expected);
            assertThat(all.stream().filter(result::contains).toList()).isEqualTo(expected);
          });
    }
  }

  @Test
  void theLibrarysOwnClassReadsAndWritesTheSameFormat() throws IOException {
    Random random = new Random(2);
    for (int i = 0; i < 40; i++) {
      Set<Long> values = someValues(random);
      Roaring64NavigableMap theirs = new Roaring64NavigableMap();
      theirs.deserializePortable(
          new DataInputStream(new ByteArrayInputStream(Bitmap.write(stored(values)))));
      assertThat(Arrays.stream(theirs.toArray()).boxed().collect(toSet())).isEqualTo(values);
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      theirs.serializePortable(new DataOutputStream(bytes));
      assertThat(Bitmap.read(bytes.toByteArray()).toArray()).isEqualTo(stored(values).toArray());
    }
  }

  /** One part, whose high bits are 0. */
  private static Bitmap withPart(String hex) {
    return Bitmap.read(HexFormat.of().parseHex("010000000000000000000000" + hex.replace(" ", "")));
  }

  @ParameterizedTest
  @CsvSource({
    "runs where an array is smaller, 3B300000 01 00000400 0500 00000000 02000000 04000000 06000000 08000000, 0 2 4 6 8",
    "runs that touch, 3B300000 01 00000700 0200 00000300 04000300, 0 1 2 3 4 5 6 7",
    "the cookie of runs without any, 3B300000 00 00000100 0500 0700, 5 7",
    "a run up to the end, 3B300000 01 00000300 0100 FCFF0300, 65532 65533 65534 65535",
    "an empty part, 3A300000 00000000, ''"
  })
  void readsWhatTheFormatAllowsOtherWriters(String form, String hex, String values) {
    Bitmap bitmap = withPart(hex);
    assertThat(Arrays.stream(bitmap.toArray()).mapToObj(Long::toString).collect(joining(" ")))
        .isEqualTo(values);
    assertThat(Bitmap.write(bitmap))
        .isEqualTo(Bitmap.write(Bitmaps.rbBuild(Arrays.stream(bitmap.toArray()).boxed().toList())));
  }

  @ParameterizedTest
  @CsvSource({
    "3B300000 01 00006F17 0100 00FC6F17, a run passes the end of its container",
    "3B300000 01 00000900 0100 00006300, a container does not match its header",
    "3B300000 01 00000700 0200 00000300 03000300, runs overlap",
    "3A300000 01000000 00000100 10000000 0700 0500, a container does not match its header",
    "3A300000 01000000 00000000 11000000 0700, an offset is wrong",
    "3B300100 00 01000000 01000000 0700 0700, containers are out of order",
    "3A300000 00000100, they are cut short",
    "3A300000 00000000 00, there are further bytes"
  })
  void namesTheDamage(String hex, String damage) {
    assertThatThrownBy(() -> withPart(hex))
        .hasMessageStartingWith(REFUSAL)
        .hasMessageEndingWith(damage);
  }

  @Test
  void saysHowToReadA32BitBitmap() {
    String narrow = "3A3000000100000000000000100000000700";
    assertThatThrownBy(() -> Bitmap.read(HexFormat.of().parseHex(narrow)))
        .hasMessageContaining("rb_import(bytes, 'roaring32')");
    assertThat(withPart(narrow).toArray()).containsExactly(7);
  }

  @Test
  void damagedBytesAreRefusedOrStillABitmap(@TempDir Path folder) throws Exception {
    Fuzzer.runOnSmallHeap(BitmapsTest.class, folder);
  }

  public static void main(String[] args) {
    Fuzzer.fuzz(
        Stream.of(
                LongStream.of(1, 2, 3, 4, 5, 70_000, 70_009, -1),
                LongStream.range(0, 60).map(i -> ((i / 10) << 16) + 65_500 + i % 10 + i % 10 / 5),
                LongStream.range(0, 40).map(i -> i * i * 1000),
                LongStream.range(0, 4200).map(i -> 2 * i))
            .map(values -> Bitmap.write(Bitmaps.rbBuild(values.boxed().toList())))
            .toList(),
        Bitmap::read,
        REFUSAL,
        (sample, read) -> {
          long[] values = read.toArray();
          assertThat(Arrays.stream(values).sorted().distinct().filter(read::contains).toArray())
              .isEqualTo(values);
          assertThat(Bitmap.read(Bitmap.write(read)).toArray()).isEqualTo(values);
          assertThat(Bitmaps.rbOr(read, Bitmap.read(sample)).cardinality())
              .isBetween((long) values.length, values.length + Bitmap.read(sample).cardinality());
        });
  }

  @Test
  void aHugeBitmapIsCountedButNotListed() throws IOException {
    Roaring64NavigableMap range = new Roaring64NavigableMap();
    range.addRange(0, 1_000_000_000);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    range.serializePortable(new DataOutputStream(bytes));
    Bitmap bitmap = Bitmap.read(bytes.toByteArray());
    assertThat(bitmap.cardinality()).isEqualTo(1_000_000_000);
    assertThatThrownBy(bitmap::toArray).hasMessageEndingWith("at most 10000000 elements");
  }
}
