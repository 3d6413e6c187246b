package io.hivefn.runtime.hive.fault;

import io.hivefn.runtime.core.call.BoundCall;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.session.SessionState;

/** Hive's cache of whole query results, which answers a repeated query without running it. */
public final class ResultsCache {
  private static final String SETTING = "hive.query.results.cache.enabled";

  private ResultsCache() {}

  /** Hive caches a query whatever its aggregates do, and offers them no way to opt out. */
  public static void refuseIfItCouldAnswer(BoundCall call) throws SemanticException {
    if ((!call.function().isDeterministic() || call.signature().readsSession())
        && mayStoreQuery()) {
      throw new SemanticException(
          call.function().name()
              + " must run each time, but Hive's results cache could answer in its place."
              + " First run: SET "
              + SETTING
              + "=false");
    }
  }

  private static boolean mayStoreQuery() {
    SessionState session = SessionState.get();
    if (!Quirk.RESULTS_CACHE.isPresent() || session == null) {
      return false;
    }
    Configuration conf = session.getConf();
    boolean impersonates =
        session.isHiveServerQuery() && conf.getBoolean("hive.server2.enable.doAs", true);
    // Only queries on transactional tables are stored, and those need a real transaction manager.
    boolean hasCacheableTables =
        !conf.get("hive.txn.manager", "").endsWith(".DummyTxnManager")
            || conf.getBoolean("hive.query.results.cache.nontransactional.tables.enabled", false);
    return conf.getBoolean(SETTING, true) && !impersonates && hasCacheableTables;
  }
}
