package io.hivefn.functions.chinese;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One line of a word list: a word, then a tag and a frequency in either order, both optional. */
final class WordListEntry {
  private static final int MAX_WORD_LENGTH = 100;
  private static final int DEFAULT_FREQUENCY = 1000;
  private static final int MAX_FREQUENCY = 1_000_000_000;

  private static final Pattern FREQUENCY = Pattern.compile("[0-9]+");
  private static final Pattern TAG = Pattern.compile("\\p{L}[\\p{L}0-9_-]*");
  private static final Pattern STANDARD_TAG =
      Pattern.compile("[a-z]{1,2}|eng|nrf|nrfg|nrt|userdefine");
  private static final Pattern QUOTED = Pattern.compile("\"([^\"]+)\"");
  private static final Pattern CSV_COLUMNS =
      Pattern.compile("[,;] ?([a-z]+[,;] ?[0-9]+|[0-9]+[,;] ?[a-z]+)$");

  /** Folded and simplified, as {@link FoldedText#simplified} is. */
  final String word;

  final @Nullable String tag;
  final int frequency;
  final int lineNumber;

  private WordListEntry(String word, @Nullable String tag, int frequency, int lineNumber) {
    this.word = word;
    this.tag = tag;
    this.frequency = frequency;
    this.lineNumber = lineNumber;
  }

  /** Empty for a blank line. */
  static Optional<WordListEntry> parse(String line, int number) {
    List<String> columns = fields(line, '\t');
    columns.replaceAll(WordListEntry::unquoted);
    if (columns.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(of(columns.size() == 1 ? spaceColumns(columns.get(0)) : columns, number));
  }

  private static WordListEntry of(List<String> columns, int number) {
    String word = String.join(" ", fields(Folding.fold(columns.get(0)), ' '));
    if (word.length() > MAX_WORD_LENGTH) {
      throw WordListFile.badLine(
          number,
          "has a word of more than " + MAX_WORD_LENGTH + " characters; put one word on each line");
    }
    if (CSV_COLUMNS.matcher(word).find()) {
      throw WordListFile.badLine(
          number, "has commas or semicolons between its columns; separate them with tabs");
    }
    String tag = null;
    Integer frequency = null;
    for (String column : columns.subList(1, columns.size())) {
      if (frequency == null && matches(FREQUENCY, column)) {
        // Ansj takes its logarithm, and adds it to other counts in an int.
        double written = Double.parseDouble(Folding.fold(column));
        frequency = (int) Math.max(1, Math.min(written, MAX_FREQUENCY));
      } else if (tag == null && matches(TAG, column)) {
        tag = column;
      } else {
        throw WordListFile.badLine(
            number,
            "has a column that is not understood; after the word, give at most one tag, such as n,"
                + " and one frequency in plain digits, and leave out any header");
      }
    }
    return new WordListEntry(
        Folding.simplify(word), tag, frequency == null ? DEFAULT_FREQUENCY : frequency, number);
  }

  /** Spreadsheets may quote every cell. Quotes with nothing in them are a word of a stop list. */
  private static String unquoted(String column) {
    Matcher quoted = QUOTED.matcher(column);
    return quoted.matches() && !Folding.fold(quoted.group(1)).trim().isEmpty()
        ? quoted.group(1)
        : column;
  }

  /** Takes jieba's columns off the end. What does not look like one is part of a phrase. */
  private static List<String> spaceColumns(String line) {
    List<String> fields = fields(line, ' ');
    int last = fields.size() - 1;
    int wordFields = fields.size();
    if (last >= 2 && isPairOfColumns(fields.get(last - 1), fields.get(last))) {
      wordFields -= 2;
    } else if (last >= 1
        && (matches(FREQUENCY, fields.get(last)) || matches(STANDARD_TAG, fields.get(last)))) {
      wordFields -= 1;
    }
    List<String> columns = new ArrayList<>();
    columns.add(String.join(" ", fields.subList(0, wordFields)));
    columns.addAll(fields.subList(wordFields, fields.size()));
    return columns;
  }

  private static boolean isPairOfColumns(String first, String second) {
    // A capitalized word after a number belongs to a name, as in Mate 60 Pro.
    boolean isTag =
        matches(STANDARD_TAG, second)
            || (matches(TAG, second) && !Character.isUpperCase(second.charAt(0)));
    return (matches(FREQUENCY, first) && isTag)
        || (matches(STANDARD_TAG, first) && matches(FREQUENCY, second));
  }

  private static boolean matches(Pattern pattern, String field) {
    return pattern.matcher(Folding.fold(field)).matches();
  }

  /** The fields that are not blank, as written but without padding, of which a BOM is a kind. */
  private static List<String> fields(String text, char separator) {
    String folded = Folding.fold(text);
    String separated = separator == ' ' ? folded : text;
    List<String> fields = new ArrayList<>();
    for (int start = 0; start < text.length(); start++) {
      if (folded.charAt(start) != ' ') {
        int next = separated.indexOf(separator, start);
        int end = next < 0 ? text.length() : next;
        while (folded.charAt(end - 1) == ' ') {
          end--;
        }
        fields.add(text.substring(start, end));
        start = end;
      }
    }
    return fields;
  }
}
