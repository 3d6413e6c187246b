package io.hivefn.runtime.core.call;

/**
 * A call that the function cannot take. It has no cause, since clients show the innermost message.
 */
public final class BindingException extends Exception {
  private static final long serialVersionUID = 1;

  /** The {@link #argument} of a call with too many or too few. */
  public static final int COUNT = -1;

  /** That of a fault which lies with no one argument. */
  public static final int WHOLE_CALL = -2;

  /** The index of the argument at fault. */
  public final int argument;

  BindingException(int argument, String message) {
    super(message);
    this.argument = argument;
  }
}
