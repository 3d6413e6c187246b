package io.hivefn.benchmarks;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The cases as the tutorials write them. Each has the same body as its generated twin. */
@SuppressWarnings("deprecation") // That is the point.
public final class Reflective {
  private Reflective() {}

  /** Adds two longs. */
  public static final class Add extends org.apache.hadoop.hive.ql.exec.UDF {
    public @Nullable Long evaluate(@Nullable Long a, @Nullable Long b) {
      return (a == null || b == null) ? null : a + b;
    }
  }

  /** Masks a phone number. */
  public static final class Mask extends org.apache.hadoop.hive.ql.exec.UDF {
    public @Nullable String evaluate(@Nullable String phone) {
      return phone == null ? null : Generated.maskString(phone);
    }
  }

  /** Looks for a part of a text. */
  public static final class Contains extends org.apache.hadoop.hive.ql.exec.UDF {
    public @Nullable Boolean evaluate(@Nullable String text, @Nullable String part) {
      return (text == null || part == null) ? null : text.contains(part);
    }
  }

  /** Gives all matches, and keeps its compiled regex. */
  public static final class Regex extends org.apache.hadoop.hive.ql.exec.UDF {
    private Pattern compiled = Pattern.compile("");

    public @Nullable List<@Nullable String> evaluate(
        @Nullable String text, @Nullable String regex) {
      if (text == null || regex == null) {
        return null;
      }
      if (!compiled.pattern().equals(regex)) {
        compiled = Pattern.compile(regex);
      }
      return io.hivefn.functions.text.Regexes.regexpExtractAll(text, compiled, 1, "string");
    }
  }
}
