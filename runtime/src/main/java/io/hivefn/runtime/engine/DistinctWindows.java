package io.hivefn.runtime.engine;

import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.hive.ql.session.SessionState;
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

  @SuppressWarnings("ReferenceEquality") // Two queries can start at the same time.
  public static boolean include(String function, GenericUDAFParameterInfo call) {
    boolean isWindow =
        Quirk.UNMARKED_WINDOWS.isPresent() ? Callers.isPlanningWindow() : call.isWindowing();
    if (!isWindow) {
      if (call.isDistinct() && Callers.isOptimizerPlanningWindow()) {
        NOTES.get().put(function, currentQuery());
      }
      return false;
    }
    Object noted = NOTES.get().remove(function);
    return call.isDistinct() || (noted != null && noted == currentQuery());
  }

  /** Hive makes this object anew for each query. Its class depends on the version. */
  private static Object currentQuery() {
    return Members.call(SessionState.get(), "getQueryCurrentTimestamp");
  }
}
