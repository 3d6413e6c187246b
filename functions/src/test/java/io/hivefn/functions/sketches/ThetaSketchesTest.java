package io.hivefn.functions.sketches;

import static io.hivefn.functions.sketches.ThetaSketches.thetaDifference;
import static io.hivefn.functions.sketches.ThetaSketches.thetaIntersection;
import static io.hivefn.functions.sketches.ThetaSketches.thetaSketchEstimate;
import static io.hivefn.functions.sketches.ThetaSketches.thetaUnion;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hivefn.functions.Fuzzer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.apache.datasketches.memory.Memory;
import org.apache.datasketches.theta.CompactSketch;
import org.apache.datasketches.theta.SetOperation;
import org.apache.datasketches.theta.SetOperationBuilder;
import org.apache.datasketches.theta.UpdateSketch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ThetaSketchesTest {
  private static final String REFUSAL = "sketch is not a theta sketch";

  /** Of a range, through two partials. */
  private static byte[] sketchOf(int start, int end, int lgEntries) {
    List<ThetaSketches.Any> parts =
        List.of(new ThetaSketches.Any(lgEntries), new ThetaSketches.Any(lgEntries));
    for (int value = start; value < end; value++) {
      ThetaSketches.thetaSketchAgg(parts.get(value % 2), (long) value, lgEntries);
    }
    parts.get(0).merge(ThetaSketches.Any.fromPartial(parts.get(1).toPartial(), lgEntries));
    return parts.get(0).result();
  }

  private static UpdateSketch librarys(int count, float sampled) {
    UpdateSketch sketch = UpdateSketch.builder().setLogNominalEntries(6).setP(sampled).build();
    LongStream.range(0, count).forEach(sketch::update);
    return sketch;
  }

  private static List<byte[]> everyForm(UpdateSketch sketch) {
    return List.of(
        sketch.compact().toByteArray(),
        sketch.compact(false, null).toByteArray(),
        sketch.compact().toByteArrayCompressed());
  }

  private static byte[] plainFormOf(byte[] bytes) {
    return StoredTheta.sketchOf(StoredTheta.read(bytes, "sketch")).toByteArray();
  }

  @Test
  void setOperationsGiveTheLibrarysBytes() {
    Random random = new Random(2);
    for (int i = 0; i < 2000; i++) {
      CompactSketch[] both = new CompactSketch[2];
      Arrays.setAll(
          both,
          any ->
              librarys(random.nextInt(1 << random.nextInt(9)), random.nextBoolean() ? 1 : 0.2f)
                  .compact());
      byte[] first = both[0].toByteArrayCompressed();
      byte[] second = both[1].toByteArray();
      SetOperationBuilder library = SetOperation.builder().setLogNominalEntries(5);
      assertThat(
              List.of(
                  thetaUnion(first, second, 5),
                  thetaIntersection(first, second),
                  thetaDifference(first, second)))
          .containsExactly(
              library.buildUnion().union(both[0], both[1]).toByteArrayCompressed(),
              library.buildIntersection().intersect(both[0], both[1]).toByteArrayCompressed(),
              library.buildANotB().aNotB(both[0], both[1]).toByteArrayCompressed());
      assertThat(thetaSketchEstimate(first)).isEqualTo(Math.round(both[0].getEstimate()));
    }
  }

  @Test
  void smallSetsAreExact() {
    Random random = new Random(1);
    for (int i = 0; i < 200; i++) {
      int[] ends = random.ints(4, 0, i < 100 ? 4 : 3000).toArray();
      byte[] first = sketchOf(ends[0], ends[1], 12);
      byte[] second = sketchOf(ends[2], ends[3], 12);
      long inFirst = Math.max(0, ends[1] - ends[0]);
      long inBoth = Math.max(0, Math.min(ends[1], ends[3]) - Math.max(ends[0], ends[2]));
      assertThat(thetaSketchEstimate(thetaIntersection(first, second))).isEqualTo(inBoth);
      assertThat(thetaSketchEstimate(thetaDifference(first, second))).isEqualTo(inFirst - inBoth);
      assertThat(thetaSketchEstimate(thetaUnion(first, second, 12)))
          .isEqualTo(inFirst + Math.max(0, ends[3] - ends[2]) - inBoth);
    }
  }

  @Test
  void readsEveryCompactFormThatTheLibraryWrites() {
    for (int count = 0; count < 200; count++) {
      for (UpdateSketch sketch : List.of(librarys(count, 1), librarys(count, 0.05f))) {
        for (byte[] bytes : everyForm(sketch)) {
          assertThat(plainFormOf(bytes)).isEqualTo(sketch.compact().toByteArray());
        }
      }
    }
  }

  /** Gaps of 35 bits, as some billions of values have, are those that the library misreads. */
  @Test
  void readsPackedGapsOfEveryWidth() {
    Random random = new Random(1);
    for (int bits = 17; bits <= 58; bits++) {
      ByteBuffer plain =
          ByteBuffer.wrap(librarys(64, 1).compact().toByteArray()).order(ByteOrder.LITTLE_ENDIAN);
      long hash = 0;
      for (int at = 16; at < plain.limit(); at += Long.BYTES) {
        hash += 1 + random.nextLong(1L << (bits - 1));
        plain.putLong(at, hash);
      }
      byte[] packed = CompactSketch.heapify(Memory.wrap(plain.array())).toByteArrayCompressed();
      assertThat(plainFormOf(packed)).as("%d bits", packed[3]).isEqualTo(plain.array());
    }
  }

  @Test
  void everySketchThatIsCutShortIsRefused() {
    for (int count : new int[] {0, 1, 9, 500}) {
      for (byte[] whole : everyForm(librarys(count, 1))) {
        for (int length = 0; length < whole.length; length++) {
          byte[] cut = Arrays.copyOf(whole, length);
          assertThatThrownBy(() -> thetaSketchEstimate(cut))
              .hasMessage(REFUSAL + ": it is cut short");
        }
      }
    }
  }

  @Test
  void anErrorNamesTheArgumentAndTheCause() {
    UpdateSketch seeded = UpdateSketch.builder().setSeed(7).build();
    seeded.update(1);
    assertThatThrownBy(() -> thetaDifference(sketchOf(0, 1, 4), seeded.compact().toByteArray()))
        .hasMessage("second is not a theta sketch: it was made with a seed of its own");
    assertThatThrownBy(() -> new ThetaSketches.Any(27))
        .hasMessage("lg_nom_entries must be from 4 to 26, but is 27");
  }

  @Test
  void damagedBytesAreRefusedOrStillASketch(@TempDir Path folder) throws Exception {
    Fuzzer.runOnSmallHeap(ThetaSketchesTest.class, folder);
  }

  public static void main(String[] args) {
    List<byte[]> samples = new ArrayList<>();
    for (int count : new int[] {0, 1, 3, 500}) {
      samples.addAll(everyForm(librarys(count, 1)));
    }
    byte[] other = sketchOf(1000, 1010, 12);
    Fuzzer.fuzz(
        samples,
        bytes -> new ThetaSketches.Any(12).add(bytes).result(),
        REFUSAL,
        (sample, read) -> {
          assertThat(thetaIntersection(read, read)).isEqualTo(read);
          assertThat(thetaSketchEstimate(thetaDifference(read, read))).isZero();
          assertThat(thetaSketchEstimate(thetaUnion(read, other, 12)))
              .isGreaterThanOrEqualTo(thetaSketchEstimate(read));
        });
  }
}
