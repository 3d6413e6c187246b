import io.hivefn.Default;
import io.hivefn.Example;
import io.hivefn.HiveFunction;
import io.hivefn.State;

/** A function that sees the rows of each partition in order. */
public final class Windows {
  private Windows() {}

  /** Numbers the sessions of a partition. */
  @HiveFunction(window = true)
  @Example(
      sql =
          "SELECT t, session_number(t) OVER (ORDER BY t) FROM (SELECT explode(array(5000, 0, 9)) AS t) v",
      result = "0\t1\n9\t1\n5000\t2")
  public static long sessionNumber(@State Last last, long time, @Default("1800") long gap) {
    if (last.session == 0 || time - last.time > gap) {
      last.session++;
    }
    last.time = time;
    return last.session;
  }

  static final class Last {
    long time;
    long session;
  }
}
