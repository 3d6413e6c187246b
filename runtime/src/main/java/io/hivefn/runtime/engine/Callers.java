package io.hivefn.runtime.engine;

import java.util.Arrays;
import java.util.stream.Stream;

/**
 * Looks at the stack, for the few places where Hive goes wrong unless a function knows who is
 * asking. It is slow, so never for each row.
 */
public final class Callers {
  private Callers() {}

  public static boolean isVectorizer() {
    return frames()
        .anyMatch(frame -> frame.getClassName().endsWith(".exec.vector.VectorizationContext"));
  }

  /** The cost-based optimizer plans a window, and does not say so. */
  public static boolean isOptimizerPlanningWindow() {
    return frames()
        .anyMatch(
            frame ->
                frame.getClassName().contains(".CalcitePlanner")
                    && frame.getMethodName().equals("genWindowingProj"));
  }

  /** Hive 2.3 feeds aggregates one row of NULLs when there was no row at all. */
  public static boolean isGroupByWithoutRows() {
    return frames()
        .filter(frame -> frame.getClassName().endsWith(".exec.GroupByOperator"))
        .limit(1)
        .anyMatch(frame -> frame.getMethodName().equals("closeOp"));
  }

  private static Stream<StackTraceElement> frames() {
    return Arrays.stream(Thread.currentThread().getStackTrace());
  }
}
