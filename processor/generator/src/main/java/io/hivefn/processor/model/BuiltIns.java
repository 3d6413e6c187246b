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

  /** From a name to the engines that have it. */
  private static final Properties ENGINES = load();

  private BuiltIns() {}

  private static Properties load() {
    Properties engines = new Properties();
    try (InputStream list =
        requireNonNull(BuiltIns.class.getResourceAsStream("built-ins.properties"))) {
      engines.load(list);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return engines;
  }

  private static List<String> enginesWith(String name) {
    return Arrays.asList(ENGINES.getProperty(name.toLowerCase(Locale.ROOT), "").split(" ", -1));
  }

  /** Those of the given Hive versions that have the name. */
  public static List<String> hiveVersionsWith(String name, List<String> versions) {
    return versions.stream().filter(enginesWith(name)::contains).collect(toList());
  }

  /** Spark cannot replace a built-in, so such a name gets a suffix there. */
  public static String nameOnSpark(String name) {
    return enginesWith(name).contains("spark") ? name + "_udf" : name;
  }
}
