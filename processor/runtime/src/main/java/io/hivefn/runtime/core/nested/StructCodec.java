package io.hivefn.runtime.core.nested;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.codec.UserFunction;
import io.hivefn.runtime.core.codec.ValueReader;
import io.hivefn.runtime.core.codec.ValueWriter;
import io.hivefn.runtime.core.partial.Packer;
import io.hivefn.runtime.core.partial.PartialReader;
import io.hivefn.runtime.core.sql.Distance;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.core.sql.ValueException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A SQL struct, as a record or a plain class. */
public class StructCodec<S> extends Codec<S> {
  final Class<?> type;
  private final UserFunction<FieldValues, S> constructor;
  private final UserFunction.Action<S, FieldSink> filler;
  final List<Field<S, ?>> fields;

  public StructCodec(
      Class<?> type, UserFunction<FieldValues, S> constructor, List<Field<S, ?>> fields) {
    this(
        type,
        constructor,
        (struct, sink) -> fields.forEach(field -> sink.put(field.of(struct))),
        fields);
  }

  public StructCodec(
      Class<?> type,
      UserFunction<FieldValues, S> constructor,
      UserFunction.Action<S, FieldSink> filler,
      List<Field<S, ?>> fields) {
    this.filler = filler;
    this.type = type;
    this.constructor = constructor;
    this.fields = fields;
    for (int i = 0; i < fields.size(); i++) {
      fields.get(i).index = i;
    }
  }

  /** A struct of any type, as the list of its fields. */
  public static <E> Codec<List<E>> ofList(SqlType type, Function<SqlType, Codec<E>> codecs) {
    List<Field<List<E>, E>> fields = new ArrayList<>();
    for (int i = 0; i < type.parts().size(); i++) {
      int index = i;
      fields.add(
          Field.of(
              type.fieldNames().get(i),
              codecs.apply(type.parts().get(i)),
              struct -> struct.get(index)));
    }
    return new StructCodec<List<E>>(
        List.class,
        values -> {
          List<E> struct = new ArrayList<>(fields.size());
          fields.forEach(field -> struct.add(field.in(values)));
          return struct;
        },
        new ArrayList<>(fields));
  }

  @Override
  public int distanceFrom(SqlType given, CallContext context) {
    if (given.kind() != SqlKind.STRUCT) {
      return given.kind() == SqlKind.VOID ? 0 : Distance.REFUSED;
    }
    int distance = 0;
    for (Field<S, ?> field : fields) {
      int index = indexOf(field.name, given.fieldNames());
      distance =
          Distance.plus(
              distance,
              index < 0
                  ? Distance.REFUSED
                  : field.type.distanceFrom(given.parts().get(index), context));
    }
    // Of two overloads that fit, the one that ignores fewer fields is nearer.
    return Distance.plus(
        distance, Distance.SMALL_LOSS * Math.max(0, given.parts().size() - fields.size()));
  }

  static int indexOf(String name, List<String> givenNames) {
    int exact = givenNames.indexOf(name);
    return exact >= 0
        ? exact
        : givenNames.stream().map(StructCodec::bare).collect(toList()).indexOf(bare(name));
  }

  private static String bare(String name) {
    return name.replace("_", "").toLowerCase(Locale.ROOT);
  }

  @Override
  public ValueReader<S> reader(SqlType given, CallContext context) {
    return given.kind() == SqlKind.VOID
        ? (source, at) -> null
        : new StructReader<>(this, fields, given, context);
  }

  final S construct(FieldValues values) {
    try {
      return requireNonNull(constructor.apply(values));
    } catch (Throwable e) {
      throw ValueException.thrownBy("the constructor", e);
    }
  }

  @Override
  public ValueWriter<S> writer(CallContext context) {
    FieldSink all = new FieldSink(fields, context);
    return new ValueWriter<>(all.type(), (sink, at, struct) -> all.write(sink, at, struct, filler));
  }

  @Override
  public Packer<S> packer(CallContext context, String place) {
    return new StructPacker<S>(type, fields, context, place) {
      @Override
      protected S unpack(PartialReader in, @Nullable S made, boolean isFinal) {
        return construct(FieldValues.of(fields.stream().map(field -> field.unpack(in)).toArray()));
      }
    };
  }

  @Override
  public SqlKind kind() {
    return SqlKind.STRUCT;
  }

  @Override
  public String toString() {
    return fields.stream()
        .map(field -> field.name + ":" + field.type)
        .collect(joining(",", "struct<", ">"));
  }
}
