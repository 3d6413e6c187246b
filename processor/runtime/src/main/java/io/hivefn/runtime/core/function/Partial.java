package io.hivefn.runtime.core.function;

import io.hivefn.runtime.core.call.BoundCall;
import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.codec.UserFunction;
import io.hivefn.runtime.core.partial.Packer;
import io.hivefn.runtime.core.prepared.Loader;
import java.util.function.Function;

/** What crosses the shuffle for a state. */
public final class Partial<S> {
  final Function<BoundCall, Packer<S>> packers;

  /** Whether the state's real fields are hidden behind {@code toPartial}. */
  final boolean isOpaque;

  private Partial(Function<BoundCall, Packer<S>> packers, boolean isOpaque) {
    this.packers = packers;
    this.isOpaque = isOpaque;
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
