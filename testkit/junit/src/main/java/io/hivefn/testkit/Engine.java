package io.hivefn.testkit;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Locale;

/**
 * The engines that tests and scripts run on. In text they are called {@code hive-3.1}, {@code
 * spark-3.5}, {@code spark-4} and so on.
 */
public enum Engine {
  HIVE_1_1,
  HIVE_2_1,
  HIVE_2_3,
  HIVE_3_1,
  HIVE_4_0,
  HIVE_4_1,
  HIVE_4_2,
  SPARK_3_3,
  SPARK_3_5,
  SPARK_4;

  /** The engine of a name. The error for another name lists the known ones. */
  public static Engine named(String name) {
    for (Engine engine : values()) {
      if (engine.toString().equalsIgnoreCase(name.trim())
          || engine.name().equalsIgnoreCase(name.trim())) {
        return engine;
      }
    }
    throw new IllegalArgumentException(
        "There is no engine '"
            + name
            + "'. The engines are "
            + Arrays.stream(values()).map(Engine::toString).collect(joining(", "))
            + ".");
  }

  /** The one that {@code -Dhivefn.engine} names, or else Hive 4.0. */
  static Engine chosen() {
    String name = System.getProperty("hivefn.engine", "");
    return name.isEmpty() ? HIVE_4_0 : named(name);
  }

  public boolean isSpark() {
    return name().startsWith("SPARK");
  }

  /** Whether it is this Hive or a later one. */
  public boolean isHiveFrom(Engine first) {
    return !isSpark() && compareTo(first) >= 0;
  }

  /** Whether it is a Hive that runs generated functions in batches. */
  public boolean vectorizes() {
    return isHiveFrom(HIVE_3_1);
  }

  /** Whether its tasks run on MapReduce. */
  public boolean usesMapReduce() {
    return compareTo(HIVE_4_0) < 0;
  }

  /** Such as {@code 3.1}. */
  public String version() {
    return name().substring(name().indexOf('_') + 1).replace('_', '.');
  }

  @Override
  public String toString() {
    return name().substring(0, name().indexOf('_')).toLowerCase(Locale.ROOT) + "-" + version();
  }
}
