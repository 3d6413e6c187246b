package io.hivefn.testkit.compare;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.hivefn.testkit.StatementException;
import io.hivefn.testkit.backend.Column;
import io.hivefn.testkit.session.Printer;
import io.hivefn.testkit.session.Session;
import io.hivefn.testkit.session.Tables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Compares one form of a call on the table of its cases. Both functions run as in any query:
 * vectorized on Hive, and native on Spark. Guards keep a case that fails from ending that.
 */
abstract class Run {
  /** Its columns are id, g for the group, huge, and the arguments. */
  static final String CASES = "hivefn_cases";

  static final String CHECKED = "hivefn_checked";
  static final String SOUND = "hivefn_sound";
  static final String RESULTS = "hivefn_results";

  private static final int SAMPLE_SIZE = 5000;
  private static final int MAX_SHOWN_CHARACTERS = 300;

  final Sides sides;
  final Session session;
  final Call call;
  final Report report;
  final boolean isGenerated;
  final Literals literals;

  /** Arguments for which both gave a value, to time them with. */
  final List<List<@Nullable Object>> sample = new ArrayList<>();

  private final Map<String, List<Column>> planned = new HashMap<>();

  Run(Sides sides, Call call, Report report, boolean isGenerated) {
    this.sides = sides;
    this.session = sides.session;
    this.call = call;
    this.report = report;
    this.isGenerated = isGenerated;
    literals = new Literals(session.engine);
  }

  /** Counts each case in the report. The types are those of each side's result. */
  abstract void compareCases(List<String> oldTypes, List<String> newTypes);

  /** A query that runs a function on all of a table, and gives one small row. */
  abstract String timed(String function, String table);

  /** A query that runs one function alone. */
  abstract String alone(String function);

  /** Makes the table of cases from a query. */
  void storeCases(String query) {
    store(CASES, query, settings());
  }

  /** Fills the sample, if comparing has not. */
  void completeSample() {}

  boolean hasGroups() {
    return false;
  }

  /** Among how many the rows of a case are shared. */
  int tasks() {
    return 1;
  }

  /** A query whose columns are those of a function's result. */
  String plan(String function) {
    return "SELECT " + call.of(function) + " FROM " + CASES;
  }

  /** Something of each column of a function's result. */
  final List<String> describe(String function, Function<Column, String> property) {
    return planned.computeIfAbsent(function, each -> session.columnsOf(plan(each))).stream()
        .map(property)
        .collect(toList());
  }

  /** Why the engine does not plan a call of a function. */
  final Optional<String> refusalOf(String function) {
    try {
      describe(function, column -> column.type);
      return Optional.empty();
    } catch (StatementException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  final void compare() {
    Optional<String> oldRefusal = refusalOf(Sides.OLD);
    Optional<String> newRefusal = refusalOf(Sides.NEW);
    if (oldRefusal.isPresent() || newRefusal.isPresent()) {
      tell("refuses the arguments " + call, oldRefusal, newRefusal);
      return;
    }
    List<String> oldTypes = describe(Sides.OLD, column -> column.type);
    List<String> newTypes = describe(Sides.NEW, column -> column.type);
    if (!oldTypes.toString().equalsIgnoreCase(newTypes.toString())) {
      report.differ(
          "The result type for "
              + call
              + " differs: the old is "
              + String.join(", ", oldTypes)
              + ", and the new is "
              + String.join(", ", newTypes)
              + ".");
    }
    try {
      compareCases(oldTypes, newTypes);
      completeSample();
    } catch (StatementException e) {
      Optional<String> oldFailure = failureOf(alone(Sides.OLD));
      Optional<String> newFailure = failureOf(alone(Sides.NEW));
      if (oldFailure.isPresent() == newFailure.isPresent()) {
        throw e;
      }
      tell("fails a whole query on " + call, oldFailure, newFailure);
    }
  }

  private Optional<String> failureOf(String query) {
    try {
      session.linesWith(settings(), query);
      return Optional.empty();
    } catch (StatementException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  private void tell(String what, Optional<String> oldError, Optional<String> newError) {
    if (oldError.isPresent() && newError.isPresent()) {
      report.note("Each side " + what + ": " + newError.get());
    } else {
      String side = oldError.isPresent() ? "old class " : "new function ";
      report.differ("Only the " + side + what + ": " + oldError.orElseGet(newError::get));
    }
  }

  /** They keep a table's files apart, and small enough for Spark to hand over one by one. */
  Map<String, String> settings() {
    Map<String, String> settings = new HashMap<>(Tables.taskForEachPart(session.engine));
    if (session.engine.isSpark()) {
      settings.put("spark.sql.files.maxPartitionBytes", "4m");
    } else {
      settings.put("hive.merge.mapfiles", "false");
    }
    return settings;
  }

  final void store(String table, String query, Map<String, String> settings) {
    session.lines("DROP TABLE IF EXISTS " + table);
    session.linesWith(settings, "CREATE TABLE " + table + " STORED AS ORC AS " + query);
  }

  /** Stores the verdicts of guards. */
  final void check(String query) {
    store(CHECKED, query, inRowMode(settings()));
  }

  /** Hive's adaptor would only be in a guard's way. */
  final Map<String, String> inRowMode(Map<String, String> settings) {
    if (!session.engine.isSpark()) {
      settings.put("hive.vectorized.execution.enabled", "false");
    }
    return settings;
  }

  /** Hive hands a query's rows over as text, where an empty text in an array is no element. */
  final void forEachResult(String query, Consumer<List<@Nullable Object>> action) {
    if (session.engine.isSpark()) {
      Map<String, String> settings = settings();
      settings.put("spark.sql.shuffle.partitions", "64");
      settings.put("spark.sql.adaptive.advisoryPartitionSizeInBytes", "4m");
      session.forEachRow(settings, query, action);
    } else {
      store(RESULTS, query, settings());
      session.forEachRow(
          Collections.singletonMap("hive.fetch.task.conversion", "minimal"),
          "SELECT * FROM " + RESULTS,
          action);
    }
  }

  /** Counts a case that a guard has stopped, and says whether it is a difference. */
  final boolean differ(@Nullable Object oldVerdict, @Nullable Object newVerdict) {
    if (isError(oldVerdict) && isError(newVerdict)) {
      return false;
    }
    if (Guards.TOO_COSTLY.equals(oldVerdict)
        || Guards.TOO_COSTLY.equals(newVerdict)
        || (oldVerdict != null && newVerdict != null)) {
      report.skipped++;
      return false;
    }
    report.differing++;
    return true;
  }

  private static boolean isError(@Nullable Object verdict) {
    return String.valueOf(verdict).startsWith(Guards.ERROR);
  }

  /** Counts a case that both sides have run, and says whether it is a difference. */
  final boolean valuesDiffer(@Nullable Object oldValue, @Nullable Object newValue) {
    if (oldValue != null && newValue != null) {
      report.valued++;
    }
    boolean differ = !Rows.isAlike(oldValue, newValue);
    if (differ) {
      report.differing++;
    }
    return differ;
  }

  final void keepForTiming(List<@Nullable Object> arguments) {
    if (sample.size() < SAMPLE_SIZE && !(isGenerated && Cases.hasNumberBeyond(arguments, 1000))) {
      sample.add(arguments);
    }
  }

  /** The columns of a query that hold each side's result. */
  static String results(String oldValue, String newValue) {
    return oldValue + " AS old_result, " + newValue + " AS new_result";
  }

  /** Offers a differing case to the report, which keeps those with the smallest arguments. */
  final void offerCase(List<? extends List<?>> rows, Supplier<String> entry) {
    report.offer(
        rows.stream().map(row -> Printer.nested(call.columnsOf(row))).collect(joining())
            + call.constants.values(),
        entry);
  }

  static String shown(@Nullable Object value) {
    return value == null ? "NULL" : Printer.nested(value);
  }

  /** Statements, with what each side gives as comments. */
  static String entry(String sql, String oldOutcome, String newOutcome) {
    return "\n"
        + sql
        + ";\n-- old: "
        + inOneLine(oldOutcome)
        + "\n-- new: "
        + inOneLine(newOutcome);
  }

  private static String inOneLine(String text) {
    int[] characters = text.codePoints().limit(MAX_SHOWN_CHARACTERS + 1).toArray();
    return new String(characters, 0, Math.min(characters.length, MAX_SHOWN_CHARACTERS))
            .replaceAll("[\\p{Cc}\\v]", " ")
        + (characters.length > MAX_SHOWN_CHARACTERS ? "..." : "");
  }
}
