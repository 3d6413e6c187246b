package io.hivefn.conformance.differential;

import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One way to write a symbol. The head of {@code queries.grammar} explains the notation. */
record Rule(String symbol, int weight, String template, String standIn, boolean standInIsOracle) {
  private static final Pattern SLOT = Pattern.compile("\\{([A-Za-z]+)}");
  private static final Pattern SLOT_OR_REFERENCE = Pattern.compile("\\{(?:[A-Za-z]+|(\\d))}");

  /** The symbols of its slots, in order. */
  List<String> slots() {
    return SLOT.matcher(template).results().map(slot -> slot.group(1)).toList();
  }

  String fill(Dialect dialect, List<String> parts) {
    String text =
        switch (dialect) {
          case GENERATED -> template.replace("@", "");
          case TWINS -> standInIsOracle ? standIn : template.replace("@", Twins.PREFIX);
          case BUILT_INS -> standIn;
        };
    Iterator<String> next = parts.iterator();
    return SLOT_OR_REFERENCE
        .matcher(text)
        .replaceAll(
            slot ->
                Matcher.quoteReplacement(
                    slot.group(1) == null
                        ? next.next()
                        : parts.get(Integer.parseInt(slot.group(1)) - 1)));
  }
}
