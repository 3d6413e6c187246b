import io.hivefn.Default;
import io.hivefn.Example;
import io.hivefn.HiveFunction;
import io.hivefn.State;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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

  /** Numbers each user's sessions, in rows that arrive sorted by user and time. */
  @HiveFunction
  @Example(
      sql = "SELECT session_number('u', t) FROM (SELECT explode(array(0, 9, 5000)) AS t) v",
      result = "1\n1\n2")
  public static long sessionNumber(
      @State Last last, String user, long time, @Default("1800") long gap) {
    if (!user.equals(last.user)) {
      last.session = 1;
    } else if (time - last.time > gap) {
      last.session++;
    }
    last.user = user;
    last.time = time;
    return last.session;
  }

  static final class Last {
    @Nullable String user;
    long time;
    long session;
  }

  /** One row for each group of sorted rows, with its first k items. */
  @HiveFunction
  @Example(
      sql =
          "SELECT first_of_each(substr(v, 1, 1), v, 2) FROM (SELECT explode(array('a1', 'a2', 'a3', 'b1')) AS v) t",
      result = "a\t[\"a1\",\"a2\"]\nb\t[\"b1\"]")
  public static Stream<Group> firstOfEach(@State Current current, String key, String item, int k) {
    Stream<Group> ended = Stream.empty();
    if (current.group == null || !current.group.key.equals(key)) {
      ended = current.finish();
      current.group = new Group(key);
    }
    if (current.group.items.size() < k) {
      current.group.items.add(item);
    }
    return ended;
  }

  static final class Current {
    @Nullable Group group;

    Stream<Group> finish() {
      return group == null ? Stream.empty() : Stream.of(group);
    }
  }

  static final class Group {
    final String key;
    final List<String> items = new ArrayList<>();

    Group(String key) {
      this.key = key;
    }
  }
}
