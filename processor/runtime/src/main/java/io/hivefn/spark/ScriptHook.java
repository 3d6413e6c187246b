package io.hivefn.spark;

import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.jspecify.annotations.Nullable;

/**
 * The function with which {@code register-spark.sql} ends. Analyzing a call of it makes the
 * session's functions native, since SQL has no other way to run code on the driver.
 */
public final class ScriptHook extends GenericUDF implements Runnable {
  @Override
  public void run() {
    Catalogs.handOver("upgrade", Thread.currentThread().getContextClassLoader(), this);
  }

  @Override
  public ObjectInspector initialize(ObjectInspector[] none) {
    run();
    return PrimitiveObjectInspectorFactory.javaStringObjectInspector;
  }

  @Override
  public @Nullable Object evaluate(DeferredObject[] none) {
    return null;
  }

  @Override
  public String getDisplayString(String[] none) {
    return "hivefn_go_native()";
  }
}
