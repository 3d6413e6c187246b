package io.hivefn.benchmarks;

import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.ExprNodeEvaluator;
import org.apache.hadoop.hive.ql.exec.ExprNodeEvaluatorFactory;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/**
 * Rows through Hive's expression evaluator, as under a LATERAL VIEW. Spark calls functions alike.
 */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls setUp first.
public class RowBenchmark {
  @Param({
    "add/generated", "add/careful", "add/reflective",
    "mask/generated", "mask/careful", "mask/reflective",
    "contains/generated", "contains/careful", "contains/reflective",
    "regex/generated", "regex/careful", "regex/reflective"
  })
  public String call;

  private final Object[][] rows = Rows.batch();
  private ExprNodeEvaluator<?> evaluator;
  private ObjectInspector result;

  @Setup
  public void setUp() throws HiveException {
    SessionState.setCurrentSessionState(new SessionState(new HiveConf()));
    evaluator = ExprNodeEvaluatorFactory.get(Expressions.of(call));
    result = evaluator.initialize(Rows.INSPECTOR);
  }

  @Benchmark
  @OperationsPerInvocation(Rows.BATCH)
  public void rows(Blackhole sink) throws HiveException {
    for (Object[] row : rows) {
      consume(evaluator.evaluate(row), result, sink);
    }
  }

  /**
   * As Writables, which is how the next operator takes them, so that no variant skips the encoding.
   */
  private static void consume(Object value, ObjectInspector inspector, Blackhole sink) {
    if (inspector instanceof ListObjectInspector list) {
      for (Object element : list.getList(value)) {
        consume(element, list.getListElementObjectInspector(), sink);
      }
    } else if (inspector instanceof PrimitiveObjectInspector primitive) {
      sink.consume(primitive.getPrimitiveWritableObject(value));
    } else {
      sink.consume(value);
    }
  }
}
