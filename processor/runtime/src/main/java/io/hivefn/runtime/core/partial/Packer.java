package io.hivefn.runtime.core.partial;

import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Carries values of one Java type in an aggregate's partial. The bytes live only as long as the
 * query, and keep what SQL's types would lose: scales, classes, orders and shared objects.
 */
public abstract class Packer<T> {
  public static final Packer<Long> LONG = of(PartialWriter::writeLong, PartialReader::readLong);

  public static final Packer<String> STRING =
      of(PartialWriter::writeString, PartialReader::readString);

  protected abstract void pack(T value, PartialWriter out);

  /**
   * Reads a value.
   *
   * @param made what a constructor has put in the value's place, and may be given its contents
   * @param isFinal whether nothing else can go there
   */
  protected abstract T unpack(PartialReader in, @Nullable T made, boolean isFinal);

  /** Whether it matters that two places hold this same object. */
  protected boolean hasIdentity(T value) {
    return false;
  }

  /** Whether values hold others, and so may be ordered by the plain fields beside them. */
  public boolean isContainer() {
    return false;
  }

  public static <T> Packer<T> of(
      BiConsumer<PartialWriter, T> pack, Function<PartialReader, T> unpack) {
    return new Packer<T>() {
      @Override
      protected void pack(T value, PartialWriter out) {
        pack.accept(out, value);
      }

      @Override
      protected T unpack(PartialReader in, @Nullable T made, boolean isFinal) {
        return unpack.apply(in);
      }
    };
  }

  /** A packer of another Java type that travels as this one. */
  public final <S> Packer<S> as(Function<S, T> unwrap, Function<T, S> wrap) {
    return of(
        (out, value) -> pack(unwrap.apply(value), out), in -> wrap.apply(unpack(in, null, false)));
  }

  /** The same for a byte array or a Text, which can be changed in place. */
  public final Packer<T> mutable() {
    Packer<T> plain = this;
    return new Packer<T>() {
      @Override
      protected void pack(T value, PartialWriter out) {
        plain.pack(value, out);
      }

      @Override
      protected T unpack(PartialReader in, @Nullable T made, boolean isFinal) {
        T value = plain.unpack(in, null, false);
        return isFinal ? ArrayPacker.copiedInto(made, value) : value;
      }

      @Override
      protected boolean hasIdentity(T value) {
        return true;
      }
    };
  }
}
