package io.hivefn.processor.model.type;

import com.squareup.javapoet.CodeBlock;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.regex.Pattern;

/** Parses defaults and writes them as Java source. Text that does not parse throws. */
final class Literals {
  private Literals() {}

  static CodeBlock ofBoolean(String text) {
    if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
      throw new IllegalArgumentException(text);
    }
    return CodeBlock.of("$L", Boolean.parseBoolean(text));
  }

  static CodeBlock ofFloat(String text) {
    return floating(text, Float.parseFloat(text), Float.class, Float.parseFloat(text) + "f");
  }

  static CodeBlock ofDouble(String text) {
    return floating(
        text, Double.parseDouble(text), Double.class, String.valueOf(Double.parseDouble(text)));
  }

  private static CodeBlock floating(String text, double value, Class<?> box, String finite) {
    if (Double.isFinite(value)) {
      return CodeBlock.of("$L", finite);
    }
    if (Double.isInfinite(value) && !text.endsWith("Infinity")) {
      throw new IllegalArgumentException(text);
    }
    return CodeBlock.of(
        "$T.$L",
        box,
        Double.isNaN(value) ? "NaN" : value > 0 ? "POSITIVE_INFINITY" : "NEGATIVE_INFINITY");
  }

  static CodeBlock ofString(String text) {
    return CodeBlock.of("$S", text);
  }

  static CodeBlock ofRegex(String text) {
    return ofString(Pattern.compile(text).pattern());
  }

  static CodeBlock ofZone(String text) {
    return ofString(ZoneId.of(text).getId());
  }

  static CodeBlock ofBytes(String text) {
    return CodeBlock.of("$S.getBytes($T.UTF_8)", text, StandardCharsets.class);
  }

  static CodeBlock ofDecimal(String text) {
    return CodeBlock.of("new $T($S)", BigDecimal.class, new BigDecimal(text));
  }

  static CodeBlock ofDate(String text) {
    return parsed(LocalDate.parse(text));
  }

  static CodeBlock ofTimestamp(String text) {
    String iso = text.contains(":") ? text.replace(' ', 'T') : text + "T00:00";
    return parsed(LocalDateTime.parse(iso));
  }

  /** A value of java.time, which parses what it prints. */
  static CodeBlock parsed(Object value) {
    return CodeBlock.of("$T.parse($S)", value.getClass(), value);
  }

  static CodeBlock ofUuid(String text) {
    if (!java.util.UUID.fromString(text).toString().equalsIgnoreCase(text)) {
      throw new IllegalArgumentException(text);
    }
    return ofString(text);
  }
}
