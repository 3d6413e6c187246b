package io.hivefn.runtime.core.sql;

import java.util.Arrays;
import java.util.Locale;

/** The kinds of SQL type. Numbers are listed from the narrowest to the widest. */
public enum SqlKind {
  VOID,
  BOOLEAN,
  TINYINT,
  SMALLINT,
  INT,
  BIGINT,
  DECIMAL,
  FLOAT,
  DOUBLE,
  STRING,
  BINARY,
  DATE,
  TIMESTAMP,
  TIMESTAMP_WITH_LOCAL_TIME_ZONE,
  INTERVAL_DAY_TIME,
  INTERVAL_YEAR_MONTH,
  ARRAY,
  MAP,
  STRUCT,
  /** Unions, which no Java type stands for. */
  OTHER;

  /** The kind that is spelled so, or else {@link #OTHER}. */
  public static SqlKind named(String name) {
    return Arrays.stream(values())
        .filter(kind -> kind.toString().equals(name))
        .findFirst()
        .orElse(OTHER);
  }

  public boolean isNumber() {
    return compareTo(TINYINT) >= 0 && compareTo(DOUBLE) <= 0;
  }

  public boolean isWhole() {
    return isNumber() && compareTo(BIGINT) <= 0;
  }

  private boolean isTemporal() {
    return this == DATE || this == TIMESTAMP;
  }

  /** How far the implicit conversion to a primitive kind is, or {@link Distance#REFUSED}. */
  public int distanceTo(SqlKind wanted) {
    if (this == wanted || this == VOID) {
      return 0;
    }
    if ((isNumber() && wanted.isNumber()) || (isTemporal() && wanted.isTemporal())) {
      int steps = wanted.compareTo(this);
      return steps > 0 ? steps * Distance.WIDENING_STEP : Distance.REFUSED;
    }
    if (wanted == STRING && (isNumber() || isTemporal())) {
      return Distance.CHANGE_OF_FAMILY;
    }
    if (this == STRING && (wanted == DOUBLE || wanted.isTemporal())) {
      // A timestamp keeps all that the text says; a date may not.
      return Distance.CHANGE_OF_FAMILY + (wanted == TIMESTAMP ? 0 : Distance.SMALL_LOSS);
    }
    return Distance.REFUSED;
  }

  /** Whether it feeds the wanted kind in a lenient function, and in no other. */
  public boolean feedsOnlyLeniently(SqlKind wanted) {
    return wanted.isNumber()
        && (isNumber() || this == STRING)
        && distanceTo(wanted) == Distance.REFUSED;
  }

  @Override
  public String toString() {
    String name = name().toLowerCase(Locale.ROOT);
    return this == TIMESTAMP_WITH_LOCAL_TIME_ZONE ? name.replace('_', ' ') : name;
  }
}
