package io.hivefn.runtime.engine;

import org.apache.hadoop.hive.ql.exec.UDFArgumentException;

/**
 * Keeps a call in row mode on Hive 2.1 and earlier, whose vectorizer hands it to an adaptor without
 * asking. That adaptor repeats results, and in Hive 1.1 lets every row pass a WHERE.
 */
final class OldVectorizer {
  private static final String SETTING = "hive.vectorized.execution.enabled";

  private OldVectorizer() {}

  /**
   * Turns vectorization off for the query being planned. That misses the query for which Hive loads
   * a permanent function, so a task refuses what its adaptor would get wrong.
   */
  static void keepAway(String function, boolean adaptorFails) throws UDFArgumentException {
    if (!Quirk.UNASKED_VECTORIZER.isPresent()) {
      return;
    }
    if (!Whereabouts.hasSession()) {
      if (adaptorFails ? Callers.isAdaptor() : Callers.isAdaptorAsFilter()) {
        throw new UDFArgumentException(
            function + " cannot be vectorized on this Hive. First run: SET " + SETTING + "=false");
      }
      return;
    }
    PlannedQuery.settings().setBoolean(SETTING, false);
  }
}
