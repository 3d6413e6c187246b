package io.hivefn.runtime.hive.fault;

import static io.hivefn.runtime.hive.fault.QueryTrees.childrenLike;
import static io.hivefn.runtime.hive.fault.QueryTrees.childrenOf;
import static io.hivefn.runtime.hive.fault.QueryTrees.is;
import static io.hivefn.runtime.hive.fault.QueryTrees.nameOf;
import static io.hivefn.runtime.hive.fault.QueryTrees.textOf;
import static io.hivefn.runtime.hive.fault.QueryTrees.within;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.hivefn.runtime.session.OrderRefusals;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.lib.Node;

/**
 * Follows the rows of a query from its sorts to its stateful calls and beyond, and refuses the
 * query if Hive could give such a call other rows, or in another order, than the text says.
 */
final class RowOrder {
  private static final String DROPS_SORTS = "hive.remove.orderby.in.subquery";
  private static final String OPTIMIZES = "hive.cbo.enable";

  /** What the rows of a relation have been through. */
  private static final class Rows {
    /** The clauses of the query block that sorted them last; empty if none did. */
    Set<String> sort = Collections.emptySet();

    boolean isShuffledSince;

    /** Whether a stateful call has taken them in a sort's order. */
    boolean isCalled;

    /** Whether a column depends on that call, so that no condition on it moves below the call. */
    Predicate<String> isResult = column -> false;
  }

  private final String function;
  private final HiveConf settings;
  private final QueryTrees trees;
  private final Set<String> toTurnOff = new TreeSet<>();
  private boolean isOptimized;

  RowOrder(String function, HiveConf settings) {
    this.function = function;
    this.settings = settings;
    trees = new QueryTrees(settings);
  }

  /** Tells whether the query has a stateful call over sorted rows. */
  boolean check() {
    String query = trees.queryText();
    Rows rows = query.isEmpty() ? new Rows() : rowsOf(trees.parse(query), Collections.emptyMap());
    if (!toTurnOff.isEmpty()) {
      throw OrderRefusals.because(
          "Hive would drop or move this query's sort or condition. First run: "
              + toTurnOff.stream().map(key -> "SET " + key + "=false").collect(joining("; ")));
    }
    return rows.isCalled;
  }

  /** The map has the common table expressions that are in scope. */
  private Rows rowsOf(Node node, Map<String, Node> outer) {
    List<? extends Node> children = childrenOf(node);
    Map<String, Node> common = new HashMap<>(outer);
    childrenLike(node, "TOK_CTE")
        .flatMap(with -> childrenOf(with).stream())
        .forEach(each -> common.put(textOf(childrenOf(each).get(1)), each));
    if (is(node, "TOK_TABREF")) {
      Node named = common.remove(nameOf(children.get(0)));
      Node view = named == null ? trees.viewNamed(children.get(0)) : null;
      return named != null
          ? rowsOf(named, common)
          : view != null ? rowsOf(view, Collections.emptyMap()) : new Rows();
    }
    if (is(node, "TOK_LATERAL_VIEW.*")) {
      return selected(children.get(0), rowsOf(children.get(1), common), true);
    }
    if (is(node, "TOK_QUERY")) {
      return merged(
          childrenLike(node, "TOK_INSERT")
              .map(
                  block ->
                      block(block, rowsOfAll(childrenLike(node, "TOK_FROM"), common), common)));
    }
    if (is(node, "TOK_SUBQUERY") && children.size() == 2) {
      return rowsOf(children.get(0), common);
    }
    Rows rows = rowsOfAll(childrenLike(node, "(?s)(?!TOK_CTE).*"), common);
    return is(node, "TOK_(.*JOIN|MERGE)") ? joined(rows) : rows;
  }

  private Rows rowsOfAll(Stream<Node> nodes, Map<String, Node> common) {
    return merged(nodes.map(node -> rowsOf(node, common)));
  }

  private static Rows merged(Stream<Rows> parts) {
    return parts
        .reduce(
            (all, part) -> {
              all.sort = all.sort.isEmpty() ? part.sort : all.sort;
              all.isShuffledSince = true;
              all.isCalled |= part.isCalled;
              all.isResult = column -> false;
              return all;
            })
        .orElseGet(Rows::new);
  }

  private static Rows joined(Rows rows) {
    if (rows.isCalled) {
      throw OrderRefusals.filteredTooEarly();
    }
    return rows;
  }

  /** One SELECT with its clauses. */
  private Rows block(Node block, Rows from, Map<String, Node> common) {
    Stream<Rows> subqueries = within(block, "TOK_SUBQUERY_EXPR").map(each -> rowsOf(each, common));
    Rows rows = subqueries.reduce(from, (all, each) -> joined(merged(Stream.of(all, each))));
    Set<String> clauses = childrenOf(block).stream().map(Node::toString).collect(toSet());
    childrenLike(block, "TOK_WHERE").forEach(where -> filter(where, rows, rows.isResult));
    // There a name may be an alias.
    childrenLike(block, "TOK_(HAVING|QUALIFY)").forEach(late -> filter(late, rows, any -> false));
    if (isOptimized && inlinesCall(block, rows)) {
      toTurnOff.add(OPTIMIZES);
    }
    rows.isShuffledSince |= within(block, "TOK_(.*GROUP.*|WINDOWSPEC)").findAny().isPresent();
    childrenLike(block, "TOK_SELECT(DI)?").forEach(select -> selected(select, rows, false));
    if (childrenLike(block, "TOK_(ORDER|SORT|CLUSTER)BY").findAny().isPresent()) {
      rows.sort = clauses;
      rows.isShuffledSince = false;
    } else {
      rows.isShuffledSince |=
          childrenLike(block, "TOK_(SELECTDI|DISTRIBUTEBY|LIMIT)").findAny().isPresent();
    }
    return rows;
  }

  /**
   * The optimizer puts a call in the place of its result. Hive then cannot plan it in a window, nor
   * run it in a CASE beside a DISTINCT.
   */
  private static boolean inlinesCall(Node block, Rows rows) {
    boolean hasDistinct = within(block, "TOK_FUNCTIONDI").findAny().isPresent();
    return within(block, "TOK_FUNCTION.*")
        .filter(
            call ->
                childrenLike(call, hasDistinct ? "(?i)TOK_WINDOWSPEC|case|when" : "TOK_WINDOWSPEC")
                    .findAny()
                    .isPresent())
        .flatMap(call -> within(call, "(?s).*"))
        .flatMap(RowOrder::columnIn)
        .anyMatch(rows.isResult);
  }

  /** A select list, or that of a lateral view, which adds to the columns. */
  private Rows selected(Node select, Rows rows, boolean keepsColumns) {
    boolean calls =
        within(select, "TOK_FUNCTION").anyMatch(this::isStateful) && !rows.sort.isEmpty();
    if (calls) {
      requireKept(rows);
    }
    // Hive moves a condition on an earlier call's result below this call.
    Predicate<String> earlier = calls ? column -> false : rows.isResult;
    Predicate<String> results = keepsColumns ? earlier : column -> false;
    for (Node item : childrenLike(select, "TOK_SELEXPR").collect(toList())) {
      List<? extends Node> parts = childrenOf(item);
      Node value = parts.get(0);
      if (is(value, "TOK_ALLCOLREF")) {
        results = results.or(earlier);
      } else if (calls && !keepsColumns && trees.isTableFunction(value)) {
        results = column -> true;
      } else if (dependence(value, earlier, calls).contains(true)) {
        Stream<String> names =
            parts.size() > 1 ? parts.stream().skip(1).map(QueryTrees::textOf) : columnIn(value);
        results = results.or(names.collect(toSet())::contains);
      }
    }
    rows.isResult = results;
    rows.isCalled |= calls;
    return rows;
  }

  private boolean isStateful(Node call) {
    return trees.isStatefulCall(call, function);
  }

  private void requireKept(Rows rows) {
    if (rows.isShuffledSince) {
      throw OrderRefusals.because(
          "a join, a union, a grouping, a window or a LIMIT stands between the sort and the call,"
              + " and does not keep it. Sort in the very subquery that the call reads");
    }
    boolean isTotal = rows.sort.contains("TOK_ORDERBY");
    boolean isLimited = rows.sort.contains("TOK_LIMIT");
    boolean isClustered = rows.sort.contains("TOK_CLUSTERBY");
    if (Quirk.SUBQUERY_SORTS_DROPPED.isPresent()
        && settings.getBoolean(DROPS_SORTS, true)
        && !isLimited
        && !isClustered) {
      toTurnOff.add(DROPS_SORTS);
    }
    // The optimizer leaves alone a query with a sort that it does not know.
    Quirk moves =
        isClustered || rows.sort.contains("TOK_DISTRIBUTEBY")
            ? Quirk.DISTRIBUTIONS_MOVED
            : Quirk.SORTS_MOVED;
    boolean isMoved = !isTotal && moves.isPresent() && (isClustered || !isLimited);
    if (settings.getBoolean(OPTIMIZES, true) && (isTotal || isMoved)) {
      isOptimized = true;
      if (isMoved) {
        toTurnOff.add(OPTIMIZES);
      }
    }
  }

  /**
   * Hive moves a condition that uses no result below the call. Its optimizer also takes such a
   * condition out of one that uses a result beside other columns.
   */
  private void filter(Node condition, Rows rows, Predicate<String> isResult) {
    if (is(condition, "(?i)TOK_(WHERE|HAVING|QUALIFY)|and")) {
      childrenOf(condition).forEach(part -> filter(part, rows, isResult));
    } else if (rows.isCalled) {
      Set<Boolean> parts = dependence(condition, isResult, false);
      if (parts.equals(Collections.singleton(false))) {
        throw OrderRefusals.filteredTooEarly();
      }
      if (parts.contains(false) && isOptimized) {
        toTurnOff.add(OPTIMIZES);
      }
    }
  }

  /** For the columns, aggregates and stateful calls in a value, whether they are results. */
  private Set<Boolean> dependence(Node value, Predicate<String> isResult, boolean calls) {
    if (is(value, "TOK_FUNCTION.*") && (trees.isAggregate(value) || (calls && isStateful(value)))) {
      return Collections.singleton(true);
    }
    Set<Boolean> columns = columnIn(value).map(isResult::test).collect(toSet());
    return !columns.isEmpty()
        ? columns
        : childrenOf(value).stream()
            .flatMap(part -> dependence(part, isResult, calls).stream())
            .collect(toSet());
  }

  /** The name of a value that is a column. */
  private static Stream<String> columnIn(Node value) {
    List<? extends Node> parts = childrenOf(value);
    if (is(value, "TOK_TABLE_OR_COL")) {
      return Stream.of(textOf(parts.get(0)));
    }
    return is(value, "\\.") && is(parts.get(0), "TOK_TABLE_OR_COL")
        ? Stream.of(textOf(parts.get(1)))
        : Stream.empty();
  }
}
