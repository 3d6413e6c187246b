package io.hivefn.functions.text;

import io.hivefn.Default;
import io.hivefn.Example;
import io.hivefn.HiveFunction;
import io.hivefn.TypeOf;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** All the matches of a regular expression. */
public final class Regexes {
  private Regexes() {}

  /**
   * Gives a group of every match of a regex in a text, as Spark does.
   *
   * @param text what to search
   * @param regex a Java regular expression
   * @param group the capturing group to give, or 0 for the whole match
   * @return the matches in order, or an empty array; a group that took no part is ''
   */
  @HiveFunction
  @Example(
      sql = "regexp_extract_all('@#命中5#@我要承@#命中1#@', '@#(.*?)#@')",
      result = "[\"命中5\",\"命中1\"]")
  @Example(sql = "regexp_extract_all('a1b22', '[0-9]+', 0)", result = "[\"1\",\"22\"]")
  public static List<String> regexpExtractAll(
      String text, Pattern regex, @Default("1") int group, @TypeOf("text") String type) {
    DecimalText.refuse(type);
    List<String> matches = new ArrayList<>();
    for (Matcher matcher = regex.matcher(text); matcher.find(); ) {
      checkGroup(matcher, group); // Spark too minds a missing group only in a match.
      matches.add(Objects.toString(matcher.group(group), ""));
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
    Matcher matcher = regex.matcher(text);
    checkGroup(matcher, group);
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

  private static void checkGroup(Matcher matcher, int group) {
    if (group < 0 || group > matcher.groupCount()) {
      throw new IllegalArgumentException(
          "the regex '"
              + matcher.pattern()
              + "' has no group "
              + group
              + (matcher.groupCount() == 0
                  ? "; for the whole match, pass 0 as the third argument"
                  : "; its groups are 0 to " + matcher.groupCount()));
    }
  }
}
