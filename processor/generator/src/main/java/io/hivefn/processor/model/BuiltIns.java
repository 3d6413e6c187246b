package io.hivefn.processor.model;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Properties;

/** The names that the engines have built in. */
public final class BuiltIns {
  public static final List<String> HIVE_VERSIONS =
      Collections.unmodifiableList(Arrays.asList("1.1", "2.1", "2.3", "3.1", "4.0", "4.1", "4.2"));

  // From a name to the engines that have it.
  private static final Properties FUNCTIONS = load("built-ins.properties");
  private static final Properties RESERVED_WORDS = load("reserved-words.properties");

  private BuiltIns() {}

  private static Properties load(String file) {
    Properties engines = new Properties();
    try (InputStream list = requireNonNull(BuiltIns.class.getResourceAsStream(file))) {
      engines.load(list);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return engines;
  }

  private static boolean has(Properties list, String name, String engine) {
    return Arrays.asList(list.getProperty(name.toLowerCase(Locale.ROOT), "").split(" ", -1))
        .contains(engine);
  }

  /** Those of the given Hive versions that have a function of this name. */
  public static List<String> hiveVersionsWith(String name, List<String> versions) {
    return versions.stream().filter(version -> has(FUNCTIONS, name, version)).collect(toList());
  }

  /**
   * Those in which no SQL reaches it by this name. An operator such as LIKE reaches its function.
   */
  public static List<String> hiveVersionsReserving(String name, List<String> versions) {
    return versions.stream()
        .filter(version -> has(RESERVED_WORDS, name, version) && !has(FUNCTIONS, name, version))
        .collect(toList());
  }

  /**
   * Spark cannot replace a built-in or a word of its syntax, so such a name gets a suffix there.
   */
  public static String nameOnSpark(String name) {
    boolean isTaken = has(FUNCTIONS, name, "spark") || has(RESERVED_WORDS, name, "spark");
    return isTaken ? name + "_udf" : name;
  }
}
