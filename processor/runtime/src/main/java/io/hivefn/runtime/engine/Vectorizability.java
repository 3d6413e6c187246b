package io.hivefn.runtime.engine;

import io.hivefn.runtime.sql.SqlType;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;

/** Which calls Hive's vectorizer would get wrong. It is plain data, worked out at planning. */
public final class Vectorizability {
  /** Hive's descriptors hold no more. */
  private static final int MAX_NATIVE_ARGUMENTS = 3;

  /** Hive takes such a call to its adaptor without looking at the function's vector classes. */
  private boolean skipsNativeClasses;

  private boolean adaptorMisreads;
  private boolean hasNestedResult;

  public Vectorizability() {}

  public Vectorizability(ObjectInspector[] arguments, ObjectInspector result) {
    skipsNativeClasses = arguments.length > MAX_NATIVE_ARGUMENTS;
    hasNestedResult = !(result instanceof PrimitiveObjectInspector);
    boolean afterColumn = false;
    boolean afterShortDecimal = false;
    for (ObjectInspector argument : arguments) {
      SqlType type = SqlType.of(argument);
      if (argument instanceof ConstantObjectInspector) {
        // The adaptor passes constants through a decimal(38,18).
        adaptorMisreads |= type.exceedsDefaultDecimal();
        skipsNativeClasses |=
            ((ConstantObjectInspector) argument).getWritableConstantValue() == null;
      } else {
        adaptorMisreads |=
            afterColumn
                && type.isShortDecimal()
                && Quirk.ADAPTOR_MOVES_DECIMALS_FORWARD.isPresent();
        adaptorMisreads |= afterShortDecimal && Quirk.ADAPTOR_MOVES_DECIMALS_BACK.isPresent();
        afterShortDecimal |= type.isShortDecimal();
        afterColumn = true;
      }
    }
  }

  /** Whether the vectorizer is asking about this call, and must keep its vertex in row mode. */
  public boolean needsRowMode(Evaluation evaluation) {
    boolean neverRight =
        adaptorMisreads
            || evaluation == Evaluation.LAZY
            || (skipsNativeClasses && evaluation != Evaluation.REPEATABLE);
    return (neverRight && Callers.isVectorizer())
        || (evaluation == Evaluation.STATEFUL && Callers.isVectorizingArgument())
        // Such an IF cannot copy an array, a map or a struct either.
        || ((skipsNativeClasses || hasNestedResult) && sharesColumns())
        || Callers.isVectorizingWindow();
  }

  /** For a Hive whose vectorizer does not ask. */
  public void keepOldVectorizerAway(String function, Evaluation evaluation)
      throws UDFArgumentException {
    OldVectorizer.keepAway(function, evaluation != Evaluation.REPEATABLE || adaptorMisreads);
  }

  /**
   * Whether the call being vectorized may be given a column that holds the results of another
   * branch of an IF. The adaptor would overwrite those.
   */
  public static boolean sharesColumns() {
    return Callers.isVectorizingSharedBranch();
  }
}
