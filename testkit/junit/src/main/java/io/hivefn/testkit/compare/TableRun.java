package io.hivefn.testkit.compare;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Both sides' rows come sorted by their input, so only those of one input are held. */
final class TableRun extends RowRun {
  private final boolean takesMap = call.types.toString().contains("map<");
  private @Nullable Object id;
  private List<@Nullable Object> arguments = new ArrayList<>();
  private List<List<?>> oldRows = new ArrayList<>();
  private List<List<?>> newRows = new ArrayList<>();

  TableRun(Sides sides, Call call, Report report, boolean isGenerated) {
    super(sides, call, report, isGenerated);
  }

  @Override
  void compareSound(List<String> oldTypes, List<String> newTypes) {
    if (!oldTypes.toString().equalsIgnoreCase(newTypes.toString())) {
      return; // No union holds both.
    }
    List<String> oldNames = describe(Sides.OLD, column -> column.name);
    List<String> newNames = describe(Sides.NEW, column -> column.name);
    if (!oldNames.equals(newNames)) {
      report.note(
          "A query without AS gets the columns " + newNames + " in place of " + oldNames + ".");
    }
    int start = 3 + call.types.size();
    forEachResult(
        "SELECT * FROM ("
            + rowsOf(Sides.OLD, 0, oldTypes.size())
            + " UNION ALL "
            + rowsOf(Sides.NEW, 1, newTypes.size())
            + ") sides ORDER BY id, side, place",
        row -> {
          if (!Objects.equals(id, row.get(0))) {
            endInput();
            id = row.get(0);
            arguments = argumentsIn(row, 3);
          }
          (Objects.equals(row.get(1), 0) ? oldRows : newRows).add(row.subList(start, row.size()));
        });
    endInput();
  }

  private String rowsOf(String function, int side, int width) {
    return "SELECT id, "
        + side
        + " AS side, hivefn_next() AS place"
        + call.columns()
        + ", "
        + aliases(width)
        + FROM_SOUND
        + lateralView(function, width);
  }

  private String lateralView(String function, int width) {
    return " LATERAL VIEW " + call.of(function) + " t AS " + aliases(width);
  }

  private static String aliases(int width) {
    return IntStream.range(0, width).mapToObj(i -> "r" + i).collect(joining(", "));
  }

  private static @Nullable Object orNull(List<?> rows) {
    return rows.isEmpty() ? null : rows;
  }

  private void endInput() {
    List<List<?>> before = oldRows;
    List<List<?>> now = newRows;
    // A map has no order, so neither have the rows that come from one.
    boolean isReordered = takesMap && Rows.areAlike(before, now);
    if (valuesDiffer(orNull(before), orNull(isReordered ? before : now))) {
      offer(arguments, () -> shown(before), () -> shown(now));
    }
    if (!before.isEmpty() && !now.isEmpty() && before.size() <= 1000) {
      keepForTiming(arguments);
    }
    oldRows = new ArrayList<>();
    newRows = new ArrayList<>();
  }

  @Override
  Object resultIn(List<List<@Nullable Object>> rows) {
    return rows;
  }

  @Override
  String statementsOf(String oldCall, String newCall) {
    return "SELECT " + oldCall + ";\nSELECT " + newCall;
  }

  @Override
  String timed(String function, String table) {
    int width = session.columnsOf("SELECT " + call.of(function) + " FROM " + table).size();
    return "SELECT count(r0) FROM " + table + lateralView(function, width);
  }
}
