package io.hivefn.testkit;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;

/** Hive falls back to row mode in silence, so only its plan shows what a vectorized run tests. */
final class VectorizedPlan {
  private static final Pattern ROW_MODE_REASON =
      Pattern.compile("(?m)notVectorizedReason: (.*?)(?: stack trace:|$)");

  private VectorizedPlan() {}

  /**
   * Returns if the example's call runs in batches, and in its native class if it has one. Skips the
   * test if Hive or the function has a reason for row mode, and else fails it.
   *
   * @param lines of EXPLAIN VECTORIZATION EXPRESSION
   */
  static void require(List<String> lines, ExampleCall example, String test) {
    String plan = String.join("\n", lines);
    if (example.nativeCall().matcher(plan).find()) {
      return;
    }
    Matcher reason = ROW_MODE_REASON.matcher(plan);
    if (reason.find()) {
      Assumptions.abort("Hive runs this call in row mode: " + reason.group(1));
    }
    if (!plan.contains("Execution mode: vectorized")) {
      Assertions.fail(test + " ==> the plan is not vectorized:\n" + plan);
    }
    example
        .nativeClass()
        .ifPresent(
            name -> Assertions.fail(test + " ==> the plan does not use " + name + ":\n" + plan));
    Assumptions.assumeTrue(
        example.adaptedCall().matcher(plan).find(), "Hive makes this call before any task runs");
  }
}
