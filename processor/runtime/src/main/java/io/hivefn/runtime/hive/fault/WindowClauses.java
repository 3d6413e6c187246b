package io.hivefn.runtime.hive.fault;

import static io.hivefn.runtime.hive.fault.QueryTrees.childrenLike;
import static io.hivefn.runtime.hive.fault.QueryTrees.childrenOf;
import static io.hivefn.runtime.hive.fault.QueryTrees.is;

import io.hivefn.runtime.hive.engine.PlannedQuery;
import io.hivefn.runtime.session.Reflection;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.apache.hadoop.hive.ql.exec.WindowFunctionInfo;
import org.apache.hadoop.hive.ql.lib.Node;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFParameterInfo;

/** Finds what a window function's call has after its arguments, which Hive does not tell it. */
public final class WindowClauses {
  private static final ThreadLocal<Framed> NOTE = new ThreadLocal<>();

  /** A function that a query calls with a frame. */
  private static final class Framed {
    final Object query = PlannedQuery.identity();
    final WindowFunctionInfo function;

    Framed(WindowFunctionInfo function) {
      this.function = function;
    }

    void admitFrames(boolean admits) {
      Reflection.setField(WindowFunctionInfo.class, "supportsWindow", function, admits);
    }
  }

  private WindowClauses() {}

  public static boolean hasOver(GenericUDAFParameterInfo call) {
    boolean isMarked =
        Quirk.UNMARKED_WINDOWS.isPresent()
            ? !Callers.Method.GROUPING.isCalling()
            : call.isWindowing();
    return isMarked || Callers.Method.OPTIMIZED_WINDOW.isCalling();
  }

  /**
   * {@code PTFTranslator.translate} refuses a frame before it asks the function, in words that do
   * not say what is right. The optimizer asks earlier, but ignores any exception. So then the frame
   * is admitted, to be refused here on the second call. Where this finds none, Hive's refusal
   * stays.
   */
  public static boolean hasFrame(Class<?> function) throws SemanticException {
    Framed noted = NOTE.get();
    boolean isOptimizer = Callers.Method.OPTIMIZED_WINDOW.isCalling();
    if (noted != null) {
      boolean isSameQuery = noted.query.equals(PlannedQuery.identity());
      if (isSameQuery && (isOptimizer || noted.function.getFunctionClass() != function)) {
        return false;
      }
      NOTE.remove();
      noted.admitFrames(false);
      if (isSameQuery) {
        return true;
      }
    }
    if (isOptimizer && !Quirk.LATE_QUERY_TEXT.isPresent()) {
      Optional<Node> call = framedCallOf(function);
      if (call.isPresent()) {
        String name = QueryTrees.nameOf(childrenOf(call.get()).get(0));
        NOTE.set(new Framed(FunctionRegistry.getWindowFunctionInfo(name)));
        NOTE.get().admitFrames(true);
      }
    }
    return false;
  }

  private static Optional<Node> framedCallOf(Class<?> function) {
    QueryTrees trees = new QueryTrees((HiveConf) PlannedQuery.settings());
    String text = trees.queryText();
    return text.matches("(?is).*\\b(?:rows|range)\\b.*")
        ? all(trees.parse(text))
            .filter(node -> is(node, "TOK_FUNCTION.*") && isFramed(node))
            .filter(call -> trees.callsClass(call, function))
            .findFirst()
        : Optional.empty();
  }

  private static boolean isFramed(Node call) {
    return childrenLike(call, "TOK_WINDOWSPEC")
        .anyMatch(window -> childrenLike(window, "TOK_WINDOW(RANGE|VALUES)").findAny().isPresent());
  }

  private static Stream<Node> all(Node node) {
    return Stream.concat(Stream.of(node), childrenOf(node).stream().flatMap(WindowClauses::all));
  }
}
