package io.hivefn.runtime.aggregate;

import io.hivefn.runtime.engine.Callers;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFParameterInfo;

/**
 * Finds DISTINCT under OVER, which Hive leaves to the function. Its optimizer asks about the call
 * once, ignores any exception, and then drops the DISTINCT. So that first call leaves a note in the
 * session for the one that plans the window.
 */
final class DistinctWindows {
  private DistinctWindows() {}

  static boolean include(String function, GenericUDAFParameterInfo call) {
    SessionState session = SessionState.get();
    if (session == null) {
      return call.isWindowing() && call.isDistinct();
    }
    Configuration notes = session.getConf();
    String note = "hivefn.distinct.window." + function;
    if (!call.isWindowing()) {
      if (call.isDistinct() && Callers.isOptimizerPlanningWindow()) {
        notes.setBoolean(note, true);
      }
      return false;
    }
    boolean noted = notes.getBoolean(note, false);
    notes.unset(note);
    return noted || call.isDistinct();
  }
}
