package io.hivefn.runtime.hive.fault;

import static io.hivefn.runtime.hive.engine.HiveClasses.exists;
import static io.hivefn.runtime.hive.engine.HiveClasses.mentions;

import java.util.function.BooleanSupplier;

/**
 * What some versions of Hive lack or get wrong. Each is detected by the code that it depends on and
 * not by a version number, since vendors backport.
 */
@SuppressWarnings("ImmutableEnumChecker") // A detection keeps nothing.
public enum Quirk {
  /** Up to 2.3, and so on Spark: dates and timestamps are java.sql's, tied to the JVM's zone. */
  SQL_TEMPORALS(() -> !exists("serde2/io/DateWritableV2")),

  /**
   * From 3.0: {@code SemanticAnalyzer.checkResultsCache} answers a repeated query, whatever its
   * aggregates do.
   */
  RESULTS_CACHE(() -> exists("ql/cache/results/QueryResultsCache")),

  /**
   * From 3.0: {@code SemanticAnalyzer.removeOBInSubQuery} drops a subquery's sort unless it has a
   * LIMIT.
   */
  SUBQUERY_SORTS_DROPPED(
      () -> mentions("conf/HiveConf$ConfVars", "hive.remove.orderby.in.subquery")),

  /**
   * From 4.0: {@code HiveProjectSortExchangeTransposeRule.onMatch} moves a SORT BY above a select
   * list, whatever that calls.
   */
  SORTS_MOVED(
      () ->
          exists("ql/optimizer/calcite/reloperators/HiveSortExchange")
              && !mentions("ql/parse/CalcitePlanner", "has sort by; ")),

  /**
   * From 4.1: {@code CalcitePlanner.canHandleQbForCbo} lets a CLUSTER BY or DISTRIBUTE BY reach
   * that rule too.
   */
  DISTRIBUTIONS_MOVED(
      () -> SORTS_MOVED.isPresent() && !mentions("ql/parse/CalcitePlanner", "hasDistributeBy")),

  /**
   * Up to 2.3: {@code Driver.compile} puts a query's text in the settings only once it is planned.
   */
  LATE_QUERY_TEXT(() -> !exists("ql/DriverFactory")),

  /** From 4.0: {@code HiveRemoveEmptySingleRules} replaces an input without rows by NULLs. */
  EMPTY_INPUTS_PRUNED(() -> exists("ql/optimizer/calcite/rules/HiveRemoveEmptySingleRules")),

  /**
   * Up to 2.3: {@code GroupByOperator.closeOp} feeds an aggregate over no rows one row of NULLs.
   */
  ROW_OF_NULLS(() -> !mentions("ql/exec/GroupByOperator", "shouldEmitSummaryRow")),

  /**
   * In 1.1: {@code FunctionRegistry.getFunctionInfoFromMetastore} gives all sessions the class of a
   * permanent function that the first one loaded.
   */
  SHARED_FUNCTION_CLASSES(() -> !exists("ql/exec/Registry")),

  /**
   * Up to 2.1: {@code FunctionRegistry.getGenericWindowingEvaluator} does not tell an aggregate
   * that it is called under OVER.
   */
  UNMARKED_WINDOWS(() -> !mentions("ql/udf/generic/GenericUDAFParameterInfo", "isWindowing")),

  /** In 1.1: {@code WindowingIterator.next} copies the marker for a NULL result as a value. */
  STREAMED_NULLS_COPIED(
      () -> !mentions("ql/udf/ptf/WindowingTableFunction$WindowingIterator", "NULL_RESULT")),

  /**
   * Up to 2.1: {@code VectorizationContext.getVectorExpression} asks a function nothing, so that it
   * cannot decline.
   */
  UNASKED_VECTORIZER(() -> !mentions("ql/exec/vector/VectorizationContext", "getUdfName")),

  /**
   * Up to 2.3: {@code VectorizationContext.createVectorExpression} does not tell an expression its
   * arguments' types, so calls run in row mode.
   */
  UNTYPED_EXPRESSIONS(
      () -> !mentions("ql/exec/vector/expressions/VectorExpression", "getInputTypeInfos")),

  /** Up to 2.3: a decimal has no form as a scaled long. */
  NO_DECIMAL_64(() -> !mentions("serde2/io/HiveDecimalWritable", "deserialize64")),

  /** Up to 2.3: {@code VectorUDFAdaptor.setResult} turns a HiveException into NULL. */
  ADAPTOR_HIDES_ERRORS(
      () -> !mentions("ql/exec/vector/udf/VectorUDFAdaptor", "suppressEvaluateExceptions")),

  /**
   * In 3: {@code VectorizationContext.getIfExpression} may give a call inside an ELSE the column
   * that holds the results of the THEN.
   */
  BRANCHES_SHARE_COLUMNS(
      () ->
          exists("ql/exec/vector/expressions/IfExprCondExprBase")
              && !mentions("ql/exec/vector/VectorizationContext", "markActualScratchColumns")),

  /**
   * In 3: {@code VectorizedOrcRecordReader.next} does not reset computed columns. Each array or map
   * that the adaptor writes copies all that came before it in the task, and a subscript fails after
   * a batch that repeats.
   */
  STALE_COMPUTED_COLUMNS(
      () ->
          !UNTYPED_EXPRESSIONS.isPresent()
              && !mentions(
                  "ql/io/orc/VectorizedOrcInputFormat$VectorizedOrcRecordReader",
                  "resetNonPartitionColumns")),

  /** In 3: {@code VectorizedListColumnReader.addElement} gives an empty array or map for a NULL. */
  PARQUET_LOSES_NULLS(
      () ->
          exists("ql/io/parquet/vector/VectorizedListColumnReader")
              && !mentions("ql/io/parquet/vector/VectorizedListColumnReader", "noNulls")),

  /**
   * From 3: {@code Vectorizer.createVectorPTFInfo} moves a window's columns, and tells only its own
   * expressions.
   */
  WINDOWS_MOVE_COLUMNS(() -> exists("ql/exec/vector/ptf/VectorPTFOperator")),

  /**
   * In 3: {@code Vectorizer.fixDecimalDataTypePhysicalVariations} gives the adaptor a computed
   * short decimal in the place of a later argument, and builds any other expression anew around it,
   * with wrong arguments.
   */
  ADAPTOR_MOVES_DECIMALS_BACK(
      () ->
          !UNTYPED_EXPRESSIONS.isPresent()
              && !mentions("ql/optimizer/physical/Vectorizer", "shouldConvertDecimal64ToDecimal")),

  /** From 4: that method puts it in the place of an earlier argument. */
  ADAPTOR_MOVES_DECIMALS_FORWARD(
      () -> mentions("ql/optimizer/physical/Vectorizer", "shouldConvertDecimal64ToDecimal"));

  private final BooleanSupplier detection;

  Quirk(BooleanSupplier detection) {
    this.detection = detection;
  }

  public boolean isPresent() {
    return detection.getAsBoolean();
  }
}
