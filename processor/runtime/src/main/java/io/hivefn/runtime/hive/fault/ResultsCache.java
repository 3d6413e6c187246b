package io.hivefn.runtime.hive.fault;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.session.SessionState;

/** Hive's cache of whole query results, which answers a repeated query without running it. */
public final class ResultsCache {
  /** The setting that turns the cache on. */
  public static final String SETTING = "hive.query.results.cache.enabled";

  private ResultsCache() {}

  /** Whether the result of the query being planned might be stored. */
  public static boolean mayStoreQuery() {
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
