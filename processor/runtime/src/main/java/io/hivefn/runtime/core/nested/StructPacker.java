package io.hivefn.runtime.core.nested;

import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.partial.Packer;
import io.hivefn.runtime.core.partial.PartialWriter;
import io.hivefn.runtime.core.sql.ValueException;
import java.util.ArrayList;
import java.util.List;

/** Packs a struct field by field. Subclasses build it again. */
abstract class StructPacker<S> extends Packer<S> {
  private final Class<?> type;

  /** In the order in which they are packed. */
  final List<FieldPacker<S, ?>> fields = new ArrayList<>();

  StructPacker(Class<?> type, List<Field<S, ?>> declared, CallContext context, String place) {
    this.type = type;
    declared.forEach(field -> fields.add(new FieldPacker<>(field, context, place)));
  }

  @Override
  protected final void pack(S struct, PartialWriter out) {
    if (struct.getClass() != type && !type.isInterface()) {
      throw new ValueException(
          "this "
              + struct.getClass().getName()
              + " would reach another task as a "
              + type.getName()
              + ". Give the state toPartial and fromPartial");
    }
    for (FieldPacker<S, ?> field : fields) {
      field.pack(struct, out);
    }
  }

  @Override
  protected final boolean hasIdentity(S struct) {
    return true;
  }
}
