package io.hivefn.runtime.core.nested;

import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.partial.Packer;
import io.hivefn.runtime.core.partial.PartialReader;
import io.hivefn.runtime.core.partial.PartialWriter;
import io.hivefn.runtime.core.sql.ValueException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Packs one field of a struct, and names it in errors. */
final class FieldPacker<S, F> {
  private final Field<S, F> field;
  private final Packer<F> packer;

  FieldPacker(Field<S, F> field, CallContext context, String outerPlace) {
    this.field = field;
    packer = field.type.packer(context, outerPlace + field.place() + ": ");
  }

  boolean isContainer() {
    return packer.isContainer();
  }

  void pack(S struct, PartialWriter out) {
    try {
      out.write(packer, field.of(struct));
    } catch (ValueException e) {
      throw e.within(field.place());
    }
  }

  @Nullable F unpack(PartialReader in) {
    return unpack(in, null, false);
  }

  /**
   * Gives the field of a new struct its value.
   *
   * @param taken the values of the fields before it, to which this adds its own
   */
  @SuppressWarnings("NullAway") // A setter gets null only if the field held null.
  void unpackInto(S struct, PartialReader in, List<@Nullable Object> taken) {
    F made = field.of(struct);
    // The constructor may have put one container in two fields that have parted since.
    boolean isFree = !packer.isContainer() || taken.stream().noneMatch(other -> other == made);
    F value = unpack(in, isFree ? made : null, field.setter == null);
    taken.add(value);
    if (field.setter != null) {
      try {
        field.setter.run(struct, value);
      } catch (Throwable e) {
        throw ValueException.thrownBy("its setter", e).within(field.place());
      }
    } else if (value != made && (packer.isContainer() || !Objects.equals(value, made))) {
      throw cannotRefill();
    }
  }

  private @Nullable F unpack(PartialReader in, @Nullable F made, boolean isFinal) {
    try {
      return in.read(packer, made, isFinal);
    } catch (ValueException e) {
      throw e.within(field.place());
    } catch (UnsupportedOperationException unchangeable) {
      throw cannotRefill();
    }
  }

  private ValueException cannotRefill() {
    return new ValueException(field.place() + " is final and cannot be refilled; remove 'final'");
  }
}
