package io.hivefn.runtime.v0_1_0.aggregate;

import io.hivefn.runtime.v0_1_0.call.Overloads;
import io.hivefn.runtime.v0_1_0.type.Scope;
import io.hivefn.runtime.v0_1_0.type.SqlKind;
import io.hivefn.runtime.v0_1_0.type.SqlType;
import io.hivefn.runtime.v0_1_0.type.ValueException;
import io.hivefn.runtime.v0_1_0.type.ValueReader;
import io.hivefn.runtime.v0_1_0.type.ValueWriter;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** Moves the states of one call to and from partials and results. */
final class Aggregation<S> {
  private final State<S> state;
  private final Scope shuffle;
  private final ValueWriter<S> partials;
  private final State.View<S, Object> result;
  private final ValueWriter<Object> results;
  private final SizeEstimator estimator;
  private ValueReader<S> incoming;

  @SuppressWarnings("unchecked") // A buffer holds an S, and a view's type fits its values.
  Aggregation(State<S> state, Scope scope, Overloads<?> overloads) throws UDFArgumentException {
    this.state = state;
    shuffle = scope.forShuffle();
    partials = overloads.writer(state.partial(), shuffle);
    incoming = state.partial().reader(partials.inspector(), shuffle);
    result = (State.View<S, Object>) state.result();
    results = overloads.writer(result.type, scope);
    boolean canGrow = state.isOpaque() || SqlType.of(partials.inspector()).contains(SqlKind.ARRAY);
    estimator = new SizeEstimator(each -> partials.write((S) each), canGrow);
  }

  ObjectInspector partialInspector() {
    return partials.inspector();
  }

  ObjectInspector resultInspector() {
    return results.inspector();
  }

  /** Partials come back in another form than they were written in. */
  void expectPartials(ObjectInspector inspector) {
    incoming = state.partial().reader(inspector, shuffle);
  }

  Buffer newBuffer() {
    return new Buffer(estimator);
  }

  @SuppressWarnings("unchecked") // A buffer holds an S.
  @Nullable Object partialOf(Buffer buffer) {
    return partials.write((S) buffer.state);
  }

  /** The first partial is adopted, so that options kept in the state survive the shuffle. */
  void merge(Buffer buffer, @Nullable Object partial) throws Throwable {
    S other = incoming.readNullable(partial);
    if (other == null) {
      return;
    }
    buffer.rows++;
    if (buffer.state == null) {
      buffer.state = other;
    } else {
      state.merge.merge(state.in(buffer), other);
    }
  }

  @Nullable Object resultOf(Buffer buffer) throws Throwable {
    Object value =
        result.of.apply(buffer.state == null ? state.constructor.make() : state.in(buffer));
    try {
      return results.write(value);
    } catch (ValueException e) {
      throw e.within("the result");
    }
  }
}
