package io.hivefn.conformance.differential;

import io.hivefn.conformance.support.Project;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes random queries from the rules in {@code queries.grammar}. */
final class Grammar {
  private static final Pattern RULE = Pattern.compile("\\s+(?:(\\d+): )?(.*?)(?: +(~~?) (.*))?");

  /** The chance, at each depth of an expression, that it goes on. */
  private static final double[] NESTING = {0.92, 0.7, 0.4, 0.2, 0};

  private final Map<String, List<Rule>> rules = new LinkedHashMap<>();

  Grammar() {
    String[] symbols = {};
    for (String line :
        Project.read(Project.TARGET.resolve("test-classes/queries.grammar")).lines().toList()) {
      if (line.isBlank() || line.trim().startsWith("#")) {
        continue;
      }
      Matcher rule = RULE.matcher(line);
      if (!rule.matches()) {
        symbols = line.split(" ", -1);
        continue;
      }
      for (String symbol : symbols) {
        String template = rule.group(2).equals("-") ? "" : rule.group(2);
        rules
            .computeIfAbsent(symbol, any -> new ArrayList<>())
            .add(
                new Rule(
                    symbol,
                    rule.group(1) == null ? 1 : Integer.parseInt(rule.group(1)),
                    template.replace("{_}", "{" + symbol + "}"),
                    Objects.requireNonNullElse(rule.group(4), template)
                        .replace("{_}", "{" + symbol + "}"),
                    "~~".equals(rule.group(3))));
      }
    }
  }

  /** A query that calls at least one generated function. */
  Node query(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    return Stream.generate(() -> expand("Script", 0, random))
        .filter(Grammar::callsOurs)
        .findFirst()
        .orElseThrow();
  }

  static boolean callsOurs(Node query) {
    return query.descendants().anyMatch(node -> node.rule().template().contains("@"));
  }

  private Node expand(String symbol, int depth, SplittableRandom random) {
    List<Rule> choices = rules.get(symbol);
    boolean isValue = Character.isLowerCase(symbol.charAt(0));
    if (isValue) {
      boolean ends = random.nextDouble() >= NESTING[depth];
      choices = choices.stream().filter(rule -> rule.slots().isEmpty() == ends).toList();
    }
    List<Rule> lots =
        choices.stream()
            .flatMap(rule -> Collections.nCopies(rule.weight(), rule).stream())
            .toList();
    Rule rule = lots.get(random.nextInt(lots.size()));
    return new Node(
        rule,
        rule.slots().stream()
            .map(slot -> expand(slot, depth + (isValue ? 1 : 0), random))
            .toList());
  }

  /** What the first rules make of a symbol. */
  Node simplest(String symbol) {
    Rule first = rules.get(symbol).get(0);
    return new Node(first, first.slots().stream().map(this::simplest).toList());
  }

  Stream<Rule> rules() {
    return rules.values().stream().flatMap(List::stream);
  }
}
