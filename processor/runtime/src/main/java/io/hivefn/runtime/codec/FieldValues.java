package io.hivefn.runtime.codec;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields read for one struct, from which generated code builds the Java object. */
public final class FieldValues {

  private final @Nullable Object[] values;

  FieldValues(@Nullable Object[] values) {
    this.values = values;
  }

  @Nullable Object of(Field<?, ?> field) {
    return values[field.index];
  }

  List<@Nullable Object> all() {
    return Arrays.asList(values);
  }
}
