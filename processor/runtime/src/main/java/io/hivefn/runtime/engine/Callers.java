package io.hivefn.runtime.engine;

import static java.util.stream.Collectors.toList;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Looks at the stack, for the few places where Hive goes wrong unless a function knows who is
 * asking. It is slow, so never for each row.
 */
final class Callers {
  private static final String VECTORIZER = ".exec.vector.VectorizationContext";

  private static final String ADAPTOR = ".VectorUDFAdaptor";

  private Callers() {}

  static boolean isVectorizer() {
    return frames().anyMatch(frame -> frame.getClassName().endsWith(VECTORIZER));
  }

  /** The call being vectorized is inside an IF or a CASE that may share a column with it. */
  static boolean isVectorizingSharedBranch() {
    return Quirk.BRANCHES_SHARE_COLUMNS.isPresent() && include(VECTORIZER, "getIfExpression");
  }

  /** The call being vectorized is an argument or a key of a window. */
  static boolean isVectorizingWindow() {
    return Quirk.WINDOWS_MOVE_COLUMNS.isPresent() && include(".Vectorizer", "createVectorPTFInfo");
  }

  /** The call being vectorized is inside another, which may evaluate it on only some rows. */
  static boolean isVectorizingArgument() {
    return include(VECTORIZER, "getGenericUdfVectorExpression")
        || include(VECTORIZER, "getCustomUDFExpression");
  }

  static boolean isAdaptor() {
    return include(ADAPTOR, "evaluate");
  }

  /** A filter takes the adaptor for a condition, though it only computes a column. */
  static boolean isAdaptorAsFilter() {
    List<String> classes = frames().map(StackTraceElement::getClassName).collect(toList());
    for (int i = 1; i < classes.size(); i++) {
      if (classes.get(i - 1).endsWith(ADAPTOR)
          && classes.get(i).matches(".*\\.(VectorFilterOperator|FilterExpr\\w+Expr)")) {
        return true;
      }
    }
    return false;
  }

  /** The cost-based optimizer plans a window, and does not say so. */
  static boolean isOptimizerPlanningWindow() {
    return include(".CalcitePlanner", "genWindowingProj");
  }

  static boolean isPlanningWindow() {
    return include(".FunctionRegistry", "getGenericWindowingEvaluator");
  }

  static boolean isGroupByClosing() {
    return frames()
        .filter(frame -> frame.getClassName().endsWith(".exec.GroupByOperator"))
        .limit(1)
        .anyMatch(frame -> frame.getMethodName().equals("closeOp"));
  }

  private static boolean include(String className, String method) {
    return frames()
        .anyMatch(
            frame ->
                frame.getMethodName().equals(method) && frame.getClassName().contains(className));
  }

  private static Stream<StackTraceElement> frames() {
    return Arrays.stream(Thread.currentThread().getStackTrace());
  }

  /**
   * Hive looks for a class that takes decimals as scaled longs, and would give it a result like
   * that too.
   */
  static boolean isSeekingDecimal64() {
    return include(VECTORIZER, "getDecimal64VectorExpressionForUdf");
  }

  static boolean isFixingDecimals() {
    return include(".Vectorizer", "fixDecimalDataTypePhysicalVariations");
  }
}
