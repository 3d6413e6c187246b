package io.hivefn.runtime.codec;

import io.hivefn.runtime.common.JavaArrays;
import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.engine.Spark;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Fits the Object that a method returns to the type that its call computed, or fails. */
final class ComputedResults {
  private ComputedResults() {}

  /** A codec that only writes. */
  static Codec<Object> codecOf(SqlType type, Scope scope) {
    switch (type.kind()) {
      case ARRAY:
        return fitting(
            type,
            Codecs.<Object, Collection<?>>collection(
                codecOf(type.parts.get(0), scope), ArrayList::new),
            ComputedResults::elementsOf);
      case MAP:
        return fitting(
            type,
            Codecs.map(codecOf(type.parts.get(0), scope), codecOf(type.parts.get(1), scope)),
            value -> value instanceof Map ? value : null);
      case STRUCT:
        return fitting(
            type,
            StructCodec.ofList(type, part -> codecOf(part, scope)),
            value -> fieldsOf(value, type));
      case VOID:
        return fitting(type, Codecs.STRING, value -> null);
      case STRING:
        return fitting(
            type,
            type.precision == 0 ? Codecs.STRING : new BoundedStringCodec(type),
            ComputedResults::textOf);
      case TIMESTAMP:
        Temporals temporals = scope.temporals();
        return fitting(type, MomentCodec.INSTANCE, value -> momentOf(value, temporals));
      case DECIMAL:
        return fitting(
            type,
            Codecs.decimal(type.precision, type.scale),
            value ->
                value instanceof Number ? Numbers.decimal((Number) value, SqlKind.DECIMAL) : null);
      default:
        Codec<?> leaf =
            type.kind() == SqlKind.TIMESTAMP_WITH_LOCAL_TIME_ZONE
                ? Codecs.INSTANT
                : Leaves.codecOf(type.kind());
        return fitting(type, leaf, value -> leafOf(value, type.kind()));
    }
  }

  /** The step gives the value as the codec takes it, or null if it is of another type. */
  @SuppressWarnings("unchecked") // As just said.
  private static Codec<Object> fitting(
      SqlType type, Codec<?> codec, Function<Object, @Nullable Object> step) {
    return new ConvertedCodec<>(
        (Codec<Object>) codec,
        null,
        value -> {
          Object plain = value instanceof SqlValue ? ((SqlValue) value).plain() : value;
          // A type variable's timestamp goes on as the same instant.
          boolean isMoment =
              value instanceof SqlValue
                  && plain instanceof OffsetDateTime
                  && type.kind() == SqlKind.TIMESTAMP;
          Object fitted = isMoment ? plain : step.apply(plain);
          if (fitted == null) {
            throw new ValueException(
                "a " + plain.getClass().getTypeName() + " is not a value of type " + type);
          }
          return fitted;
        });
  }

  private static @Nullable Object leafOf(Object value, SqlKind kind) {
    if (kind.isNumber() && value instanceof Number) {
      return kind.compareTo(SqlKind.FLOAT) >= 0
          ? Numbers.nearest((Number) value, kind)
          : Numbers.exactly((Number) value, kind);
    }
    if (kind == SqlKind.DATE && value instanceof java.sql.Date) {
      return ((java.sql.Date) value).toLocalDate();
    }
    Codec<?> usual = Leaves.BY_CLASS.get(value.getClass());
    return usual != null && usual.kind() == kind ? value : null;
  }

  private static @Nullable String textOf(Object value) {
    if (value instanceof Enum) {
      return ((Enum<?>) value).name();
    }
    return value instanceof CharSequence || value instanceof Text || value instanceof UUID
        ? value.toString()
        : null;
  }

  private static @Nullable OffsetDateTime momentOf(Object value, Temporals temporals) {
    if (value instanceof Instant && Spark.isRunning()) {
      return ((Instant) value).atOffset(ZoneOffset.UTC);
    }
    if (value instanceof OffsetDateTime) {
      // Spark's timestamp is an instant, and Hive's a local time.
      OffsetDateTime moment = (OffsetDateTime) value;
      return Spark.isRunning() ? moment : temporals.momentOf(moment.toLocalDateTime());
    }
    Object time =
        value instanceof java.sql.Timestamp
            ? ((java.sql.Timestamp) value).toLocalDateTime()
            : value instanceof LocalDate ? ((LocalDate) value).atStartOfDay() : value;
    return time instanceof LocalDateTime ? temporals.momentOf((LocalDateTime) time) : null;
  }

  private static @Nullable Collection<?> elementsOf(Object value) {
    return value instanceof Collection
        ? (Collection<?>) value
        : value.getClass().isArray() ? JavaArrays.asList(value) : null;
  }

  private static @Nullable List<?> fieldsOf(Object value, SqlType struct) {
    if (value instanceof Map) {
      return fieldsByName((Map<?, ?>) value, struct);
    }
    List<?> fields =
        value instanceof Object[]
            ? Arrays.asList((Object[]) value)
            : value instanceof List ? (List<?>) value : null;
    if (fields != null && fields.size() != struct.parts.size()) {
      throw new ValueException(
          struct + " has " + struct.parts.size() + " fields, but was given " + fields.size());
    }
    return fields;
  }

  /** A field that the map lacks is NULL. */
  private static List<?> fieldsByName(Map<?, ?> map, SqlType struct) {
    @Nullable Object[] fields = new Object[struct.parts.size()];
    BitSet given = new BitSet();
    map.forEach(
        (name, field) -> {
          int index = struct.fieldNames.indexOf(String.valueOf(name).toLowerCase(Locale.ROOT));
          if (index < 0 || given.get(index)) {
            throw new ValueException(
                index < 0
                    ? struct + " has no field '" + name + "'"
                    : "field " + name + " is given twice");
          }
          given.set(index);
          fields[index] = field;
        });
    return Arrays.asList(fields);
  }
}
