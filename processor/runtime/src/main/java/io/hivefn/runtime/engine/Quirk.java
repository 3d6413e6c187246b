package io.hivefn.runtime.engine;

import static io.hivefn.runtime.engine.HiveClasses.exists;
import static io.hivefn.runtime.engine.HiveClasses.mentions;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What some versions of Hive lack or get wrong. Each is detected by the code that it depends on and
 * not by a version number, since vendors backport.
 */
@SuppressWarnings("ImmutableEnumChecker") // The answer is only worked out late.
public enum Quirk {
  /** Up to 2.3, and so on Spark: dates and timestamps are java.sql's, tied to the JVM's zone. */
  SQL_TEMPORALS(() -> !exists("serde2/io/DateWritableV2")),

  /** From 3.0: a cache answers a repeated query, whatever its aggregates do. */
  RESULTS_CACHE(() -> exists("ql/cache/results/QueryResultsCache")),

  /** From 3.0: a subquery's sort is dropped unless it has a LIMIT. */
  SUBQUERY_SORTS_DROPPED(
      () -> mentions("conf/HiveConf$ConfVars", "hive.remove.orderby.in.subquery")),

  /** From 4.0: the optimizer moves a SORT BY above a select list, whatever that calls. */
  SORTS_MOVED(
      () ->
          exists("ql/optimizer/calcite/reloperators/HiveSortExchange")
              && !mentions("ql/parse/CalcitePlanner", "has sort by; ")),

  /** From 4.1: so it does with a CLUSTER BY, and a SORT BY after DISTRIBUTE BY. */
  DISTRIBUTIONS_MOVED(
      () -> SORTS_MOVED.isPresent() && !mentions("ql/parse/CalcitePlanner", "hasDistributeBy")),

  /** Up to 2.3: the settings hold a query's text only once it has been planned. */
  LATE_QUERY_TEXT(() -> !exists("ql/DriverFactory")),

  /** Up to 2.3: an aggregate over no rows is fed one row of NULLs. */
  ROW_OF_NULLS(() -> !mentions("ql/exec/GroupByOperator", "shouldEmitSummaryRow")),

  /**
   * In 1.1: all sessions share the class of a permanent function, from the first that loaded it.
   */
  SHARED_FUNCTION_CLASSES(() -> !exists("ql/exec/Registry")),

  /** Up to 2.1: an aggregate is not told that it is called under OVER. */
  UNMARKED_WINDOWS(() -> !mentions("ql/udf/generic/GenericUDAFParameterInfo", "isWindowing")),

  /** Up to 2.1: the vectorizer asks a function nothing, so that it cannot decline. */
  UNASKED_VECTORIZER(() -> !mentions("ql/exec/vector/VectorizationContext", "getUdfName")),

  /** Up to 2.3: a vector expression is not told its arguments' types. */
  UNTYPED_EXPRESSIONS(
      () -> !mentions("ql/exec/vector/expressions/VectorExpression", "getInputTypeInfos")),

  /** Up to 2.3: a decimal has no form as a scaled long. */
  NO_DECIMAL_64(() -> !mentions("serde2/io/HiveDecimalWritable", "deserialize64")),

  /** Up to 2.3: the adaptor turns a HiveException into NULL. */
  ADAPTOR_HIDES_ERRORS(
      () -> !mentions("ql/exec/vector/udf/VectorUDFAdaptor", "suppressEvaluateExceptions")),

  /**
   * Up to 2.3: IF misses the first selected row when it expands a repeating string, and does not
   * see that a repeating condition is NULL.
   */
  IF_MISREADS_REPEATS(() -> !exists("ql/exec/vector/expressions/IfExprCondExprBase")),

  /** In 3: a call inside an ELSE may be given the column that holds the results of the THEN. */
  BRANCHES_SHARE_COLUMNS(
      () ->
          exists("ql/exec/vector/expressions/IfExprCondExprBase")
              && !mentions("ql/exec/vector/VectorizationContext", "markActualScratchColumns")),

  /**
   * In 3: the ORC reader does not reset computed columns. Each array or map that the adaptor writes
   * copies all that came before it in the task, and a subscript fails after a batch that repeats.
   */
  STALE_COMPUTED_COLUMNS(
      () ->
          !UNTYPED_EXPRESSIONS.isPresent()
              && !mentions(
                  "ql/io/orc/VectorizedOrcInputFormat$VectorizedOrcRecordReader",
                  "resetNonPartitionColumns")),

  /** In 3: the vectorized Parquet reader gives an empty array or map for a NULL. */
  PARQUET_LOSES_NULLS(
      () ->
          exists("ql/io/parquet/vector/VectorizedListColumnReader")
              && !mentions("ql/io/parquet/vector/VectorizedListColumnReader", "noNulls")),

  /** From 3: a vectorized window moves columns, and tells only its own expressions. */
  WINDOWS_MOVE_COLUMNS(() -> exists("ql/exec/vector/ptf/VectorPTFOperator")),

  /**
   * In 3: the adaptor puts a computed short decimal in the place of a later argument, and any other
   * expression is built anew around it, with wrong arguments.
   */
  ADAPTOR_MOVES_DECIMALS_BACK(
      () ->
          !UNTYPED_EXPRESSIONS.isPresent()
              && !mentions("ql/optimizer/physical/Vectorizer", "shouldConvertDecimal64ToDecimal")),

  /** From 4: the adaptor puts a computed short decimal in the place of an earlier argument. */
  ADAPTOR_MOVES_DECIMALS_FORWARD(
      () -> mentions("ql/optimizer/physical/Vectorizer", "shouldConvertDecimal64ToDecimal"));

  private final BooleanSupplier detection;
  private volatile @Nullable Boolean present;

  Quirk(BooleanSupplier detection) {
    this.detection = detection;
  }

  public boolean isPresent() {
    Boolean known = present;
    if (known == null) {
      known = detection.getAsBoolean();
      present = known;
    }
    return known;
  }
}
