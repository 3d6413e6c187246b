package io.hivefn.testkit.compare;

import java.util.concurrent.atomic.AtomicLong;
import org.apache.hadoop.hive.ql.udf.UDFType;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;

/** Numbers rows in the order in which they pass. All tasks run in one JVM, so none repeats. */
@UDFType(deterministic = false)
public final class Sequence extends GenericUDF {
  private static final AtomicLong NEXT = new AtomicLong();

  @Override
  public ObjectInspector initialize(ObjectInspector[] none) {
    return PrimitiveObjectInspectorFactory.javaLongObjectInspector;
  }

  @Override
  public Object evaluate(DeferredObject[] none) {
    return NEXT.getAndIncrement();
  }

  @Override
  public String getDisplayString(String[] none) {
    return "hivefn_next()";
  }
}
