package io.hivefn.runtime.type;

import org.jspecify.annotations.Nullable;

/** A state that travels as what its {@code toPartial} gives. */
public final class ConvertedState {
  private ConvertedState() {}

  @SuppressWarnings("NullAway") // fromPartial gets whatever toPartial gave.
  public static <S, P> Packer<S> packer(
      Packer<P> partial, UserFunction<S, P> toPartial, UserFunction<P, S> fromPartial) {
    return Packer.of(
        (out, state) -> out.write(partial, apply("toPartial", toPartial, state)),
        in -> apply("fromPartial", fromPartial, in.read(partial)));
  }

  private static <A, R> @Nullable R apply(String name, UserFunction<A, R> method, A argument) {
    try {
      return method.apply(argument);
    } catch (Throwable e) {
      throw ValueException.thrownBy(name, e);
    }
  }
}
