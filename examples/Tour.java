import io.hivefn.Default;
import io.hivefn.Example;
import io.hivefn.HiveFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One function of each kind. */
public final class Tour {
  private Tour() {}

  /**
   * Hides the middle of a number. 只改第四到第七位。
   *
   * @param number eleven digits; anything else comes back unchanged
   * @param fill what replaces digits four to seven
   */
  @HiveFunction
  @Example(sql = "hide('13812345678')", result = "138****5678")
  public static String hide(String number, @Default("****") String fill) {
    return number.length() == 11 ? number.substring(0, 3) + fill + number.substring(7) : number;
  }

  /** The weighted mean of a column. */
  @HiveFunction
  public static void weightedAvg(Mean mean, double value, @Default("1") double weight) {
    mean.sum += value * weight;
    mean.weight += weight;
  }

  static final class Mean {
    double sum;
    double weight;

    void merge(Mean other) {
      sum += other.sum;
      weight += other.weight;
    }

    @Nullable Double result() {
      return weight == 0 ? null : sum / weight;
    }
  }

  /** One row for each word. */
  @HiveFunction
  public static Stream<String> words(String text, @Default("\\s+") Pattern gap) {
    return gap.splitAsStream(text);
  }
}
