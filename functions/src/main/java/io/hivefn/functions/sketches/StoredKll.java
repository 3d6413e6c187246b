package io.hivefn.functions.sketches;

import org.apache.datasketches.kll.KllDoublesSketch;
import org.apache.datasketches.memory.Memory;

/**
 * Checks a compact KLL sketch of doubles. It has levels of values, and each value stands for twice
 * as many as one of the level below.
 */
final class StoredKll extends SketchBytes {
  static final int MIN_K = 8;

  private static final int KLL_FAMILY = 15;
  private static final int SINGLE_VALUE_VERSION = 2;
  private static final int USUAL_NARROWEST_LEVEL = 8;
  private static final int MAX_LEVELS = 60;

  // Where the fields are.
  private static final int FLAGS = 3;
  private static final int K = 4;
  private static final int NARROWEST_LEVEL = 6;
  private static final int SINGLE_VALUE = 8;
  private static final int COUNT = 8;
  private static final int LEAST_K = 16;
  private static final int LEVEL_COUNT = 18;
  private static final int LEVEL_STARTS = 20;

  // The flags.
  private static final int EMPTY = 1;
  private static final int LOWEST_LEVEL_SORTED = 2;

  private StoredKll(byte[] stored) {
    super(stored, "sketch", "KLL sketch of doubles");
  }

  /** A sketch that cannot be changed. */
  static KllDoublesSketch read(byte[] stored) {
    return new StoredKll(stored).read();
  }

  private KllDoublesSketch read() {
    boolean isEmpty = (stored[FLAGS] & EMPTY) != 0;
    boolean isSingle = !isEmpty && stored[VERSION] == SINGLE_VALUE_VERSION;
    require(
        stored[FAMILY] == KLL_FAMILY
            && (isSingle || stored[VERSION] == 1)
            && Integer.BYTES * stored[HEADER_SIZE]
                == (isEmpty || isSingle ? SHORTEST_HEADER : LEVEL_STARTS)
            && bytes.getChar(K) >= MIN_K
            && stored[NARROWEST_LEVEL] == USUAL_NARROWEST_LEVEL,
        OTHER_HEADER);
    if (!isEmpty && !isSingle) {
      return readLevels();
    }
    requireEndAt(SHORTEST_HEADER + (isEmpty ? 0 : Double.BYTES));
    require(isEmpty || !Double.isNaN(bytes.getDouble(SINGLE_VALUE)), "a value is damaged");
    return KllDoublesSketch.wrap(Memory.wrap(stored));
  }

  private KllDoublesSketch readLevels() {
    requireLength(LEVEL_STARTS);
    int levels = stored[LEVEL_COUNT];
    int leastK = bytes.getChar(LEAST_K);
    require(
        levels >= 1 && levels <= MAX_LEVELS && leastK >= MIN_K && leastK <= bytes.getChar(K),
        OTHER_HEADER);
    int range = LEVEL_STARTS + Integer.BYTES * levels;
    int at = range + 2 * Double.BYTES;
    requireLength(at);
    KllDoublesSketch sketch = KllDoublesSketch.wrap(Memory.wrap(stored));
    require(startOf(0) >= 0 && sketch.getNumRetained() > 0, WRONG_COUNT);
    requireEndAt(at + (long) Double.BYTES * sketch.getNumRetained());
    int end = startOf(0) + sketch.getNumRetained();
    long uncounted = bytes.getLong(COUNT);
    for (int level = 0; level < levels; level++) {
      int next = level + 1 < levels ? startOf(level + 1) : end;
      long size = (long) next - startOf(level);
      boolean isTop = level == levels - 1;
      require(next <= end && size >= (isTop ? 1 : 0) && size <= uncounted >> level, WRONG_COUNT);
      uncounted -= size << level;
      boolean isSorted = level > 0 || (stored[FLAGS] & LOWEST_LEVEL_SORTED) != 0;
      checkValues(at, (int) size, isSorted, range);
      at += Double.BYTES * (int) size;
    }
    require(uncounted == 0, WRONG_COUNT);
    return sketch;
  }

  private int startOf(int level) {
    return bytes.getInt(LEVEL_STARTS + Integer.BYTES * level);
  }

  /** The least and the greatest of all values stand at the range. */
  private void checkValues(int start, int count, boolean isSorted, int range) {
    double least = bytes.getDouble(range);
    double greatest = bytes.getDouble(range + Double.BYTES);
    for (int i = 0; i < count; i++) {
      double value = bytes.getDouble(start + Double.BYTES * i);
      require(value >= least && value <= greatest, "a value is damaged");
      least = isSorted ? value : least;
    }
  }
}
