package io.hivefn.runtime.call;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivefn.runtime.type.ValueException;
import io.hivefn.runtime.type.ValueWriter;
import java.util.ArrayList;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Writes a scalar result or a table column. The commonest Writables are reused between rows. */
public final class Result<T> {
  private final ValueWriter<T> writer;
  private final BooleanWritable booleanValue = new BooleanWritable();
  private final IntWritable intValue = new IntWritable();
  private final LongWritable longValue = new LongWritable();
  private final DoubleWritable doubleValue = new DoubleWritable();
  private final Text text = new Text();

  /** Null unless the result is an array of strings, as a segmenter's is. */
  private final @Nullable TextList texts;

  public Result(ValueWriter<T> writer) {
    this.writer = writer;
    this.texts = writer.inspector().getTypeName().equals("array<string>") ? new TextList() : null;
  }

  public ObjectInspector inspector() {
    return writer.inspector();
  }

  public Object writeBoolean(boolean value) {
    booleanValue.set(value);
    return booleanValue;
  }

  public Object writeInt(int value) {
    intValue.set(value);
    return intValue;
  }

  public Object writeLong(long value) {
    longValue.set(value);
    return longValue;
  }

  public Object writeDouble(double value) {
    doubleValue.set(value);
    return doubleValue;
  }

  public @Nullable Object write(@Nullable T value) {
    if (value instanceof String) {
      byte[] bytes = ((String) value).getBytes(UTF_8);
      text.set(bytes, 0, bytes.length);
      return text;
    }
    if (value instanceof Text) {
      text.set((Text) value);
      return text;
    }
    if (texts != null && value instanceof ArrayList && texts.refill((ArrayList<?>) value)) {
      return texts.current;
    }
    try {
      return writer.write(value);
    } catch (ValueException e) {
      throw e.within("the result");
    }
  }
}
