package io.hivefn.runtime.hive.fault;

import static io.hivefn.runtime.hive.fault.QueryTrees.childrenLike;
import static io.hivefn.runtime.hive.fault.QueryTrees.childrenOf;

import io.hivefn.runtime.hive.engine.PlannedQuery;
import java.util.stream.Stream;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.lib.Node;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFParameterInfo;

/** Finds what a window function's call has after its arguments, which Hive does not tell it. */
public final class WindowClauses {
  private WindowClauses() {}

  public static boolean hasOver(GenericUDAFParameterInfo call) {
    boolean isMarked =
        Quirk.UNMARKED_WINDOWS.isPresent()
            ? !Callers.Method.GROUPING.isCalling()
            : call.isWindowing();
    return isMarked || Callers.Method.OPTIMIZED_WINDOW.isCalling();
  }

  /**
   * {@code PTFTranslator.translate} refuses a bounded frame before it asks the function. This finds
   * the one that is unbounded on both sides. The optimizer asks earlier, but ignores any exception.
   */
  public static boolean hasFrame(Class<?> function) {
    if (Quirk.LATE_QUERY_TEXT.isPresent()
        || !Callers.isAnalyzer()
        || Callers.Method.OPTIMIZED_WINDOW.isCalling()) {
      return false;
    }
    QueryTrees trees = new QueryTrees((HiveConf) PlannedQuery.settings());
    String text = trees.queryText();
    return text.matches("(?is).*\\bunbounded\\b.*")
        && all(trees.parse(text))
            .anyMatch(node -> isFramed(node) && trees.callsClass(node, function));
  }

  private static boolean isFramed(Node call) {
    return childrenLike(call, "TOK_WINDOWSPEC")
        .anyMatch(window -> childrenLike(window, "TOK_WINDOW(RANGE|VALUES)").findAny().isPresent());
  }

  private static Stream<Node> all(Node node) {
    return Stream.concat(Stream.of(node), childrenOf(node).stream().flatMap(WindowClauses::all));
  }
}
