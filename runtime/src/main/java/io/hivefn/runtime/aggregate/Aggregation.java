package io.hivefn.runtime.aggregate;

import io.hivefn.runtime.call.Match;
import io.hivefn.runtime.call.Overloads;
import io.hivefn.runtime.type.Scope;
import io.hivefn.runtime.type.SqlKind;
import io.hivefn.runtime.type.SqlType;
import io.hivefn.runtime.type.ValueException;
import io.hivefn.runtime.type.ValueReader;
import io.hivefn.runtime.type.ValueWriter;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** Moves the states of one call to and from partials and results. */
final class Aggregation {
  final Overloads<AggregateOverload> overloads;
  private final State<Object> state;
  private final Scope shuffle;
  private final ValueWriter<Object> partials;
  private final State.View<Object, Object> result;
  private final ValueWriter<Object> results;
  private final SizeEstimator estimator;
  private ValueReader<Object> incoming;

  @SuppressWarnings("unchecked") // A state's parts all take and give its own class.
  Aggregation(Overloads<AggregateOverload> overloads, Match<AggregateOverload> match)
      throws UDFArgumentException {
    this.overloads = overloads;
    Scope scope = match.scope();
    state = (State<Object>) match.signature().declaredState();
    shuffle = scope.forShuffle();
    partials = overloads.writer(state.partial(), shuffle);
    incoming = state.partial().reader(partials.inspector(), shuffle);
    result = (State.View<Object, Object>) state.result();
    results = overloads.writer(result.type, scope);
    boolean canGrow = state.isOpaque() || SqlType.of(partials.inspector()).contains(SqlKind.ARRAY);
    ValueReader<Object> own = incoming;
    estimator =
        new SizeEstimator(
            buffer -> {
              Object partial = partials.write(buffer.state);
              if (state.isOpaque()) {
                buffer.state = own.readNullable(partial); // toPartial may have drained it.
              }
              return partial;
            },
            canGrow);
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

  @Nullable Object partialOf(Buffer buffer) {
    return partials.write(buffer.state);
  }

  /** The first partial is adopted, so that options kept in the state survive the shuffle. */
  void merge(Buffer buffer, @Nullable Object partial) throws Throwable {
    Object other = incoming.readNullable(partial);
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
