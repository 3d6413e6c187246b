package io.hivefn.runtime.codec;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.io.LongWritable;
import org.jspecify.annotations.Nullable;

/** Writes the fields of a struct in a row. */
final class RowSink extends FieldSink {
  private final ValueWriter<Object>[] writers;

  /** As an ArrayList, whose check is quicker than that of an interface. */
  private ArrayList<@Nullable Object> written = new ArrayList<>();

  @SuppressWarnings({"unchecked", "rawtypes"}) // Each writer gets the values of its own field.
  RowSink(List<? extends Field<?, ?>> fields, Scope scope) {
    super(fields);
    writers = fields.stream().map(field -> field.type.writer(scope)).toArray(ValueWriter[]::new);
  }

  List<ObjectInspector> inspectors() {
    return Arrays.stream(writers).map(ValueWriter::inspector).collect(toList());
  }

  /**
   * The list that gets the next fields: the spare, or a new one. Storing a reference costs more
   * than comparing it.
   */
  @SuppressWarnings({"unchecked", "ReferenceEquality"}) // The spare is an earlier result.
  Object startOn(@Nullable Object spare) {
    if (spare != written) {
      written =
          spare == null
              ? new ArrayList<>(Collections.nCopies(writers.length, null))
              : (ArrayList<@Nullable Object>) spare;
    }
    return written;
  }

  @Override
  void write(@Nullable Object value) {
    Object old = written.get(index);
    replace(old, value == null ? null : writers[index].write(value, old));
  }

  @Override
  public void putLong(long value) {
    Object old = written.get(index);
    if (old instanceof LongWritable) {
      ((LongWritable) old).set(value);
    } else {
      replace(old, writers[index].writeLong(value, old));
    }
    index++;
  }

  @Override
  public void putDouble(double value) {
    Object old = written.get(index);
    if (old instanceof DoubleWritable) {
      ((DoubleWritable) old).set(value);
    } else {
      replace(old, writers[index].writeDouble(value, old));
    }
    index++;
  }

  private void replace(@Nullable Object old, @Nullable Object value) {
    if (value != old) {
      written.set(index, value);
    }
  }
}
