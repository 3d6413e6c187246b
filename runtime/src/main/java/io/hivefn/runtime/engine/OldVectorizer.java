package io.hivefn.runtime.engine;

import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/**
 * Keeps a call in row mode on Hive 2.1 and earlier, whose vectorizer hands it to an adaptor without
 * asking. That adaptor repeats results, and in Hive 1.1 lets every row pass a WHERE.
 */
public final class OldVectorizer {
  private static final String SETTING = "hive.vectorized.execution.enabled";

  private OldVectorizer() {}

  /** Turns vectorization off for the query being planned. */
  public static void keepAway() throws UDFArgumentException {
    if (!Quirk.UNASKED_VECTORIZER.isPresent() || !Whereabouts.hasSession()) {
      return;
    }
    try {
      // HiveServer2 plans with a copy of the session's settings, which only this object shows.
      Hive.get().getConf().setBoolean(SETTING, false);
    } catch (HiveException e) {
      throw new UDFArgumentException(e);
    }
  }
}
