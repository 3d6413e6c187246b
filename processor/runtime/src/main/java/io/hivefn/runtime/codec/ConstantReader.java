package io.hivefn.runtime.codec;

import java.util.function.UnaryOperator;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** Converts a constant once, and gives each row a copy of that. */
public final class ConstantReader<T> implements ValueReader<T> {
  private final ValueReader<T> reader;
  private final Object constant;
  private final UnaryOperator<T> copier;
  private @Nullable T converted;

  private ConstantReader(ValueReader<T> reader, Object constant, UnaryOperator<T> copier) {
    this.reader = reader;
    this.constant = constant;
    this.copier = copier;
  }

  /** The reader itself unless the inspector is a constant's, and there is a copier. */
  public static <T> ValueReader<T> around(
      ValueReader<T> reader, ObjectInspector inspector, @Nullable UnaryOperator<T> copier) {
    return of(
        reader,
        inspector instanceof ConstantObjectInspector
            ? ((ConstantObjectInspector) inspector).getWritableConstantValue()
            : null,
        copier);
  }

  public static <T> ValueReader<T> of(
      ValueReader<T> reader, @Nullable Object constant, @Nullable UnaryOperator<T> copier) {
    return constant == null || copier == null
        ? reader
        : new ConstantReader<>(reader, constant, copier);
  }

  @Override
  public @Nullable T read(Object raw) {
    // Spark lets copies of a call share one function, and in another this argument may be a column.
    if (raw != constant) {
      return reader.read(raw);
    }
    if (converted == null) {
      converted = reader.read(raw);
    }
    return converted == null ? null : copier.apply(converted);
  }
}
