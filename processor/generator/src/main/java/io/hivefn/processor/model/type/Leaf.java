package io.hivefn.processor.model.type;

import com.squareup.javapoet.CodeBlock;
import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.Period;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;

/**
 * The table of Java types that have no parts. A new one needs a row here, and a constant of the
 * same name in the runtime's Codecs.
 */
@SuppressWarnings("ImmutableEnumChecker") // The parsers have no state.
public enum Leaf {
  BOOLEAN("java.lang.Boolean", "boolean", "true or false", Literals::ofBoolean),
  BYTE(
      "java.lang.Byte",
      "tinyint",
      "a whole number from -128 to 127",
      text -> CodeBlock.of("$L", Byte.parseByte(text))),
  SHORT(
      "java.lang.Short",
      "smallint",
      "a whole number from -32768 to 32767",
      text -> CodeBlock.of("$L", Short.parseShort(text))),
  INT(
      "java.lang.Integer",
      "int",
      "a whole number that fits an int",
      text -> CodeBlock.of("$L", Integer.parseInt(text))),
  LONG(
      "java.lang.Long",
      "bigint",
      "a whole number that fits a long",
      text -> CodeBlock.of("$LL", Long.parseLong(text))),
  FLOAT("java.lang.Float", "float", "a number that fits a float", Literals::ofFloat),
  DOUBLE("java.lang.Double", "double", "a number that fits a double", Literals::ofDouble),
  STRING("java.lang.String", "string", "text", Literals::ofString),
  TEXT("org.apache.hadoop.io.Text", "string", "text", Literals::ofString),
  PATTERN("java.util.regex.Pattern", "string", "a valid regex", Literals::ofRegex),
  ZONE_ID("java.time.ZoneId", "string", "a time zone such as Asia/Shanghai", Literals::ofZone),
  BINARY("byte[]", "binary", "text", Literals::ofBytes),
  DECIMAL("java.math.BigDecimal", "decimal", "a number such as 1.50", Literals::ofDecimal),
  DATE("java.time.LocalDate", "date", "a date such as 2020-01-31", Literals::ofDate),
  TIMESTAMP(
      "java.time.LocalDateTime",
      "timestamp",
      "a time such as 2020-01-31 23:59:00",
      Literals::ofTimestamp),
  DURATION(
      "java.time.Duration",
      "interval_day_time",
      "a duration such as PT1H30M",
      text -> Literals.parsed(Duration.parse(text))),
  PERIOD(
      "java.time.Period",
      "interval_year_month",
      "a period such as P1Y6M",
      text -> Literals.parsed(Period.parse(text))),
  INSTANT(
      "java.time.Instant",
      "timestamp with local time zone",
      "an instant such as 2020-01-31T23:59:00Z",
      text -> Literals.parsed(Instant.parse(text))),
  UUID("java.util.UUID", "string", "a UUID of 36 characters", Literals::ofUuid),
  BIG_INTEGER(
      "java.math.BigInteger",
      "decimal(38,0)",
      "a whole number",
      text -> Literals.ofDecimal(new BigInteger(text).toString())),
  SQL_DATE("java.sql.Date", DATE),
  SQL_TIMESTAMP("java.sql.Timestamp", TIMESTAMP),
  OPTIONAL_INT("java.util.OptionalInt", INT),
  OPTIONAL_LONG("java.util.OptionalLong", LONG),
  OPTIONAL_DOUBLE("java.util.OptionalDouble", DOUBLE);

  private final String className;
  public final String sql;

  /** What a default must look like. */
  public final String defaultForm;

  private final Function<String, CodeBlock> literal;

  Leaf(String className, String sql, String defaultForm, Function<String, CodeBlock> literal) {

    this.className = className;
    this.sql = sql;

    this.defaultForm = defaultForm;
    this.literal = literal;
  }

  /** Another class for the same values. */
  Leaf(String className, Leaf twin) {
    this(className, twin.sql, twin.defaultForm, twin.literal);
  }

  /** Whether it is made once from each text, and so can only be a parameter. */
  public boolean isParsedOnce() {
    return this == PATTERN || this == ZONE_ID;
  }

  public boolean isOptional() {
    return className.startsWith("java.util.Optional");
  }

  public static Optional<Leaf> named(String className) {
    return Arrays.stream(values()).filter(leaf -> leaf.className.equals(className)).findFirst();
  }

  /** A default as Java source, or empty if the text does not parse. */
  public Optional<CodeBlock> literalOf(String text) {
    try {
      return Optional.of(literal.apply(text));
    } catch (IllegalArgumentException | DateTimeException doesNotParse) {
      return Optional.empty();
    }
  }
}
