package io.hivefn.testkit.compare;

import static java.util.stream.Collectors.toList;

import io.hivefn.testkit.ExampleCall;
import io.hivefn.testkit.Functions;
import io.hivefn.testkit.StatementException;
import io.hivefn.testkit.session.Session;
import io.hivefn.testkit.session.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/** The arguments of one call in an {@code @Example}, as the engine has worked them out. */
final class ExampleArguments {
  final List<TypeInfo> types;

  /** As SQL, by their places: those that refer to no column. */
  final Map<Integer, String> constants = new HashMap<>();

  private final List<List<@Nullable Object>> rows;

  private ExampleArguments(Session session, List<String> texts, String from) {
    String query = "SELECT " + String.join(", ", texts) + from;
    types = session.typesOf(query).stream().map(Shapes::storable).collect(toList());
    rows = session.query(query);
    for (int i = 0; i < texts.size(); i++) {
      if (from.isEmpty() || standsAlone(session, texts.get(i))) {
        constants.put(i, texts.get(i));
      }
    }
  }

  private static boolean standsAlone(Session session, String expression) {
    try {
      session.columnsOf("SELECT " + expression);
      return true;
    } catch (StatementException needsAColumn) {
      return false;
    }
  }

  /** The report gets a note for each that cannot be worked out. */
  static List<ExampleArguments> allOf(
      List<ExampleCall> examples, Functions functions, Report report) {
    List<ExampleArguments> all = new ArrayList<>();
    for (ExampleCall example : examples) {
      String from = example.source().map(source -> " FROM (" + source + ") t").orElse("");
      for (List<String> texts : example.calls()) {
        try {
          if (!texts.isEmpty()) {
            all.add(
                new ExampleArguments(
                    functions.session,
                    texts.stream().map(functions::ours).collect(toList()),
                    functions.ours(from)));
          }
        } catch (StatementException | IllegalArgumentException e) {
          report.note(
              "The arguments of the example " + example + " are not used: " + e.getMessage());
        }
      }
    }
    return all;
  }

  /** Whether a column of the type can hold one argument's values. */
  boolean fits(int place, TypeInfo type) {
    return rows.stream().allMatch(row -> Samples.fits(type, row.get(place)));
  }

  boolean fits(List<TypeInfo> all) {
    return all.size() == types.size()
        && IntStream.range(0, all.size()).allMatch(i -> fits(i, all.get(i)));
  }

  List<List<@Nullable Object>> rowsAs(Call call) {
    List<List<@Nullable Object>> converted = new ArrayList<>();
    for (List<@Nullable Object> row : rows) {
      List<@Nullable Object> values = new ArrayList<>();
      call.types.forEach(type -> values.add(Values.as(type, row.get(values.size()))));
      converted.add(values);
    }
    return converted;
  }
}
