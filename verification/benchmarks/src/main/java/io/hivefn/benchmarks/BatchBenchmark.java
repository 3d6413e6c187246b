package io.hivefn.benchmarks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.vector.VectorAssignRow;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor;
import org.apache.hadoop.hive.ql.exec.vector.VectorizationContext;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedBatchUtil;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.expressions.VectorExpression;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One batch through whichever expression Hive's vectorizer chooses. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls setUp first.
public class BatchBenchmark {
  @Param({
    "add/generated",
    "add/built-in",
    "add/careful",
    "add/reflective",
    "add-constant/generated",
    "add-constant/built-in",
    "add-sparse/generated",
    "add-sparse/built-in",
    "add-sparse/careful",
    "mask/generated",
    "mask/text",
    "mask/library",
    "mask/built-in",
    "mask/careful",
    "mask/reflective",
    "contains/generated",
    "contains/text",
    "contains/built-in",
    "contains/careful",
    "contains/reflective",
    "contains-chinese/generated",
    "contains-chinese/text",
    "contains-chinese/built-in",
    "contains-chinese/reflective",
    "regex/generated",
    "regex/careful",
    "regex/reflective"
  })
  public String call;

  private VectorExpression expression;
  private VectorizedRowBatch batch;
  private boolean sparse;

  @Setup
  public void setUp() throws HiveException {
    HiveConf conf = new HiveConf();

    SessionState.setCurrentSessionState(new SessionState(conf));
    VectorizationContext context =
        new VectorizationContext(
            "t",
            Rows.NAMES,
            Rows.TYPES,
            Collections.nCopies(
                Rows.NAMES.size(),
                org.apache.hadoop.hive.common.type.DataTypePhysicalVariation.NONE),
            conf);
    expression =
        context.getVectorExpression(
            Expressions.of(call),
            call.startsWith("contains")
                ? VectorExpressionDescriptor.Mode.FILTER
                : VectorExpressionDescriptor.Mode.PROJECTION);
    if (expression.toString().contains("VectorUDFAdaptor")
        != call.matches(".*/(careful|reflective)")) {
      throw new IllegalStateException(call + " is not vectorized as expected: " + expression);
    }
    VectorExpression.doTransientInit(expression, conf);
    List<TypeInfo> types = new ArrayList<>(Rows.TYPES);
    Arrays.stream(context.getScratchColumnTypeNames())
        .map(TypeInfoUtils::getTypeInfoFromTypeString)
        .forEach(types::add);
    batch = new VectorizedRowBatch(types.size());
    Arrays.setAll(batch.cols, i -> VectorizedBatchUtil.createColumnVector(types.get(i)));
    batch.reset();
    fill();
  }

  /** Sparse means that a tenth of one column is NULL and every second row is selected. */
  private void fill() throws HiveException {
    sparse = call.startsWith("add-sparse");
    VectorAssignRow assign = new VectorAssignRow();
    assign.init(Rows.TYPES.stream().map(TypeInfo::getTypeName).toList());
    Random random = new Random(2);
    Object[][] rows = Rows.batch();
    for (int row = 0; row < rows.length; row++) {
      rows[row][0] = (sparse && random.nextInt(10) == 0) ? null : rows[row][0];
      assign.assignRow(batch, row, rows[row]);
    }
    Arrays.setAll(batch.selected, i -> 2 * i);
  }

  /** The time is for each row of the batch, selected or not. */
  @Benchmark
  @OperationsPerInvocation(Rows.BATCH)
  public VectorizedRowBatch batches() throws HiveException {
    for (int i = Rows.NAMES.size(); i < batch.numCols; i++) {
      batch.cols[i].reset();
    }
    batch.selectedInUse = sparse;
    batch.size = sparse ? Rows.BATCH / 2 : Rows.BATCH;
    expression.evaluate(batch);
    return batch;
  }
}
