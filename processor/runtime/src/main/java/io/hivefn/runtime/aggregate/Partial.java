package io.hivefn.runtime.aggregate;

import io.hivefn.runtime.codec.Codec;
import io.hivefn.runtime.codec.Scope;
import io.hivefn.runtime.common.UserFunction;
import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.partial.Packer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What crosses the shuffle for a state. */
public final class Partial<S> {
  final Function<Scope, Packer<S>> packers;

  /** Whether the state's real fields are hidden behind {@code toPartial}. */
  final boolean isOpaque;

  final boolean canGrow;

  private Partial(Function<Scope, Packer<S>> packers, boolean isOpaque, boolean canGrow) {
    this.packers = packers;
    this.isOpaque = isOpaque;
    this.canGrow = canGrow;
  }

  /** The state's own fields. */
  public static <S> Partial<S> fields(Codec<S> struct) {
    return new Partial<>(scope -> struct.packer(scope, ""), false, struct.holdsContainer());
  }

  /** What {@code toPartial} gives. */
  @SuppressWarnings("NullAway") // fromPartial gets whatever toPartial gave.
  public static <S, P> Partial<S> converted(
      Codec<P> codec, UserFunction<S, P> toPartial, UserFunction<P, S> fromPartial) {
    return new Partial<>(
        scope -> {
          Packer<P> packer = codec.packer(scope, "toPartial: ");
          return Packer.of(
              (out, state) -> out.write(packer, apply("toPartial", toPartial, state)),
              in -> apply("fromPartial", fromPartial, in.read(packer)));
        },
        true,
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
