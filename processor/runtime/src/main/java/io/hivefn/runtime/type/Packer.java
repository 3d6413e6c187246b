package io.hivefn.runtime.type;

import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Carries values of one Java type in an aggregate's partial. The bytes live only as long as the
 * query, and keep what SQL's types would lose: scales, classes, orders and shared objects.
 */
public abstract class Packer<T> {
  Packer() {}

  abstract void pack(T value, PartialWriter out);

  /**
   * Reads a value.
   *
   * @param made what a constructor has put in the value's place, and may be given its contents
   * @param isFinal whether nothing else can go there
   */
  abstract T unpack(PartialReader in, @Nullable T made, boolean isFinal);

  /** Whether it matters that two places hold this same object. */
  boolean hasIdentity(T value) {
    return false;
  }

  /** Whether values hold others, and so may be ordered by the plain fields beside them. */
  boolean isContainer() {
    return false;
  }

  static <T> Packer<T> of(BiConsumer<PartialWriter, T> pack, Function<PartialReader, T> unpack) {
    return new Packer<T>() {
      @Override
      void pack(T value, PartialWriter out) {
        pack.accept(out, value);
      }

      @Override
      T unpack(PartialReader in, @Nullable T made, boolean isFinal) {
        return unpack.apply(in);
      }
    };
  }

  /** A packer of another Java type that travels as this one. */
  final <S> Packer<S> as(Function<S, T> unwrap, Function<T, S> wrap) {
    return of(
        (out, value) -> pack(unwrap.apply(value), out), in -> wrap.apply(unpack(in, null, false)));
  }

  /** The same for a byte array or a Text, which can be changed in place. */
  final Packer<T> mutable() {
    Packer<T> plain = this;
    return new Packer<T>() {
      @Override
      void pack(T value, PartialWriter out) {
        plain.pack(value, out);
      }

      @Override
      T unpack(PartialReader in, @Nullable T made, boolean isFinal) {
        T value = plain.unpack(in, null, false);
        return isFinal ? ArrayPacker.copiedInto(made, value) : value;
      }

      @Override
      boolean hasIdentity(T value) {
        return true;
      }
    };
  }
}
