package io.hivefn.runtime.core.sql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Text as the numbers or the times that it spells. What does not parse is NULL. */
public final class ParsedText extends Source {
  private final Source text;
  private final BytesForm<Object> form;
  private final String place;
  private @Nullable Object[] parsed = {};

  /** The place is what an error calls the text. */
  public ParsedText(Source text, SqlKind wanted, String place) {
    this.text = text;
    this.form = formFor(wanted);
    this.place = place;
  }

  /** Gives a LocalDateTime, a Double if that is wanted, or else a number without rounding. */
  public static BytesForm<Object> formFor(SqlKind wanted) {
    return wanted.isNumber()
        ? (buffer, start, length) ->
            NumberText.parse(buffer, start, length, wanted == SqlKind.DOUBLE)
        : (buffer, start, length) ->
            TemporalText.parse(new String(buffer, start, length, UTF_8).trim());
  }

  /** What readers must take the values for. A number that is no double is read as it is. */
  public static SqlType typeFor(SqlKind wanted) {
    return SqlType.of(wanted.isNumber() ? SqlKind.DOUBLE : SqlKind.TIMESTAMP);
  }

  @Override
  public boolean isNull(int at) {
    if (repeatId == 0 || repeatId != text.repeatId()) {
      int slot = text.repeatId() == 0 ? at : 0;
      if (slot >= parsed.length) {
        parsed = Arrays.copyOf(parsed, 2 * slot + 1);
      }
      try {
        parsed[slot] = text.isNull(at) ? null : text.getBytes(at, form);
      } catch (ValueException e) {
        throw e.within(place);
      }
      repeatId = text.repeatId();
    }
    return parsed[repeatId == 0 ? at : 0] == null;
  }

  @Override
  public Object getValue(int at) {
    return requireNonNull(parsed[repeatId == 0 ? at : 0]);
  }
}
