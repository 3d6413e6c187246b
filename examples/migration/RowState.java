import io.hivefn.Example;
import io.hivefn.HiveFunction;
import io.hivefn.State;
import io.hivefn.TaskId;

/** Functions that remember earlier rows. */
public final class RowState {
  private RowState() {}

  /** Numbers the rows of each task. */
  @HiveFunction
  @Example(
      sql = "SELECT v, row_counter() FROM (SELECT explode(array('a', 'b')) AS v) t",
      result = "a\t1\nb\t2")
  public static long rowCounter(@State Count count) {
    return ++count.rows;
  }

  static final class Count {
    long rows;
  }

  /** An id that no other row of the stage has. */
  @HiveFunction
  @Example(sql = "row_id()", result = "0")
  public static long rowId(@State Count count, @TaskId int task) {
    return (long) task << 40 | count.rows++;
  }
}
