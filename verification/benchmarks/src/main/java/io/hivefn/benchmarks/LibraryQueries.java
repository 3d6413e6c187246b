package io.hivefn.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.hivefn.testkit.Catalog;
import io.hivefn.testkit.Engine;
import io.hivefn.testkit.Functions;
import io.hivefn.testkit.session.Launch;
import io.hivefn.testkit.session.Session;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Path;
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
 * pairs them. The arguments pick among its cases, and {@code -Dengine=spark-4} runs on Spark those
 * that have a rival there.
 */
public final class LibraryQueries {
  private static final int ELEMENTS = Integer.getInteger("elements", 10);
  private static final int ROWS = 10_000_000 / ELEMENTS;
  private static final boolean IS_SPARK = "spark-4".equals(System.getProperty("engine"));

  private LibraryQueries() {}

  public static void main(String[] arguments) throws Exception {
    Properties cases = new Properties();
    try (Reader text =
        new InputStreamReader(
            requireNonNull(LibraryQueries.class.getResourceAsStream("library.properties")),
            UTF_8)) {
      cases.load(text);
    }
    Session engine = IS_SPARK ? startSpark() : startHive();
    Functions functions = new Functions(engine);
    if (IS_SPARK) {
      Path jar = Path.of(System.getProperty("library"));
      functions.addByItsScripts(jar, Catalog.of(jar));
    }
    String rival = IS_SPARK ? ".spark" : ".rival";
    Set<String> made = new HashSet<>();
    for (String name : new TreeSet<>(cases.stringPropertyNames())) {
      if (cases.containsKey(name + rival)
          && !name.startsWith("table.")
          && (arguments.length == 0 || List.of(arguments).contains(name))) {
        Matcher table = Pattern.compile("FROM (t_\\w+)").matcher(cases.getProperty(name));
        if (table.find() && made.add(table.group(1))) {
          String key = "table." + table.group(1);
          engine.lines(
              "CREATE TABLE "
                  + table.group(1)
                  + (IS_SPARK ? " USING parquet AS " : " STORED AS ORC AS ")
                  + expanded(cases.getProperty(key + rival, cases.getProperty(key))));
        }
        String ours = functions.ours(expanded(cases.getProperty(name)));
        String theirs = cases.getProperty(name + rival);
        String other = expanded(cases.getProperty(theirs, theirs));
        Timings.compare(
            name,
            Timings.ROUNDS,
            Map.of("library", () -> engine.lines(ours), "rival", () -> engine.lines(other)));
      }
    }
    System.exit(0);
  }

  private static Session startHive() throws IOException {
    Session hive = Queries.startHive();
    hive.lines("SET tez.runtime.io.sort.mb=256");
    hive.lines("SET hive.remove.orderby.in.subquery=false");
    // Or a rival with many small windows takes minutes.
    hive.lines("SET hive.vectorized.execution.ptf.enabled=false");
    hive.lines("SET hive.vectorized.execution.enabled=" + !Boolean.getBoolean("rowMode"));
    return hive;
  }

  private static Session startSpark() throws IOException {
    return new Launch(Engine.SPARK_4, Path.of("spark.log"))
        .flags(
            "-Xms2g", "-Xmx2g", "-XX:-UseSerialGC", "-XX:+UseParallelGC", "-XX:TieredStopAtLevel=4")
        .set("spark.sql.ansi.enabled", "false")
        .start();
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
