package io.hivefn.testkit.backend;

import org.apache.hadoop.hive.ql.hooks.ExecuteWithHookContext;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.hive.common.util.HiveVersionInfo;

/**
 * The kit chooses HiveInputFormat, to get several tasks. On Hive 1 its {@code
 * HiveInputSplit.getPath} fails for a query without FROM, so that gets the default back.
 */
public final class DummyTableHook implements ExecuteWithHookContext {
  @Override
  public void run(HookContext context) {
    if (HiveVersionInfo.getVersion().startsWith("1.")
        && context.getInputs().toString().contains("_dummy_table")) {
      context
          .getConf()
          .set("hive.input.format", "org.apache.hadoop.hive.ql.io.CombineHiveInputFormat");
    }
  }
}
