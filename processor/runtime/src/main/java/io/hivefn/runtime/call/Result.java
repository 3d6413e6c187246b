package io.hivefn.runtime.call;

import io.hivefn.runtime.codec.ValueWriter;
import io.hivefn.runtime.common.ValueException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** Writes a call's results, each into the objects of the one before where the codec can. */
public final class Result<T> {
  private final ValueWriter<T> writer;
  private @Nullable Object last;

  Result(ValueWriter<T> writer) {
    this.writer = writer;
  }

  public ObjectInspector inspector() {
    return writer.inspector();
  }

  public @Nullable Object write(@Nullable T value) {
    try {
      Object written = value == null ? null : writer.write(value, last);
      return written == null ? null : kept(written);
    } catch (ValueException e) {
      throw e.within("the result");
    }
  }

  /** The same for a Java primitive, without a box. */
  @SuppressWarnings("unchecked") // Only called where T is Boolean, whose boxes are constants.
  public @Nullable Object writeBoolean(boolean value) {
    return write((T) Boolean.valueOf(value));
  }

  public Object writeLong(long value) {
    return kept(writer.writeLong(value, last));
  }

  public Object writeDouble(double value) {
    return kept(writer.writeDouble(value, last));
  }

  /** A result that the next one does not overwrite. */
  public @Nullable Object writeCopy(@Nullable T value) {
    try {
      return writer.write(value);
    } catch (ValueException e) {
      throw e.within("the result");
    }
  }

  @SuppressWarnings("ReferenceEquality") // Storing a reference costs more than comparing it.
  private Object kept(Object written) {
    if (written != last) {
      last = written;
    }
    return written;
  }
}
