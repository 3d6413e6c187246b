package io.hivefn.runtime.core.mapping;

import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.codec.StringCodec;
import io.hivefn.runtime.core.codec.TimeCodecs;
import io.hivefn.runtime.core.codec.ValueWriter;
import io.hivefn.runtime.core.codec.WrapperCodec;
import io.hivefn.runtime.core.collection.JavaArrays;
import io.hivefn.runtime.core.host.Host;
import io.hivefn.runtime.core.nested.StructCodec;
import io.hivefn.runtime.core.sql.Numbers;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.core.sql.SqlValue;
import io.hivefn.runtime.core.sql.ValueException;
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
  static Codec<Object> codecOf(SqlType type, CallContext context) {
    switch (type.kind()) {
      case ARRAY:
        return fitting(
            type,
            Codecs.<Object, Collection<?>>collection(
                codecOf(type.parts().get(0), context), ArrayList::new),
            ComputedResults::elementsOf);
      case MAP:
        return fitting(
            type,
            Codecs.map(
                codecOf(type.parts().get(0), context), codecOf(type.parts().get(1), context)),
            value -> value instanceof Map ? value : null);
      case STRUCT:
        return fitting(
            type,
            StructCodec.ofList(type, part -> codecOf(part, context)),
            value -> fieldsOf(value, type));
      case VOID:
        return fitting(type, new StringCodec(SqlType.of(SqlKind.STRING)), value -> null);
      case STRING:
        return fitting(type, new StringCodec(type), ComputedResults::textOf);
      case TIMESTAMP:
        return timestampOf(type, context);
      case DECIMAL:
        return fitting(
            type,
            Codecs.decimal(type.precision(), type.scale()),
            value ->
                value instanceof Number ? Numbers.decimal((Number) value, SqlKind.DECIMAL) : null);
      default:
        return fitting(type, Leaves.codecOf(type.kind()), value -> leafOf(value, type.kind()));
    }
  }

  private static Codec<Object> timestampOf(SqlType type, CallContext context) {
    if (!type.toString().equals(SqlType.WALL_CLOCK)) {
      RepeatedHours hours = RepeatedHours.of(context);
      return fitting(
          type,
          TimeCodecs.MOMENT,
          value ->
              value instanceof LocalDateTime
                  ? hours.momentOf((LocalDateTime) value)
                  : momentOf(value, context.host()));
    }
    if (!context.host().hasInstantsAsTimestamps()) {
      throw new ValueException("this engine has no type " + type);
    }
    return fitting(
        type,
        TimeCodecs.passingThrough(type),
        value -> value instanceof LocalDateTime ? value : null);
  }

  /** The step gives the value as the codec takes it, or null if it is of another type. */
  @SuppressWarnings("unchecked") // As just said.
  private static Codec<Object> fitting(
      SqlType type, Codec<?> codec, Function<Object, @Nullable Object> step) {
    return new WrapperCodec<Object, Object>((Codec<Object>) codec, value -> value, value -> value) {
      @Override
      public ValueWriter<Object> writer(CallContext context) {
        ValueWriter<Object> writer = underlying.writer(context);
        Class<?> usual = Leaves.CLASSES.get(codec);
        return new ValueWriter<>(
            writer.type(),
            (sink, at, value) ->
                writer.write(
                    sink, at, value.getClass() == usual ? value : fitted(value, type, step)));
      }
    };
  }

  private static Object fitted(
      Object value, SqlType type, Function<Object, @Nullable Object> step) {
    Object plain = value instanceof SqlValue ? ((SqlValue) value).plain() : value;
    // A type variable's timestamp goes on as the same instant.
    boolean isMoment =
        value instanceof SqlValue
            && plain instanceof OffsetDateTime
            && type.toString().equals(SqlKind.TIMESTAMP.toString());
    Object fitted = isMoment ? plain : step.apply(plain);
    if (fitted == null) {
      throw new ValueException(
          "a " + plain.getClass().getTypeName() + " is not a value of type " + type);
    }
    return fitted;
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
    return value.getClass() == Leaves.CLASSES.get(Leaves.codecOf(kind)) ? value : null;
  }

  private static @Nullable String textOf(Object value) {
    if (value instanceof Enum) {
      return ((Enum<?>) value).name();
    }
    return value instanceof CharSequence || value instanceof Text || value instanceof UUID
        ? value.toString()
        : null;
  }

  private static @Nullable OffsetDateTime momentOf(Object value, Host host) {
    if (value instanceof Instant && host.hasInstantsAsTimestamps()) {
      return ((Instant) value).atOffset(ZoneOffset.UTC);
    }
    Object time = value;
    if (value instanceof java.sql.Timestamp) {
      time = ((java.sql.Timestamp) value).toLocalDateTime();
    } else if (value instanceof OffsetDateTime && !host.hasInstantsAsTimestamps()) {
      time = ((OffsetDateTime) value).toLocalDateTime();
    }
    return time instanceof LocalDate
            || time instanceof LocalDateTime
            || time instanceof OffsetDateTime
        ? TimeCodecs.momentOf(time, host.zone())
        : null;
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
    if (fields != null && fields.size() != struct.parts().size()) {
      throw new ValueException(
          struct + " has " + struct.parts().size() + " fields, but was given " + fields.size());
    }
    return fields;
  }

  /** A field that the map lacks is NULL. */
  private static List<?> fieldsByName(Map<?, ?> map, SqlType struct) {
    @Nullable Object[] fields = new Object[struct.parts().size()];
    BitSet given = new BitSet();
    map.forEach(
        (name, field) -> {
          int index = struct.fieldNames().indexOf(String.valueOf(name).toLowerCase(Locale.ROOT));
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
