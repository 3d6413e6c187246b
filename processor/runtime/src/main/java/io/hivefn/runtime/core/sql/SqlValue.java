package io.hivefn.runtime.core.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/**
 * What a method sees for a value of one of its type variables. It compares and hashes as SQL does:
 * strings and binaries by unsigned byte, 0.0 equal to -0.0, NaN above all numbers, and NULL parts
 * first.
 */
public final class SqlValue implements Comparable<SqlValue> {
  private static final Comparator<SqlValue> NULLS_FIRST =
      Comparator.nullsFirst(Comparator.naturalOrder());

  /**
   * A primitive's Java value, or a list or map of further SqlValues. A string is a Text, which
   * keeps bytes that are not UTF-8.
   */
  private final Object plain;

  public SqlValue(Object plain) {
    this.plain = plain;
  }

  public Object plain() {
    return plain;
  }

  @Override
  @SuppressWarnings("unchecked") // Values of one variable have one type.
  public int compareTo(SqlValue other) {
    Object mine = canonical();
    Object theirs = other.canonical();
    if (mine instanceof byte[]) {
      byte[] left = (byte[]) mine;
      byte[] right = (byte[]) theirs;
      return org.apache.hadoop.io.WritableComparator.compareBytes(
          left, 0, left.length, right, 0, right.length);
    }
    if (mine instanceof List) {
      return compareParts((List<SqlValue>) mine, (List<SqlValue>) theirs);
    }
    return ((Comparable<Object>) mine).compareTo(theirs);
  }

  /** The form in which equal values are equal in Java too. */
  @SuppressWarnings("unchecked") // A map holds SqlValues.
  private Object canonical() {
    // Checks of a class are quick, and those of an interface below are not.
    if (plain instanceof Long || plain instanceof Text || plain instanceof Integer) {
      return plain;
    }
    if (plain instanceof Double || plain instanceof Float) {
      return ((Number) plain).doubleValue() + 0.0; // Adding zero turns -0.0 into 0.0.
    }
    if (plain instanceof Period) {
      return ((Period) plain).toTotalMonths();
    }
    if (plain instanceof Map) {
      List<Map.Entry<SqlValue, SqlValue>> entries =
          new ArrayList<>(((Map<SqlValue, SqlValue>) plain).entrySet());
      entries.sort(Map.Entry.comparingByKey(NULLS_FIRST));
      List<SqlValue> parts = new ArrayList<>();
      for (Map.Entry<SqlValue, SqlValue> entry : entries) {
        parts.add(entry.getKey());
        parts.add(entry.getValue());
      }
      return parts;
    }
    return plain;
  }

  private static int compareParts(List<SqlValue> left, List<SqlValue> right) {
    int shared = Math.min(left.size(), right.size());
    for (int i = 0; i < shared; i++) {
      int order = NULLS_FIRST.compare(left.get(i), right.get(i));
      if (order != 0) {
        return order;
      }
    }
    return Integer.compare(left.size(), right.size());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (other == this || !(other instanceof SqlValue)) {
      return other == this;
    }
    Object theirs = ((SqlValue) other).canonical();
    return (plain instanceof BigDecimal && theirs instanceof BigDecimal)
        ? ((BigDecimal) plain).compareTo((BigDecimal) theirs) == 0
        : Objects.deepEquals(canonical(), theirs);
  }

  @Override
  public int hashCode() {
    if (plain instanceof BigDecimal) {
      return ((BigDecimal) plain).stripTrailingZeros().hashCode();
    }
    return plain instanceof byte[] ? Arrays.hashCode((byte[]) plain) : canonical().hashCode();
  }

  @Override
  public String toString() {
    return plain instanceof byte[] ? new String((byte[]) plain, UTF_8) : format(plain);
  }

  /** A primitive value as SQL casts it to a string. */
  public static String format(Object value) {
    if (value instanceof BigDecimal) {
      return ((BigDecimal) value).toPlainString();
    }
    if (value instanceof OffsetDateTime) {
      return format(((OffsetDateTime) value).toLocalDateTime());
    }
    return value instanceof LocalDateTime
        ? TemporalText.format((LocalDateTime) value)
        : value.toString();
  }
}
