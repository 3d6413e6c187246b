package io.hivefn.runtime.core.sql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * An engine's values of one SQL type, by position: a column of a batch, one argument of a row at
 * position 0, or the elements of an array. A value is read only after {@link #isNull} has denied.
 */
public abstract class Source {
  /** Not zero while all positions hold one value, and the same for as long as that stays. */
  protected long repeatId;

  public final long repeatId() {
    return repeatId;
  }

  public abstract boolean isNull(int at);

  /**
   * A primitive value but a string or a binary: a Boolean, a Long for any integer, a Float, a
   * Double, a BigDecimal, or a value of java.time. A timestamp is a LocalDateTime, or an
   * OffsetDateTime if the engine knows the instant.
   */
  public Object getValue(int at) {
    throw new UnsupportedOperationException();
  }

  /** An integer, or 0 or 1 for a boolean. */
  public long getLong(int at) {
    Object value = getValue(at);
    return value instanceof Boolean ? ((Boolean) value ? 1 : 0) : ((Number) value).longValue();
  }

  /** A float, a double or an integer. */
  public double getDouble(int at) {
    return ((Number) getValue(at)).doubleValue();
  }

  /** What {@link #getValue} gives for a boolean, an integer, a float or a double. */
  protected final Object boxed(SqlKind kind, int at) {
    if (kind == SqlKind.FLOAT || kind == SqlKind.DOUBLE) {
      return kind == SqlKind.FLOAT ? (Object) (float) getDouble(at) : (Object) getDouble(at);
    }
    return kind == SqlKind.BOOLEAN ? (Object) (getLong(at) != 0) : (Object) getLong(at);
  }

  /** What a form makes of a binary's bytes, or of a string's in UTF-8. */
  public <T> @Nullable T getBytes(int at, BytesForm<T> form) {
    throw new UnsupportedOperationException();
  }

  public String getString(int at) {
    return requireNonNull(
        getBytes(at, (buffer, start, length) -> new String(buffer, start, length, UTF_8)));
  }

  /**
   * Turns to an array, a map or a struct, and gives its first position in the {@link #part}s;
   * negative if it turns out to be NULL.
   */
  public int open(int at) {
    throw new UnsupportedOperationException();
  }

  /** The number of positions of the array or map that was just opened. */
  public int size(int at) {
    throw new UnsupportedOperationException();
  }

  /** An array's elements, a map's keys and values, or a struct's fields. */
  public Source part(int index) {
    throw new UnsupportedOperationException();
  }

  /**
   * Some positions, from 0 on, in a source that never changes. Null if one is NULL, or if copying
   * them is no cheaper than converting them.
   */
  public @Nullable Source copy(int first, int count) {
    return null;
  }
}
