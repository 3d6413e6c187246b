package io.hivefn.runtime.hive.vector;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.testing.ListTestSuiteBuilder;
import com.google.common.collect.testing.MapTestSuiteBuilder;
import com.google.common.collect.testing.SetTestSuiteBuilder;
import com.google.common.collect.testing.TestStringListGenerator;
import com.google.common.collect.testing.TestStringMapGenerator;
import com.google.common.collect.testing.TestStringSetGenerator;
import com.google.common.collect.testing.features.CollectionFeature;
import com.google.common.collect.testing.features.CollectionSize;
import com.google.common.collect.testing.features.Feature;
import com.google.common.collect.testing.features.ListFeature;
import com.google.common.collect.testing.features.MapFeature;
import com.google.common.collect.testing.features.SetFeature;
import io.hivefn.runtime.Crossing;
import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.host.Host;
import io.hivefn.runtime.core.mapping.Codecs;
import io.hivefn.runtime.core.partial.Packer;
import io.hivefn.runtime.core.partial.PartialReader;
import io.hivefn.runtime.core.partial.PartialWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import junit.framework.TestResult;
import junit.framework.TestSuite;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MapColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MultiValuedColumnVector;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every List, Set and Map that a method can get passes Guava's suites, as the JDK's own do. */
class CollectionContractsTest {
  private static final List<Feature<?>> AS_IN_THE_JDK =
      List.of(
          CollectionSize.ANY,
          CollectionFeature.KNOWN_ORDER,
          CollectionFeature.SUPPORTS_ITERATOR_REMOVE,
          CollectionFeature.FAILS_FAST_ON_CONCURRENT_MODIFICATION);
  private static final CallContext CONTEXT = new CallContext(new Host());

  /** One SQL value, as row mode and as a batch hold it. */
  private record Stored(String type, Object inRow, MultiValuedColumnVector inBatch) {}

  enum Origin {
    ROW,
    CONSTANT,
    BATCH,
    CONSTANT_IN_A_BATCH,
    PARTIAL;

    <T> T read(Codec<T> codec, Stored value) {
      return switch (this) {
        case ROW -> Crossing.reader(codec, value.type(), CONTEXT).apply(value.inRow());
        case CONSTANT -> codec.copier().apply(ROW.read(codec, value));
        case BATCH -> VectorRows.reader(codec, value.type(), value.inBatch()).apply(0);
        case CONSTANT_IN_A_BATCH -> codec.copier().apply(BATCH.read(codec, value));
        case PARTIAL -> {
          Packer<T> packer = codec.packer(CONTEXT, "");
          yield PartialReader.readInto(
              null, packer, new PartialWriter(packer, BATCH.read(codec, value)).bytes());
        }
      };
    }
  }

  @ParameterizedTest
  @EnumSource(Origin.class)
  void lists(Origin origin) {
    assertListSuitePasses(elements -> origin.read(Codecs.list(Codecs.STRING), array(elements)));
  }

  @ParameterizedTest
  @EnumSource(Origin.class)
  void partsOfLists(Origin origin) {
    assertListSuitePasses(
        elements -> {
          List<String> padded = new ArrayList<>(List.of("before", "after"));
          padded.addAll(1, elements);
          return origin
              .read(Codecs.list(Codecs.STRING), array(padded))
              .subList(1, 1 + elements.size());
        });
  }

  @ParameterizedTest
  @EnumSource(Origin.class)
  void sets(Origin origin) {
    assertPasses(
        SetTestSuiteBuilder.using(
                new TestStringSetGenerator() {
                  @Override
                  protected Set<String> create(String[] elements) {
                    return origin.read(Codecs.set(Codecs.STRING), array(Arrays.asList(elements)));
                  }
                })
            .named("set")
            .withFeatures(AS_IN_THE_JDK)
            .withFeatures(SetFeature.GENERAL_PURPOSE, CollectionFeature.ALLOWS_NULL_VALUES)
            .createTestSuite());
  }

  @ParameterizedTest
  @EnumSource(Origin.class)
  void maps(Origin origin) {
    assertPasses(
        MapTestSuiteBuilder.using(
                new TestStringMapGenerator() {
                  @Override
                  protected Map<String, String> create(Map.Entry<String, String>[] entries) {
                    return origin.read(
                        Codecs.map(Codecs.STRING, Codecs.STRING), map(List.of(entries)));
                  }
                })
            .named("map")
            .withFeatures(AS_IN_THE_JDK)
            .withFeatures(
                MapFeature.GENERAL_PURPOSE,
                MapFeature.ALLOWS_NULL_KEYS,
                MapFeature.ALLOWS_NULL_VALUES,
                MapFeature.ALLOWS_ANY_NULL_QUERIES,
                MapFeature.FAILS_FAST_ON_CONCURRENT_MODIFICATION)
            .createTestSuite());
  }

  private static void assertListSuitePasses(Function<List<String>, List<String>> lists) {
    assertPasses(
        ListTestSuiteBuilder.using(
                new TestStringListGenerator() {
                  @Override
                  protected List<String> create(String[] elements) {
                    return lists.apply(Arrays.asList(elements));
                  }
                })
            .named("list")
            .withFeatures(AS_IN_THE_JDK)
            .withFeatures(ListFeature.GENERAL_PURPOSE, CollectionFeature.ALLOWS_NULL_VALUES)
            .createTestSuite());
  }

  private static void assertPasses(TestSuite suite) {
    TestResult result = new TestResult();
    suite.run(result);
    assertThat(result.runCount()).isGreaterThan(200);
    assertThat(Collections.list(result.failures())).isEmpty();
    assertThat(Collections.list(result.errors())).isEmpty();
  }

  private static Stored array(List<String> elements) {
    ListColumnVector vector = new ListColumnVector(1, column(elements));
    vector.lengths[0] = elements.size();
    return new Stored("array<string>", elements, vector);
  }

  private static Stored map(List<Map.Entry<String, String>> entries) {
    Map<String, String> map = new LinkedHashMap<>();
    entries.forEach(entry -> map.put(entry.getKey(), entry.getValue()));
    MapColumnVector vector =
        new MapColumnVector(
            1,
            column(entries.stream().map(Map.Entry::getKey).toList()),
            column(entries.stream().map(Map.Entry::getValue).toList()));
    vector.lengths[0] = entries.size();
    return new Stored("map<string,string>", map, vector);
  }

  private static BytesColumnVector column(List<String> texts) {
    BytesColumnVector column = new BytesColumnVector(texts.size() + 1);
    for (int row = 0; row < texts.size(); row++) {
      if (texts.get(row) == null) {
        column.noNulls = false;
        column.isNull[row] = true;
      } else {
        byte[] bytes = texts.get(row).getBytes(UTF_8);
        column.setRef(row, bytes, 0, bytes.length);
      }
    }
    return column;
  }
}
