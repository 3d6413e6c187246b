package io.hivefn.functions.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.hivefn.functions.json.Documents.Reading;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.ZoneId;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a JSON value that is not null as a primitive SQL type, by Spark's rules. */
final class JsonLeaves {
  /** What a reader gives for a value of another type, or out of range. */
  static final Object MISFIT = new Object();

  private static final Pattern NOT_FINITE = Pattern.compile("NaN|[+-]?Infinity|[+-]INF");

  private JsonLeaves() {}

  static Reading<Object> readerOf(JsonType type, ZoneId zone, Documents documents) {
    switch (type.kind) {
      case BOOLEAN:
        return parser -> parser.currentToken().isBoolean() ? parser.getBooleanValue() : MISFIT;
      case TINYINT:
        // Spark takes 128 to 255 for the bits of a byte.
        return parser -> isWhole(parser, Byte.MIN_VALUE, 255) ? parser.getByteValue() : MISFIT;
      case SMALLINT:
        return whole(Short.MIN_VALUE, Short.MAX_VALUE);
      case INT:
        return whole(Integer.MIN_VALUE, Integer.MAX_VALUE);
      case BIGINT:
        return whole(Long.MIN_VALUE, Long.MAX_VALUE);
      case FLOAT:
        return parser ->
            parser.currentToken().isNumeric() ? parser.getFloatValue() : notFinite(parser);
      case DOUBLE:
        return parser ->
            parser.currentToken().isNumeric() ? parser.getDoubleValue() : notFinite(parser);
      case DECIMAL:
        int precision = type.sizes.get(0);
        int scale = type.sizes.get(1);
        return parser -> decimal(parser.getText(), precision, scale);
      case STRING:
        return parser -> text(parser, documents);
      case CHAR:
      case VARCHAR:
        int length = type.sizes.get(0);
        return parser -> {
          String text = text(parser, documents);
          return text.codePointCount(0, text.length()) <= length ? text : MISFIT;
        };
      case BINARY:
        return parser -> isString(parser) ? parser.getBinaryValue() : MISFIT;
      case DATE:
        return parser -> isString(parser) ? orMisfit(SparkTimes.dateOf(parser.getText())) : MISFIT;
      case TIMESTAMP:
        return parser -> timestamp(parser, zone);
      default:
        throw new IllegalArgumentException(type + " is not a primitive type");
    }
  }

  private static Reading<Object> whole(long min, long max) {
    return parser -> isWhole(parser, min, max) ? parser.getLongValue() : MISFIT;
  }

  private static boolean isWhole(JsonParser parser, long min, long max) throws IOException {
    return parser.currentToken() == JsonToken.VALUE_NUMBER_INT
        && parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER
        && parser.getLongValue() >= min
        && parser.getLongValue() <= max;
  }

  private static boolean isString(JsonParser parser) {
    return parser.currentToken() == JsonToken.VALUE_STRING;
  }

  private static String text(JsonParser parser, Documents documents) throws IOException {
    return isString(parser) ? parser.getText() : documents.copyAsSpark(parser);
  }

  private static Object notFinite(JsonParser parser) throws IOException {
    return NOT_FINITE.matcher(parser.getText()).matches()
        ? Double.valueOf(parser.getText().replace("INF", "Infinity"))
        : MISFIT;
  }

  private static Object decimal(String text, int precision, int scale) {
    // Reading so many digits would take quadratic time.
    if (text.length() > Documents.MAX_NUMBER_LENGTH) {
      return MISFIT;
    }
    BigDecimal value;
    try {
      value = new BigDecimal(text.replace(",", ""));
    } catch (NumberFormatException noNumber) {
      return MISFIT;
    }
    // Before rounding, which for 1e999999999 would fill the heap.
    long wholeDigits = (long) value.precision() - value.scale();
    if (value.signum() == 0 || wholeDigits < -scale) {
      return BigDecimal.ZERO;
    }
    BigDecimal rounded =
        wholeDigits > precision ? null : value.setScale(scale, RoundingMode.HALF_UP);
    return rounded != null && rounded.precision() <= precision ? rounded : MISFIT;
  }

  /** A whole number counts seconds from 1970. */
  private static Object timestamp(JsonParser parser, ZoneId zone) throws IOException {
    if (isWhole(parser, Long.MIN_VALUE, Long.MAX_VALUE)) {
      return SparkTimes.timestampOf(parser.getLongValue(), zone);
    }
    return isString(parser) ? orMisfit(SparkTimes.timestampOf(parser.getText(), zone)) : MISFIT;
  }

  private static Object orMisfit(@Nullable Object value) {
    return value == null ? MISFIT : value;
  }
}
