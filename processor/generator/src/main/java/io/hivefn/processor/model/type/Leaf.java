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
import org.jspecify.annotations.Nullable;

/**
 * The table of Java types that have no parts. A new one needs a row here, and a constant of the
 * same name in the runtime's Codecs.
 */
@SuppressWarnings("ImmutableEnumChecker") // The parsers have no state.
public enum Leaf {
  BOOLEAN("java.lang.Boolean", "boolean", Family.LONG, "true or false", Literals::ofBoolean),
  BYTE(
      "java.lang.Byte",
      "tinyint",
      Family.LONG,
      "a whole number from -128 to 127",
      text -> CodeBlock.of("$L", Byte.parseByte(text))),
  SHORT(
      "java.lang.Short",
      "smallint",
      Family.LONG,
      "a whole number from -32768 to 32767",
      text -> CodeBlock.of("$L", Short.parseShort(text))),
  INT(
      "java.lang.Integer",
      "int",
      Family.LONG,
      "a whole number that fits an int",
      text -> CodeBlock.of("$L", Integer.parseInt(text))),
  LONG(
      "java.lang.Long",
      "bigint",
      Family.LONG,
      "a whole number that fits a long",
      text -> CodeBlock.of("$LL", Long.parseLong(text))),
  FLOAT("java.lang.Float", "float", Family.DOUBLE, "a number that fits a float", Literals::ofFloat),
  DOUBLE(
      "java.lang.Double",
      "double",
      Family.DOUBLE,
      "a number that fits a double",
      Literals::ofDouble),
  STRING("java.lang.String", "string", Family.STRING, "text", Literals::ofString),
  TEXT("org.apache.hadoop.io.Text", "string", Family.STRING, "text", Literals::ofString),
  PATTERN("java.util.regex.Pattern", "string", Family.STRING, "a valid regex", Literals::ofRegex),
  BINARY("byte[]", "binary", Family.BINARY, "text", Literals::ofBytes),
  DECIMAL("java.math.BigDecimal", "decimal", null, "a number such as 1.50", Literals::ofDecimal),
  DATE("java.time.LocalDate", "date", null, "a date such as 2020-01-31", Literals::ofDate),
  TIMESTAMP(
      "java.time.LocalDateTime",
      "timestamp",
      null,
      "a time such as 2020-01-31 23:59:00",
      Literals::ofTimestamp),
  DURATION(
      "java.time.Duration",
      "interval_day_time",
      null,
      "a duration such as PT1H30M",
      text -> Literals.parsed(Duration.parse(text))),
  PERIOD(
      "java.time.Period",
      "interval_year_month",
      null,
      "a period such as P1Y6M",
      text -> Literals.parsed(Period.parse(text))),
  INSTANT(
      "java.time.Instant",
      "timestamp with local time zone",
      null,
      "an instant such as 2020-01-31T23:59:00Z",
      text -> Literals.parsed(Instant.parse(text))),
  UUID("java.util.UUID", "string", Family.STRING, "a UUID of 36 characters", Literals::ofUuid),
  BIG_INTEGER(
      "java.math.BigInteger",
      "decimal(38,0)",
      null,
      "a whole number",
      text -> Literals.ofDecimal(new BigInteger(text).toString())),
  SQL_DATE("java.sql.Date", DATE),
  SQL_TIMESTAMP("java.sql.Timestamp", TIMESTAMP),
  OPTIONAL_INT("java.util.OptionalInt", INT),
  OPTIONAL_LONG("java.util.OptionalLong", LONG),
  OPTIONAL_DOUBLE("java.util.OptionalDouble", DOUBLE);

  private final String className;
  public final String sql;

  /** Null if the type has no native form. */
  final @Nullable Family family;

  /** What a default must look like. */
  public final String defaultForm;

  private final Function<String, CodeBlock> literal;

  Leaf(
      String className,
      String sql,
      @Nullable Family family,
      String defaultForm,
      Function<String, CodeBlock> literal) {
    this.className = className;
    this.sql = sql;
    this.family = family;
    this.defaultForm = defaultForm;
    this.literal = literal;
  }

  /** Another class for the same values. */
  Leaf(String className, Leaf twin) {
    this(className, twin.sql, twin.family, twin.defaultForm, twin.literal);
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
