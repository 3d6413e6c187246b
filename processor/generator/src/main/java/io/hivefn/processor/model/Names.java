package io.hivefn.processor.model;

import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Names in SQL and in Java. Class names are stored in metastores: these rules must never change.
 */
public final class Names {
  /** Added to a function's class name for the class of its native code. */
  public static final String VECTORS_SUFFIX = "Vectors";

  /** The same for the class of its declaration. */
  public static final String DECLARATION_SUFFIX = "Declaration";

  private static final Pattern WORD_START =
      Pattern.compile("(?<=[\\p{Ll}\\d])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})");

  private Names() {}

  /**
   * {@code sha256Hex} gives {@code sha256_hex}, and {@code parseURLHost} {@code parse_url_host}.
   */
  public static String snakeCase(String javaName) {
    return WORD_START.matcher(javaName).replaceAll("_").toLowerCase(Locale.ROOT);
  }

  /** {@code sha256_hex} gives {@code Sha256Hex}. */
  public static String upperCamelCase(String sqlName) {
    StringBuilder name = new StringBuilder();
    for (String word : sqlName.toLowerCase(Locale.ROOT).split("_", -1)) {
      if (!word.isEmpty()) {
        name.append(Character.toUpperCase(word.charAt(0))).append(word.substring(1));
      }
    }
    return name.toString();
  }

  /** The form in which struct fields are matched. */
  public static String bare(String name) {
    return name.replace("_", "").toLowerCase(Locale.ROOT);
  }
}
