package io.hivefn.catalog;

import java.util.Arrays;

/** What sets a function apart from a plain generated one. */
public final class Traits {
  private final boolean overrides;
  private final boolean handWritten;
  private final String constants;
  private final String runtime;
  private final String namesOnSpark;

  /**
   * Takes the traits.
   *
   * @param constants the indexes of the arguments that some overload needs as constants, with
   *     commas between them; {@code 2...} stands for 2 and all after it
   * @param runtime the class that registers it with Spark; empty in a jar from before 0.3.0
   * @param namesOnSpark with commas between them
   */
  public Traits(
      boolean overrides,
      boolean handWritten,
      String constants,
      String runtime,
      String namesOnSpark) {
    this.runtime = runtime;
    this.namesOnSpark = namesOnSpark;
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

  public String runtime() {
    return runtime;
  }

  String namesOnSpark() {
    return namesOnSpark;
  }

  String constants() {
    return constants;
  }
}
