package io.hivefn.runtime.core.nested;

import org.jspecify.annotations.Nullable;

/**
 * The fields of the struct that is being read, from which generated code builds the Java object.
 */
public abstract class FieldValues {
  FieldValues() {}

  /** Values that have all been read. */
  static FieldValues of(@Nullable Object[] values) {
    return new FieldValues() {
      @Override
      @Nullable Object get(Field<?, ?> field) {
        return values[field.index];
      }
    };
  }

  abstract @Nullable Object get(Field<?, ?> field);

  /** The same for a field that cannot hold NULL. */
  final Object required(Field<?, ?> field) {
    Object value = get(field);
    if (value == null) {
      throw field.isNull();
    }
    return value;
  }

  long getLong(Field<?, ?> field) {
    return ((Number) required(field)).longValue();
  }

  double getDouble(Field<?, ?> field) {
    return ((Number) required(field)).doubleValue();
  }
}
