package io.hivefn.functions.collections;

import io.hivefn.functions.common.Refusals;
import io.hivefn.functions.sketches.SketchBytes;
import java.util.Arrays;
import org.apache.datasketches.hll.HllSketch;
import org.apache.datasketches.hll.TgtHllType;

/** Checks the bytes of a DataSketches HLL sketch. */
final class StoredSketch extends SketchBytes {
  static final int MIN_LG_K = 4;
  static final int MAX_LG_K = 21;

  private static final String TWICE = "an entry comes twice";

  // Where the fields are.
  private static final int LG_K = 3;
  private static final int LG_TABLE_SIZE = 4;
  private static final int FLAGS = 5;
  private static final int LIST_COUNT = 6;
  private static final int LEAST_REGISTER = 6;
  private static final int MODE = 7;
  private static final int LIST_START = 8;
  private static final int SET_COUNT = 8;
  private static final int SET_START = 12;
  private static final int LOW_SUM = 16;
  private static final int HIGH_SUM = 24;
  private static final int LEAST_REGISTER_COUNT = 32;
  private static final int OVERFLOW_COUNT = 36;
  private static final int REGISTERS_START = 40;

  // The flags.
  private static final int EMPTY = 4;
  private static final int COMPACT = 8;
  private static final int STALE_SUMS = 32;

  // A sketch is a list, then a set, and then has registers.
  private static final int MODE_MASK = 3;
  private static final int LIST_MODE = 0;
  private static final int SET_MODE = 1;

  private static final int HLL_FAMILY = 7;
  private static final int LIST_SLOTS = 8;
  private static final int LG_FEWEST_SET_SLOTS = 5;
  private static final int ADDRESS_BITS = 26;
  private static final int MAX_REGISTER = 63;

  /** How far a sketch's two estimates may differ, in standard errors. Chance stays far below it. */
  private static final int MAX_DISAGREEMENT = 12;

  private final int lgK;

  private StoredSketch(byte[] stored) {
    super(stored, "sketch", "HyperLogLog sketch");
    lgK = bytes.get(LG_K);
    require(
        bytes.get(VERSION) == 1
            && bytes.get(FAMILY) == HLL_FAMILY
            && lgK >= MIN_LG_K
            && lgK <= MAX_LG_K
            && registerBits() <= 8,
        OTHER_HEADER);
  }

  static HllSketch read(byte[] stored) {
    StoredSketch sketch = new StoredSketch(stored);
    switch (stored[MODE] & MODE_MASK) {
      case LIST_MODE:
        return sketch.readList();
      case SET_MODE:
        return sketch.readSet();
      default:
        return sketch.readRegisters();
    }
  }

  private HllSketch readList() {
    requireHeader(LIST_START);
    int count = Byte.toUnsignedInt(bytes.get(LIST_COUNT));
    require(count < LIST_SLOTS, WRONG_COUNT);
    int end = LIST_START + Integer.BYTES * count;
    requireLength(has(COMPACT) || count == 0 ? end : LIST_START + Integer.BYTES * LIST_SLOTS);
    checkEntries(LIST_START, count, count);
    for (int slot = 1; slot < count; slot++) {
      for (int earlier = 0; earlier < slot; earlier++) {
        require(entryAt(LIST_START, earlier) != entryAt(LIST_START, slot), TWICE);
      }
    }
    return heapify(stored);
  }

  private HllSketch readSet() {
    requireHeader(SET_START);
    int count = bytes.getInt(SET_COUNT);
    int lgMostSlots = lgK - 3;
    int lgSlots = has(COMPACT) ? lgMostSlots : bytes.get(LG_TABLE_SIZE);
    require(
        lgSlots >= LG_FEWEST_SET_SLOTS
            && lgSlots <= lgMostSlots
            && count > 0
            && count <= (3 << lgSlots) / 4,
        WRONG_COUNT);
    checkEntries(SET_START, has(COMPACT) ? count : 1 << lgSlots, count);
    if (!has(COMPACT)) {
      checkPlaces(lgSlots);
    }
    // The library puts a compact set's entries into a new table, which drops a repeated one.
    HllSketch sketch = heapify(stored);
    require(sketch.getCompactSerializationBytes() == SET_START + Integer.BYTES * count, TWICE);
    return sketch;
  }

  /** An entry has a register's value above its address; an unused slot is 0. */
  private void checkEntries(int start, int slots, int count) {
    requireEndAt(start + Integer.BYTES * slots);
    require(count == 0 || !has(EMPTY), WRONG_COUNT);
    int found = 0;
    for (int slot = 0; slot < slots; slot++) {
      int entry = entryAt(start, slot);
      require(entry == 0 || entry >>> ADDRESS_BITS > 0, "an entry is damaged");
      found += entry == 0 ? 0 : 1;
    }
    require(found == count, WRONG_COUNT);
  }

  /** A merge would count an entry twice if the hash table's search did not lead to it. */
  private void checkPlaces(int lgSlots) {
    int mask = (1 << lgSlots) - 1;
    for (int slot = 0; slot <= mask; slot++) {
      int entry = entryAt(SET_START, slot);
      int stride = ((entry & ((1 << ADDRESS_BITS) - 1)) >>> lgSlots) | 1;
      for (int at = entry & mask; entry != 0 && at != slot; at = (at + stride) & mask) {
        int passed = entryAt(SET_START, at);
        require(passed != 0 && passed != entry, "an entry is out of place");
      }
    }
  }

  private int entryAt(int start, int slot) {
    return bytes.getInt(start + Integer.BYTES * slot);
  }

  private HllSketch readRegisters() {
    requireHeader(REGISTERS_START);
    int bits = registerBits();
    int end = REGISTERS_START + (bits << lgK) / 8 + (bits == 6 ? 1 : 0);
    if (bits != 4) {
      requireEndAt(end);
    }
    HllSketch sketch = bits == 4 ? readWithOverflows(end) : heapify(stored);
    checkSums(bits == 8 ? stored : widened(sketch));
    double ratio = sketch.getEstimate() / sketch.getCompositeEstimate();
    require(
        !has(EMPTY) && Math.abs(Math.log(ratio)) <= MAX_DISAGREEMENT / Math.sqrt(1 << lgK),
        "its count does not match its registers");
    return sketch;
  }

  /** A value too large for four bits is marked in its register, and follows the registers. */
  private HllSketch readWithOverflows(int end) {
    requireLength(end);
    int marked = 0;
    for (int at = REGISTERS_START; at < end; at++) {
      marked += ((bytes.get(at) & 0x0F) == 0x0F ? 1 : 0) + ((bytes.get(at) & 0xF0) == 0xF0 ? 1 : 0);
    }
    if (marked == 0) {
      // A sketch that was built in a buffer keeps its old count when the last such value goes.
      byte[] withoutCount = Arrays.copyOf(stored, end);
      Arrays.fill(withoutCount, OVERFLOW_COUNT, REGISTERS_START, (byte) 0);
      return heapify(withoutCount);
    }
    int lgSlots = Byte.toUnsignedInt(bytes.get(LG_TABLE_SIZE));
    require(bytes.getInt(OVERFLOW_COUNT) == marked && lgSlots <= MAX_LG_K, WRONG_COUNT);
    requireLength(end + Integer.BYTES * (has(COMPACT) ? marked : 1 << lgSlots));
    return heapify(stored);
  }

  /** The header sums up the registers, of which this array has one in each byte. */
  private void checkSums(byte[] wide) {
    int[] counts = new int[1 << Byte.SIZE];
    for (int at = REGISTERS_START; at < REGISTERS_START + (1 << lgK); at++) {
      counts[Byte.toUnsignedInt(wide[at])]++;
    }
    double sum = 0;
    int inRange = 0;
    for (int value = MAX_REGISTER; value >= 0; value--) {
      sum += Math.scalb((double) counts[value], -value);
      inRange += counts[value];
    }
    require(inRange == 1 << lgK && counts[0] < inRange, "a register is damaged");
    int zeros = bytes.get(LEAST_REGISTER) == 0 ? bytes.getInt(LEAST_REGISTER_COUNT) : 0;
    double storedSum = bytes.getDouble(LOW_SUM) + bytes.getDouble(HIGH_SUM);
    require(
        (has(STALE_SUMS) && registerBits() == 8)
            || (zeros == counts[0] && Math.abs(storedSum / sum - 1) < 1e-9),
        "its header does not match its registers");
  }

  private HllSketch heapify(byte[] checked) {
    try {
      return HllSketch.heapify(checked);
    } catch (RuntimeException e) {
      throw Refusals.of(refusal("it is damaged"), e);
    }
  }

  private byte[] widened(HllSketch sketch) {
    try {
      return sketch.copyAs(TgtHllType.HLL_8).toCompactByteArray();
    } catch (RuntimeException e) {
      throw Refusals.of(refusal("a register is damaged"), e);
    }
  }

  private int registerBits() {
    return 4 + 2 * (Byte.toUnsignedInt(bytes.get(MODE)) >> 2);
  }

  private boolean has(int flag) {
    return (bytes.get(FLAGS) & flag) != 0;
  }

  private void requireHeader(int length) {
    require(Integer.BYTES * bytes.get(HEADER_SIZE) == length, OTHER_HEADER);
    requireLength(length);
  }
}
