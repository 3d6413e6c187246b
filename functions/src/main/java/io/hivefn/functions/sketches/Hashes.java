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
    Hashes all = combine(other, true, true, true);
    return all.values.length <= most
        ? all
        : new Hashes(Arrays.copyOf(all.values, most), all.values[most]);
  }

  Hashes and(Hashes other) {
    return isEmpty() || other.isEmpty() ? NONE : combine(other, false, true, false);
  }

  Hashes andNot(Hashes other) {
    return isEmpty() ? NONE : combine(other, true, false, false);
  }

  private Hashes combine(
      Hashes other, boolean keepsMine, boolean keepsShared, boolean keepsTheirs) {
    long bound = Math.min(theta, other.theta);
    long[] kept = new long[values.length + (keepsTheirs ? other.values.length : 0)];
    int count = 0;
    for (int i = 0, j = 0; ; ) {
      long mine = i < values.length ? values[i] : NO_BOUND;
      long theirs = j < other.values.length ? other.values[j] : NO_BOUND;
      long least = Math.min(mine, theirs);
      if (least >= bound) {
        return new Hashes(Arrays.copyOf(kept, count), bound);
      }
      if (mine == theirs ? keepsShared : mine < theirs ? keepsMine : keepsTheirs) {
        kept[count++] = least;
      }
      i += mine == least ? 1 : 0;
      j += theirs == least ? 1 : 0;
    }
  }
}
