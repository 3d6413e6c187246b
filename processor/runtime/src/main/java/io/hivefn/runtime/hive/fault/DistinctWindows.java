package io.hivefn.runtime.hive.fault;

import io.hivefn.runtime.hive.engine.PlannedQuery;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFParameterInfo;

/**
 * Finds DISTINCT under OVER, which Hive leaves to the function. Its optimizer asks about the call
 * once, ignores any exception, and then drops the DISTINCT. So that first call leaves a note for
 * the one that plans the window.
 */
public final class DistinctWindows {
  /** For each function, the query in which the optimizer saw it with DISTINCT. */
  private static final ThreadLocal<Map<String, Object>> NOTES =
      ThreadLocal.withInitial(HashMap::new);

  private DistinctWindows() {}

  public static boolean include(String function, GenericUDAFParameterInfo call) {
    boolean isWindow =
        Quirk.UNMARKED_WINDOWS.isPresent() ? Callers.Method.WINDOW.isCalling() : call.isWindowing();
    if (!isWindow) {
      if (call.isDistinct() && Callers.Method.OPTIMIZED_WINDOW.isCalling()) {
        NOTES.get().put(function, PlannedQuery.identity());
      }
      return false;
    }
    Object noted = NOTES.get().remove(function);
    return call.isDistinct() || (noted != null && noted.equals(PlannedQuery.identity()));
  }
}
