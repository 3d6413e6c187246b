package io.hivefn.catalog;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** What sets a function apart from a plain generated one. */
public final class Traits {
  private final boolean overrides;
  private final boolean handWritten;
  private final String constants;
  private final String runtime;
  private final String namesOnSpark;
  private final List<List<Argument>> signatures;

  /**
   * Takes the traits.
   *
   * @param constants the indexes of the arguments that some overload needs as constants, with
   *     commas between them; {@code 2...} stands for 2 and all after it
   * @param runtime the class that registers it with Spark; empty in a jar from before 0.3.0
   * @param namesOnSpark with commas between them
   * @param signatures none for a hand-written class, and in older jars
   */
  public Traits(
      boolean overrides,
      boolean handWritten,
      String constants,
      String runtime,
      String namesOnSpark,
      List<List<Argument>> signatures) {
    this.signatures = Collections.unmodifiableList(new ArrayList<>(signatures));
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

  public List<List<Argument>> signatures() {
    return signatures;
  }

  /** In the order of its own names, with commas between them; empty in a jar from before 0.3.0. */
  public String namesOnSpark() {
    return namesOnSpark;
  }

  String constants() {
    return constants;
  }
}
