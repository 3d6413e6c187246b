package io.hivefn.functions.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes Java values, and copies parsed ones, as JSON. */
final class JsonValues {
  private JsonValues() {}

  static void write(@Nullable Object value, JsonGenerator out) throws IOException {
    if (value instanceof String) {
      out.writeString((String) value);
    } else if (value == null
        || value instanceof Number
        || value instanceof Boolean
        || value instanceof byte[]) {
      out.writeObject(value);
    } else if (value instanceof List) {
      out.writeStartArray();
      for (Object element : (List<?>) value) {
        write(element, out);
      }
      out.writeEndArray();
    } else if (value instanceof Map) {
      out.writeStartObject();
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        out.writeFieldName(textOf(entry.getKey()));
        write(entry.getValue(), out);
      }
      out.writeEndObject();
    } else {
      out.writeString(textOf(value));
    }
  }

  private static String textOf(@Nullable Object value) {
    if (value instanceof LocalDateTime) {
      return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format((LocalDateTime) value);
    }
    if (value instanceof BigDecimal) {
      return ((BigDecimal) value).toPlainString();
    }
    return value instanceof byte[]
        ? Base64.getEncoder().encodeToString((byte[]) value)
        : String.valueOf(value);
  }

  /** Copies an array or an object. Jackson's own copy would round its numbers to doubles. */
  static void copyWithSameDigits(JsonParser in, JsonGenerator out) throws IOException {
    out.copyCurrentEvent(in);
    while (!out.getOutputContext().inRoot()) {
      if (in.nextToken().isNumeric()) {
        out.writeNumber(in.getText());
      } else {
        out.copyCurrentEvent(in);
      }
    }
  }
}
