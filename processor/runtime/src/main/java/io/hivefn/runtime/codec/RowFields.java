package io.hivefn.runtime.codec;

import io.hivefn.runtime.common.ValueException;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.jspecify.annotations.Nullable;

/** The fields of a struct in a row. */
final class RowFields extends FieldValues {
  /** How one field is read. */
  static final class Slot {
    final StructField given;
    final ValueReader<?> reader;

    /** Null if the field needs more than a Java cast. */
    final @Nullable PrimitiveReader number;

    Slot(StructField given, Codec<?> type, Scope scope) {
      this.given = given;
      ObjectInspector inspector = given.getFieldObjectInspector();
      reader = type.reader(inspector, scope);
      PrimitiveReader primitive =
          inspector instanceof PrimitiveObjectInspector
              ? new PrimitiveReader(inspector, scope)
              : null;
      number = primitive != null && primitive.needsOnlyCast(type.kind()) ? primitive : null;
    }
  }

  private final StructObjectInspector struct;
  private final Slot[] slots;

  /** The struct, in the inspector's form. */
  private final Object raw;

  RowFields(StructObjectInspector struct, Slot[] slots, Object raw) {
    this.struct = struct;
    this.slots = slots;
    this.raw = raw;
  }

  /** Each field is the struct's at the index in the same place. */
  static Slot[] slotsOf(
      List<? extends Field<?, ?>> fields,
      int[] indexes,
      StructObjectInspector struct,
      Scope scope) {
    return fields.stream()
        .map(
            field ->
                new Slot(
                    struct.getAllStructFieldRefs().get(indexes[field.index]), field.type, scope))
        .toArray(Slot[]::new);
  }

  @Override
  @Nullable Object get(Field<?, ?> field) {
    Slot slot = slots[field.index];
    try {
      return slot.reader.readNullable(struct.getStructFieldData(raw, slot.given));
    } catch (ValueException e) {
      throw e.within(field.place());
    }
  }

  @Override
  long getLong(Field<?, ?> field) {
    Slot slot = slots[field.index];
    if (slot.number == null) {
      return super.getLong(field);
    }
    Object value = struct.getStructFieldData(raw, slot.given);
    if (value == null) {
      throw field.isNull();
    }
    return slot.number.asLong(value);
  }

  @Override
  double getDouble(Field<?, ?> field) {
    Slot slot = slots[field.index];
    if (slot.number == null) {
      return super.getDouble(field);
    }
    Object value = struct.getStructFieldData(raw, slot.given);
    if (value == null) {
      throw field.isNull();
    }
    return slot.number.asDouble(value);
  }
}
