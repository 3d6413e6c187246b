package io.hivefn.runtime.core.partial;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivefn.runtime.core.sql.ValueException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes one state as bytes. */
public final class PartialWriter {
  /** What stands before each value. A greater number refers to an object written earlier. */
  static final int NULL = 0;

  static final int PLAIN = 1;
  static final int WITH_IDENTITY = 2;
  static final int FIRST_REFERENCE = 3;

  private static final int MAX_BYTES = Integer.MAX_VALUE - 16;
  private static final int OBJECT_BYTES = 40;

  private byte[] bytes = new byte[32];
  private int size;
  private long objects;
  private @Nullable IdentityHashMap<Object, Integer> written;
  private final List<CustomContainer> customContainers = new ArrayList<>(0);

  public <T> PartialWriter(Packer<T> packer, T state) {
    packer.pack(state, this);
  }

  /** The partial is the first {@link #size} of these. */
  public byte[] bytes() {
    return bytes;
  }

  public byte[] toArray() {
    return Arrays.copyOf(bytes, size);
  }

  public int size() {
    return size;
  }

  /** What the state takes on the heap, roughly. */
  public long heapBytes() {
    return (objects + 1) * OBJECT_BYTES + size;
  }

  /** The containers that only the user's own code can make again. */
  public List<CustomContainer> customContainers() {
    return customContainers;
  }

  public <T> void write(Packer<T> packer, @Nullable T value) {
    if (value == null) {
      writeLong(NULL);
      return;
    }
    boolean hasIdentity = packer.hasIdentity(value);
    if (hasIdentity) {
      written = written == null ? new IdentityHashMap<>(4) : written;
      Integer earlier = written.putIfAbsent(value, written.size());
      if (earlier != null) {
        writeLong((long) FIRST_REFERENCE + earlier);
        return;
      }
    }
    objects++;
    writeLong(hasIdentity ? WITH_IDENTITY : PLAIN);
    packer.pack(value, this);
  }

  /** Seven bits a byte, so that small numbers of either sign are short. */
  public void writeLong(long value) {
    reserve(10);
    long rest = (value << 1) ^ (value >> 63);
    for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
      bytes[size++] = (byte) (rest | 0x80);
    }
    bytes[size++] = (byte) rest;
  }

  public void writeBytes(byte[] source, int length) {
    writeLong(length);
    reserve(length);
    System.arraycopy(source, 0, bytes, size, length);
    size += length;
  }

  /** As UTF-8, or char by char if that would lose half of a surrogate pair. */
  public void writeString(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isSurrogate(text.charAt(i))
          && !Character.isSupplementaryCodePoint(text.codePointAt(i++))) {
        writeLong(-text.length());
        text.chars().forEach(this::writeLong);
        return;
      }
    }
    byte[] utf8 = text.getBytes(UTF_8);
    writeBytes(utf8, utf8.length);
  }

  int hashFrom(int position) {
    return ByteBuffer.wrap(bytes, position, size - position).hashCode();
  }

  private void reserve(int more) {
    if (more > bytes.length - size) {
      if (more > MAX_BYTES - size) {
        throw new ValueException("it takes more than 2 GB");
      }
      bytes =
          Arrays.copyOf(bytes, (int) Math.min(MAX_BYTES, Math.max(2L * size, (long) size + more)));
    }
  }
}
