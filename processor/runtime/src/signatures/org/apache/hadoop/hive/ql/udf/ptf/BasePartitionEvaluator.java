package org.apache.hadoop.hive.ql.udf.ptf;

import java.util.List;
import org.apache.hadoop.hive.ql.exec.PTFPartition;
import org.apache.hadoop.hive.ql.exec.PTFPartition.PTFPartitionIterator;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.parse.LeadLagInfo;
import org.apache.hadoop.hive.ql.plan.ptf.PTFExpressionDef;
import org.apache.hadoop.hive.ql.plan.ptf.WindowFrameDef;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/**
 * Signatures for javac only; no class file is made from this. No single Hive has both constructors,
 * and one subclass must be able to call either.
 */
public class BasePartitionEvaluator {
  protected GenericUDAFEvaluator wrappedEvaluator;
  protected WindowFrameDef winFrame;
  protected PTFPartition partition;
  protected List<PTFExpressionDef> parameters;

  /** Hive 2.3 and 3.1. */
  public BasePartitionEvaluator(
      GenericUDAFEvaluator evaluator,
      WindowFrameDef frame,
      PTFPartition partition,
      List<PTFExpressionDef> parameters,
      ObjectInspector output) {}

  /** Hive 4. */
  public BasePartitionEvaluator(
      GenericUDAFEvaluator evaluator,
      WindowFrameDef frame,
      PTFPartition partition,
      List<PTFExpressionDef> parameters,
      ObjectInspector output,
      boolean nullsLast) {}

  public native Object iterate(int row, LeadLagInfo leadLag) throws HiveException;

  protected native Object calcFunctionValue(PTFPartitionIterator<Object> rows, LeadLagInfo leadLag)
      throws HiveException;
}
