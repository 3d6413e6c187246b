package io.hivefn.runtime.type;

import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** A Java type that has the SQL type of another. */
abstract class ForwardingType<T, U> extends ValueType<T> {
  final ValueType<U> underlying;

  ForwardingType(ValueType<U> underlying) {
    this.underlying = underlying;
  }

  @Override
  public final int distanceFrom(SqlType given, Scope scope) {
    return underlying.distanceFrom(given, scope);
  }

  @Override
  public final SqlKind kind() {
    return underlying.kind();
  }

  @Override
  public final String toString() {
    return underlying.toString();
  }

  /** Reads the argument now if it is a constant, so that a bad one stops the query at planning. */
  final void checkConstant(ObjectInspector argument, Scope scope) {
    if (argument instanceof ConstantObjectInspector) {
      reader(argument, scope)
          .readNullable(((ConstantObjectInspector) argument).getWritableConstantValue());
    }
  }
}
