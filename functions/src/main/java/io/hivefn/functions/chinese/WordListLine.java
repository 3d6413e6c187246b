package io.hivefn.functions.chinese;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One line of a word list, and what it shows by itself of where its word ends. */
final class WordListLine {
  /** What follows the word. */
  enum Ending {
    /** Nothing, or columns after a tab. */
    CLEAR,
    /** After a space, what is hardly anything but columns: 云闪送 nz 12. */
    COLUMNS,
    /** Something else after a Chinese word: 小米 su7. */
    LATIN,
    /** A number after another word: iPhone 15. */
    NUMBER,
    /** A word as short as a tag after another: kind of. */
    SHORT_WORD
  }

  private static final Pattern NUMBER = Pattern.compile("[0-9]+");
  private static final Pattern NAME = Pattern.compile("\\p{L}[\\p{L}0-9_-]*");
  private static final Pattern SHORT_TAG = Pattern.compile("[a-z]{1,2}");

  /** These are no English words. */
  private static final Pattern SURE_TAG =
      Pattern.compile("n[rstzx]?[0-9]?|nrfg?|nrt|vn|eng|userdefine");

  /** The sets of ICTCLAS and HanLP, roughly. */
  private static final Pattern LONG_TAG = Pattern.compile("[a-z]{1,2}|[gnuv][a-z]{1,3}[0-9]?");

  private static final Pattern SYLLABLE = Pattern.compile("[a-z:\\u00E0-\\u01F9]{1,6}[0-5]?");
  private static final Pattern QUOTED = Pattern.compile("\"([^\"]+)\"");
  private static final Pattern CSV_COLUMNS =
      Pattern.compile("[,;] ?([a-z]+[,;] ?[0-9]+|[0-9]+[,;] ?[a-z]+)$");

  final int number;

  /** The pieces between the spaces of the first column. */
  private final List<String> fields;

  private final List<String> afterTabs;
  private Ending ending = Ending.CLEAR;
  private int wordFields;
  private boolean hasPinyin;

  private WordListLine(List<String> columns, int number) {
    this.number = number;
    fields = split(columns.get(0), ' ');
    afterTabs = columns.subList(1, columns.size());
    wordFields = fields.size();
    if (afterTabs.isEmpty() && fields.size() > 1) {
      findEnding();
    }
  }

  /** Empty for a blank line. */
  static Optional<WordListLine> parse(String line, int number) {
    List<String> columns = split(line, '\t');
    columns.replaceAll(WordListLine::unquoted);
    if (columns.isEmpty()) {
      return Optional.empty();
    }
    if (CSV_COLUMNS.matcher(Folding.fold(columns.get(0))).find()) {
      throw WordListFile.badLine(
          number, "has commas or semicolons between its columns; separate them with tabs");
    }
    if (columns.stream().skip(1).filter(WordListLine::hasHan).count() > 1) {
      throw WordListFile.badLine(number, "has several Chinese words; put one word on each line");
    }
    return Optional.of(new WordListLine(columns, number));
  }

  private void findEnding() {
    int last = fields.size() - 1;
    int afterHan = fields.size();
    while (afterHan > 0 && !hasHan(fields.get(afterHan - 1))) {
      afterHan--;
    }
    int pairs = fields.size();
    while (pairs > 2
        && isTag(fields.get(pairs - 2), afterHan > 0)
        && isNumber(fields.get(pairs - 1))) {
      pairs -= 2;
    }
    String end = fields.get(last);
    if (pairs < fields.size()) {
      end(Ending.COLUMNS, pairs);
    } else if (last > 1
        && isNumber(fields.get(last - 1))
        && isName(end)
        && !Character.isUpperCase(end.charAt(0))) {
      end(Ending.COLUMNS, last - 1); // A capitalized word belongs to a name, as in Mate 60 Pro.
    } else if (afterHan > 0 && afterHan <= last && isPinyinFrom(afterHan)) {
      end(Ending.COLUMNS, afterHan);
      hasPinyin = true;
    } else if (matches(SURE_TAG, end)
        || (afterHan == last && (isNumber(end) || isTag(end, true)))) {
      end(Ending.COLUMNS, last);
    } else if (afterHan > 0 && afterHan <= last) {
      end(Ending.LATIN, afterHan);
    } else if (isNumber(end) || matches(SHORT_TAG, end)) {
      end(isNumber(end) ? Ending.NUMBER : Ending.SHORT_WORD, last);
    }
  }

  private void end(Ending found, int fieldsOfWord) {
    ending = found;
    wordFields = fieldsOfWord;
  }

  /**
   * Whether there is a syllable for each character of the word, and at most numbers beside them.
   */
  private boolean isPinyinFrom(int start) {
    List<String> syllables =
        fields.subList(start, fields.size()).stream()
            .filter(field -> !isNumber(field))
            .flatMap(field -> Arrays.stream(field.split("'", -1)))
            .collect(toList());
    String word = String.join("", fields.subList(0, start));
    return syllables.size() == word.codePointCount(0, word.length())
        && syllables.stream().allMatch(syllable -> SYLLABLE.matcher(syllable).matches());
  }

  Ending ending() {
    return ending;
  }

  /** Whether it looks like a line of a list that has its numbers first and its words after them. */
  boolean startsWithNumber() {
    return isNumber(fields.get(0))
        && Stream.concat(fields.stream(), afterTabs.stream()).anyMatch(WordListLine::hasHan);
  }

  /** The entry if the ending is columns. */
  WordListEntry withColumns() {
    return checked(entryOf(wordFields));
  }

  /** The entry if the ending is part of a phrase. */
  WordListEntry asPhrase() {
    return checked(entryOf(fields.size()));
  }

  /** An entry for each place at which the word could end. */
  Stream<WordListEntry> inEveryWay() {
    Stream<WordListEntry> longer =
        IntStream.rangeClosed(
                wordFields + 1, Math.min(fields.size(), WordListEntry.MAX_WORD_LENGTH))
            .mapToObj(this::entryOf)
            .filter(entry -> entry.word.length() <= WordListEntry.MAX_WORD_LENGTH);
    return Stream.concat(Stream.of(withColumns()), longer);
  }

  private WordListEntry entryOf(int fieldsOfWord) {
    List<String> columns =
        new ArrayList<>(
            afterTabs.isEmpty() ? fields.subList(fieldsOfWord, fields.size()) : afterTabs);
    columns.removeIf(column -> hasPinyin && !isNumber(column));
    return new WordListEntry(
        Folding.fold(String.join(" ", fields.subList(0, fieldsOfWord))), columns, number);
  }

  private WordListEntry checked(WordListEntry entry) {
    if (entry.word.length() > WordListEntry.MAX_WORD_LENGTH) {
      throw WordListFile.badLine(
          number,
          "has a word of more than "
              + WordListEntry.MAX_WORD_LENGTH
              + " characters; put one word on each line");
    }
    return entry;
  }

  static boolean isNumber(String field) {
    return matches(NUMBER, field);
  }

  static boolean isName(String field) {
    return matches(NAME, field);
  }

  private static boolean isTag(String field, boolean afterHan) {
    return matches(SURE_TAG, field) || (afterHan ? LONG_TAG : SHORT_TAG).matcher(field).matches();
  }

  private static boolean hasHan(String field) {
    return field.codePoints().anyMatch(Character::isIdeographic);
  }

  private static boolean matches(Pattern pattern, String field) {
    return pattern.matcher(Folding.fold(field)).matches();
  }

  /** Spreadsheets may quote every cell. Quotes with nothing in them are a word of a stop list. */
  private static String unquoted(String column) {
    Matcher quoted = QUOTED.matcher(column);
    return quoted.matches() && !Folding.fold(quoted.group(1)).trim().isEmpty()
        ? quoted.group(1)
        : column;
  }

  /** The fields that are not blank, as written but without padding. */
  private static List<String> split(String text, char separator) {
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
