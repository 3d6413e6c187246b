package io.hivefn.functions.collections;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hivefn.functions.Fuzzer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.datasketches.hll.HllSketch;
import org.apache.datasketches.hll.TgtHllType;
import org.apache.datasketches.hll.Union;
import org.apache.datasketches.memory.WritableMemory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SketchesTest {
  private static final String REFUSAL = "sketch is not a HyperLogLog sketch";

  private static byte[] sketchOf(int lgK, int count) {
    Sketches.Values values = new Sketches.Values(lgK);
    LongStream.range(0, count).forEach(value -> Sketches.hllSketchAgg(values, value, lgK));
    return values.result();
  }

  private static Sketches.Merged merged(boolean allowsDifferent, byte[]... sketches) {
    Sketches.Merged merged = new Sketches.Merged(allowsDifferent);
    for (byte[] sketch : sketches) {
      Sketches.hllUnionAgg(merged, sketch, allowsDifferent);
    }
    return merged;
  }

  /** Stored bytes, and the estimate of the sketch that wrote them. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Form(byte[] bytes, double estimate) {}

  /** Compact, updatable and as a live buffer; built from values, and merged from two sizes. */
  private static List<Form> everyForm(int lgK, int count, Random random) {
    List<Form> forms = new ArrayList<>();
    for (TgtHllType type : TgtHllType.values()) {
      byte[] live = new byte[2 * HllSketch.getMaxUpdatableSerializationBytes(lgK, type)];
      byte[] liveUnion = new byte[Union.getMaxSerializationBytes(lgK)];
      HllSketch sketch = new HllSketch(lgK, type, WritableMemory.writableWrap(live));
      HllSketch finer = new HllSketch(lgK + 1, type);
      random.longs(count).forEach(sketch::update);
      random.longs(count).forEach(finer::update);
      Union union = new Union(lgK, WritableMemory.writableWrap(liveUnion));
      union.update(finer);
      forms.add(new Form(union.toCompactByteArray(), union.getEstimate()));
      union.update(sketch);
      forms.add(new Form(live, sketch.getEstimate()));
      forms.add(new Form(liveUnion.clone(), union.getEstimate()));
      for (HllSketch each : List.of(sketch, finer, union.getResult(type))) {
        forms.add(new Form(each.toCompactByteArray(), each.getEstimate()));
        forms.add(new Form(each.toUpdatableByteArray(), each.getEstimate()));
      }
    }
    return forms;
  }

  @Test
  void readsEveryFormThatTheLibraryWrites() {
    Random random = new Random(1);
    for (int i = 0; i < 300; i++) {
      int count = (int) Math.pow(2, 16 * random.nextDouble()) - 1;
      for (Form form : everyForm(4 + random.nextInt(11), count, random)) {
        assertThat(Sketches.hllSketchEstimate(form.bytes)).isEqualTo(Math.round(form.estimate));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 20, 5000})
  void everySketchThatIsCutShortIsRefused(int count) {
    HllSketch sketch = HllSketch.heapify(sketchOf(8, count));
    for (byte[] whole : List.of(sketch.toCompactByteArray(), sketch.toUpdatableByteArray())) {
      for (int length = 0; length < whole.length; length++) {
        byte[] cut = Arrays.copyOf(whole, length);
        assertThatThrownBy(() -> Sketches.hllSketchEstimate(cut))
            .hasMessage(REFUSAL + ": it is cut short");
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0301070c050800011400000081bc5d06cef05b1f", // Two of twenty entries.
        "0201070C030802082BF2FB062BF2FB06", // One entry twice.
        "0201070C030801082BF2FB06862FF90D", // More entries than its count.
        "0201070C030C01082BF2FB06", // Marked as empty.
        "0201070C0308010800000000",
        "030107151500000108000000" // A table of two million entries.
      })
  void aListThatContradictsItselfIsRefused(String hex) {
    assertThatThrownBy(() -> Sketches.hllSketchEstimate(HexFormat.of().parseHex(hex)))
        .hasMessageStartingWith(REFUSAL);
  }

  @Test
  void aSetMayNotHaveAnEntryTwice() {
    HllSketch sketch = HllSketch.heapify(sketchOf(12, 20));
    for (byte[] bytes : List.of(sketch.toCompactByteArray(), sketch.toUpdatableByteArray())) {
      IntBuffer ints = ByteBuffer.wrap(bytes).asIntBuffer();
      int[] used = IntStream.range(3, ints.limit()).filter(at -> ints.get(at) != 0).toArray();
      ints.put(used[1], ints.get(used[0]));
      assertThatThrownBy(() -> Sketches.hllSketchEstimate(bytes))
          .hasMessageStartingWith(REFUSAL + ": an entry");
    }
  }

  @Test
  void registersMustAgreeWithTheirHeader() {
    for (Consumer<ByteBuffer> damage :
        List.<Consumer<ByteBuffer>>of(
            bytes -> bytes.putDouble(8, -5000),
            bytes -> bytes.putDouble(8, 10_000),
            bytes -> bytes.putDouble(8, Double.NaN),
            bytes -> bytes.putDouble(16, 1),
            bytes -> bytes.putInt(32, 7),
            bytes -> bytes.put(100, (byte) 40),
            bytes -> bytes.put(100, (byte) -1))) {
      byte[] bytes = sketchOf(12, 5000);
      damage.accept(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN));
      assertThatThrownBy(() -> Sketches.hllSketchEstimate(bytes)).hasMessageStartingWith(REFUSAL);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anEmptySketchHasNoSayInTheSize(boolean allowsDifferent) {
    byte[] day = sketchOf(14, 50_000);
    byte[] dayOfNulls = merged(allowsDifferent).result();
    Sketches.Merged fromPartials =
        Sketches.Merged.fromPartial(
            merged(allowsDifferent, dayOfNulls).toPartial(), allowsDifferent);
    fromPartials.merge(merged(allowsDifferent, day));
    assertThat(
            List.of(
                merged(allowsDifferent, day, dayOfNulls),
                merged(allowsDifferent, dayOfNulls, day, sketchOf(4, 0)),
                fromPartials))
        .allSatisfy(week -> assertThat(week.result()).isEqualTo(day));
    assertThat(merged(allowsDifferent, sketchOf(14, 0)).result()).isEqualTo(sketchOf(14, 0));
  }

  @Test
  void damagedBytesAreRefusedOrStillASketch(@TempDir Path folder) throws Exception {
    Fuzzer.runOnSmallHeap(SketchesTest.class, folder);
  }

  public static void main(String[] args) {
    Random random = new Random(2);
    List<Form> samples = new ArrayList<>(everyForm(4, 100_000, random));
    for (int count : new int[] {0, 3, 40, 1000, 100_000}) {
      samples.addAll(everyForm(10, count, random));
    }
    byte[] other = sketchOf(10, 1000);
    Fuzzer.fuzz(
        samples.stream().map(form -> form.bytes).toList(),
        bytes -> merged(true, bytes),
        REFUSAL,
        (sample, read) -> {
          long whole = Sketches.hllSketchEstimate(sample);
          long count = Sketches.hllSketchEstimate(read.result());
          assertThat(count).isNotNegative();
          // Where a live buffer has no sums, one register decides the count of a tiny sketch.
          if (sample[3] >= 10) {
            assertThat(count).isBetween(whole / 2 - 8, whole * 2 + 8);
          }
          Sketches.hllUnionAgg(read, other, true);
          assertThat(Sketches.hllSketchEstimate(read.result())).isPositive();
        });
  }
}
