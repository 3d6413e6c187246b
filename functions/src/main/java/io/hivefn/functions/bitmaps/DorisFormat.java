package io.hivefn.functions.bitmaps;

/**
 * The bitmaps of Doris and StarRocks, whose first byte is a {@code BitmapTypeCode} of their
 * sources. Only the first five kinds are written, which every version of both reads.
 */
final class DorisFormat {
  private static final int EMPTY = 0;
  private static final int SINGLE_32 = 1;
  private static final int BITMAP_32 = 2;
  private static final int SINGLE_64 = 3;
  private static final int BITMAP_64 = 4;
  private static final int SHORT_LIST = 5;
  private static final int LIST = 10;
  private static final int NATIVE_32 = 12;
  private static final int NATIVE_64 = 13;

  private DorisFormat() {}

  static void write(Bitmap bitmap, boolean fits32Bits, BitmapWriter writer) {
    long count = bitmap.cardinality();
    if (count == 0) {
      writer.unsigned(EMPTY, 1);
    } else if (count == 1) {
      writer
          .unsigned(fits32Bits ? SINGLE_32 : SINGLE_64, 1)
          .list(bitmap.toArray(), fits32Bits ? Integer.BYTES : Long.BYTES);
    } else if (fits32Bits) {
      writer.unsigned(BITMAP_32, 1).lowestPart();
    } else {
      writer.unsigned(BITMAP_64, 1).varint(writer.partCount()).allParts();
    }
  }

  static void read(BitmapReader reader) {
    switch ((int) reader.readUnsigned(1)) {
      case EMPTY:
        break;
      case SINGLE_32:
        reader.readList(1, Integer.BYTES);
        break;
      case SINGLE_64:
        reader.readList(1, Long.BYTES);
        break;
      case SHORT_LIST:
        reader.readList(reader.readUnsigned(1), Long.BYTES);
        break;
      case LIST:
        reader.readList(reader.readUnsigned(Integer.BYTES), Long.BYTES);
        break;
      case BITMAP_32:
        reader.put(0, reader.readPart());
        break;
      case NATIVE_32:
        reader.put(0, reader.readNativePart());
        break;
      case BITMAP_64:
        reader.readParts(reader.readVarint());
        break;
      case NATIVE_64:
        reader.readParts(reader.readVarint(), reader::readNativePart);
        break;
      default:
        reader.require(
            false, "they are of no known kind. If they are Base64, pass unbase64(bytes)");
    }
  }
}
