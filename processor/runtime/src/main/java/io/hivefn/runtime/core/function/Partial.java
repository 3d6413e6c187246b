package io.hivefn.runtime.core.function;

import io.hivefn.runtime.core.call.BoundCall;
import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.codec.UserFunction;
import io.hivefn.runtime.core.partial.Packer;
import io.hivefn.runtime.core.prepared.Loader;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** What crosses the shuffle for a state. */
public final class Partial<S> {
  final Function<BoundCall, Packer<S>> packers;

  /** Whether the state's real fields are hidden behind {@code toPartial}. */
  final boolean isOpaque;

  /** How many longs hold all of a state; 0 unless its fields all have a fixed width. */
  public final int words;

  /** From a state to those longs, and back. */
  public final BiConsumer<S, long[]> store;

  public final BiConsumer<S, long[]> load;

  private Partial(Function<BoundCall, Packer<S>> packers, boolean isOpaque) {
    this(packers, isOpaque, 0, (state, none) -> {}, (state, none) -> {});
  }

  private Partial(
      Function<BoundCall, Packer<S>> packers,
      boolean isOpaque,
      int words,
      BiConsumer<S, long[]> store,
      BiConsumer<S, long[]> load) {
    this.packers = packers;
    this.isOpaque = isOpaque;
    this.words = words;
    this.store = store;
    this.load = load;
  }

  /** The same for a state that an engine may keep as longs instead. */
  public Partial<S> inWords(
      int count, BiConsumer<S, long[]> toWords, BiConsumer<S, long[]> fromWords) {
    return new Partial<>(packers, isOpaque, count, toWords, fromWords);
  }

  /** The state's own fields. */
  public static <S> Partial<S> fields(Codec<S> struct) {
    return new Partial<>(call -> struct.packer(call.context(), ""), false);
  }

  /** What {@code toPartial} gives. */
  @SuppressWarnings("NullAway") // fromPartial gets whatever toPartial gave.
  public static <S, P> Partial<S> converted(
      Codec<P> codec, UserFunction<S, P> toPartial, Loader.Body<P, S> fromPartial) {
    return new Partial<>(
        call -> {
          Packer<P> packer = codec.packer(call.context(), "toPartial: ");
          UserFunction<P, S> made = partial -> fromPartial.load(partial, call.options());
          return Packer.of(
              (out, state) -> out.write(packer, toPartial.applyAs("toPartial", state)),
              in -> made.applyAs("fromPartial", in.read(packer)));
        },
        true);
  }
}
