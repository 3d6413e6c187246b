package io.hivefn.functions.bitmaps;

import static java.util.Objects.requireNonNull;

import io.hivefn.FromSql;
import io.hivefn.ToSql;
import io.hivefn.functions.arrays.ArrayLimit;
import java.util.Arrays;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/**
 * A set of longs, stored in Roaring's portable 64-bit format: a count, then for each value of the
 * high 32 bits those bits and a bitmap of the low ones. The library's own class for it cannot check
 * what it reads.
 */
final class Bitmap {
  private final TreeMap<Integer, RoaringBitmap> parts = new TreeMap<>(Integer::compareUnsigned);

  // Most values share their high bits.
  private int lastHigh;
  private @Nullable RoaringBitmap lastPart;

  void add(long value) {
    int high = (int) (value >>> 32);
    if (lastPart == null || high != lastHigh) {
      lastHigh = high;
      lastPart = partAt(high);
    }
    lastPart.add((int) value);
  }

  private RoaringBitmap partAt(int high) {
    return parts.computeIfAbsent(high, any -> new RoaringBitmap());
  }

  boolean contains(long value) {
    RoaringBitmap part = parts.get((int) (value >>> 32));
    return part != null && part.contains((int) value);
  }

  long cardinality() {
    long count = 0;
    for (RoaringBitmap part : parts.values()) {
      count += part.getLongCardinality();
    }
    return count;
  }

  /** Changes this one by an operation that leaves a part alone if the other has none there. */
  Bitmap with(Bitmap other, BiConsumer<RoaringBitmap, RoaringBitmap> operation) {
    other.parts.forEach((high, part) -> operation.accept(partAt(high), part));
    return this;
  }

  Bitmap or(Bitmap other) {
    return with(other, (mine, theirs) -> mine.or(theirs));
  }

  Bitmap and(Bitmap other) {
    lastPart = null;
    parts.keySet().retainAll(other.parts.keySet());
    parts.forEach((high, part) -> part.and(requireNonNull(other.parts.get(high))));
    return this;
  }

  /** Ascending as SQL sees them, so negative ones first. */
  long[] toArray() {
    long[] values = new long[ArrayLimit.checked(cardinality(), "the cardinality of bitmap")];
    int count = 0;
    for (Map<Integer, RoaringBitmap> half :
        Arrays.asList(parts.tailMap(Integer.MIN_VALUE), parts.headMap(Integer.MIN_VALUE))) {
      for (Map.Entry<Integer, RoaringBitmap> part : half.entrySet()) {
        for (int low : part.getValue().toArray()) {
          values[count++] = (long) part.getKey() << 32 | Integer.toUnsignedLong(low);
        }
      }
    }
    return values;
  }

  /** By their high bits, each in its smallest form, and none empty. */
  SortedMap<Integer, RoaringBitmap> parts() {
    lastPart = null;
    parts.values().removeIf(RoaringBitmap::isEmpty);
    parts.values().forEach(RoaringBitmap::runOptimize);
    return parts;
  }

  /** Says whether it had no part with these high bits. */
  boolean put(int high, RoaringBitmap part) {
    lastPart = null;
    return parts.put(high, part) == null;
  }

  @ToSql
  static byte[] write(Bitmap bitmap) {
    return new BitmapWriter(bitmap.parts(), Long.BYTES).portable().toBytes();
  }

  @FromSql
  static Bitmap read(byte[] stored) {
    BitmapReader reader = new BitmapReader(stored, "Roaring's portable 64-bit format");
    if (reader.isAtPart()) {
      reader.suspect(
          "they start as the 32-bit format does. Read that with rb_import(bytes, 'roaring32')");
    }
    reader.readParts(reader.readUnsigned(Long.BYTES));
    return reader.finish();
  }
}
