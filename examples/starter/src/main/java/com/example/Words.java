package com.example;

import static java.util.Objects.requireNonNull;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table function and an aggregate. */
public final class Words {
  private Words() {}

  /** One row for each word of a text. */
  @HiveFunction
  @Example(sql = "words_of('to be')", result = "to\nbe")
  public static Stream<String> wordsOf(String text) {
    return Arrays.stream(text.split("\\s+")).filter(word -> !word.isEmpty());
  }

  /** The longest word of a group; of equally long ones, the first in order. */
  @HiveFunction
  @Example(
      sql = "SELECT longest_word(w) FROM (SELECT explode(array('to', 'sea', 'see')) AS w) t",
      result = "sea")
  public static void longestWord(Longest longest, String word) {
    String best = longest.word;
    if (best == null
        || word.length() > best.length()
        || (word.length() == best.length() && word.compareTo(best) < 0)) {
      longest.word = word;
    }
  }

  static final class Longest {
    @Nullable String word;

    void merge(Longest other) {
      longestWord(this, requireNonNull(other.word));
    }

    @Nullable String result() {
      return word;
    }
  }
}
