package io.hivefn.runtime.aggregate;

import io.hivefn.runtime.call.BoundCall;
import io.hivefn.runtime.codec.Codec;
import io.hivefn.runtime.common.Options;
import io.hivefn.runtime.common.UserFunction;
import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.partial.Packer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What crosses the shuffle for a state. */
public final class Partial<S> {
  /** The state class's {@code fromPartial} method. */
  @FunctionalInterface
  public interface FromPartial<P, S> {
    S apply(P partial, Options options) throws Throwable;
  }

  final Function<BoundCall, Packer<S>> packers;

  /** Whether the state's real fields are hidden behind {@code toPartial}. */
  final boolean isOpaque;

  private Partial(Function<BoundCall, Packer<S>> packers, boolean isOpaque) {
    this.packers = packers;
    this.isOpaque = isOpaque;
  }

  /** The state's own fields. */
  public static <S> Partial<S> fields(Codec<S> struct) {
    return new Partial<>(call -> struct.packer(call.scope(), ""), false);
  }

  /** What {@code toPartial} gives. */
  @SuppressWarnings("NullAway") // fromPartial gets whatever toPartial gave.
  public static <S, P> Partial<S> converted(
      Codec<P> codec, UserFunction<S, P> toPartial, FromPartial<P, S> fromPartial) {
    return new Partial<>(
        call -> {
          Packer<P> packer = codec.packer(call.scope(), "toPartial: ");
          return Packer.of(
              (out, state) -> out.write(packer, apply("toPartial", toPartial, state)),
              in ->
                  apply(
                      "fromPartial",
                      partial -> fromPartial.apply(partial, call.options()),
                      in.read(packer)));
        },
        true);
  }

  private static <A, R> @Nullable R apply(String name, UserFunction<A, R> method, A argument) {
    try {
      return method.apply(argument);
    } catch (Throwable e) {
      throw ValueException.thrownBy(name, e);
    }
  }
}
