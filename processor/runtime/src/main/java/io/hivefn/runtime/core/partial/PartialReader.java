package io.hivefn.runtime.core.partial;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one state from what a {@link PartialWriter} wrote. */
public final class PartialReader {
  private final byte[] bytes;
  private int position;
  private final List<@Nullable Object> objects = new ArrayList<>(0);

  private PartialReader(byte[] bytes) {
    this.bytes = bytes;
  }

  /**
   * The state shares nothing with the bytes, which may go on beyond its end.
   *
   * @param made a new state, for a packer that fills one
   */
  public static <T> T readInto(@Nullable T made, Packer<T> packer, byte[] bytes) {
    return packer.unpack(new PartialReader(bytes), made, false);
  }

  public <T> @Nullable T read(Packer<T> packer) {
    return read(packer, null, false);
  }

  @SuppressWarnings("unchecked") // The object stood in this place when it was written.
  public <T> @Nullable T read(Packer<T> packer, @Nullable T made, boolean isFinal) {
    int head = readInt();
    switch (head) {
      case PartialWriter.NULL:
        return null;
      case PartialWriter.PLAIN:
        return packer.unpack(this, made, isFinal);
      case PartialWriter.WITH_IDENTITY:
        int index = objects.size();
        objects.add(null);
        T value = packer.unpack(this, made, isFinal);
        objects.set(index, value);
        return value;
      default:
        return (T) objects.get(head - PartialWriter.FIRST_REFERENCE);
    }
  }

  public long readLong() {
    long value = 0;
    for (int shift = 0; ; shift += 7) {
      byte next = bytes[position++];
      value |= (next & 0x7FL) << shift;
      if (next >= 0) {
        return (value >>> 1) ^ -(value & 1);
      }
    }
  }

  public int readInt() {
    return (int) readLong();
  }

  public byte[] readBytes() {
    int length = readInt();
    position += length;
    return Arrays.copyOfRange(bytes, position - length, position);
  }

  public String readString() {
    int length = readInt();
    if (length >= 0) {
      position += length;
      return new String(bytes, position - length, length, UTF_8);
    }
    char[] chars = new char[-length];
    for (int i = 0; i < chars.length; i++) {
      chars[i] = (char) readInt();
    }
    return new String(chars);
  }
}
