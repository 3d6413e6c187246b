package io.hivefn.runtime.call;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.common.Options;
import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.prepared.PreparedCodec;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.hive.ql.exec.UDFArgumentTypeException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/**
 * A call's options, read from the constants that its call site carries. Each read gives a new copy.
 */
@SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // Generated code names the types.
final class Constants implements Options {
  private final BoundCall call;
  private final @Nullable Object[] row;
  private final Map<Integer, Input<?>> inputs = new HashMap<>();

  /** Fails unless the call gives each option as a constant. */
  Constants(BoundCall call, CallSite site) throws UDFArgumentTypeException {
    this.call = call;
    Signature signature = call.signature();
    ObjectInspector[] inspectors = site.inspectors();
    row = new Object[inspectors.length];
    for (int i = 0; i < row.length; i++) {
      if (signature.isOption(i)) {
        if (!site.isConstant(i)) {
          throw call.wrongArgument(
              i, new ValueException(signature.parameterFor(i).place(i) + " must be a constant"));
        }
        Constant constant = site.constant(i, call.scope());
        inspectors[i] = constant.inspector;
        row[i] = constant.raw;
      }
    }
    Inputs all = new Inputs(call, inspectors, true);
    signature.options.forEach(index -> inputs.put(index, all.of(index)));
  }

  /** Refuses an option that is NULL or cannot be read. No loader runs yet. */
  void check() throws UDFArgumentTypeException {
    for (int index : call.signature().options) {
      try {
        Parameter parameter = call.signature().parameterFor(index);
        if (parameter.codec instanceof PreparedCodec) {
          fetch(index);
        } else {
          argument(index);
        }
      } catch (ValueException e) {
        throw call.wrongArgument(Math.min(index, row.length - 1), e);
      }
    }
  }

  private @Nullable Object fetch(int index) {
    Parameter parameter = call.signature().parameterFor(index);
    Object fetched = requireNonNull(inputs.get(index)).fetch(row);
    if (fetched == null && !parameter.isNullable()) {
      throw new ValueException(parameter.place(index) + " must not be NULL");
    }
    return fetched;
  }

  @Override
  public <T> @Nullable T argument(int index) {
    return (T) requireNonNull(inputs.get(index)).readNullable(fetch(index));
  }

  @Override
  public <T> @Nullable T hidden(int index) {
    return call.<T>hidden(index).get();
  }
}
