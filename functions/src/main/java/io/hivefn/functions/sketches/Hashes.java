package io.hivefn.functions.sketches;

import java.util.Arrays;

/**
 * What a theta sketch holds: those hashes of a set that lie below a bound, theta, in order. So two
 * combine in one pass, where the library would build a hash table and sort it.
 */
final class Hashes {
  /** The bound of a sketch that is exact. */
  static final long NO_BOUND = Long.MAX_VALUE;

  static final Hashes NONE = new Hashes(new long[0], NO_BOUND);

  // Who has a hash.
  private static final int MINE = 1;
  private static final int THEIRS = 2;
  private static final int SHARED = MINE | THEIRS;

  final long[] values;
  final long theta;

  Hashes(long[] values, long theta) {
    this.values = values;
    this.theta = theta;
  }

  boolean isEmpty() {
    return values.length == 0 && theta == NO_BOUND;
  }

  double estimate() {
    return values.length * ((double) NO_BOUND / theta);
  }

  Hashes or(Hashes other, int most) {
    Hashes all = combine(other, 1 << MINE | 1 << SHARED | 1 << THEIRS);
    return all.values.length <= most
        ? all
        : new Hashes(Arrays.copyOf(all.values, most), all.values[most]);
  }

  Hashes and(Hashes other) {
    return isEmpty() || other.isEmpty() ? NONE : combine(other, 1 << SHARED);
  }

  Hashes andNot(Hashes other) {
    return isEmpty() ? NONE : combine(other, 1 << MINE);
  }

  /**
   * The mask has a bit for each kind of hash to keep. Branches on hashes would be unpredictable.
   */
  private Hashes combine(Hashes other, int wanted) {
    long bound = Math.min(theta, other.theta);
    long[] kept = new long[values.length + other.values.length];
    int count = 0;
    for (int i = 0, j = 0; ; ) {
      long mine = i < values.length ? values[i] : NO_BOUND;
      long theirs = j < other.values.length ? other.values[j] : NO_BOUND;
      long least = Math.min(mine, theirs);
      if (least >= bound) {
        return new Hashes(Arrays.copyOf(kept, count), bound);
      }
      int isMine = mine == least ? 1 : 0;
      int isTheirs = theirs == least ? 1 : 0;
      kept[count] = least;
      count += (wanted >> (isMine * MINE + isTheirs * THEIRS)) & 1;
      i += isMine;
      j += isTheirs;
    }
  }
}
