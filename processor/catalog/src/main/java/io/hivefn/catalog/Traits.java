package io.hivefn.catalog;

import java.util.Arrays;

/** What sets a function apart from a plain generated one. */
public final class Traits {
  private final boolean overrides;
  private final boolean handWritten;
  private final String constants;

  /**
   * Takes the traits.
   *
   * @param constants the indexes of the arguments that some overload needs as constants, with
   *     commas between them; {@code 2...} stands for 2 and all after it
   */
  public Traits(boolean overrides, boolean handWritten, String constants) {
    this.overrides = overrides;
    this.handWritten = handWritten;
    this.constants = constants;
  }

  /** Whether a name may be one of Hive's own. */
  public boolean overrides() {
    return overrides;
  }

  public boolean isHandWritten() {
    return handWritten;
  }

  /** Nothing is known of a hand-written class's needs. */
  public boolean mayNeedConstant(int argument) {
    return handWritten
        || Arrays.stream(constants.split(",", -1))
            .anyMatch(
                index ->
                    index.endsWith("...")
                        ? argument >= Integer.parseInt(index.replace(".", ""))
                        : index.equals(String.valueOf(argument)));
  }

  String constants() {
    return constants;
  }
}
