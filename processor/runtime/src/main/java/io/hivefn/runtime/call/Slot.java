package io.hivefn.runtime.call;

import io.hivefn.runtime.type.Scope;
import io.hivefn.runtime.type.ValueType;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** One parameter of a signature, as SQL sees it. */
public abstract class Slot {
  /** How many arguments a parameter takes. */
  enum Arity {
    REQUIRED,
    OPTIONAL,
    VARARGS
  }

  final String name;
  final int position;
  final Arity arity;
  boolean nullable;

  Slot(String name, int position, Arity arity) {
    this.name = name;
    this.position = position;
    this.arity = arity;
  }

  /** The type of each argument. */
  public abstract ValueType<?> type();

  /** Gets ready to read this parameter's share of a call's arguments. */
  abstract void attach(ObjectInspector[] arguments, Scope scope);

  /** Names an argument for an error message. */
  final String place(int index) {
    return "argument " + (index + 1) + " (" + name + ")";
  }

  /** Evaluates an argument. What it throws is not this function's failure. */
  static @Nullable Object evaluate(DeferredObject argument) {
    try {
      return argument.get();
    } catch (HiveException | RuntimeException e) {
      throw new EngineFailure(e);
    }
  }

  @Override
  public final String toString() {
    String text = name + " " + type();
    switch (arity) {
      case OPTIONAL:
        return "[" + text + "]";
      case VARARGS:
        return text + "...";
      default:
        return text;
    }
  }
}
