package io.hivefn.runtime.hive.fault;

import static java.util.stream.Collectors.toList;

import io.hivefn.runtime.hive.engine.HiveClasses;
import io.hivefn.runtime.hive.engine.Spark;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * Looks at the stack, for the few places where Hive goes wrong unless a function knows who is
 * asking. It is slow, so never for each row.
 */
public final class Callers {
  private static final String CONTEXT = "ql/exec/vector/VectorizationContext";
  private static final String VECTORIZER = "ql/optimizer/physical/Vectorizer";
  private static final String ADAPTOR = ".VectorUDFAdaptor";

  /** The methods that are looked for, which a vendor is free to rename. */
  @SuppressWarnings("ImmutableEnumChecker") // The supplier keeps nothing.
  enum Method {
    /** It vectorizes an IF or a CASE that may share a column with a call inside it. */
    SHARED_BRANCH(CONTEXT, "getIfExpression", Quirk.BRANCHES_SHARE_COLUMNS::isPresent),

    /** It vectorizes an argument or a key of a window. */
    WINDOW_COLUMN(VECTORIZER, "createVectorPTFInfo", Quirk.WINDOWS_MOVE_COLUMNS::isPresent),

    /** These two vectorize a call, which may evaluate one inside it on only some rows. */
    ARGUMENT(CONTEXT, "getGenericUdfVectorExpression", () -> true),
    ADAPTED_ARGUMENT(CONTEXT, "getCustomUDFExpression", () -> true),

    /** It seeks a class that takes decimals as scaled longs, and gives such a result too. */
    DECIMAL_64(CONTEXT, "getDecimal64VectorExpressionForUdf", Method::hasDecimal64),

    /** It converts the scaled longs that an expression cannot take. */
    DECIMAL_FIX(VECTORIZER, "fixDecimalDataTypePhysicalVariations", Method::hasDecimal64),

    /** The cost-based optimizer plans a window, and does not say so. */
    OPTIMIZED_WINDOW(
        "ql/parse/CalcitePlanner$CalcitePlannerAction", "genWindowingProj", () -> true),

    /** It plans an aggregate without OVER, unless the optimizer plans a window. */
    GROUPING("ql/parse/SemanticAnalyzer", "getGenericUDAFEvaluator", () -> true),

    WINDOW("ql/exec/FunctionRegistry", "getGenericWindowingEvaluator", () -> true);

    private final String owner;
    private final String name;
    private final BooleanSupplier matters;

    Method(String owner, String name, BooleanSupplier matters) {
      this.owner = owner;
      this.name = name;
      this.matters = matters;
    }

    private static boolean hasDecimal64() {
      return !Quirk.UNTYPED_EXPRESSIONS.isPresent();
    }

    boolean isGone() {
      return matters.getAsBoolean() && !HiveClasses.mentions(owner, name);
    }

    /** If it is gone, any method of its class may be it. */
    boolean isCalling() {
      String className = owner.replace('/', '.');
      return matters.getAsBoolean()
          && frames()
              .filter(frame -> frame.getClassName().endsWith(className))
              .anyMatch(frame -> isGone() || frame.getMethodName().equals(name));
    }
  }

  private Callers() {}

  static boolean isVectorizer() {
    return include(CONTEXT.replace('/', '.'));
  }

  /** Whether this Hive's vectorizer lacks a method by which a guard knows what it is doing. */
  static boolean isVectorizerUnknown() {
    return Stream.of(Method.values())
        .anyMatch(
            each -> (each.owner.equals(CONTEXT) || each.owner.equals(VECTORIZER)) && each.isGone());
  }

  static boolean isAdaptor() {
    return frames()
        .anyMatch(
            frame ->
                frame.getClassName().endsWith(ADAPTOR) && frame.getMethodName().equals("evaluate"));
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

  /** Hive is still working on the query, and not yet running it. */
  static boolean isAnalyzer() {
    return include(".hive.ql.parse.");
  }

  /**
   * Whether {@code HiveRexExecutorImpl.reduce} is asking. If a call may not be folded, that builds
   * it anew under the name in its {@code @Description}, which may be no function or another. It
   * leaves alone one that may be folded and gives a result of no SQL type.
   */
  public static boolean renamesUnfoldedCall() {
    return include(".ConstantPropagateProcFactory") && include(".HiveRexExecutorImpl");
  }

  /**
   * Whether an aggregate's row is the one that {@code GroupByOperator.closeOp} makes up for none.
   */
  public static boolean madeUpRow() {
    if (!Quirk.ROW_OF_NULLS.isPresent() || Spark.isRunning()) {
      return false;
    }
    List<String> methods =
        frames()
            .filter(frame -> frame.getClassName().endsWith(".exec.GroupByOperator"))
            .map(StackTraceElement::getMethodName)
            .collect(toList());
    if (!methods.isEmpty() && !HiveClasses.mentions("ql/exec/GroupByOperator", "closeOp")) {
      throw new IllegalStateException("This Hive's GroupByOperator is not supported");
    }
    return methods.indexOf("closeOp") == 0;
  }

  private static boolean include(String className) {
    return frames().anyMatch(frame -> frame.getClassName().contains(className));
  }

  private static Stream<StackTraceElement> frames() {
    return Arrays.stream(Thread.currentThread().getStackTrace());
  }
}
