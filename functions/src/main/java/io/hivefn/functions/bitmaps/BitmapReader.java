package io.hivefn.functions.bitmaps;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.LongBuffer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.ArrayContainer;
import org.roaringbitmap.BitmapContainer;
import org.roaringbitmap.Container;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.RunContainer;

/**
 * Reads the pieces that the formats of bitmaps are made of, into one bitmap. The library's reader
 * trusts what it reads, and its check both misses damage and refuses forms that other writers make.
 */
final class BitmapReader {
  private static final int COOKIE_WITHOUT_RUNS = 12346;
  private static final int COOKIE_WITH_RUNS = 12347;
  private static final int FEWEST_CONTAINERS_WITH_OFFSETS = 4;
  private static final int MOST_ARRAY_VALUES = 4096;
  private static final int BITSET_WORDS = 1024;
  private static final int NATIVE_LIST = 1;
  private static final int NATIVE_PORTABLE = 2;

  private final ByteBuffer bytes;
  private final String format;
  private final Bitmap bitmap = new Bitmap();
  private @Nullable String likelyCause;

  BitmapReader(byte[] stored, String format) {
    bytes = ByteBuffer.wrap(stored).order(ByteOrder.LITTLE_ENDIAN);
    this.format = format;
  }

  /** If reading fails from here on, this is given as the cause. */
  void suspect(String cause) {
    likelyCause = cause;
  }

  Bitmap finish() {
    require(!bytes.hasRemaining(), "there are further bytes");
    return bitmap;
  }

  int remaining() {
    return bytes.remaining();
  }

  /** A number of 1, 4 or 8 bytes. */
  long readUnsigned(int width) {
    next(width);
    if (width == 1) {
      return Byte.toUnsignedLong(bytes.get());
    }
    return width == Integer.BYTES ? Integer.toUnsignedLong(bytes.getInt()) : bytes.getLong();
  }

  /** Seven bits in each byte, the lowest first. The highest bit says that more follow. */
  long readVarint() {
    long value = 0;
    for (int shift = 0; ; shift += 7) {
      require(shift < Long.SIZE - 7, "a count is too long");
      long each = readUnsigned(1);
      value |= (each & 0x7F) << shift;
      if (each < 0x80) {
        return value;
      }
    }
  }

  /** A plain list of values, in any order. */
  void readList(long count, int width) {
    readList(count, width, bitmap);
  }

  private void readList(long count, int width, Bitmap into) {
    next(count * width);
    for (long i = 0; i < count; i++) {
      into.add(readUnsigned(width));
    }
    require(into.cardinality() == count, "a value comes twice");
  }

  /** For each part, the high 32 bits of its values and a portable bitmap of the low ones. */
  void readParts(long count) {
    readParts(count, this::readPart);
  }

  void readParts(long count, Supplier<RoaringBitmap> part) {
    require(count >= 0, "the count is negative");
    for (long i = 0; i < count; i++) {
      put((int) readUnsigned(Integer.BYTES), part.get());
    }
  }

  void put(int high, RoaringBitmap part) {
    require(bitmap.put(high, part), "a part comes twice");
  }

  /** In CRoaring's own form, whose first byte says whether a list or a portable bitmap follows. */
  RoaringBitmap readNativePart() {
    long form = readUnsigned(1);
    require(form == NATIVE_LIST || form == NATIVE_PORTABLE, "a part is of no known kind");
    if (form == NATIVE_PORTABLE) {
      return readPart();
    }
    Bitmap list = new Bitmap();
    readList(readUnsigned(Integer.BYTES), Integer.BYTES, list);
    return list.parts().getOrDefault(0, new RoaringBitmap());
  }

  boolean isAtPart() {
    return bytes.remaining() >= Integer.BYTES
        && (bytes.getInt(bytes.position()) == COOKIE_WITHOUT_RUNS
            || bytes.getChar(bytes.position()) == COOKIE_WITH_RUNS);
  }

  /** In Roaring's portable 32-bit format. */
  RoaringBitmap readPart() {
    int start = bytes.position();
    int cookie = next(Integer.BYTES).getInt();
    boolean mayHaveRuns = (char) cookie == COOKIE_WITH_RUNS;
    require(mayHaveRuns || cookie == COOKIE_WITHOUT_RUNS, "a part has no cookie");
    long count =
        mayHaveRuns ? (cookie >>> 16) + 1 : Integer.toUnsignedLong(next(Integer.BYTES).getInt());
    boolean hasOffsets = !mayHaveRuns || count >= FEWEST_CONTAINERS_WITH_OFFSETS;
    int runFlags = skip(mayHaveRuns ? (count + 7) / 8 : 0);
    int headers = skip(4 * count);
    int offsets = skip(hasOffsets ? 4 * count : 0);
    RoaringBitmap part = new RoaringBitmap();
    for (int i = 0; i < count; i++) {
      char key = bytes.getChar(headers + 4 * i);
      int cardinality = bytes.getChar(headers + 4 * i + 2) + 1;
      require(i == 0 || key > bytes.getChar(headers + 4 * (i - 1)), "containers are out of order");
      require(
          !hasOffsets || bytes.getInt(offsets + 4 * i) == bytes.position() - start,
          "an offset is wrong");
      boolean isRuns = mayHaveRuns && ((bytes.get(runFlags + i / 8) >> (i % 8)) & 1) == 1;
      Container container = isRuns ? readRuns() : readValues(cardinality);
      require(
          container.getCardinality() == cardinality && container.validate(),
          "a container does not match its header");
      part.append(key, container);
    }
    return part;
  }

  private Container readValues(int cardinality) {
    if (cardinality <= MOST_ARRAY_VALUES) {
      return new ArrayContainer(readChars(cardinality));
    }
    long[] words = new long[BITSET_WORDS];
    LongBuffer view = bytes.asLongBuffer();
    skip(Long.BYTES * BITSET_WORDS);
    view.get(words);
    return new BitmapContainer(words, cardinality);
  }

  /** In the form that the library's operations expect: joined, and only where runs are smallest. */
  private Container readRuns() {
    char[] runs = readChars(2 * next(Character.BYTES).getChar());
    int kept = 0;
    int end = 0;
    for (int at = 0; at < runs.length; at += 2) {
      int first = runs[at];
      require(first >= end, "runs overlap");
      if (kept == 0 || first > end) {
        runs[kept] = (char) first;
        kept += 2;
      }
      end = first + runs[at + 1] + 1;
      require(end <= 1 << 16, "a run passes the end of its container");
      runs[kept - 1] = (char) (end - 1 - runs[kept - 2]);
    }
    return new RunContainer(runs, kept / 2).runOptimize();
  }

  private char[] readChars(int count) {
    CharBuffer view = bytes.asCharBuffer();
    skip(2L * count);
    char[] chars = new char[count];
    view.get(chars);
    return chars;
  }

  /** The buffer, once it is known to have so many more bytes. */
  private ByteBuffer next(long length) {
    require(length <= bytes.remaining(), "they are cut short");
    return bytes;
  }

  /** Gives the position before the bytes. */
  private int skip(long length) {
    int start = next(length).position();
    bytes.position(start + (int) length);
    return start;
  }

  void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new IllegalArgumentException(
          "the bytes are not a bitmap in "
              + format
              + ": "
              + (likelyCause != null ? likelyCause : otherwise));
    }
  }
}
