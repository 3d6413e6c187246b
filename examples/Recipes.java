import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivefn.Decimal;
import io.hivefn.Default;
import io.hivefn.HiveFunction;
import io.hivefn.Prepared;
import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** The code that the manual shows. */
public final class Recipes {
  private Recipes() {}

  /** The number in a text, or a fallback for NULL. Other text gives NULL. */
  @HiveFunction(nullOn = NumberFormatException.class)
  public static long toLong(@Nullable String text, @Default("0") long fallback) {
    return text == null ? fallback : Long.parseLong(text.trim());
  }

  /** A price with tax. */
  @HiveFunction
  @Decimal(precision = 12, scale = 2)
  public static BigDecimal withTax(BigDecimal price, @Default("0.13") BigDecimal rate) {
    return price.add(price.multiply(rate));
  }

  /** The first n elements of an array of any type. */
  @HiveFunction
  public static <T> List<T> firstN(List<T> items, int n) {
    return items.subList(0, Math.min(n, items.size()));
  }

  /** One row for each parameter of a query string. */
  @HiveFunction
  public static Stream<Pair> queryPairs(String query) {
    return Arrays.stream(query.split("&")).map(pair -> new Pair(pair.split("=", 2)));
  }

  static final class Pair {
    final String name;
    final @Nullable String value;

    Pair(String[] parts) {
      name = parts[0];
      value = parts.length == 2 ? parts[1] : null;
    }
  }

  /** The number of different days on which something happened. */
  @HiveFunction
  public static void activeDays(Days days, int dayOfYear) {
    days.seen.set(dayOfYear);
  }

  static final class Days {
    final BitSet seen = new BitSet();

    void merge(Days other) {
      seen.or(other.seen);
    }

    int result() {
      return seen.cardinality();
    }

    byte[] toPartial() {
      return seen.toByteArray();
    }

    static Days fromPartial(byte[] bits) {
      Days days = new Days();
      days.seen.or(BitSet.valueOf(bits));
      return days;
    }
  }

  /** How many words of an array a file has a line for. */
  @HiveFunction
  public static long knownWords(List<String> words, @Prepared("linesOf") Set<String> vocabulary) {
    return words.stream().filter(vocabulary::contains).count();
  }

  static Set<String> linesOf(InputStream file) {
    BufferedReader text = new BufferedReader(new InputStreamReader(file, UTF_8));
    return text.lines().collect(Collectors.toSet());
  }

  /** Hides all digits. */
  @HiveFunction
  public static Text hideDigits(Text text) {
    byte[] bytes = text.getBytes();
    for (int i = 0; i < text.getLength(); i++) {
      if (bytes[i] >= '0' && bytes[i] <= '9') {
        bytes[i] = '*';
      }
    }
    return text;
  }
}
