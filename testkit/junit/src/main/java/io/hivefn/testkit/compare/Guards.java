package io.hivefn.testkit.compare;

import java.util.Arrays;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredJavaObject;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;

/**
 * One row's error ends a whole query. So a guard first tries a class on each input, and gives NULL
 * if that went well, or else a verdict. Its first argument is the name of the class.
 */
final class Guards {
  /** The cause follows. */
  static final String ERROR = "error: ";

  static final String TOO_LARGE = "a very large result";

  /** Nothing is known of the result then. */
  static final String TOO_COSTLY = "out of time or memory";

  private Guards() {}

  static Class<?> classNamedBy(ObjectInspector constant) throws ClassNotFoundException {
    return Class.forName(textOf(constant), true, Utilities.getSessionSpecifiedClassLoader());
  }

  static String textOf(ObjectInspector constant) {
    return String.valueOf(((ConstantObjectInspector) constant).getWritableConstantValue());
  }

  /** The values of the arguments from one place on. */
  static Object[] valuesOf(DeferredObject[] arguments, int start) throws HiveException {
    Object[] values = new Object[arguments.length - start];
    for (int i = 0; i < values.length; i++) {
      values[i] = arguments[start + i].get();
    }
    return values;
  }

  /** Of a struct that holds a verdict, and the class's own result. */
  static ObjectInspector withVerdict(ObjectInspector own) {
    return ObjectInspectorFactory.getStandardStructObjectInspector(
        Arrays.asList("verdict", "own"),
        Arrays.asList(PrimitiveObjectInspectorFactory.writableStringObjectInspector, own));
  }

  static DeferredObject[] deferred(Object[] values) {
    return Arrays.stream(values).map(DeferredJavaObject::new).toArray(DeferredObject[]::new);
  }

  static String verdictOn(Throwable failure) {
    Throwable cause = failure;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    return cause instanceof OutOfMemoryError ? TOO_COSTLY : ERROR + cause;
  }
}
