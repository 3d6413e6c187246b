package io.hivefn.runtime.hive.host;

import io.hivefn.runtime.hive.fault.SparkDecimals;
import io.hivefn.runtime.spark.host.SparkHost;

/** Spark, through its wrapper for Hive's functions. That has no way to carry a counter. */
final class WrappingSpark extends SparkHost {
  private static final long serialVersionUID = 1;

  @Override
  public boolean tellsDecimalTypes() {
    return !SparkDecimals.areUnlabelled();
  }
}
