package io.hivefn.functions.text;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import io.hivefn.TypeOf;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text functions that Spark has under the same names. */
public final class Parts {
  private Parts() {}

  /**
   * Splits a text at a delimiter and gives one part.
   *
   * @param text what to split
   * @param delimiter plain text, not a regex; an empty one leaves the text whole
   * @param position from 1, or from -1 at the end
   * @return '' if there is no such part
   */
  @HiveFunction
  @Example(sql = "split_part('a.b.c', '.', 2)", result = "b")
  public static String splitPart(
      String text, String delimiter, int position, @TypeOf("text") String type) {
    DecimalText.refuse(type);
    if (position == 0) {
      throw new IllegalArgumentException("position must not be 0: the first part is 1");
    }
    int before = position > 0 ? position - 1 : countParts(text, delimiter) + position;
    int start = 0;
    for (int i = 0; i < before && start <= text.length(); i++) {
      start = startOfNext(text, delimiter, start);
    }
    return before < 0 || start > text.length()
        ? ""
        : text.substring(start, endOfPart(text, delimiter, start));
  }

  private static int countParts(String text, String delimiter) {
    int count = 0;
    for (int start = 0; start <= text.length(); start = startOfNext(text, delimiter, start)) {
      count++;
    }
    return count;
  }

  /** Beyond the text's end after the last part. */
  private static int startOfNext(String text, String delimiter, int start) {
    return endOfPart(text, delimiter, start) + Math.max(1, delimiter.length());
  }

  private static int endOfPart(String text, String delimiter, int start) {
    int end = delimiter.isEmpty() ? -1 : text.indexOf(delimiter, start);
    return end < 0 ? text.length() : end;
  }

  /**
   * Counts the matches of a regex in a text.
   *
   * @param text where to search
   * @param regex a Java regular expression
   */
  @HiveFunction
  @Example(sql = "regexp_count('a1b22', '[0-9]+')", result = "2")
  public static int regexpCount(String text, Pattern regex, @TypeOf("text") String type) {
    DecimalText.refuse(type);
    int count = 0;
    for (Matcher match = regex.matcher(text); match.find(); ) {
      count++;
    }
    return count;
  }
}
