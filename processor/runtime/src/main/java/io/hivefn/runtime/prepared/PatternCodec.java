package io.hivefn.runtime.prepared;

import io.hivefn.runtime.codec.Codecs;
import io.hivefn.runtime.codec.PlannedArgument;
import io.hivefn.runtime.codec.Scope;
import io.hivefn.runtime.common.ValueException;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A regular expression, compiled once for each distinct text. */
final class PatternCodec extends ValueCodec<Pattern, String> {
  PatternCodec() {
    super(Codecs.STRING, Loader.of(PatternCodec.class, (regex, none) -> compile(regex)));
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
  public void check(PlannedArgument argument, Scope scope) {
    checkConstant(argument);
  }
}
