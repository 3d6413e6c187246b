package io.hivefn.runtime.call;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.codec.Codec;
import io.hivefn.runtime.codec.Codecs;
import io.hivefn.runtime.codec.Scope;
import io.hivefn.runtime.codec.ValueWriter;
import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.LongWritable;
import org.jspecify.annotations.Nullable;

/** Writes a call's results, each into the objects of the one before where the codec can. */
public final class Result<T> {
  private final ValueWriter<T> writer;
  private @Nullable Object last;

  // The commonest results need not go through their writer.
  private final @Nullable LongWritable bigint;
  private final @Nullable BooleanWritable truth;

  Result(Codec<T> codec, Scope scope) {
    writer = codec.writer(scope);
    SqlKind kind = SqlType.of(writer.inspector()).kind();
    bigint = codec.equals(Codecs.LONG) ? new LongWritable() : null;
    truth = kind == SqlKind.BOOLEAN ? new BooleanWritable() : null;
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
  public Object writeBoolean(boolean value) {
    requireNonNull(truth).set(value);
    return truth;
  }

  public Object writeLong(long value) {
    if (bigint == null) {
      return kept(writer.writeLong(value, last));
    }
    bigint.set(value);
    return bigint;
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
