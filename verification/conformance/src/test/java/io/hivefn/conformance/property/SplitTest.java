package io.hivefn.conformance.property;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.ByLengthUDAF;
import io.hivefn.conformance.LedgerUDAF;
import io.hivefn.conformance.LettersUDAF;
import io.hivefn.conformance.MySumUDAF;
import io.hivefn.conformance.SmallestUDAF;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.Mode;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver;
import org.apache.hadoop.hive.serde2.SerDeUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils.ObjectInspectorCopyOption;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** Any split of an aggregate's input gives the same result as no split. */
@SuppressWarnings("deprecation") // AggregationBuffer.
class SplitTest {
  /** A row of input, with the map task that reads it. */
  private record Row(List<Object> arguments, int task) {}

  private record Input(GenericUDAFResolver function, String types, List<Row> rows) {
    TypeInfo[] typeInfos() {
      return TypeInfoUtils.getTypeInfosFromTypeString(types).toArray(TypeInfo[]::new);
    }
  }

  private record Value(Object data, ObjectInspector inspector) {
    String json() {
      return SerDeUtils.getJSONString(data, inspector);
    }
  }

  private static final int TASKS = 4;

  @Provide
  Arbitrary<Input> inputs() {
    Arbitrary<String> text =
        Arbitraries.of("a", "Z", " ", "中", "😀", "é")
            .list()
            .ofMaxSize(6)
            .map(parts -> String.join("", parts));
    Arbitrary<Integer> three = Arbitraries.just(3);
    Arbitrary<HiveDecimal> decimals =
        Arbitraries.integers()
            .between(0, 999)
            .map(digits -> HiveDecimal.create(BigDecimal.valueOf(digits, 5)));
    Arbitrary<Timestamp> times =
        Arbitraries.integers()
            .between(0, 2)
            .map(nanos -> Timestamp.valueOf("2020-03-08 02:30:00.00000000" + nanos));
    Arbitrary<List<Object>> structs = tuples(times, text.injectNull(0.2).list().ofMaxSize(2));
    return Arbitraries.oneOf(
        List.of(
            inputs(new MySumUDAF(), "int", Arbitraries.integers()),
            inputs(new LettersUDAF(), "string", text),
            inputs(new ByLengthUDAF(), "string", text),
            inputs(new LedgerUDAF(), "timestamp;decimal(9,5)", times, decimals),
            inputs(new SmallestUDAF(), "double;int", Arbitraries.doubles(), three),
            inputs(new SmallestUDAF(), "struct<a:timestamp,b:array<string>>;int", structs, three),
            inputs(
                new SmallestUDAF(),
                "array<decimal(9,5)>;int",
                decimals.list().ofMaxSize(3),
                three)));
  }

  private static Arbitrary<Input> inputs(
      GenericUDAFResolver function, String types, Arbitrary<?>... arguments) {
    return Combinators.combine(tuples(arguments), Arbitraries.integers().between(0, TASKS - 1))
        .as(Row::new)
        .list()
        .ofMaxSize(20)
        .map(rows -> new Input(function, types, rows));
  }

  private static Arbitrary<List<Object>> tuples(Arbitrary<?>... parts) {
    return Combinators.combine(
            Arrays.stream(parts).map(part -> part.asGeneric().injectNull(0.15)).toList())
        .as(ArrayList::new);
  }

  @Property(seed = "3", tries = 400)
  void givesTheSameResult(
      @ForAll("inputs") Input input,
      @ForAll @IntRange(max = TASKS) int cut,
      @ForAll ObjectInspectorCopyOption form)
      throws Exception {
    List<Value> partials = new ArrayList<>();
    for (int task = 0; task < TASKS; task++) {
      int number = task;
      partials.add(aggregate(input, Mode.PARTIAL1, row -> row.task() == number));
    }
    ObjectInspector type =
        ObjectInspectorUtils.getStandardObjectInspector(partials.get(0).inspector(), form);
    List<Value> combined =
        List.of(
            merge(input, Mode.PARTIAL2, type, partials.subList(0, cut), form),
            merge(input, Mode.PARTIAL2, type, partials.subList(cut, TASKS), form));
    assertThat(merge(input, Mode.FINAL, type, combined, form).json())
        .isEqualTo(aggregate(input, Mode.COMPLETE, row -> true).json());
  }

  private static Value aggregate(Input input, Mode mode, Predicate<Row> chosen)
      throws HiveException {
    return run(
        input,
        mode,
        Arrays.stream(input.typeInfos())
            .map(TypeInfoUtils::getStandardJavaObjectInspectorFromTypeInfo)
            .toArray(ObjectInspector[]::new),
        input.rows().stream().filter(chosen).map(row -> row.arguments().toArray()).toList());
  }

  private static Value merge(
      Input input,
      Mode mode,
      ObjectInspector type,
      List<Value> partials,
      ObjectInspectorCopyOption form)
      throws HiveException {
    return run(
        input,
        mode,
        new ObjectInspector[] {type},
        partials.stream()
            .map(
                partial ->
                    new Object[] {
                      ObjectInspectorUtils.copyToStandardObject(
                          partial.data(), partial.inspector(), form)
                    })
            .toList());
  }

  private static Value run(Input input, Mode mode, ObjectInspector[] inputs, List<Object[]> rows)
      throws HiveException {
    GenericUDAFEvaluator evaluator =
        Plans.throughKryo(
            input.function().getEvaluator(input.typeInfos()), GenericUDAFEvaluator.class);
    ObjectInspector output = evaluator.init(mode, inputs);
    GenericUDAFEvaluator.AggregationBuffer buffer = evaluator.getNewAggregationBuffer();
    // Hive reuses a buffer for the next group.
    for (int group = 0; group < 2; group++) {
      evaluator.reset(buffer);
      for (Object[] row : rows) {
        evaluator.aggregate(buffer, row);
      }
    }
    return new Value(evaluator.evaluate(buffer), output);
  }
}
