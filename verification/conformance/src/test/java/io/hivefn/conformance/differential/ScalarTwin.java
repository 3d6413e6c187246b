package io.hivefn.conformance.differential;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** A plain hand-written function: no vector class, no cache and no reused object. */
abstract class ScalarTwin extends GenericUDF {
  private transient ObjectInspector[] inputs;
  private transient ObjectInspector output;
  private transient Object[] values;
  private final String resultType;
  private final String argumentTypes;

  /** In the result's type, T stands for that of the first argument. */
  ScalarTwin(String resultType) {
    this(resultType, ".*");
  }

  /** The regex is for the arguments' types, which Hive 2.3's optimizer can widen too far. */
  ScalarTwin(String resultType, String argumentTypes) {
    this.argumentTypes = argumentTypes;
    this.resultType = resultType;
  }

  abstract Object result();

  String resultType(ObjectInspector[] arguments) {
    return resultType;
  }

  final String typeName(int index) {
    return inputs[index].getTypeName();
  }

  boolean takesNull() {
    return false;
  }

  final Object value(int index) {
    return values[index];
  }

  final Stream<Object> valuesFrom(int index) {
    return Arrays.stream(values).skip(index);
  }

  final long whole(int index) {
    return (Long) values[index];
  }

  final double real(int index) {
    return ((Number) values[index]).doubleValue();
  }

  final String text(int index) {
    return TwinValues.text(values[index]);
  }

  final List<?> list(int index) {
    return (List<?>) values[index];
  }

  @Override
  public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
    String given = Arrays.stream(arguments).map(ObjectInspector::getTypeName).collect(joining(","));
    if (!given.matches(argumentTypes)) {
      throw new UDFArgumentException("The twin cannot take " + given);
    }
    inputs = arguments;
    output = TwinValues.inspector(resultType(arguments), arguments[0]);
    return output;
  }

  @Override
  public Object evaluate(DeferredObject[] arguments) throws HiveException {
    values = new Object[arguments.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = TwinValues.read(arguments[i].get(), inputs[i]);
    }
    return takesNull() || valuesFrom(0).allMatch(Objects::nonNull)
        ? TwinValues.write(result(), output)
        : null;
  }

  @Override
  public String getDisplayString(String[] children) {
    return getClass().getSimpleName() + "(" + String.join(", ", children) + ")";
  }
}
