package io.hivefn.functions.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.hivefn.functions.json.Documents.Reading;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQuery;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads a JSON value that is not null as a primitive SQL type. */
final class JsonLeaves {
  /** What a reader gives for a value of another type, or out of range. */
  static final Object MISFIT = new Object();

  private static final Pattern NOT_FINITE = Pattern.compile("NaN|[+-]?Infinity|[+-]INF");
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d{1,500}\\.?|\\.\\d)\\d{0,500}([eE][+-]?\\d{1,9})?");

  private static final DateTimeFormatter TIME =
      new DateTimeFormatterBuilder()
          .appendPattern("uuuu-M-d[['T'][ ]H:m[:s")
          .appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true)
          .appendPattern("][XXX][XX][X]]")
          .toFormatter(Locale.ROOT)
          .withResolverStyle(ResolverStyle.STRICT);

  private JsonLeaves() {}

  /** The arguments are a decimal's precision and scale. */
  static Reading<Object> readerOf(
      String type, List<String> arguments, ZoneId zone, Documents documents) {
    switch (type) {
      case "boolean":
        return parser -> parser.currentToken().isBoolean() ? parser.getBooleanValue() : MISFIT;
      case "tinyint":
        return parser -> whole(parser, Byte.MAX_VALUE);
      case "smallint":
        return parser -> whole(parser, Short.MAX_VALUE);
      case "int":
      case "integer":
        return parser -> whole(parser, Integer.MAX_VALUE);
      case "bigint":
        return parser -> whole(parser, Long.MAX_VALUE);
      case "float":
        return parser ->
            parser.currentToken().isNumeric() ? Float.valueOf(parser.getText()) : notFinite(parser);
      case "double":
        return parser ->
            parser.currentToken().isNumeric() ? parser.getDoubleValue() : notFinite(parser);
      case "decimal":
        int precision = arguments.isEmpty() ? 10 : Integer.parseInt(arguments.get(0));
        int scale = arguments.size() < 2 ? 0 : Integer.parseInt(arguments.get(1));
        return parser -> decimal(parser.getText(), precision, scale);
      case "string":
      case "char":
      case "varchar":
        return parser ->
            parser.currentToken() == JsonToken.VALUE_STRING
                ? parser.getText()
                : documents.write(generator -> generator.copyCurrentStructure(parser));
      case "binary":
        return JsonLeaves::binary;
      case "date":
        return parser -> time(parser.getText(), LocalDate::from);
      case "timestamp":
        return parser -> timestamp(parser, zone);
      default:
        throw new IllegalArgumentException("in type, '" + type + "' is no type that JSON can hold");
    }
  }

  private static Object whole(JsonParser parser, long max) throws IOException {
    if (parser.currentToken() != JsonToken.VALUE_NUMBER_INT
        || parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER) {
      return MISFIT;
    }
    long value = parser.getLongValue();
    return value <= max && value >= -max - 1 ? value : MISFIT;
  }

  private static Object notFinite(JsonParser parser) throws IOException {
    return NOT_FINITE.matcher(parser.getText()).matches()
        ? Double.valueOf(parser.getText().replace("INF", "Infinity"))
        : MISFIT;
  }

  private static Object decimal(String text, int precision, int scale) {
    if (!NUMBER.matcher(text).matches()) {
      return MISFIT;
    }
    BigDecimal value = new BigDecimal(text);
    // Before rounding, which for 1e999999999 would fill the heap.
    long wholeDigits = (long) value.precision() - value.scale();
    if (value.signum() == 0 || wholeDigits < -scale) {
      return BigDecimal.ZERO;
    }
    BigDecimal rounded =
        wholeDigits > precision ? null : value.setScale(scale, RoundingMode.HALF_UP);
    return rounded != null && rounded.precision() <= precision ? rounded : MISFIT;
  }

  private static Object binary(JsonParser parser) throws IOException {
    if (parser.currentToken() != JsonToken.VALUE_STRING || parser.getTextLength() % 4 != 0) {
      return MISFIT;
    }
    try {
      return Base64.getDecoder().decode(parser.getText());
    } catch (IllegalArgumentException noBase64) {
      return MISFIT;
    }
  }

  /** A whole number counts seconds from 1970. */
  private static Object timestamp(JsonParser parser, ZoneId zone) throws IOException {
    Object seconds = whole(parser, Instant.MAX.getEpochSecond() / 2);
    if (seconds instanceof Long) {
      return withinYears(LocalDateTime.ofInstant(Instant.ofEpochSecond((Long) seconds), zone));
    }
    return time(
        parser.getText(),
        parsed -> {
          if (parsed.isSupported(ChronoField.OFFSET_SECONDS)) {
            return OffsetDateTime.from(parsed).atZoneSameInstant(zone).toLocalDateTime();
          }
          return parsed.isSupported(ChronoField.HOUR_OF_DAY)
              ? LocalDateTime.from(parsed)
              : LocalDate.from(parsed).atStartOfDay();
        });
  }

  private static Object time(String text, TemporalQuery<TemporalAccessor> query) {
    try {
      return withinYears(TIME.parse(text, query));
    } catch (DateTimeParseException noTime) {
      return MISFIT;
    }
  }

  private static Object withinYears(TemporalAccessor time) {
    int year = time.get(ChronoField.YEAR);
    return year >= 0 && year <= 9999 ? time : MISFIT;
  }
}
