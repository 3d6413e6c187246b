package io.hivefn.functions.bitmaps;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.roaringbitmap.longlong.Roaring64NavigableMap;

class BitmapsTest {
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

  @Test
  void damagedBytesAreRefusedOrStillABitmapAndCostLittleMemory() {
    Random random = new Random(3);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    byte[] good = Bitmap.write(Bitmaps.rbBuild(List.of(1L, 2L, 3L, 4L, 5L, 70_000L, 70_009L, -1L)));
    int refused = 0;
    for (int i = 0; i < 3000; i++) {
      byte[] bytes =
          Arrays.copyOf(good, i % 5 == 0 ? 1 + random.nextInt(good.length + 9) : good.length);
      bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
      long before = threads.getCurrentThreadAllocatedBytes();
      try {
        Bitmap bitmap = Bitmap.read(bytes);
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(2_000_000);
        long[] values = bitmap.toArray();
        assertThat(Arrays.stream(values).distinct().sorted().filter(bitmap::contains).toArray())
            .isEqualTo(values);
      } catch (IllegalArgumentException e) {
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(2_000_000);
        assertThat(e).hasMessageStartingWith("the bytes are not a bitmap");
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(1000);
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
