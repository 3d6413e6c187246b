package io.hivefn.benchmarks;

import java.util.Arrays;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Lines of twelve words through a table function, into a collector that does nothing. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls setUp first.
public class TableBenchmark {
  @Param({"words/generated", "words/careful"})
  public String call;

  private final Object[][] lines =
      Arrays.stream(Rows.batch())
          .map(row -> new Object[] {row[Rows.NAMES.indexOf("line")]})
          .toArray(Object[][]::new);
  private GenericUDTF function;

  @Setup
  @SuppressWarnings("deprecation") // The form that every engine calls.
  public void setUp(Blackhole sink) throws HiveException {
    function = call.endsWith("careful") ? new CarefulWords() : new SplitWordsUDTF();
    function.initialize(
        new ObjectInspector[] {PrimitiveObjectInspectorFactory.writableStringObjectInspector});
    function.setCollector(sink::consume);
  }

  @Benchmark
  @OperationsPerInvocation(Rows.BATCH)
  public void table() throws HiveException {
    for (Object[] line : lines) {
      function.process(line);
    }
  }
}
