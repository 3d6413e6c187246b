package io.hivefn.functions.chinese;

import org.jspecify.annotations.Nullable;

/** How often some characters stood together, and how varied the tokens beside them were. */
final class Occurrences {
  /** Neighbours are counted in so many classes on each side, by their hashes. */
  private static final int CLASSES = 8;

  /** So much entropy is all that the classes can tell apart. */
  private static final double ENOUGH_ENTROPY = 1.6;

  long count;

  /** At most so many came before counting began. */
  long missed;

  /** The left ones, then the right ones. Null while it has only been seen as one token. */
  int @Nullable [] neighbours;

  void addBetween(Token left, Token right) {
    count++;
    int[] counts = neighbours();
    if (left != Token.BREAK) {
      counts[classOf(left)]++;
    }
    if (right != Token.BREAK) {
      counts[CLASSES + classOf(right)]++;
    }
  }

  private int[] neighbours() {
    if (neighbours == null) {
      neighbours = new int[2 * CLASSES];
    }
    return neighbours;
  }

  /** All numbers are one neighbour. */
  private static int classOf(Token token) {
    return token.is("m") ? 0 : Math.floorMod(token.text.hashCode(), CLASSES);
  }

  void add(Occurrences other) {
    count += other.count;
    missed += other.missed;
    if (other.neighbours != null) {
      int[] counts = neighbours();
      for (int i = 0; i < counts.length; i++) {
        counts[i] += other.neighbours[i];
      }
    }
  }

  /** From 0 for a piece of something longer, which always has the same neighbour, to 1. */
  double variety() {
    double entropy = Math.min(entropyFrom(0), entropyFrom(CLASSES));
    return Math.min(1, entropy / Math.min(Math.log((double) count), ENOUGH_ENTROPY));
  }

  /** Each break counts as a neighbour that comes only once. */
  private double entropyFrom(int start) {
    double entropy = Math.log((double) count);
    for (int i = start; i < start + CLASSES; i++) {
      int each = neighbours()[i];
      entropy -= each == 0 ? 0 : each * Math.log(each) / count;
    }
    return entropy;
  }
}
