package io.hivefn.runtime.call;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.hivefn.runtime.site.CallSite;
import io.hivefn.runtime.type.Closeables;
import io.hivefn.runtime.type.Decimals;
import io.hivefn.runtime.type.Scope;
import io.hivefn.runtime.type.SqlType;
import io.hivefn.runtime.type.ValueException;
import io.hivefn.runtime.type.ValueType;
import io.hivefn.runtime.type.ValueWriter;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentLengthException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentTypeException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** A function's signatures in the order declared, and the choice among them. */
public final class Overloads<S extends Signature> implements Closeable {
  private final String function;
  private final Supplier<S> factory;
  private final List<S> signatures = new ArrayList<>();

  public Overloads(String function, Supplier<S> factory) {
    this.function = function;
    this.factory = factory;
  }

  /** A new signature for generated code to fill in. */
  public S add() {
    S signature = factory.get();
    signatures.add(signature);
    return signature;
  }

  /** The SQL name. */
  public String function() {
    return function;
  }

  public int size() {
    return signatures.size();
  }

  public boolean readFiles() {
    return signatures.stream().anyMatch(Signature::readsFile);
  }

  /** The signature nearest to the types, which may not fit; null if none takes so many. */
  public @Nullable Match<S> nearest(List<SqlType> types, CallSite site) {
    Match<S> best = null;
    for (S signature : signatures) {
      if (signature.takes(types.size())) {
        Match<S> match = new Match<>(signature, types, site);
        if (best == null || match.isBetterThan(best)) {
          best = match;
        }
      }
    }
    return best;
  }

  /** The signature that a call with these arguments' types means. */
  public Match<S> choose(ObjectInspector[] arguments, CallSite site) throws UDFArgumentException {
    List<SqlType> types = Arrays.stream(arguments).map(SqlType::of).collect(toList());
    Match<S> match = nearest(types, site);
    if (match == null) {
      String count = types.size() + (types.size() == 1 ? " argument" : " arguments");
      throw new UDFArgumentLengthException(
          function + " cannot take " + count + ". " + validCalls());
    }
    if (!match.fits()) {
      int index = match.refusedArgument();
      Slot slot = match.signature().slotFor(index);
      String variables = match.scope().describeVariables();
      throw new UDFArgumentTypeException(
          index,
          function
              + ": "
              + slot.place(index)
              + " wants "
              + slot.type()
              + (variables.isEmpty() ? "" : ", where " + variables + ",")
              + " but was given "
              + types.get(index)
              + ". "
              + validCalls());
    }
    return match;
  }

  /** Chooses a signature, and refuses arguments that can be seen to be wrong already. */
  public Match<S> chooseAndCheck(ObjectInspector[] arguments, CallSite site)
      throws UDFArgumentException {
    Match<S> match = choose(arguments, site);
    for (int i = 0; i < arguments.length; i++) {
      Slot slot = match.signature().slotFor(i);
      try {
        Decimals.checkLiteral(arguments[i]);
        slot.type().check(arguments[i], match.scope());
      } catch (ValueException e) {
        throw new UDFArgumentTypeException(
            i, function + ": " + e.within(slot.place(i)).getMessage());
      }
    }
    return match;
  }

  /** A writer for a result; with a type variable, not every call has one. */
  public <T> ValueWriter<T> writer(ValueType<T> type, Scope scope) throws UDFArgumentException {
    try {
      return type.writer(scope);
    } catch (ValueException e) {
      throw new UDFArgumentException(function + ": " + e.within("the result").getMessage());
    }
  }

  private String validCalls() {
    return signatures.stream()
        .map(signature -> function + signature)
        .collect(joining("; ", "Valid calls: ", ""));
  }

  @Override
  public void close() throws IOException {
    Closeables.closeAll(signatures);
  }
}
