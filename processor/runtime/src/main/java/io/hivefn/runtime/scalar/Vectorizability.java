package io.hivefn.runtime.scalar;

import io.hivefn.runtime.engine.Callers;
import io.hivefn.runtime.engine.Quirk;
import io.hivefn.runtime.type.SqlType;
import io.hivefn.runtime.vector.AdaptorGuard;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;

/** Which calls Hive's vectorizer would get wrong. It is plain data, worked out at planning. */
final class Vectorizability {
  /** Hive's descriptors hold no more. */
  private static final int MAX_NATIVE_ARGUMENTS = 3;

  /** Hive takes such a call to its adaptor without looking at the function's vector classes. */
  private boolean skipsNativeClasses;

  private boolean adaptorMisreads;
  private boolean hasNestedResult;

  Vectorizability() {}

  Vectorizability(ObjectInspector[] arguments, ObjectInspector result) {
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

  boolean adaptorMisreads() {
    return adaptorMisreads;
  }

  /** Whether the call that the vectorizer is asking about must keep its vertex in row mode. */
  boolean needsRowMode(boolean deterministic) {
    return adaptorMisreads
        || (skipsNativeClasses && AdaptorGuard.adaptorFails(deterministic))
        || Callers.isVectorizingWindow()
        // That IF cannot copy an array, a map or a struct.
        || (hasNestedResult && Callers.isVectorizingSharedBranch());
  }
}
