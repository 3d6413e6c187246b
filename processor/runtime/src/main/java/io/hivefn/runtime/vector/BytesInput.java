package io.hivefn.runtime.vector;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** A string or binary argument. */
public final class BytesInput extends Input {
  private static final byte[] EMPTY = {};

  private final Text borrowed = new Text();
  private byte[][] buffers = {};
  private int[] starts = {0};
  private int[] lengths = {};
  private @Nullable String repeated;

  BytesInput() {}

  @Override
  void setConstant(Object value) {
    byte[] bytes = value instanceof String ? ((String) value).getBytes(UTF_8) : (byte[]) value;
    buffers = new byte[][] {bytes};
    lengths = new int[] {bytes.length};
  }

  @Override
  void setVector(ColumnVector vector) {
    BytesColumnVector bytes = (BytesColumnVector) vector;
    buffers = bytes.vector;
    starts = bytes.start;
    lengths = bytes.length;
    repeated = null;
  }

  public String string(int row) {
    if (!repeating) {
      return decode(row);
    }
    if (repeated == null) {
      repeated = decode(0);
    }
    return repeated;
  }

  private String decode(int index) {
    return new String(buffer(index), starts[index], lengths[index], UTF_8);
  }

  /** A copy that the method may change, and that the next row overwrites. */
  public Text text(int row) {
    int index = repeating ? 0 : row;
    borrowed.set(buffer(index), starts[index], lengths[index]);
    return borrowed;
  }

  public byte[] binary(int row) {
    int index = repeating ? 0 : row;
    return Arrays.copyOfRange(buffer(index), starts[index], starts[index] + lengths[index]);
  }

  /** ORC leaves the buffer of an empty string null. */
  private byte[] buffer(int index) {
    byte[] buffer = buffers[index];
    return buffer == null ? EMPTY : buffer;
  }
}
