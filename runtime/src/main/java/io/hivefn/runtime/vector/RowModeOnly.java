package io.hivefn.runtime.vector;

import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.expressions.VectorExpression;

/**
 * Listed last for a function that is not deterministic. Hive gets here when no native class fits a
 * call, and would go on to its adaptor, which calls a function once for a whole batch of equal
 * arguments. Failing here makes Hive run the vertex in row mode instead.
 */
public final class RowModeOnly extends VectorExpression {
  private static final long serialVersionUID = 1;

  public RowModeOnly() {}

  @Override
  public VectorExpressionDescriptor.Descriptor getDescriptor() {
    throw refusal();
  }

  @Override
  public void evaluate(VectorizedRowBatch batch) {
    throw refusal();
  }

  @Override
  public String vectorExpressionParameters() {
    return "";
  }

  /** Abstract in Hive 2.3. */
  public int getOutputColumn() {
    return -1;
  }

  private static UnsupportedOperationException refusal() {
    return new UnsupportedOperationException(
        "This call of a non-deterministic function needs row mode");
  }
}
