package io.hivefn.runtime.core.nested;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.codec.ValueReader;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.core.sql.ValueException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the fields that a Java type has from a struct, which may have more. */
final class StructReader<S> extends FieldValues implements ValueReader<S> {
  private final StructCodec<S> codec;

  /** For each of the type's fields, its place among the struct's. */
  private final int[] indexes;

  private final ValueReader<?>[] readers;

  /** With boxes, a query that reads a struct of two longs takes a third longer. */
  private final boolean[] needsOnlyCast;

  private @Nullable Source struct;
  private int position;

  StructReader(StructCodec<S> codec, List<Field<S, ?>> fields, SqlType given, CallContext context) {
    this.codec = codec;
    indexes = new int[fields.size()];
    readers = new ValueReader<?>[fields.size()];
    needsOnlyCast = new boolean[fields.size()];
    for (Field<S, ?> field : fields) {
      indexes[field.index] = StructCodec.indexOf(field.name, given.fieldNames());
      SqlType type = given.parts().get(indexes[field.index]);
      readers[field.index] = field.type.reader(type, context);
      needsOnlyCast[field.index] = field.type.needsOnlyCast(type);
    }
  }

  @Override
  public S read(Source source, int at) {
    struct = source;
    position = source.open(at);
    return codec.construct(this);
  }

  private Source sourceOf(Field<?, ?> field) {
    return requireNonNull(struct).part(indexes[field.index]);
  }

  private Source present(Field<?, ?> field) {
    Source source = sourceOf(field);
    if (source.isNull(position)) {
      throw field.isNull();
    }
    return source;
  }

  @Override
  @Nullable Object get(Field<?, ?> field) {
    try {
      return readers[field.index].readNullable(sourceOf(field), position);
    } catch (ValueException e) {
      throw e.within(field.place());
    }
  }

  @Override
  long getLong(Field<?, ?> field) {
    return needsOnlyCast[field.index] ? present(field).getLong(position) : super.getLong(field);
  }

  @Override
  double getDouble(Field<?, ?> field) {
    return needsOnlyCast[field.index] ? present(field).getDouble(position) : super.getDouble(field);
  }
}
