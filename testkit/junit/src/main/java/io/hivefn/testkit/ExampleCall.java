package io.hivefn.testkit;

import io.hivefn.catalog.CatalogEntry;
import io.hivefn.catalog.Example;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One {@code @Example}, and the SQL that tries it. */
public final class ExampleCall {
  /** No column can hold these: they have no type, or are intervals. */
  private static final Pattern UNTYPED =
      Pattern.compile(
          "(?is)|null|interval\\b.*|\\*|(?:array|map)\\s*\\([\\s,]*(?:null[\\s,]*)*\\)");

  private final String sql;
  private final String result;
  private final boolean isWholeQuery;
  private final String kind;
  private final boolean isHandWritten;
  private final Pattern call;
  private final List<String> arguments = new ArrayList<>();
  private final StringBuilder onColumns = new StringBuilder();

  /** For each call, its operands as they stand in the name of a native class. */
  private final List<String> shapes = new ArrayList<>();

  private final String stem;
  private final Optional<String> nativeClass;

  /** The root is that of the function's jar or class folder. */
  ExampleCall(CatalogEntry function, Example example, Path root) {
    sql = example.sql();
    result = example.result();
    kind = function.kind();
    isHandWritten = function.traits().isHandWritten();
    call =
        Pattern.compile(
            "(?i)\\b(?:" + String.join("|", function.names()) + ")\\s*\\((?:\\s*distinct\\b)?");
    isWholeQuery = example.isWholeQuery();
    if (!isWholeQuery) {
      moveArgumentsToColumns(function);
    }
    stem = function.className().replaceAll(".*\\.|UDF$", "");
    String vectors = function.className().replace('.', '/') + "Vectors$";
    nativeClass =
        shapes.stream()
            .map(shape -> stem + shape)
            .filter(name -> Files.exists(root.resolve(vectors + name + ".class")))
            .findFirst();
  }

  private void moveArgumentsToColumns(CatalogEntry function) {
    String mask = SqlText.mask(sql);
    Matcher found = call.matcher(mask);
    int copied = 0;
    while (found.find(copied)) {
      onColumns.append(sql, copied, found.end());
      copied = found.end();
      StringBuilder shape = new StringBuilder();
      int index = 0;
      for (int end : endsOfArguments(mask, copied)) {
        String argument = sql.substring(copied, end).trim();
        boolean stays = function.traits().mayNeedConstant(index++);
        onColumns
            .append(' ')
            .append(stays ? argument : columnFor(argument))
            .append(mask.charAt(end));
        shape.append(
            UNTYPED.matcher(argument).matches() ? "Untyped" : stays ? "Constant" : "Column");
        copied = end + 1;
      }
      shapes.add(shape.toString());
    }
    onColumns.append(sql, copied, sql.length());
  }

  /** The comma or bracket after each argument of a call. */
  private static List<Integer> endsOfArguments(String mask, int start) {
    List<Integer> ends = new ArrayList<>();
    for (int end = nextOutsideBrackets(",)", mask, start);
        end < mask.length();
        end = nextOutsideBrackets(",)", mask, end + 1)) {
      ends.add(end);
      if (mask.charAt(end) == ')') {
        break;
      }
    }
    return ends;
  }

  /** The arguments of each of its calls of the function, as they are written. */
  public List<List<String>> calls() {
    String mask = SqlText.mask(sql);
    List<List<String>> calls = new ArrayList<>();
    for (Matcher found = call.matcher(mask); found.find(); ) {
      List<String> texts = new ArrayList<>();
      int start = found.end();
      for (int end : endsOfArguments(mask, start)) {
        texts.add(sql.substring(start, end).trim());
        start = end + 1;
      }
      texts.removeIf(text -> text.isEmpty() || text.equals("*"));
      calls.add(texts);
    }
    return calls;
  }

  /** The text's length if there is none of the characters. */
  private static int nextOutsideBrackets(String characters, String mask, int start) {
    int at = start;
    for (int depth = 0;
        at < mask.length() && (depth > 0 || characters.indexOf(mask.charAt(at)) < 0);
        at++) {
      depth += mask.charAt(at) == '(' ? 1 : mask.charAt(at) == ')' ? -1 : 0;
    }
    return at;
  }

  private String columnFor(String argument) {
    if (UNTYPED.matcher(argument).matches()) {
      return argument;
    }
    arguments.add(argument + " AS c" + arguments.size());
    return "c" + (arguments.size() - 1);
  }

  /** The example as a statement. */
  public String query() {
    return isWholeQuery ? sql : "SELECT " + sql;
  }

  /** What Hive should print, a line for each row. */
  public String result() {
    return result;
  }

  /** Whether it shows a function that gives one value for each row. */
  public boolean isScalar() {
    return kind.startsWith("scalar");
  }

  boolean isAggregate() {
    return kind.equals("aggregate");
  }

  /**
   * The subquery that gives a whole query's call its rows; empty if there is none, or nothing is
   * known of the class.
   */
  public Optional<String> source() {
    String mask = SqlText.mask(sql);
    Matcher found = call.matcher(mask);
    if (!isWholeQuery || isHandWritten || !found.find()) {
      return Optional.empty();
    }
    Matcher from = Pattern.compile("(?i)\\bfrom\\s*\\((?=\\s*select\\b)").matcher(mask);
    Matcher named = Pattern.compile("(?i)\\b(?:as|from)\\s*\\((?=\\s*select\\b)").matcher(mask);
    int start = from.find(found.end()) ? from.end() : named.find() ? named.end() : mask.length();
    int end = nextOutsideBrackets(")", mask, start);
    boolean holdsCall = start <= found.start() && found.start() < end;
    return end == mask.length() || holdsCall
        ? Optional.empty()
        : Optional.of(sql.substring(start, end));
  }

  /** The class that was generated for the call on columns, if there is one. */
  public Optional<String> nativeClass() {
    return nativeClass;
  }

  /** How a plan shows any native class of the function. */
  Pattern nativeCall() {
    return Pattern.compile("\\b(?:Filter)?" + stem + "(?:Column|Constant|Alone)+\\(");
  }

  /** How a plan shows the call in Hive's adaptor. */
  Pattern adaptedCall() {
    return Pattern.compile("VectorUDFAdaptor\\(" + call.pattern());
  }

  /** Whether the example has arguments that can be put into a table. */
  public boolean runsOnColumns() {
    return !arguments.isEmpty();
  }

  /** Makes a table of one row that holds the arguments. */
  public String createArgumentTable(String table) {
    return "CREATE TABLE " + table + " STORED AS ORC AS SELECT " + String.join(", ", arguments);
  }

  /** The example on that table's columns. */
  public String queryOnColumns(String table) {
    return "SELECT " + onColumns + " FROM " + table;
  }

  @Override
  public String toString() {
    return sql;
  }
}
