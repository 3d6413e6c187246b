package io.hivefn.conformance.support;

import io.hivefn.testkit.Engine;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Rows as text. Tests write them as Hive 4.0 prints them, and there every character counts, so a
 * value of the wrong type fails. Other engines give some decimals another scale.
 */
public final class Printed {
  private static final Pattern QUOTED_OR_WHOLE_FRACTION =
      Pattern.compile(
          "\"(?:[^\"\\\\]++|\\\\.)*+\"|(?<![^\\t\\[{,:])(-?(?:0|[1-9]\\d*)\\.\\d*0)(?![^\\t\\]},:])");

  private Printed() {}

  /** Two rows mean the same on an engine if this is the same for both. */
  public static String comparable(Engine engine, String row) {
    return engine == Engine.HIVE_4_0 ? row : unpadded(row);
  }

  public static List<String> comparable(Engine engine, List<String> rows) {
    return rows.stream().map(row -> comparable(engine, row)).toList();
  }

  /** Without the zeros that pad a decimal, where that is a whole value and not in quotes. */
  public static String unpadded(String row) {
    return QUOTED_OR_WHOLE_FRACTION
        .matcher(row)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    found.group(1) == null
                        ? found.group()
                        : found.group(1).replaceFirst("\\.?0+$", "")));
  }
}
