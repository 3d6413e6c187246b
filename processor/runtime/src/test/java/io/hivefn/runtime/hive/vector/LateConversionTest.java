package io.hivefn.runtime.hive.vector;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.mapping.Codecs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MapColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MultiValuedColumnVector;

/** Arrays and maps from a batch behave as the JDK's, even once the batch holds other rows. */
class LateConversionTest {
  /** The last two are not UTF-8, and decode alike. */
  private static final List<byte[]> WORDS =
      List.of(
          new byte[0],
          "a".getBytes(UTF_8),
          "ab".getBytes(UTF_8),
          "中文".getBytes(UTF_8),
          "😀".getBytes(UTF_8),
          new byte[700],
          new byte[] {-1},
          new byte[] {-2});

  private static final int ROWS = 40;

  @Property(seed = "1", tries = 100)
  void arrays(@ForAll long seed) {
    Random random = new Random(seed);
    ListColumnVector vector = new ListColumnVector(ROWS, new BytesColumnVector());
    List<List<String>> expected = fill(vector, (BytesColumnVector) vector.child, random);
    List<List<String>> kept = readAll(Codecs.list(Codecs.STRING), "array<string>", vector);
    overwrite((BytesColumnVector) vector.child);
    for (int row = 0; row < ROWS; row++) {
      String wanted = new String(word(random), UTF_8);
      assertThat(kept.get(row).indexOf(wanted)).isEqualTo(expected.get(row).indexOf(wanted));
      assertThat(kept.get(row).add(wanted)).isEqualTo(expected.get(row).add(wanted));
    }
    assertThat(kept).isEqualTo(expected);
  }

  @Property(seed = "2", tries = 100)
  void maps(@ForAll long seed) {
    Random random = new Random(seed);
    LongColumnVector values = new LongColumnVector();
    Arrays.setAll(values.vector, index -> index);
    MapColumnVector vector = new MapColumnVector(ROWS, new BytesColumnVector(), values);
    List<List<String>> keys = fill(vector, (BytesColumnVector) vector.keys, random);
    List<Map<String, Long>> kept =
        readAll(Codecs.map(Codecs.STRING, Codecs.LONG), "map<string,bigint>", vector);
    overwrite((BytesColumnVector) vector.keys);
    Arrays.fill(values.vector, -1);
    for (int row = 0; row < ROWS; row++) {
      Map<String, Long> expected = new LinkedHashMap<>();
      for (int i = 0; i < keys.get(row).size(); i++) {
        expected.put(keys.get(row).get(i), vector.offsets[row] + i);
      }
      for (int lookUp = 0; lookUp < 6; lookUp++) {
        String wanted = new String(word(random), UTF_8);
        assertThat(kept.get(row).get(wanted)).isEqualTo(expected.get(wanted));
      }
      assertThat(kept.get(row)).hasToString(expected.toString());
    }
  }

  private static byte[] word(Random random) {
    return WORDS.get(random.nextInt(WORDS.size()));
  }

  private static List<List<String>> fill(
      MultiValuedColumnVector vector, BytesColumnVector words, Random random) {
    List<byte[]> dictionary = WORDS.stream().map(byte[]::clone).toList();
    words.noNulls = false;
    List<List<String>> rows = new ArrayList<>();
    for (int row = 0; row < ROWS; row++) {
      vector.offsets[row] = vector.childCount;
      boolean repeats = row > 0 && random.nextBoolean();
      vector.lengths[row] = repeats ? vector.lengths[row - 1] : random.nextInt(20);
      rows.add(new ArrayList<>());
      for (int i = 0; i < vector.lengths[row]; i++) {
        byte[] word =
            repeats && random.nextInt(20) > 0
                ? words.vector[(int) vector.offsets[row - 1] + i]
                : dictionary.get(random.nextInt(dictionary.size()));
        boolean isNull = random.nextInt(50) == 0;
        words.isNull[vector.childCount] = isNull;
        words.setRef(vector.childCount++, word, 0, word.length);
        rows.get(row).add(isNull ? null : new String(word, UTF_8));
      }
    }
    return rows;
  }

  private static <T> List<T> readAll(Codec<T> codec, String type, ColumnVector vector) {
    return IntStream.range(0, ROWS).mapToObj(VectorRows.reader(codec, type, vector)).toList();
  }

  private static void overwrite(BytesColumnVector words) {
    Arrays.stream(words.vector)
        .filter(Objects::nonNull)
        .distinct()
        .forEach(buffer -> Arrays.fill(buffer, (byte) '?'));
    Arrays.fill(words.length, 1);
  }
}
