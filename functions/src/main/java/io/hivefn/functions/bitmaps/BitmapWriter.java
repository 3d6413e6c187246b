package io.hivefn.functions.bitmaps;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.SortedMap;
import org.roaringbitmap.RoaringBitmap;

/** Writes the pieces that {@link BitmapReader} reads. */
final class BitmapWriter {
  private final SortedMap<Integer, RoaringBitmap> parts;
  private final int sizeOfParts;
  private final ByteBuffer bytes;

  /** The room is for what is written beside the parts. */
  BitmapWriter(SortedMap<Integer, RoaringBitmap> parts, int room) {
    this.parts = parts;
    long size = 0;
    for (RoaringBitmap part : parts.values()) {
      size += Integer.BYTES + part.serializedSizeInBytes();
    }
    bytes = ByteBuffer.allocate(Math.toIntExact(size + room)).order(ByteOrder.LITTLE_ENDIAN);
    sizeOfParts = (int) size;
  }

  int partCount() {
    return parts.size();
  }

  /** What {@link #allParts} writes. */
  int sizeOfParts() {
    return sizeOfParts;
  }

  BitmapWriter unsigned(long value, int width) {
    for (int i = 0; i < width; i++) {
      bytes.put((byte) (value >>> (Byte.SIZE * i)));
    }
    return this;
  }

  BitmapWriter varint(long value) {
    return value < 0x80 ? unsigned(value, 1) : unsigned(value | 0x80, 1).varint(value >>> 7);
  }

  BitmapWriter list(long[] values, int width) {
    for (long value : values) {
      unsigned(value, width);
    }
    return this;
  }

  /** The values below 2^32, in the portable 32-bit format. */
  BitmapWriter lowestPart() {
    parts.getOrDefault(0, new RoaringBitmap()).serialize(bytes);
    return this;
  }

  BitmapWriter allParts() {
    parts.forEach((high, part) -> part.serialize(bytes.putInt(high)));
    return this;
  }

  /** In the portable 64-bit format. */
  BitmapWriter portable() {
    return unsigned(parts.size(), Long.BYTES).allParts();
  }

  byte[] toBytes() {
    return bytes.hasRemaining() ? Arrays.copyOf(bytes.array(), bytes.position()) : bytes.array();
  }
}
