package io.hivefn.functions.sketches;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.apache.datasketches.memory.Memory;
import org.apache.datasketches.theta.CompactSketch;

/**
 * The bytes of a compact theta sketch. Its hashes are unpacked here, because the library's {@code
 * BitPacking.unpackBits35} misreads a sketch of some billion values.
 */
final class StoredTheta extends SketchBytes {
  private static final int COMPACT_FAMILY = 3;
  private static final int PLAIN_VERSION = 3;
  private static final int PACKED_VERSION = 4;
  private static final short DEFAULT_SEED_HASH = (short) 0x93CC;

  // Where the fields are.
  private static final int PACKED_GAP_BITS = 3;
  private static final int PACKED_COUNT_BYTES = 4;
  private static final int FLAGS = 5;
  private static final int SEED_HASH = 6;
  private static final int PACKED_THETA = 8;
  private static final int PLAIN_COUNT = 8;
  private static final int PLAIN_THETA = 16;
  private static final int PLAIN_HEADER = 24;

  // The flags.
  private static final int READ_ONLY = 2;
  private static final int EMPTY = 4;
  private static final int COMPACT = 8;
  private static final int ORDERED = 16;

  /** Gaps of fewer bits would take more than 10^14 distinct values. */
  private static final int FEWEST_GAP_BITS = 16;

  private final int headerLongs;
  private long theta = Hashes.NO_BOUND;

  private StoredTheta(byte[] stored, String argument) {
    super(stored, argument, "theta sketch");
    headerLongs = stored[HEADER_SIZE];
  }

  static Hashes read(byte[] stored, String argument) {
    return new StoredTheta(stored, argument).read();
  }

  private Hashes read() {
    boolean isPacked = stored[VERSION] == PACKED_VERSION;
    require(
        stored[FAMILY] == COMPACT_FAMILY
            && (isPacked || stored[VERSION] == PLAIN_VERSION)
            && headerLongs >= 1
            && headerLongs <= (isPacked ? 2 : 3),
        OTHER_HEADER);
    if ((stored[FLAGS] & EMPTY) != 0) {
      require(headerLongs == 1 && !isPacked, WRONG_COUNT);
      requireEndAt(SHORTEST_HEADER);
      return Hashes.NONE;
    }
    require(bytes.getShort(SEED_HASH) == DEFAULT_SEED_HASH, "it was made with a seed of its own");
    requireLength((long) Long.BYTES * headerLongs);
    long[] hashes = isPacked ? packedHashes() : plainHashes();
    long last = 0;
    for (long hash : hashes) {
      require(hash > last, "an entry is out of place");
      last = hash;
    }
    require(last < theta, "an entry is out of place");
    return new Hashes(hashes, theta);
  }

  private long[] plainHashes() {
    int count = headerLongs == 1 ? 1 : bytes.getInt(PLAIN_COUNT);
    theta = headerLongs == 3 ? bytes.getLong(PLAIN_THETA) : theta;
    require(count >= (theta == Hashes.NO_BOUND ? 1 : 0), WRONG_COUNT);
    requireEndAt(Long.BYTES * ((long) headerLongs + count));
    long[] hashes = new long[count];
    Arrays.setAll(hashes, i -> bytes.getLong(Long.BYTES * (headerLongs + i)));
    if ((stored[FLAGS] & ORDERED) == 0) {
      Arrays.sort(hashes);
    }
    return hashes;
  }

  /** The gaps between them follow each other as a stream of bits, the highest first. */
  private long[] packedHashes() {
    int gapBits = stored[PACKED_GAP_BITS];
    int countBytes = stored[PACKED_COUNT_BYTES];
    require(
        gapBits >= FEWEST_GAP_BITS
            && gapBits < Long.SIZE
            && countBytes >= 1
            && countBytes <= Integer.BYTES,
        OTHER_HEADER);
    theta = headerLongs == 2 ? bytes.getLong(PACKED_THETA) : theta;
    int start = Long.BYTES * headerLongs + countBytes;
    requireLength(start);
    long count = 0;
    for (int i = 1; i <= countBytes; i++) {
      count = count << Byte.SIZE | Byte.toUnsignedInt(stored[start - i]);
    }
    require(count > 0, WRONG_COUNT);
    requireEndAt(start + (count * gapBits + 7) / 8);
    ByteBuffer padded =
        ByteBuffer.wrap(Arrays.copyOfRange(stored, start, stored.length + Long.BYTES));
    long[] hashes = new long[(int) count];
    long hash = 0;
    for (int i = 0; i < hashes.length; i++) {
      long bit = (long) i * gapBits;
      int at = (int) (bit >>> 3);
      int passed = (int) bit & 7;
      int lowBits = Byte.toUnsignedInt(padded.get(at + Long.BYTES)) >>> (Byte.SIZE - passed);
      hash += (padded.getLong(at) << passed | lowBits) >>> (Long.SIZE - gapBits);
      hashes[i] = hash;
    }
    return hashes;
  }

  static byte[] write(Hashes hashes) {
    return sketchOf(hashes).toByteArrayCompressed();
  }

  /** The library takes hashes only in the plain form. */
  static CompactSketch sketchOf(Hashes hashes) {
    ByteBuffer plain =
        ByteBuffer.allocate(PLAIN_HEADER + Long.BYTES * hashes.values.length)
            .order(ByteOrder.LITTLE_ENDIAN);
    plain.asLongBuffer().put(new long[PLAIN_HEADER / Long.BYTES]).put(hashes.values);
    plain
        .put(HEADER_SIZE, (byte) (PLAIN_HEADER / Long.BYTES))
        .put(VERSION, (byte) PLAIN_VERSION)
        .put(FAMILY, (byte) COMPACT_FAMILY)
        .put(FLAGS, (byte) (READ_ONLY | COMPACT | ORDERED | (hashes.isEmpty() ? EMPTY : 0)))
        .putShort(SEED_HASH, DEFAULT_SEED_HASH)
        .putInt(PLAIN_COUNT, hashes.values.length)
        .putLong(PLAIN_THETA, hashes.theta);
    return CompactSketch.heapify(Memory.wrap(plain.array()));
  }
}
