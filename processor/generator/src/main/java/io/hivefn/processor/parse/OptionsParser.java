package io.hivefn.processor.parse;

import static java.util.stream.Collectors.toList;

import io.hivefn.processor.model.BuiltIns;
import io.hivefn.processor.model.Options;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/** Checks the options. They go into SQL unquoted, so anything but a plain value is refused. */
public final class OptionsParser {
  private OptionsParser() {}

  public static Options parse(Map<String, String> given, Consumer<String> errors) {
    String jar =
        given.containsKey(Options.JAR) ? Objects.toString(given.get(Options.JAR), "") : null;
    if (jar != null && !isPlainAddress(jar)) {
      errors.accept(
          Problem.BAD_OPTION.describe(
              Options.JAR,
              jar,
              "Give 'none', or a URI or path without spaces, quotes, backslashes, semicolons or '--'."));
    }
    List<String> databases = list(given, Options.DATABASES);
    if (!databases.stream().allMatch(name -> name.matches("\\w+"))) {
      errors.accept(
          Problem.BAD_OPTION.describe(
              Options.DATABASES,
              String.join(",", databases),
              "Give names of letters, digits and underscores, with commas between them."));
    }
    List<String> versions =
        list(given, Options.HIVE).stream()
            .map(version -> version.replaceFirst("^(\\d+\\.\\d+)\\.\\d+$", "$1"))
            .collect(toList());
    if (!BuiltIns.HIVE_VERSIONS.containsAll(versions)) {
      errors.accept(
          Problem.BAD_OPTION.describe(
              Options.HIVE,
              String.join(",", versions),
              "Give one or more of " + String.join(", ", BuiltIns.HIVE_VERSIONS) + "."));
    }
    return Options.of(
        Optional.of(jar == null ? "${hivevar:jar}" : jar)
            .filter(address -> !address.equals("none")),
        databases,
        versions.isEmpty() ? BuiltIns.HIVE_VERSIONS : versions);
  }

  private static boolean isPlainAddress(String address) {
    return address.matches("(?:[\\p{L}\\p{N}_./:@+=,~-]|%\\p{XDigit}{2})+")
        && !address.contains("--");
  }

  private static List<String> list(Map<String, String> given, String option) {
    if (!given.containsKey(option)) {
      return Collections.emptyList();
    }
    return Arrays.stream(Objects.toString(given.get(option), "").split(",", -1))
        .map(String::trim)
        .distinct()
        .sorted()
        .collect(toList());
  }
}
