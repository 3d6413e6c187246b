package io.hivefn.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.hivefn.testkit.session.Session;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The library's functions against the nearest built-in or plain SQL, as {@code library.properties}
 * pairs them. The arguments pick among its cases.
 */
public final class LibraryQueries {
  private static final int ELEMENTS = Integer.getInteger("elements", 10);
  private static final int ROWS = 10_000_000 / ELEMENTS;

  private LibraryQueries() {}

  public static void main(String[] arguments) throws Exception {
    Properties cases = new Properties();
    try (Reader text =
        new InputStreamReader(
            requireNonNull(LibraryQueries.class.getResourceAsStream("library.properties")),
            UTF_8)) {
      cases.load(text);
    }
    Session hive = Queries.startHive();
    hive.lines("SET tez.runtime.io.sort.mb=256");
    hive.lines("SET hive.remove.orderby.in.subquery=false");
    // Or a rival with many small windows takes minutes.
    hive.lines("SET hive.vectorized.execution.ptf.enabled=false");
    hive.lines("SET hive.vectorized.execution.enabled=" + !Boolean.getBoolean("rowMode"));
    Set<String> made = new HashSet<>();
    for (String name : new TreeSet<>(cases.stringPropertyNames())) {
      if (!name.contains(".") && (arguments.length == 0 || List.of(arguments).contains(name))) {
        Matcher table = Pattern.compile("FROM (t_\\w+)").matcher(cases.getProperty(name));
        if (table.find() && made.add(table.group(1))) {
          hive.lines(
              "CREATE TABLE "
                  + table.group(1)
                  + " STORED AS ORC AS "
                  + expanded(cases.getProperty("table." + table.group(1))));
        }
        Timings.compare(
            name,
            Timings.ROUNDS,
            Map.of(
                "library", () -> hive.lines(expanded(cases.getProperty(name))),
                "rival", () -> hive.lines(expanded(cases.getProperty(name + ".rival")))));
      }
    }
    System.exit(0);
  }

  private static String expanded(String sql) {
    return Pattern.compile("EACH<<(.*?)>>")
        .matcher(sql)
        .replaceAll(
            each ->
                Matcher.quoteReplacement(
                    IntStream.range(0, ELEMENTS)
                        .mapToObj(i -> each.group(1).replace("#", String.valueOf(i)))
                        .collect(joining(", "))))
        .replace("SERIES", "(SELECT generate_series(1, ROWS) AS x) s")
        .replace("ROWS", String.valueOf(ROWS))
        .replace("ELEMENTS", String.valueOf(ELEMENTS));
  }
}
