package io.hivefn.functions.text;

import io.hivefn.Default;
import io.hivefn.Example;
import io.hivefn.HiveFunction;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** All the matches of a regular expression. */
public final class Regexes {
  private Regexes() {}

  /**
   * Gives every match of a regex in a text.
   *
   * @param text what to search
   * @param regex a Java regular expression
   * @param group the capturing group to give, or 0 for the whole match
   * @return the matches in order, or an empty array; a group that took no part is NULL
   */
  @HiveFunction
  @Example(
      sql = "regexp_extract_all('@#命中5#@我要承@#命中1#@', '@#(.*?)#@', 1)",
      result = "[\"命中5\",\"命中1\"]")
  @Example(sql = "regexp_extract_all('none', '[0-9]+')", result = "[]")
  public static List<@Nullable String> regexpExtractAll(
      String text, Pattern regex, @Default("0") int group) {
    List<@Nullable String> matches = new ArrayList<>();
    for (Matcher matcher = matcher(text, regex, group); matcher.find(); ) {
      matches.add(matcher.group(group));
    }
    return matches;
  }

  /**
   * Gives a row for each match of a regex in a text.
   *
   * @param text what to search
   * @param regex a Java regular expression
   * @param group the capturing group to give, or 0 for the whole match
   */
  @HiveFunction
  @Example(sql = "regexp_explode('a=1, b=22', '=([0-9]+)', 1)", result = "1\n22")
  public static Iterator<@Nullable String> regexpExplode(
      String text, Pattern regex, @Default("0") int group) {
    Matcher matcher = matcher(text, regex, group);
    return new Iterator<@Nullable String>() {
      private boolean found = matcher.find();

      @Override
      public boolean hasNext() {
        return found;
      }

      @Override
      public @Nullable String next() {
        if (!found) {
          throw new NoSuchElementException();
        }
        String match = matcher.group(group);
        found = matcher.find();
        return match;
      }
    };
  }

  private static Matcher matcher(String text, Pattern regex, int group) {
    Matcher matcher = regex.matcher(text);
    if (group < 0 || group > matcher.groupCount()) {
      throw new IllegalArgumentException(
          "the regex '"
              + regex
              + "' has no group "
              + group
              + "; its groups are 0 to "
              + matcher.groupCount());
    }
    return matcher;
  }
}
