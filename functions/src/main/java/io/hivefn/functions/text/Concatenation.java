package io.hivefn.functions.text;

import static java.util.Objects.requireNonNull;

import io.hivefn.Default;
import io.hivefn.Example;
import io.hivefn.HiveFunction;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joins the texts of a group. */
public final class Concatenation {
  private Concatenation() {}

  /**
   * Joins the texts of a group in the order in which its rows arrive.
   *
   * @param text one piece; NULL is left out
   * @param separator what goes between two pieces
   */
  @HiveFunction
  @Example(
      sql = "SELECT group_concat(word, '|') FROM (SELECT explode(array('a', 'b')) AS word) t",
      result = "a|b")
  @Example(sql = "group_concat('alone')", result = "alone")
  public static void groupConcat(Pieces pieces, String text, @Default("") String separator) {
    pieces.append(separator, text);
  }

  /** The text so far. */
  static final class Pieces {
    private final StringBuilder joined = new StringBuilder();

    /** Goes before this text if it is appended to another; null until a row comes. */
    private @Nullable String firstSeparator;

    void append(String separator, CharSequence text) {
      if (firstSeparator == null) {
        firstSeparator = separator;
      } else {
        joined.append(separator);
      }
      joined.append(text);
    }

    void merge(Pieces other) {
      append(requireNonNull(other.firstSeparator), other.joined);
    }

    /** The joined text, or NULL if there was no row. */
    @Nullable String result() {
      return firstSeparator == null ? null : joined.toString();
    }

    List<String> toPartial() {
      return Arrays.asList(requireNonNull(firstSeparator), joined.toString());
    }

    static Pieces fromPartial(List<String> partial) {
      Pieces pieces = new Pieces();
      pieces.append(partial.get(0), partial.get(1));
      return pieces;
    }
  }
}
