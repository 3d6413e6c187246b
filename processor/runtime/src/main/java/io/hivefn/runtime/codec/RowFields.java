package io.hivefn.runtime.codec;

import io.hivefn.runtime.common.ValueException;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.jspecify.annotations.Nullable;

/** The fields of a struct in a row. */
final class RowFields extends FieldValues {
  private final StructObjectInspector struct;
  private final StructField[] given;
  private final ValueReader<?>[] readers;

  /** Null for a field that needs more than a Java cast. */
  private final @Nullable PrimitiveReader[] numbers;

  /** The struct, in the inspector's form. */
  @Nullable Object raw;

  /** Each field is the struct's at the index in the same place. */
  RowFields(
      List<? extends Field<?, ?>> fields,
      int[] indexes,
      StructObjectInspector struct,
      Scope scope) {
    this.struct = struct;
    given =
        Arrays.stream(indexes)
            .mapToObj(struct.getAllStructFieldRefs()::get)
            .toArray(StructField[]::new);
    readers = new ValueReader<?>[indexes.length];
    numbers = new PrimitiveReader[indexes.length];
    for (Field<?, ?> field : fields) {
      ObjectInspector inspector = given[field.index].getFieldObjectInspector();
      readers[field.index] = field.type.reader(inspector, scope);
      if (inspector instanceof PrimitiveObjectInspector) {
        PrimitiveReader number = new PrimitiveReader(inspector, scope);
        numbers[field.index] = number.needsOnlyCast(field.type.kind()) ? number : null;
      }
    }
  }

  @Override
  @Nullable Object get(Field<?, ?> field) {
    try {
      Object value = struct.getStructFieldData(raw, given[field.index]);
      return value == null ? null : readers[field.index].read(value);
    } catch (ValueException e) {
      throw e.within(field.place());
    }
  }

  @Override
  long getLong(Field<?, ?> field) {
    PrimitiveReader number = numbers[field.index];
    return number == null ? super.getLong(field) : number.asLong(present(field));
  }

  @Override
  double getDouble(Field<?, ?> field) {
    PrimitiveReader number = numbers[field.index];
    return number == null ? super.getDouble(field) : number.asDouble(present(field));
  }

  private Object present(Field<?, ?> field) {
    Object value = struct.getStructFieldData(raw, given[field.index]);
    if (value == null) {
      throw field.isNull();
    }
    return value;
  }
}
