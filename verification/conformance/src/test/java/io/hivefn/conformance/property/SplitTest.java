package io.hivefn.conformance.property;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.LedgerUDAF;
import io.hivefn.conformance.LettersUDAF;
import io.hivefn.conformance.MySumUDAF;
import io.hivefn.conformance.SmallestUDAF;
import io.hivefn.runtime.site.CallSite;
import io.hivefn.runtime.type.Scope;
import io.hivefn.runtime.type.Types;
import io.hivefn.runtime.type.ValueWriter;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.Mode;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver;
import org.apache.hadoop.hive.serde2.SerDeUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** Any split of an aggregate's input gives the same result as no split. */
@SuppressWarnings("deprecation") // AggregationBuffer.
class SplitTest {
  private record Aggregate(GenericUDAFResolver function, List<RandomValues.Sample<?>> arguments) {
    ObjectInspector[] inspectors() {
      return arguments.stream()
          .map(argument -> argument.type().writer(new Scope(new CallSite())).inspector())
          .toArray(ObjectInspector[]::new);
    }

    /** A new evaluator, as a task gets it. */
    GenericUDAFEvaluator evaluator() throws HiveException {
      TypeInfo[] types =
          Arrays.stream(inspectors())
              .map(TypeInfoUtils::getTypeInfoFromObjectInspector)
              .toArray(TypeInfo[]::new);
      return Form.throughKryo(function.getEvaluator(types), GenericUDAFEvaluator.class);
    }
  }

  private static Aggregate randomAggregate(Random random) {
    RandomValues values = new RandomValues(random);
    return switch (random.nextInt(5)) {
      case 3 ->
          new Aggregate(
              new io.hivefn.conformance.ByLengthUDAF(),
              List.of(new RandomValues.Sample<>(Types.STRING, values::text)));
      case 0 ->
          new Aggregate(
              new MySumUDAF(), List.of(new RandomValues.Sample<>(Types.INT, random::nextInt)));
      case 1 ->
          new Aggregate(
              new LettersUDAF(), List.of(new RandomValues.Sample<>(Types.STRING, values::text)));
      case 2 ->
          new Aggregate(
              new SmallestUDAF(),
              List.of(values.any(2), new RandomValues.Sample<>(Types.INT, () -> 3)));
      default ->
          new Aggregate(
              new LedgerUDAF(),
              List.of(
                  new RandomValues.Sample<>(
                      Types.TIMESTAMP,
                      () -> LocalDateTime.of(2020, 3, 8, 2, 30, 0, random.nextInt(3))),
                  new RandomValues.Sample<>(
                      Types.decimal(9, 5), () -> BigDecimal.valueOf(random.nextInt(999), 5))));
    };
  }

  private static <T> Object written(RandomValues.Sample<T> sample, Random random) {
    ValueWriter<T> writer = sample.type().writer(new Scope(new CallSite()));
    return random.nextInt(6) == 0 ? null : writer.write(sample.values().get());
  }

  @Property(seed = "3", tries = 400)
  void givesTheSameResult(@ForAll long seed) throws Exception {
    Random random = new Random(seed);
    Aggregate aggregate = randomAggregate(random);
    List<Object[]> rows =
        Stream.generate(
                () ->
                    aggregate.arguments().stream()
                        .map(argument -> written(argument, random))
                        .toArray())
            .limit(random.nextInt(20))
            .toList();
    Form.Value whole = run(aggregate, Mode.COMPLETE, aggregate.inspectors(), rows);
    List<Form.Value> partials = new ArrayList<>();
    for (List<Object[]> part : split(rows, random)) {
      partials.add(run(aggregate, Mode.PARTIAL1, aggregate.inspectors(), part));
    }
    ObjectInspector partialType = partials.get(0).inspector();
    List<Form.Value> combined = new ArrayList<>();
    for (List<Form.Value> part : split(partials, random)) {
      combined.add(merge(aggregate, Mode.PARTIAL2, partialType, part, Form.LAZY_BINARY));
    }
    Form.Value result =
        merge(
            aggregate,
            Mode.FINAL,
            partialType,
            combined,
            random.nextBoolean() ? Form.JAVA : Form.LAZY_BINARY);
    assertThat(SerDeUtils.getJSONString(result.data(), result.inspector()))
        .isEqualTo(SerDeUtils.getJSONString(whole.data(), whole.inspector()));
  }

  /** Some parts may be empty. */
  private static <T> List<List<T>> split(List<T> items, Random random) {
    List<List<T>> parts =
        Stream.<List<T>>generate(ArrayList::new).limit(1 + random.nextInt(4)).toList();
    items.forEach(item -> parts.get(random.nextInt(parts.size())).add(item));
    return parts;
  }

  private static Form.Value merge(
      Aggregate aggregate, Mode mode, ObjectInspector type, List<Form.Value> partials, Form form)
      throws Exception {
    List<Object[]> rows = new ArrayList<>();
    for (Form.Value partial : partials) {
      rows.add(new Object[] {form.of(partial).data()});
    }
    return run(
        aggregate,
        mode,
        new ObjectInspector[] {form.of(new Form.Value(null, type)).inspector()},
        rows);
  }

  private static Form.Value run(
      Aggregate aggregate, Mode mode, ObjectInspector[] inputs, List<Object[]> rows)
      throws HiveException {
    GenericUDAFEvaluator evaluator = aggregate.evaluator();
    ObjectInspector output = evaluator.init(mode, inputs);
    GenericUDAFEvaluator.AggregationBuffer buffer = evaluator.getNewAggregationBuffer();
    // Hive reuses a buffer for the next group.
    for (int group = 0; group < 2; group++) {
      evaluator.reset(buffer);
      for (Object[] row : rows) {
        evaluator.aggregate(buffer, row);
        assertThat(((GenericUDAFEvaluator.AbstractAggregationBuffer) buffer).estimate())
            .isPositive();
      }
    }
    return new Form.Value(evaluator.evaluate(buffer), output);
  }
}
