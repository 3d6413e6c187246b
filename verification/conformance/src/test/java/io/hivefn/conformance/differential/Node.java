package io.hivefn.conformance.differential;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A query or a part of one: a rule of the grammar, with a node for each of its slots. */
record Node(Rule rule, List<Node> parts) {
  Node {
    parts = List.copyOf(parts);
  }

  String sql(Dialect dialect) {
    return rule.fill(dialect, parts.stream().map(part -> part.sql(dialect)).toList()).trim();
  }

  Node with(int slot, Node part) {
    List<Node> changed = new ArrayList<>(parts);
    changed.set(slot, part);
    return new Node(rule, changed);
  }

  /** Everything below this node, the outermost first. */
  Stream<Node> descendants() {
    return Stream.concat(parts.stream(), parts.stream().flatMap(Node::descendants));
  }

  int size() {
    return 1 + parts.stream().mapToInt(Node::size).sum();
  }
}
