package io.hivefn.functions.sketches;

import static io.hivefn.functions.sketches.KllSketches.kllSketchGetNDouble;
import static io.hivefn.functions.sketches.KllSketches.kllSketchGetQuantileDouble;
import static io.hivefn.functions.sketches.KllSketches.kllSketchGetRankDouble;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.hivefn.functions.Fuzzer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.datasketches.kll.KllFloatsSketch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KllSketchesTest {
  private static final String REFUSAL = "sketch is not a KLL sketch of doubles";

  private static byte[] sketchOf(int k, DoubleStream values) {
    KllSketches.Values state = new KllSketches.Values(k);
    values.forEach(value -> KllSketches.kllSketchAggDouble(state, value, k));
    return KllSketches.Values.fromPartial(state.toPartial(), k).result();
  }

  /** Each sketch is in a partial of its own. */
  private static byte[] merged(Integer k, List<byte[]> sketches) {
    KllSketches.Merged all = new KllSketches.Merged(k);
    for (byte[] sketch : sketches) {
      KllSketches.Merged part = new KllSketches.Merged(k);
      KllSketches.kllMergeAggDouble(part, sketch, k);
      all.merge(KllSketches.Merged.fromPartial(part.toPartial(), k));
    }
    return all.result();
  }

  /** The library tosses its own coins, so the bound is several times its stated error. */
  @Test
  void percentilesAddUpAcrossDays() {
    Random random = new Random(1);
    for (int i = 0; i < 60; i++) {
      double[] values = random.doubles(1 + (long) Math.pow(2, i / 4.0)).map(Math::log).toArray();
      byte[] all =
          merged(
              null,
              IntStream.range(0, 5)
                  .mapToObj(
                      day ->
                          sketchOf(
                              200 + 50 * day,
                              Arrays.stream(
                                  values, values.length * day / 5, values.length * (day + 1) / 5)))
                  .toList());
      Arrays.sort(values);
      int at = random.nextInt(values.length);
      double rank = (at + 1.0) / values.length;
      double error = values.length <= 200 ? 0 : 0.05;
      assertThat(kllSketchGetNDouble(all)).isEqualTo(values.length);
      assertThat(kllSketchGetRankDouble(all, values[at])).isCloseTo(rank, within(error));
      assertThat(Arrays.binarySearch(values, kllSketchGetQuantileDouble(all, rank)))
          .isCloseTo(at, within((int) (error * values.length)));
      assertThat(kllSketchGetQuantileDouble(all, new double[] {0, 1}))
          .containsExactly(values[0], values[values.length - 1]);
    }
  }

  @Test
  void readsWhatSmallSketchesOfTiesAndInfinitiesMergeInto() {
    Random random = new Random(2);
    double[] few = {0.0, -0.0, 1, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY};
    byte[] all = sketchOf(8, DoubleStream.of(Double.NaN));
    long count = 0;
    for (int i = 0; i < 500; i++) {
      int size = random.nextInt(1 << random.nextInt(9));
      byte[] day =
          sketchOf(8 + random.nextInt(30), random.ints(size, 0, 5).mapToDouble(j -> few[j]));
      all = merged(i % 2 == 0 ? null : 8 + random.nextInt(30), List.of(day, all));
      count += size;
      assertThat(kllSketchGetNDouble(all)).isEqualTo(count);
    }
  }

  @Test
  void anEmptySketchHasNoSayInTheSize() {
    byte[] day = sketchOf(1000, DoubleStream.of(7));
    assertThat(merged(null, List.of(merged(null, List.of()), day))).isEqualTo(day);
  }

  @Test
  void everySketchThatIsCutShortIsRefused() {
    for (int count : new int[] {0, 1, 5, 300}) {
      byte[] whole = sketchOf(8, new Random(1).doubles(count));
      for (int length = 0; length < whole.length; length++) {
        byte[] cut = Arrays.copyOf(whole, length);
        assertThatThrownBy(() -> kllSketchGetNDouble(cut))
            .hasMessage(REFUSAL + ": it is cut short");
      }
    }
  }

  @Test
  void anErrorNamesTheArgument() {
    KllFloatsSketch floats = KllFloatsSketch.newHeapInstance();
    IntStream.range(0, 9).forEach(floats::update);
    assertThatThrownBy(() -> kllSketchGetNDouble(floats.toByteArray()))
        .hasMessageStartingWith(REFUSAL);
    byte[] one = sketchOf(8, DoubleStream.of(1));
    assertThatThrownBy(() -> kllSketchGetQuantileDouble(one, 50))
        .hasMessage("rank must be from 0 to 1, but is 50.0");
    assertThatThrownBy(() -> kllSketchGetQuantileDouble(one, Double.NaN))
        .hasMessageEndingWith("NaN");
    assertThatThrownBy(() -> kllSketchGetRankDouble(sketchOf(8, DoubleStream.empty()), 1))
        .hasMessageStartingWith("sketch is empty");
  }

  @Test
  void damagedBytesAreRefusedOrStillASketch(@TempDir Path folder) throws Exception {
    Fuzzer.runOnSmallHeap(KllSketchesTest.class, folder);
  }

  public static void main(String[] args) {
    Random random = new Random(3);
    byte[] other = sketchOf(8, random.doubles(100));
    Fuzzer.fuzz(
        IntStream.of(0, 1, 5, 30, 5000).mapToObj(n -> sketchOf(8, random.doubles(n))).toList(),
        bytes -> StoredKll.read(bytes).toByteArray(),
        REFUSAL,
        (sample, read) -> {
          byte[] both = merged(8, List.of(read, other));
          assertThat(kllSketchGetNDouble(both)).isEqualTo(kllSketchGetNDouble(sample) + 100);
          assertThat(kllSketchGetQuantileDouble(both, new double[] {0, 0.3, 0.6, 1})).isSorted();
        });
  }
}
