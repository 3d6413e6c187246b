package io.hivefn.functions.arrays;

/** Refuses an array that a few bytes of input ask for, but that would fill a task's heap. */
public final class ArrayLimit {
  private static final int MAX_ELEMENTS = 10_000_000;

  private ArrayLimit() {}

  /** The name is what an error calls the length. */
  public static int checked(long length, String name) {
    if (length > MAX_ELEMENTS) {
      throw new IllegalArgumentException(
          name + " is " + length + ", and an array may have at most " + MAX_ELEMENTS + " elements");
    }
    return (int) length;
  }
}
