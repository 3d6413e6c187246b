package io.hivefn.functions.bitmaps;

/**
 * The state of ClickHouse's {@code groupBitmap}, as its {@code RoaringBitmapWithSmallSet} writes
 * it. The width of the values is in the column's type, and not in the bytes.
 */
final class ClickHouseFormat {
  private static final int LIST = 0;
  private static final int BITMAP = 1;
  private static final int LONGEST_LIST = 32;

  private ClickHouseFormat() {}

  static void write(Bitmap bitmap, int width, BitmapWriter writer) {
    long count = bitmap.cardinality();
    if (count <= LONGEST_LIST) {
      writer.unsigned(LIST, 1).varint(count).list(bitmap.toArray(), width);
    } else if (width == Integer.BYTES) {
      writer.unsigned(BITMAP, 1).varint(writer.sizeOfParts() - Integer.BYTES).lowestPart();
    } else {
      writer.unsigned(BITMAP, 1).varint((long) Long.BYTES + writer.sizeOfParts()).portable();
    }
  }

  static void read(BitmapReader reader, int width) {
    long kind = reader.readUnsigned(1);
    reader.require(kind == LIST || kind == BITMAP, "they are of no known kind");
    long size = reader.readVarint();
    boolean isWide = width == Long.BYTES;
    String otherWidth =
        isWide
            ? "they look like a bitmap of UInt32, whose format is clickhouse32"
            : "they look like a bitmap of UInt64, whose format is clickhouse";
    if (kind == LIST) {
      reader.require(size <= LONGEST_LIST, "their list is too long");
      if (size > 0 && reader.remaining() == size * (isWide ? Integer.BYTES : Long.BYTES)) {
        reader.suspect(otherWidth);
      }
      reader.readList(size, width);
      return;
    }
    reader.require(size == reader.remaining(), "their length is wrong");
    if (reader.isAtPart() == isWide) {
      reader.suspect(otherWidth);
    }
    if (isWide) {
      reader.readParts(reader.readUnsigned(Long.BYTES));
    } else {
      reader.put(0, reader.readPart());
    }
  }
}
