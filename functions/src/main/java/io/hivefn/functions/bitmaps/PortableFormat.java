package io.hivefn.functions.bitmaps;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.LongBuffer;
import java.util.Map;
import org.roaringbitmap.ArrayContainer;
import org.roaringbitmap.BitmapContainer;
import org.roaringbitmap.Container;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.RunContainer;

/**
 * Reads Roaring's portable 64-bit format. The library's reader trusts what it reads, and its check
 * both misses damage and refuses forms that other writers make.
 */
final class PortableFormat {
  private static final int COOKIE_WITHOUT_RUNS = 12346;
  private static final int COOKIE_WITH_RUNS = 12347;
  private static final int FEWEST_CONTAINERS_WITH_OFFSETS = 4;
  private static final int MOST_ARRAY_VALUES = 4096;
  private static final int BITSET_WORDS = 1024;

  private final ByteBuffer bytes;

  private PortableFormat(byte[] stored) {
    bytes = ByteBuffer.wrap(stored).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Puts each value of the high 32 bits into the map, with the bitmap of the low ones. */
  static void read(byte[] stored, Map<Integer, RoaringBitmap> parts) {
    new PortableFormat(stored).readInto(parts);
  }

  private void readInto(Map<Integer, RoaringBitmap> parts) {
    long count = next(Long.BYTES).getLong();
    require(count >= 0, "the count is negative");
    for (long i = 0; i < count; i++) {
      int high = next(Integer.BYTES).getInt();
      require(parts.put(high, readPart()) == null, "a part comes twice");
    }
    require(!bytes.hasRemaining(), "there are further bytes");
  }

  private RoaringBitmap readPart() {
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

  private void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new IllegalArgumentException(
          "the bytes are not a bitmap in Roaring's portable 64-bit format: "
              + (startsWithCookie()
                  ? "they start as the 32-bit format does. To read that, pass"
                      + " concat(unhex('010000000000000000000000'), bitmap)"
                  : otherwise));
    }
  }

  private boolean startsWithCookie() {
    return bytes.limit() >= Integer.BYTES
        && (bytes.getInt(0) == COOKIE_WITHOUT_RUNS || bytes.getChar(0) == COOKIE_WITH_RUNS);
  }
}
