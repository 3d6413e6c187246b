package io.hivefn.conformance.differential;

import static java.util.stream.Collectors.toMap;

import io.hivefn.conformance.support.Jars;
import io.hivefn.conformance.support.Project;
import io.hivefn.conformance.support.RunningEngine;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * The fixtures as permanent functions, under other names and in another database. Aggregates and
 * the window function stay as they are, since Hive cannot call those with a database's name under
 * OVER.
 */
final class OtherNames {
  private static final String PREFIX = "elsewhere.other_";
  private static final Pattern CALL = Pattern.compile("\\b(\\w+)\\(");

  private final RunningEngine engine;
  private final Set<String> created = new HashSet<>();
  private final Map<String, String> classes =
      Pattern.compile("FUNCTION `(\\w+)` AS '(\\S+UDT?F)'")
          .matcher(Jars.text(Project.FIXTURES, "META-INF/hivefn/register.sql"))
          .results()
          .filter(match -> !match.group(1).equals("balance"))
          .collect(toMap(match -> match.group(1), match -> match.group(2)));

  OtherNames(RunningEngine engine) {
    this.engine = engine;
    engine.run("CREATE DATABASE elsewhere");
  }

  /** Runs a script under those names, while the functions' own names mean nothing. */
  Answer run(String script, Function<String, Answer> runner) {
    List<String> called =
        CALL.matcher(script)
            .results()
            .map(call -> call.group(1))
            .filter(classes::containsKey)
            .distinct()
            .toList();
    for (String name : called) {
      if (created.add(name)) {
        engine.run("CREATE FUNCTION %s%s AS '%s'".formatted(PREFIX, name, classes.get(name)));
      }
      engine.run("DROP TEMPORARY FUNCTION " + name);
    }
    try {
      return runner.apply(
          CALL.matcher(script)
              .replaceAll(call -> called.contains(call.group(1)) ? PREFIX + "$0" : "$0"));
    } finally {
      called.forEach(
          name ->
              engine.run(
                  "CREATE TEMPORARY FUNCTION %s AS '%s'".formatted(name, classes.get(name))));
    }
  }
}
