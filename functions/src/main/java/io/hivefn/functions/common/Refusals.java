package io.hivefn.functions.common;

/** Errors for bad arguments. */
public final class Refusals {
  private Refusals() {}

  /** Gives the value, if it lies between the two bounds or on one. */
  public static int requireFrom(int least, int greatest, int value, String argument) {
    if (value < least || value > greatest) {
      throw new IllegalArgumentException(
          argument + " must be from " + least + " to " + greatest + ", but is " + value);
    }
    return value;
  }

  /** Keeps a library's exception, but not as the cause, since clients show the innermost cause. */
  public static IllegalArgumentException of(String message, Throwable found) {
    IllegalArgumentException refusal = new IllegalArgumentException(message);
    refusal.addSuppressed(found);
    return refusal;
  }
}
