package io.hivefn.runtime.hive.fault;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.hivefn.runtime.hive.engine.HiveClasses;
import io.hivefn.runtime.session.Reflection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.Context;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.FunctionInfo;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.apache.hadoop.hive.ql.lib.Node;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.parse.ParseDriver;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.jspecify.annotations.Nullable;

/** Hive's syntax trees of a query and its views, and what the names in them stand for. */
final class QueryTrees {
  private final HiveConf settings;

  QueryTrees(HiveConf settings) {
    this.settings = settings;
  }

  /** Empty outside a query. From Hive 2 on, the setting holds it in an escaped form. */
  String queryText() {
    return HiveClasses.mentions("conf/HiveConf", "getQueryString")
        ? (String) Reflection.call(settings, "getQueryString")
        : settings.get("hive.query.string", "");
  }

  /** With the session's settings, without which the parser takes no quoted name. */
  Node parse(String sql) {
    Context context = new Context(settings);
    if (Quirk.LATE_QUERY_TEXT.isPresent()) {
      return childrenOf((Node) Reflection.call(new ParseDriver(), "parse", sql, context)).get(0);
    }
    return (Node)
        requireNonNull(
            Reflection.callStatic(
                "org.apache.hadoop.hive.ql.parse.ParseUtils", "parse", sql, context));
  }

  /** Null for a table. */
  @Nullable Node viewNamed(Node name) {
    List<? extends Node> parts = childrenOf(name);
    String database =
        parts.size() > 1 ? textOf(parts.get(0)) : SessionState.get().getCurrentDatabase();
    try {
      Table table =
          Hive.get(settings).getTable(database, textOf(parts.get(parts.size() > 1 ? 1 : 0)), false);
      return table != null && table.isView() ? parse(table.getViewExpandedText()) : null;
    } catch (HiveException e) {
      throw new IllegalStateException("Cannot look up " + nameOf(name), e);
    }
  }

  /** Whether it calls a stateful scalar function, or the table function of a given name. */
  boolean isStatefulCall(Node call, String tableFunction) {
    FunctionInfo function = functionOf(call);
    if (function == null || !function.isGenericUDTF()) {
      return function != null
          && function.isGenericUDF()
          && FunctionRegistry.isStateful(function.getGenericUDF());
    }
    Description help = function.getFunctionClass().getAnnotation(Description.class);
    return help != null && help.name().split(",", -1)[0].equals(tableFunction);
  }

  boolean isTableFunction(Node call) {
    FunctionInfo function = functionOf(call);
    return function != null && function.isGenericUDTF();
  }

  boolean callsClass(Node call, Class<?> type) {
    FunctionInfo function = functionOf(call);
    return function != null && function.getFunctionClass() == type;
  }

  boolean isAggregate(Node call) {
    FunctionInfo function = functionOf(call);
    return function != null && function.isGenericUDAF();
  }

  /** Null for anything but a call by name; a cast is a call of a type. */
  private static @Nullable FunctionInfo functionOf(Node call) {
    if (!is(call, "TOK_FUNCTION.*") || is(childrenOf(call).get(0), "TOK_.*")) {
      return null;
    }
    String name = nameOf(childrenOf(call).get(0));
    try {
      return FunctionRegistry.getFunctionInfo(name);
    } catch (SemanticException e) {
      throw new IllegalStateException("Cannot look up " + name, e);
    }
  }

  static Stream<Node> childrenLike(Node node, String tokens) {
    return childrenOf(node).stream().filter(child -> is(child, tokens)).map(Node.class::cast);
  }

  /** The nodes of a kind below this one, but not inside a subquery. */
  static Stream<Node> within(Node node, String tokens) {
    return Stream.concat(
        childrenLike(node, tokens),
        childrenLike(node, "(?s)(?!TOK_SUBQUERY_EXPR).*").flatMap(child -> within(child, tokens)));
  }

  static List<? extends Node> childrenOf(Node node) {
    return node.getChildren() == null ? Collections.<Node>emptyList() : node.getChildren();
  }

  /** Whether the node's token matches a regular expression. */
  static boolean is(Node node, String tokens) {
    return node.toString().matches(tokens);
  }

  static String textOf(Node identifier) {
    return identifier.toString().replace("`", "").toLowerCase(Locale.ROOT);
  }

  /** A name, which may have several parts. */
  static String nameOf(Node name) {
    return childrenOf(name).isEmpty()
        ? textOf(name)
        : childrenOf(name).stream().map(QueryTrees::textOf).collect(joining("."));
  }
}
