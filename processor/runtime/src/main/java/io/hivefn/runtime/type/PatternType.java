package io.hivefn.runtime.type;

import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** A regular expression, compiled once for each distinct text. */
final class PatternType extends PreparedType<Pattern, String> {
  /** Patterns are small, and a join with a table of rules cycles through many. */
  private static final int CACHED_PATTERNS = 256;

  PatternType() {
    super(Types.STRING, scope -> PatternType::compile, CACHED_PATTERNS);
  }

  private static Pattern compile(String regex) {
    try {
      return Pattern.compile(regex);
    } catch (PatternSyntaxException e) {
      // No cause: its text spans lines, and clients show the innermost message.
      throw new ValueException("'" + regex + "' is not a valid regex: " + e.getDescription());
    }
  }

  @Override
  public void check(ObjectInspector argument, Scope scope) {
    checkConstant(argument, scope);
  }
}
