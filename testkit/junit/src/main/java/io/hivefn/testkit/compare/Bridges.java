package io.hivefn.testkit.compare;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.Arrays;
import org.apache.hadoop.hive.ql.exec.DefaultUDFMethodResolver;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFBridge;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFParameterInfo;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.jspecify.annotations.Nullable;

/**
 * Gives a class that extends UDF or UDAF the generic interface. Hive's own bridges need its
 * function registry, which does not load on Spark 4; that has replacements, which are used where
 * they exist.
 */
@SuppressWarnings("deprecation") // These are the old classes.
final class Bridges {
  private static final String HIVE = "org.apache.hadoop.hive.ql.";

  private Bridges() {}

  /** An instance of a function's class, behind a bridge if it needs one. */
  static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
    Constructor<?> constructor = type.getDeclaredConstructor();
    constructor.setAccessible(true);
    Object function = constructor.newInstance();
    if (function instanceof org.apache.hadoop.hive.ql.exec.UDAF) {
      Object sparks = sparks("udf.generic.SparkGenericUDAFBridge", function);
      return sparks != null
          ? sparks
          : new GenericUDAFBridge((org.apache.hadoop.hive.ql.exec.UDAF) function);
    }
    if (function instanceof org.apache.hadoop.hive.ql.exec.UDF) {
      org.apache.hadoop.hive.ql.exec.UDFMethodResolver own =
          ((org.apache.hadoop.hive.ql.exec.UDF) function).getResolver();
      Object sparks =
          own instanceof DefaultUDFMethodResolver
              ? sparks("exec.SparkDefaultUDFMethodResolver", own)
              : null;
      return new Scalar(
          function,
          sparks != null ? (org.apache.hadoop.hive.ql.exec.UDFMethodResolver) sparks : own);
    }
    return function;
  }

  static GenericUDAFEvaluator evaluatorOf(Object resolver, GenericUDAFParameterInfo call)
      throws SemanticException {
    return resolver instanceof org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver2
        ? ((org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver2) resolver).getEvaluator(call)
        : ((org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver) resolver)
            .getEvaluator(call.getParameters());
  }

  private static @Nullable Object sparks(String name, Object argument)
      throws ReflectiveOperationException {
    return Bridges.class.getResource("/" + (HIVE + name).replace('.', '/') + ".class") == null
        ? null
        : Class.forName(HIVE + name).getConstructors()[0].newInstance(argument);
  }

  private static final class Scalar extends GenericUDF {
    private final Object function;
    private final org.apache.hadoop.hive.ql.exec.UDFMethodResolver resolver;
    private @Nullable Method method;
    private GenericUDFUtils.@Nullable ConversionHelper conversion;

    Scalar(Object function, org.apache.hadoop.hive.ql.exec.UDFMethodResolver resolver) {
      this.function = function;
      this.resolver = resolver;
    }

    @Override
    public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
      method =
          resolver.getEvalMethod(
              Arrays.stream(arguments)
                  .map(TypeInfoUtils::getTypeInfoFromObjectInspector)
                  .collect(toList()));
      method.setAccessible(true);
      conversion = new GenericUDFUtils.ConversionHelper(method, arguments);
      return ObjectInspectorFactory.getReflectionObjectInspector(
          method.getGenericReturnType(), ObjectInspectorFactory.ObjectInspectorOptions.JAVA);
    }

    @Override
    public Object evaluate(DeferredObject[] arguments) throws HiveException {
      Object[] values = Guards.valuesOf(arguments, 0);
      try {
        return requireNonNull(method)
            .invoke(function, requireNonNull(conversion).convertIfNecessary(values));
      } catch (ReflectiveOperationException e) {
        throw new HiveException(e);
      }
    }

    @Override
    public String getDisplayString(String[] arguments) {
      return function.getClass().getName();
    }
  }
}
