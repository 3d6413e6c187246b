package io.hivefn.conformance.differential;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Makes a query smaller for as long as it still fails. */
final class Shrinker {
  private final Grammar grammar;

  Shrinker(Grammar grammar) {
    this.grammar = grammar;
  }

  Node shrink(Node query, Predicate<Node> fails) {
    Map<String, Boolean> known = new HashMap<>();
    Predicate<Node> remembered =
        node -> known.computeIfAbsent(node.sql(Dialect.GENERATED), sql -> fails.test(node));
    Node before;
    Node after = query;
    do {
      before = after;
      after = shrinkOnce(before, remembered);
    } while (after.size() < before.size());
    return after;
  }

  private Node shrinkOnce(Node node, Predicate<Node> fails) {
    Optional<Node> smaller = replacements(node).filter(fails).findFirst();
    if (smaller.isPresent()) {
      return shrinkOnce(smaller.get(), fails);
    }
    Node shrunk = node;
    for (int i = 0; i < node.parts().size(); i++) {
      int slot = i;
      Node around = shrunk;
      shrunk =
          around.with(
              slot,
              shrinkOnce(node.parts().get(slot), part -> fails.test(around.with(slot, part))));
    }
    return shrunk;
  }

  /** The symbol's simplest form, then the nearest parts that could stand in the node's place. */
  private Stream<Node> replacements(Node node) {
    String symbol = node.rule().symbol();
    Node simplest = grammar.simplest(symbol);
    return Stream.concat(
        Stream.of(simplest).filter(each -> !each.equals(node) && each.size() <= node.size()),
        node.descendants().filter(part -> part.rule().symbol().equals(symbol)).limit(4));
  }
}
