package io.hivefn.functions.bitmaps;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import java.util.SortedMap;
import org.roaringbitmap.RoaringBitmap;

/** The formats of other systems. Their values have no sign. */
enum BitmapFormat {
  ROARING32(Integer.BYTES),
  DORIS(Long.BYTES),
  CLICKHOUSE(Long.BYTES),
  CLICKHOUSE32(Integer.BYTES);

  /** More than any format's header, or its longest list, takes. */
  private static final int ROOM = 300;

  private final int width;

  BitmapFormat(int width) {
    this.width = width;
  }

  byte[] write(Bitmap bitmap) {
    SortedMap<Integer, RoaringBitmap> parts = bitmap.parts();
    long greatest = greatestOf(parts);
    if (greatest < 0 || (width == Integer.BYTES && !fits32Bits(greatest))) {
      throw new IllegalArgumentException(
          "bitmap holds "
              + greatest
              + ", but the format "
              + this
              + (greatest < 0 ? " has no negative values" : " ends at 4294967295"));
    }
    BitmapWriter writer = new BitmapWriter(parts, ROOM);
    if (this == ROARING32) {
      writer.lowestPart();
    } else if (this == DORIS) {
      DorisFormat.write(bitmap, fits32Bits(greatest), writer);
    } else {
      ClickHouseFormat.write(bitmap, width, writer);
    }
    return writer.toBytes();
  }

  Bitmap read(byte[] stored) {
    BitmapReader reader = new BitmapReader(stored, "the format " + this);
    if (this == ROARING32) {
      reader.put(0, reader.readPart());
    } else if (this == DORIS) {
      DorisFormat.read(reader);
    } else {
      ClickHouseFormat.read(reader, width);
    }
    Bitmap bitmap = reader.finish();
    long greatest = greatestOf(bitmap.parts());
    if (greatest < 0) {
      throw new IllegalArgumentException(
          "the bytes hold "
              + Long.toUnsignedString(greatest)
              + ", which is too large for a bigint");
    }
    return bitmap;
  }

  /** Compared without a sign, so it is negative if any value is. */
  private static long greatestOf(SortedMap<Integer, RoaringBitmap> parts) {
    if (parts.isEmpty()) {
      return 0;
    }
    int high = parts.lastKey();
    return (long) high << 32 | Integer.toUnsignedLong(requireNonNull(parts.get(high)).last());
  }

  private static boolean fits32Bits(long value) {
    return value >>> 32 == 0;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
