import io.hivefn.Default;
import io.hivefn.Example;
import io.hivefn.HiveFunction;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One function of each kind. */
public final class Tour {
  private Tour() {}

  /**
   * Shortens a text to a preview. 按字符计数，不会切开表情。
   *
   * @param text what to shorten
   * @param length how many characters to keep
   */
  @HiveFunction
  @Example(sql = "preview('送货很快，包装也好', 4)", result = "送货很快…")
  public static String preview(String text, @Default("6") int length) {
    boolean fits = text.codePointCount(0, text.length()) <= length;
    return fits ? text : text.substring(0, text.offsetByCodePoints(0, length)) + "…";
  }

  /** The share of ratings that are good. */
  @HiveFunction
  public static void approval(Votes votes, int stars, @Default("4") int goodFrom) {
    votes.all++;
    votes.good += stars >= goodFrom ? 1 : 0;
  }

  static final class Votes {
    long good;
    long all;

    void merge(Votes other) {
      good += other.good;
      all += other.all;
    }

    @Nullable Double result() {
      return all == 0 ? null : (double) good / all;
    }
  }

  /** A row for each hashtag in a text. */
  @HiveFunction
  public static Stream<String> hashtags(String text) {
    return Arrays.stream(text.split(" ")).filter(word -> word.startsWith("#"));
  }
}
