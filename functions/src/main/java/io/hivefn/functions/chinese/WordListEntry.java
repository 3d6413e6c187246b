package io.hivefn.functions.chinese;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A word of a list, with its tag and frequency. */
final class WordListEntry {
  static final int MAX_WORD_LENGTH = 100;
  private static final int DEFAULT_FREQUENCY = 1000;
  private static final int MAX_FREQUENCY = 1_000_000_000;

  /** Spreadsheets write 20 as 20.0 or 2E+01 too. */
  private static final Pattern FREQUENCY = Pattern.compile("[0-9]+(\\.[0-9]+)?(e[+-]?[0-9]+)?");

  /** Folded and simplified, as {@link FoldedText#simplified} is. */
  final String word;

  final @Nullable String tag;
  final int frequency;
  final int lineNumber;

  /** Of the columns, the first number is the frequency and the first name the tag. */
  WordListEntry(String word, List<String> columns, int lineNumber) {
    this.word = Folding.simplify(word);
    this.lineNumber = lineNumber;
    tag = columns.stream().filter(WordListLine::isName).findFirst().orElse(null);
    frequency =
        columns.stream()
            .filter(column -> FREQUENCY.matcher(Folding.fold(column)).matches())
            .findFirst()
            // Ansj takes its logarithm, and adds it to other counts in an int.
            .map(
                digits ->
                    (int)
                        Math.max(
                            1, Math.min(Double.parseDouble(Folding.fold(digits)), MAX_FREQUENCY)))
            .orElse(DEFAULT_FREQUENCY);
  }
}
