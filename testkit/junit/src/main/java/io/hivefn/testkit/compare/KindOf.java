package io.hivefn.testkit.compare;

import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;

/** Says what a class is to the engine, which alone can load it: {@code kind_of(class)}. */
@SuppressWarnings("deprecation") // Old classes extend these.
public final class KindOf extends GenericUDF {
  static final String SCALAR = "a scalar function";
  static final String AGGREGATE = "an aggregate";
  static final String TABLE = "a table function";

  private String kind = "";

  @Override
  public ObjectInspector initialize(ObjectInspector[] arguments) {
    try {
      kind = kindOf(Guards.classNamedBy(arguments[0]));
    } catch (ClassNotFoundException e) {
      kind = "in none of the jars";
    } catch (LinkageError e) {
      kind = "a class that cannot be loaded: " + e;
    }
    return PrimitiveObjectInspectorFactory.javaStringObjectInspector;
  }

  private static String kindOf(Class<?> type) {
    if (org.apache.hadoop.hive.ql.udf.generic.GenericUDTF.class.isAssignableFrom(type)) {
      return TABLE;
    }
    if (org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver.class.isAssignableFrom(type)
        || org.apache.hadoop.hive.ql.exec.UDAF.class.isAssignableFrom(type)) {
      return AGGREGATE;
    }
    return GenericUDF.class.isAssignableFrom(type)
            || org.apache.hadoop.hive.ql.exec.UDF.class.isAssignableFrom(type)
        ? SCALAR
        : "no UDF, UDAF or UDTF";
  }

  @Override
  public Object evaluate(DeferredObject[] arguments) {
    return kind;
  }

  @Override
  public String getDisplayString(String[] arguments) {
    return "hivefn_kind(" + arguments[0] + ")";
  }
}
