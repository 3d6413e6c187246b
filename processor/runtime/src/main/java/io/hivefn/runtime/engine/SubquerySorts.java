package io.hivefn.runtime.engine;

import static java.util.stream.Collectors.toSet;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.lib.Node;
import org.apache.hadoop.hive.ql.parse.ParseDriver;

/**
 * Hive 3 and later drop a subquery's SORT BY or ORDER BY unless it has a LIMIT. That happens before
 * any function is asked, so one that needs its rows in order can only refuse.
 */
public final class SubquerySorts {
  public static final String SETTING = "hive.remove.orderby.in.subquery";

  private SubquerySorts() {}

  /** Whether the text of the query being planned has such a sort. */
  public static boolean areDropped() {
    if (!Quirk.SUBQUERY_SORTS_DROPPED.isPresent() || !Whereabouts.hasSession()) {
      return false;
    }
    Configuration settings = PlannedQuery.settings();
    String query = (String) Members.call(settings, "getQueryString");
    if (!settings.getBoolean(SETTING, true) || query.isEmpty()) {
      return false;
    }
    Object parsed = Members.call(new ParseDriver(), "parse", query);
    return hasUnlimitedSort(
        (Node) (parsed instanceof Node ? parsed : Members.call(parsed, "getTree")), false);
  }

  private static boolean hasUnlimitedSort(Node node, boolean inSubquery) {
    List<? extends Node> children =
        node.getChildren() == null ? Collections.<Node>emptyList() : node.getChildren();
    Set<String> clauses = children.stream().map(Node::toString).collect(toSet());
    if (inSubquery
        && node.toString().equals("TOK_INSERT")
        && !clauses.contains("TOK_LIMIT")
        && (clauses.contains("TOK_SORTBY") || clauses.contains("TOK_ORDERBY"))) {
      return true;
    }
    return children.stream()
        .anyMatch(
            child -> hasUnlimitedSort(child, inSubquery || node.toString().equals("TOK_SUBQUERY")));
  }
}
