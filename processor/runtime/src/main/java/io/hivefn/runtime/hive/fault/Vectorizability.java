package io.hivefn.runtime.hive.fault;

import io.hivefn.runtime.core.call.BoundCall;
import io.hivefn.runtime.core.call.Evaluation;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.hive.engine.CurrentThread;
import io.hivefn.runtime.hive.engine.PlannedQuery;
import io.hivefn.runtime.hive.fault.Callers.Method;
import java.util.EnumSet;
import java.util.Set;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/**
 * Which calls Hive's vectorizer would get wrong or slow down badly. It is plain data, worked out at
 * planning.
 */
public final class Vectorizability {
  /** Hive's descriptors hold no more. */
  private static final int MAX_NATIVE_ARGUMENTS = 3;

  private static final Set<SqlKind> ROW_ONLY =
      EnumSet.of(
          SqlKind.INTERVAL_DAY_TIME,
          SqlKind.INTERVAL_YEAR_MONTH,
          SqlKind.TIMESTAMP_WITH_LOCAL_TIME_ZONE);

  /**
   * The adaptor never empties the parts of a nested result, and not every reader does it instead.
   * These would pile up for a whole task, and each array or map would copy all before it.
   */
  private static final Set<SqlKind> PILING_UP =
      EnumSet.of(SqlKind.ARRAY, SqlKind.MAP, SqlKind.STRING, SqlKind.BINARY);

  /**
   * What the vectorizer was last told: whether the call that it is working on must stay out of the
   * adaptor.
   */
  private static final ThreadLocal<Boolean> SHUNS_ADAPTOR = ThreadLocal.withInitial(() -> false);

  /** Hive takes such a call to its adaptor without looking at the function's vector classes. */
  private boolean skipsNativeClasses;

  /** The adaptor calls a function once for a batch of equal rows. */
  private boolean countsRows;

  private boolean hasRowOnlyType;
  private boolean adaptorMisreads;
  private boolean hasNestedResult;
  private boolean pilesUpInAdaptor;

  public Vectorizability() {}

  public Vectorizability(BoundCall call, ObjectInspector[] arguments) {
    SqlType result = call.resultType();
    countsRows = call.signature().hasNullOn();
    skipsNativeClasses = arguments.length > MAX_NATIVE_ARGUMENTS;
    hasNestedResult = !result.parts().isEmpty();
    pilesUpInAdaptor = hasNestedResult && PILING_UP.stream().anyMatch(result::contains);
    hasRowOnlyType = isRowOnly(result) || result.toString().contains("char(");
    boolean afterColumn = false;
    boolean afterShortDecimal = false;
    for (int i = 0; i < arguments.length; i++) {
      ObjectInspector argument = arguments[i];
      SqlType type = call.site().types().get(i);
      // The vectorizer may hold such a one as a scaled long.
      boolean isShortDecimal = type.kind() == SqlKind.DECIMAL && type.precision() <= 18;
      hasRowOnlyType |= isRowOnly(type);
      if (argument instanceof ConstantObjectInspector) {
        // The adaptor passes constants through a decimal(38,18).
        adaptorMisreads |= SparkDecimals.exceedsDefault(type);
        skipsNativeClasses |=
            ((ConstantObjectInspector) argument).getWritableConstantValue() == null;
      } else {
        adaptorMisreads |=
            afterColumn && isShortDecimal && Quirk.ADAPTOR_MOVES_DECIMALS_FORWARD.isPresent();
        adaptorMisreads |= afterShortDecimal && Quirk.ADAPTOR_MOVES_DECIMALS_BACK.isPresent();
        // The argument may come from the adaptor too.
        pilesUpInAdaptor |= type.containsCollection() && Quirk.STALE_COMPUTED_COLUMNS.isPresent();
        if (type.containsCollection() && Quirk.PARQUET_LOSES_NULLS.isPresent()) {
          QuerySettings.insistOnParquetRows();
        }
        afterShortDecimal |= isShortDecimal;
        afterColumn = true;
      }
    }
  }

  /** A native class is offered a call of any types, but cannot read or write these. */
  private static boolean isRowOnly(SqlType type) {
    return type.contains(SqlKind.VOID) || ROW_ONLY.stream().anyMatch(type::contains);
  }

  /** Whether the vectorizer is asking about this call, and must keep its vertex in row mode. */
  public boolean needsRowMode(Evaluation evaluation) {
    boolean shunsAdaptor =
        adaptorMisreads
            || pilesUpInAdaptor
            || countsRows
            || evaluation != Evaluation.REPEATABLE
            || sharesColumns();
    SHUNS_ADAPTOR.set(shunsAdaptor);
    boolean neverRight =
        Quirk.UNTYPED_EXPRESSIONS.isPresent()
            || (skipsNativeClasses ? shunsAdaptor : hasRowOnlyType);
    return ((neverRight || Callers.isVectorizerUnknown()) && Callers.isVectorizer())
        || (evaluation == Evaluation.STATEFUL
            && (Method.ARGUMENT.isCalling() || Method.ADAPTED_ARGUMENT.isCalling()))
        // Such an IF cannot copy an array, a map or a struct either.
        || (hasNestedResult && sharesColumns())
        || Method.WINDOW_COLUMN.isCalling();
  }

  /** Whether the call for which Hive has just found no native class must run in row mode. */
  public static boolean shunsAdaptor() {
    return SHUNS_ADAPTOR.get() && !isSeekingDecimal64();
  }

  /** Whether the caller would take a HiveException for a NULL. */
  public static boolean hidesErrors() {
    return Quirk.ADAPTOR_HIDES_ERRORS.isPresent() && Callers.isAdaptor();
  }

  /** No class may answer that search. Hive then looks again, for plain decimals. */
  public static boolean isSeekingDecimal64() {
    return Method.DECIMAL_64.isCalling();
  }

  /** Whether Hive is about to build an expression anew if it has a result of the usual form. */
  public static boolean isRebuilding() {
    return Quirk.ADAPTOR_MOVES_DECIMALS_BACK.isPresent() && Method.DECIMAL_FIX.isCalling();
  }

  /**
   * Up to Hive 2.1, {@code VectorizationContext} hands a call to its adaptor without asking. That
   * repeats results, and in 1.1 lets every row pass a WHERE. So this turns vectorization off for
   * the query. It misses the query for which Hive loads a permanent function, so a task refuses
   * what its adaptor would get wrong.
   */
  public void keepOldVectorizerAway(String function, Evaluation evaluation)
      throws UDFArgumentException {
    String setting = "hive.vectorized.execution.enabled";
    if (!Quirk.UNASKED_VECTORIZER.isPresent()) {
      return;
    }
    if (CurrentThread.hasSession()) {
      PlannedQuery.settings().setBoolean(setting, false);
    } else if ((evaluation != Evaluation.REPEATABLE || adaptorMisreads)
        ? Callers.isAdaptor()
        : Callers.isAdaptorAsFilter()) {
      throw new UDFArgumentException(
          function + " cannot be vectorized on this Hive. First run: SET " + setting + "=false");
    }
  }

  /**
   * Whether the call being vectorized may be given a column that holds the results of another
   * branch of an IF. The adaptor would overwrite those.
   */
  public static boolean sharesColumns() {
    return Method.SHARED_BRANCH.isCalling();
  }
}
