package io.hivefn.conformance;

import io.hivefn.HiveFunction;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.UDFType;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;

/** Takes the place of a built-in, and registers a class that nobody has ported. */
public final class Unported {
  private Unported() {}

  /** Hive 1.1 lacks this name. */
  @HiveFunction(overrides = true)
  static String md5(String text) {
    return "ours " + text;
  }

  /** Hive's optimizer knows this name. */
  @HiveFunction(overrides = true)
  static String ucase(String text) {
    return "UP " + text;
  }

  /** Reads a counter of its task, by Hive's own means. */
  @HiveFunction(aliases = "counted")
  @Description(name = "counter_value")
  @UDFType(deterministic = false)
  public static final class CounterReader extends GenericUDF {

    @Override
    public ObjectInspector initialize(ObjectInspector[] arguments) {

      return PrimitiveObjectInspectorFactory.javaLongObjectInspector;
    }

    /** The third argument is evaluated first. */
    @Override
    public Object evaluate(DeferredObject[] arguments) throws HiveException {
      Object unused = arguments[2].get();
      return MapredContext.get()
          .getReporter()
          .getCounter(arguments[0].get().toString(), arguments[1].get().toString())
          .getValue();
    }

    @Override
    public String getDisplayString(String[] children) {
      return "counter_value(" + String.join(", ", children) + ")";
    }
  }
}
