package io.hivefn.runtime.aggregate;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.type.ConvertedState;
import io.hivefn.runtime.type.Packer;
import io.hivefn.runtime.type.Scope;
import io.hivefn.runtime.type.UserFunction;
import io.hivefn.runtime.type.ValueType;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How an aggregate's state class is made, merged, carried between tasks and finished. */
public final class State<S> {
  /** The state class's constructor. */
  @FunctionalInterface
  public interface Constructor<S> {
    S make() throws Throwable;
  }

  /** The state class's {@code merge} method. */
  @FunctionalInterface
  public interface Merge<S> {
    void merge(S state, S other) throws Throwable;
  }

  /** Something that a state turns into. */
  static final class View<S, V> {
    final ValueType<V> type;
    final UserFunction<S, V> of;

    View(ValueType<V> type, UserFunction<S, V> of) {
      this.type = type;
      this.of = of;
    }
  }

  final Constructor<S> constructor;
  final Merge<S> merge;
  private @Nullable Function<Scope, Packer<S>> packers;
  private boolean canGrow = true;
  private @Nullable View<S, ?> result;
  private boolean opaque;

  State(Constructor<S> constructor, Merge<S> merge) {
    this.constructor = constructor;
    this.merge = merge;
  }

  /** The state's fields cross the shuffle, as this struct. */
  public void travelsAs(ValueType<S> struct) {
    packers = scope -> struct.packer(scope, "");
    canGrow = struct.holdsContainer();
  }

  /** What {@code toPartial} gives crosses the shuffle. */
  public <P> void travelsAs(
      ValueType<P> type, UserFunction<S, P> toPartial, UserFunction<P, S> fromPartial) {
    packers =
        scope -> ConvertedState.packer(type.packer(scope, "toPartial: "), toPartial, fromPartial);
    opaque = true;
  }

  public <R> void gives(ValueType<R> type, UserFunction<S, R> resultOf) {
    result = new View<>(type, resultOf);
  }

  /** The state in a buffer, made when the first row reaches it. */
  @SuppressWarnings("unchecked") // A buffer serves one overload.
  public S in(Buffer buffer) throws Throwable {
    if (buffer.state == null) {
      buffer.state = constructor.make();
    }
    return (S) buffer.state;
  }

  Packer<S> packer(Scope scope) {
    return requireNonNull(packers).apply(scope);
  }

  boolean canGrow() {
    return canGrow;
  }

  View<S, ?> result() {
    return requireNonNull(result);
  }

  /** Whether the state's real fields are hidden behind {@code toPartial}. */
  boolean isOpaque() {
    return opaque;
  }
}
