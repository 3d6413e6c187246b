package io.hivefn.runtime.core.sql;

/**
 * Where an engine takes values of one SQL type, by position, as it gives them in a {@link Source}.
 */
public abstract class Sink {
  public abstract void setNull(int at);

  public abstract boolean isNull(int at);

  /** An integer, or 0 or 1 for a boolean. */
  public abstract void setLong(int at, long value);

  /** A float or a double. */
  public abstract void setDouble(int at, double value);

  /** A BigDecimal that fits the type, or a value of java.time as a source gives it. */
  public abstract void setValue(int at, Object value);

  /** A binary, or a string in UTF-8, whose bytes may change afterwards. */
  public abstract void copyBytes(int at, byte[] bytes, int length);

  /** The same for bytes that nobody changes. */
  public void setBytes(int at, byte[] bytes) {
    copyBytes(at, bytes, bytes.length);
  }

  /**
   * Begins an array or a map of a size, or a struct, and gives its first position in the {@link
   * #part}s.
   */
  public abstract int open(int at, int size);

  /** An array's elements, a map's keys and values, or a struct's fields. */
  public abstract Sink part(int index);

  /** Ends a map, and tells whether its keys all differ as the engine holds them. */
  public abstract boolean closeMap(int at);
}
