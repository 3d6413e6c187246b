package io.hivefn.testkit.compare;

import static java.util.Collections.singletonList;

import io.hivefn.testkit.session.Printer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/** Makes the rows on which one form of a call is compared. */
final class Cases {
  private static final int RANDOM_ROWS = 3000;
  private static final int RANDOM_GROUPS = 600;
  private static final int MOST_PAIRS = 6000;

  /** A larger group could not be shown. */
  static final int LARGEST_GROUP = 30;

  private final Samples samples = new Samples();
  private final Call call;
  private final List<List<String>> choices;
  private final List<ExampleArguments> examples;

  /** The choices are those of each argument that is an enum. The examples must fit the call. */
  Cases(Call call, List<List<String>> choices, List<ExampleArguments> examples) {
    this.call = call;
    this.choices = choices;
    this.examples = examples;
  }

  /** For a scalar or table function. */
  List<List<@Nullable Object>> rows() {
    List<List<@Nullable Object>> rows = special();
    List<List<@Nullable Object>> twoEdges = new ArrayList<>();
    for (int first = 0; first < call.types.size(); first++) {
      for (int second = 0; second < first; second++) {
        addPairs(first, second, twoEdges);
      }
    }
    rows.addAll(someOf(twoEdges, MOST_PAIRS));
    for (int i = 0; i < RANDOM_ROWS; i++) {
      rows.add(randomRow(i % 2 == 0));
    }
    return distinct(rows);
  }

  /** Each edge of one argument beside each of another. */
  private void addPairs(int first, int second, List<List<@Nullable Object>> rows) {
    if (call.constants.containsKey(first) || call.constants.containsKey(second)) {
      return;
    }
    List<@Nullable Object> valid =
        examples.stream()
            .flatMap(example -> example.rowsAs(call).stream())
            .findFirst()
            .orElseGet(() -> randomRow(false));
    List<@Nullable Object> others = samples.edgesOf(call.types.get(second));
    for (Object edge : samples.edgesOf(call.types.get(first))) {
      List<@Nullable Object> row = Samples.with(valid, first, edge);
      others.forEach(other -> rows.add(Samples.with(row, second, other)));
    }
  }

  /**
   * If there are too many: the smallest, which have the NULLs and the empty values, and a choice.
   */
  private <T> List<T> someOf(List<T> all, int most) {
    if (all.size() <= most) {
      return all;
    }
    Map<Integer, List<T>> bySize = new TreeMap<>();
    for (T each : all) {
      int size = Printer.nested(each).replace("null", "").length();
      bySize.computeIfAbsent(size, none -> new ArrayList<>()).add(each);
    }
    List<T> sorted = new ArrayList<>();
    bySize.values().forEach(sorted::addAll);
    Collections.shuffle(sorted.subList(most / 2, sorted.size()), samples.random);
    return sorted.subList(0, most);
  }

  /** For an aggregate. Each special row stands alone, and meets ordinary and special ones. */
  List<List<List<@Nullable Object>>> groups() {
    List<List<List<@Nullable Object>>> groups = new ArrayList<>();
    examples.forEach(example -> groups.add(example.rowsAs(call)));
    List<List<@Nullable Object>> special = distinct(special());
    List<List<List<@Nullable Object>>> pairs = new ArrayList<>();
    List<List<@Nullable Object>> met = someOf(special, 200);
    for (int i = 0; i < met.size(); i++) {
      for (List<@Nullable Object> earlier : met.subList(0, i)) {
        pairs.add(Arrays.asList(earlier, met.get(i)));
      }
    }
    groups.addAll(someOf(pairs, MOST_PAIRS));
    for (List<@Nullable Object> row : special) {
      groups.add(singletonList(row));
      groups.add(Arrays.asList(row, row));
      groups.add(Arrays.asList(row, randomRow(false)));
      groups.add(Arrays.asList(randomRow(false), randomRow(false), randomRow(false), row));
    }
    for (int i = 0; i < RANDOM_GROUPS; i++) {
      List<List<@Nullable Object>> group = new ArrayList<>();
      for (int size = i % 15 == 0 ? LARGEST_GROUP : 2 + i % 7; size > 0; size--) {
        group.add(randomRow(i % 2 == 1));
      }
      groups.add(group);
    }
    return groups;
  }

  /** The examples, their variations, and the edges of each argument beside valid others. */
  private List<List<@Nullable Object>> special() {
    List<List<@Nullable Object>> valid = new ArrayList<>();
    examples.forEach(example -> example.rowsAs(call).stream().limit(3).forEach(valid::add));
    List<List<@Nullable Object>> rows = new ArrayList<>(valid);
    valid.forEach(row -> rows.addAll(Variations.ofRow(call.types, row)));
    valid.add(randomRow(false));
    for (List<@Nullable Object> row : valid) {
      rows.addAll(samples.withOneEdge(call.types, row));
      for (int i = 0; i < choices.size(); i++) {
        for (String choice : choices.get(i)) {
          rows.add(Samples.with(row, i, choice));
          rows.add(Samples.with(row, i, choice.toLowerCase(Locale.ROOT)));
        }
      }
    }
    rows.add(Arrays.asList(new Object[call.types.size()]));
    return rows;
  }

  private List<@Nullable Object> randomRow(boolean hasEdges) {
    List<@Nullable Object> row = new ArrayList<>();
    for (TypeInfo type : call.types) {
      List<@Nullable Object> related = Samples.fitting(type, partsOf(row).stream());
      if (!choices.get(row.size()).isEmpty()) {
        row.add(samples.pick(choices.get(row.size())));
      } else if (!related.isEmpty() && samples.random.nextInt(3) == 0) {
        row.add(samples.pick(related));
      } else {
        row.add(hasEdges ? samples.any(type) : samples.ordinary(type));
      }
    }
    return row;
  }

  /** What a later argument may be looked for as: earlier ones, their elements, keys and pieces. */
  private List<@Nullable Object> partsOf(List<@Nullable Object> earlier) {
    List<@Nullable Object> parts = new ArrayList<>(earlier);
    for (Object value : earlier) {
      if (value instanceof Collection) {
        parts.addAll((Collection<?>) value);
      } else if (value instanceof Map) {
        parts.addAll(((Map<?, ?>) value).keySet());
      } else if (value instanceof String && !value.equals("")) {
        int[] characters = ((String) value).codePoints().toArray();
        int start = samples.random.nextInt(characters.length);
        parts.add(new String(characters, start, Math.min(2, characters.length - start)));
        parts.add(new String(characters, start, 1));
      }
    }
    return parts;
  }

  /** What stands in a constant's place does not count. */
  private List<List<@Nullable Object>> distinct(List<List<@Nullable Object>> rows) {
    Set<String> seen = new HashSet<>();
    rows.removeIf(row -> !seen.add(Printer.nested(call.columnsOf(row))));
    return rows;
  }

  /** Whether a row has a number that a function could not count up to. */
  static boolean hasNumberBeyond(List<?> row, double limit) {
    return row.stream()
        .anyMatch(
            value ->
                value instanceof Number && !(Math.abs(((Number) value).doubleValue()) <= limit));
  }
}
