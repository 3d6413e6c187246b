package io.hivefn.benchmarks;

import java.util.List;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.CompilationOpContext;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.exec.OperatorFactory;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.plan.AggregationDesc;
import org.apache.hadoop.hive.ql.plan.GroupByDesc;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Rows through Hive's map-side GROUP BY operator. It has no key, so the function's share is
 * greatest.
 */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls setUp first.
public class AggregateBenchmark {
  @Param({"sum/generated", "sum/careful"})
  public String call;

  private final Object[][] rows = Rows.batch();
  private Operator<GroupByDesc> groupBy;

  @Setup
  public void setUp() throws HiveException {
    GenericUDAFEvaluator evaluator =
        call.endsWith("careful")
            ? new CarefulSum()
            : new SumLongsUDAF().getEvaluator(new TypeInfo[] {TypeInfoFactory.longTypeInfo});
    GroupByDesc plan = new GroupByDesc();
    plan.setMode(GroupByDesc.Mode.HASH);
    plan.setKeys(List.of());
    plan.setOutputColumnNames(List.of("sum"));
    plan.setGroupByMemoryUsage(0.5f);
    plan.setMemoryThreshold(0.9f);
    plan.setAggregators(
        List.of(
            new AggregationDesc(
                "sum",
                evaluator,
                List.of(Expressions.column("a")),
                false,
                GenericUDAFEvaluator.Mode.PARTIAL1)));
    groupBy = OperatorFactory.get(new CompilationOpContext(), plan);
    HiveConf conf = new HiveConf();
    conf.set("hive.execution.engine", "mr");
    groupBy.initialize(conf, new ObjectInspector[] {Rows.INSPECTOR});
  }

  @Benchmark
  @OperationsPerInvocation(Rows.BATCH)
  public void aggregate() throws HiveException {
    for (Object[] row : rows) {
      groupBy.process(row, 0);
    }
  }
}
