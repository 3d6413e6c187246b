package io.hivefn.runtime.hive.vector;

import io.hivefn.runtime.hive.fault.Vectorizability;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.expressions.VectorExpression;

/**
 * Listed last among a function's vector classes. Hive gets here when no native class fits a call,
 * and would go on to its adaptor. Failing here makes it run the vertex in row mode instead.
 */
public final class AdaptorGuard extends VectorExpression {
  private static final long serialVersionUID = 1;

  @Override
  public VectorExpressionDescriptor.Descriptor getDescriptor() {
    if (Vectorizability.shunsAdaptor()) {
      throw refusal();
    }
    return Shape.never();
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

  static UnsupportedOperationException refusal() {
    return new UnsupportedOperationException("This call needs row mode");
  }
}
