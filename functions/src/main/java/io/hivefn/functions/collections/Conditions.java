package io.hivefn.functions.collections;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import org.jspecify.annotations.Nullable;

/** Aggregates of booleans, as Spark has them. */
public final class Conditions {
  private Conditions() {}

  /**
   * Counts the rows of a group for which a condition holds.
   *
   * @param condition NULL counts as false
   */
  @HiveFunction
  @Example(
      sql = "SELECT count_if(x > 1) FROM (SELECT explode(array(1, 2, 3)) AS x) t",
      result = "2")
  public static void countIf(Count count, boolean condition) {
    count.rows += condition ? 1 : 0;
  }

  /** The rows so far. */
  static final class Count {
    long rows;

    void merge(Count other) {
      rows += other.rows;
    }

    long result() {
      return rows;
    }
  }

  /**
   * Tells whether a condition holds for all rows of a group.
   *
   * @param condition NULL is left out
   */
  @HiveFunction
  @Example(
      sql = "SELECT bool_and(x > 1) FROM (SELECT explode(array(1, 2, 3)) AS x) t",
      result = "false")
  public static void boolAnd(Verdict verdict, boolean condition) {
    verdict.add(condition, !condition);
  }

  /**
   * Tells whether a condition holds for any row of a group.
   *
   * @param condition NULL is left out
   */
  @HiveFunction
  @Example(
      sql = "SELECT bool_or(x > 1) FROM (SELECT explode(array(1, 2, 3)) AS x) t",
      result = "true")
  public static void boolOr(Verdict verdict, boolean condition) {
    verdict.add(condition, condition);
  }

  /** The answer so far. */
  static final class Verdict {
    boolean hasRows;
    boolean answer;
    boolean isSettled;

    void add(boolean condition, boolean settles) {
      if (!isSettled) {
        hasRows = true;
        answer = condition;
        isSettled = settles;
      }
    }

    void merge(Verdict other) {
      add(other.answer, other.isSettled);
    }

    /** NULL if there was no row. */
    @Nullable Boolean result() {
      return hasRows ? answer : null;
    }
  }
}
