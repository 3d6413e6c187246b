package io.hivefn.runtime.core.sql;

/** What each way from an argument to a parameter costs. A call takes the cheapest overload. */
public final class Distance {
  /** The argument cannot feed the parameter. */
  public static final int REFUSED = -1;

  public static final int TYPE_VARIABLE = 2;
  public static final int OBJECT = 3;

  /** A struct's field is ignored, or a text's time of day. */
  public static final int SMALL_LOSS = 2;

  static final int WIDENING_STEP = 4;
  static final int CHANGE_OF_FAMILY = 40;
  private static final int LENIENCY = 60;

  private Distance() {}

  /** A lenient conversion. The wider the number, the likelier it is that a value fits. */
  @SuppressWarnings("EnumOrdinal") // Numbers are listed by their width.
  public static int lenientlyTo(SqlKind wanted) {
    return LENIENCY + SqlKind.DOUBLE.ordinal() - wanted.ordinal();
  }

  /** The distance of a whole, given that of the parts so far and one more. */
  public static int plus(int distance, int more) {
    return distance == REFUSED || more == REFUSED ? REFUSED : distance + more;
  }
}
