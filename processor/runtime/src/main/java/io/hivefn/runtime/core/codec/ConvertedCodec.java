package io.hivefn.runtime.core.codec;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.core.partial.Packer;
import io.hivefn.runtime.core.partial.PartialReader;
import io.hivefn.runtime.core.partial.PartialWriter;
import io.hivefn.runtime.core.sql.ValueException;
import org.jspecify.annotations.Nullable;

/** A Java type whose values are made from those of another, and may be changed by the method. */
public final class ConvertedCodec<T, U> extends WrapperCodec<T, U> {
  // What errors call the conversions.
  public static final String FROM_SQL = "the @FromSql method";
  public static final String TO_SQL = "the @ToSql method";

  /** A direction that is never used is null. */
  public ConvertedCodec(
      Codec<U> underlying,
      @Nullable UserFunction<U, T> fromSql,
      @Nullable UserFunction<T, U> toSql) {
    super(
        underlying,
        value -> requireNonNull(fromSql).applyAs(FROM_SQL, value),
        value -> requireNonNull(toSql).applyAs(TO_SQL, value));
  }

  /** The codec of the mapped type, for generated code that converts the values itself. */
  public static Codec<?> unconverted(Codec<?> converted) {
    return ((ConvertedCodec<?, ?>) converted).underlying;
  }

  @Override
  public boolean isImmutable() {
    return false;
  }

  @Override
  public Packer<T> packer(CallContext context, String place) {
    Packer<U> packer = underlying.packer(context, place);
    return new Packer<T>() {
      @Override
      protected void pack(T value, PartialWriter out) {
        out.write(packer, requirePresent(unwrap.apply(value)));
      }

      @Override
      protected T unpack(PartialReader in, @Nullable T made, boolean isFinal) {
        return requirePresent(wrap.apply(requireNonNull(in.read(packer))));
      }

      @Override
      protected boolean hasIdentity(T value) {
        return true;
      }
    };
  }

  private static <V> V requirePresent(@Nullable V converted) {
    if (converted == null) {
      throw new ValueException("its conversion gave null, so it would not reach another task");
    }
    return converted;
  }
}
