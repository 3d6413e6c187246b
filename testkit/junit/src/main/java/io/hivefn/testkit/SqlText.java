package io.hivefn.testkit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the structure of SQL text, passing over what stands in quotes and comments. */
public final class SqlText {
  private SqlText() {}

  /** The statements of a script, without comments and semicolons. */
  public static List<String> statements(String script) {
    String mask = mask(script);
    List<String> statements = new ArrayList<>();
    StringBuilder statement = new StringBuilder();
    for (int i = 0; i <= script.length(); i++) {
      if (i == script.length() || mask.charAt(i) == ';') {
        statements.add(statement.toString().trim());
        statement.setLength(0);
      } else {
        statement.append(mask.charAt(i) == ' ' ? ' ' : script.charAt(i));
      }
    }
    statements.removeIf(String::isEmpty);
    return statements;
  }

  /** Whether nothing but white space and comments follows the last statement's semicolon. */
  public static boolean isComplete(String script) {
    String code = mask(script).trim();
    return code.isEmpty() || code.endsWith(";");
  }

  /** Where a query's own SELECT stands, after any WITH or FROM; 0 if it has none. */
  public static int startOfSelect(String query) {
    String mask = mask(query);
    for (Matcher word = Pattern.compile("(?i)\\bselect\\b").matcher(mask); word.find(); ) {
      String before = mask.substring(0, word.start());
      if (before.replace("(", "").length() == before.replace(")", "").length()) {
        return word.start();
      }
    }
    return 0;
  }

  /** The text with each quoted character as a quote and each character of a comment as a space. */
  static String mask(String sql) {
    char[] mask = sql.toCharArray();
    int at = 0;
    while (at < mask.length) {
      char c = mask[at];
      int end = at + 1;
      if (c == '\'' || c == '"' || c == '`') {
        while (end < mask.length && mask[end] != c) {
          end += mask[end] == '\\' && c != '`' ? 2 : 1;
        }
        end = Math.min(end + 1, mask.length);
        Arrays.fill(mask, at, end, '\'');
      } else if (sql.startsWith("--", at)) {
        while (end < mask.length && mask[end] != '\n' && mask[end] != '\r') {
          end++;
        }
        Arrays.fill(mask, at, end, ' ');
      } else if (sql.startsWith("/*", at)
          && !sql.startsWith("/*+", at)
          && sql.indexOf("*/", at + 2) > 0) {
        end = sql.indexOf("*/", at + 2) + 2;
        Arrays.fill(mask, at, end, ' ');
      } else if (Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT) {
        mask[at] = ' '; // Pasted text has blank and invisible characters that Hive does not know.
      }
      at = end;
    }
    return new String(mask);
  }
}
