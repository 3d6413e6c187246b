package io.hivefn.runtime.codec;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.hivefn.runtime.column.ColumnReader;
import io.hivefn.runtime.column.ColumnWriter;
import io.hivefn.runtime.column.StructColumnReader;
import io.hivefn.runtime.common.UserFunction;
import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.partial.Packer;
import io.hivefn.runtime.partial.PartialReader;
import io.hivefn.runtime.sql.Distance;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.jspecify.annotations.Nullable;

/** A SQL struct, as a record or a plain class. */
class StructCodec<S> extends Codec<S> {
  private final Class<?> type;
  private final UserFunction<FieldValues, S> constructor;
  private final FieldSink.Source<S> source;
  private final List<Field<S, ?>> fields;

  StructCodec(Class<?> type, UserFunction<FieldValues, S> constructor, List<Field<S, ?>> fields) {
    this(
        type,
        constructor,
        (struct, sink) -> fields.forEach(field -> sink.put(field.of(struct))),
        fields);
  }

  StructCodec(
      Class<?> type,
      UserFunction<FieldValues, S> constructor,
      FieldSink.Source<S> source,
      List<Field<S, ?>> fields) {
    this.source = source;
    this.type = type;
    this.constructor = constructor;
    this.fields = fields;
    for (int i = 0; i < fields.size(); i++) {
      fields.get(i).index = i;
    }
  }

  /** A struct of any type, as the list of its fields. */
  static <E> Codec<List<E>> ofList(SqlType type, Function<SqlType, Codec<E>> codecs) {
    List<Field<List<E>, E>> fields = new ArrayList<>();
    for (int i = 0; i < type.parts.size(); i++) {
      int index = i;
      fields.add(
          Field.of(
              type.fieldNames.get(i),
              codecs.apply(type.parts.get(i)),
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
  public int distanceFrom(SqlType given, Scope scope) {
    if (given.kind() != SqlKind.STRUCT) {
      return given.kind() == SqlKind.VOID ? 0 : Distance.REFUSED;
    }
    int distance = 0;
    for (Field<S, ?> field : fields) {
      int index = indexOf(field.name, given.fieldNames);
      distance =
          Distance.plus(
              distance,
              index < 0
                  ? Distance.REFUSED
                  : field.type.distanceFrom(given.parts.get(index), scope));
    }
    // Of two overloads that fit, the one that ignores fewer fields is nearer.
    return Distance.plus(
        distance, Distance.SMALL_LOSS * Math.max(0, given.parts.size() - fields.size()));
  }

  private static int indexOf(String name, List<String> givenNames) {
    int exact = givenNames.indexOf(name);
    return exact >= 0
        ? exact
        : givenNames.stream().map(StructCodec::bare).collect(toList()).indexOf(bare(name));
  }

  private static String bare(String name) {
    return name.replace("_", "").toLowerCase(Locale.ROOT);
  }

  @Override
  public ValueReader<S> reader(ObjectInspector inspector, Scope scope) {
    if (!(inspector instanceof StructObjectInspector)) {
      return nothing();
    }
    StructObjectInspector struct = (StructObjectInspector) inspector;
    RowFields.Slot[] slots =
        RowFields.slotsOf(fields, indexesIn(SqlType.of(struct)), struct, scope);
    // A class, here and for the writer: a lambda is two calls, and the JIT inlines only so deep.
    return new ValueReader<S>() {
      @Override
      public S read(Object raw) {
        return construct(new RowFields(struct, slots, raw));
      }
    };
  }

  private int[] indexesIn(SqlType given) {
    return fields.stream().mapToInt(field -> indexOf(field.name, given.fieldNames)).toArray();
  }

  final S construct(FieldValues values) {
    try {
      return requireNonNull(constructor.apply(values));
    } catch (Throwable e) {
      throw ValueException.thrownBy("the constructor", e);
    }
  }

  @Override
  public ValueWriter<S> writer(Scope scope) {
    RowSink sink = new RowSink(fields, scope);
    return new ValueWriter<S>(
        ObjectInspectorFactory.getStandardStructObjectInspector(
            fields.stream().map(field -> field.name).collect(toList()), sink.inspectors())) {
      @Override
      public Object write(S struct, @Nullable Object spare) {
        Object written = sink.startOn(spare);
        sink.take(struct, source);
        return written;
      }
    };
  }

  @Override
  public ColumnReader<S> columnReader(SqlType given, Scope scope) {
    int[] indexes = indexesIn(given);
    List<ColumnReader<?>> readers = new ArrayList<>();
    fields.forEach(
        field ->
            readers.add(field.type.columnReader(given.parts.get(indexes[field.index]), scope)));
    ColumnFields values = new ColumnFields(readers);
    return new StructColumnReader<S>(indexes, readers) {
      @Override
      protected S convert(int row) {
        values.row = row;
        return construct(values);
      }
    };
  }

  @Override
  public ColumnWriter<S> columnWriter(Scope scope) {
    ColumnSink sink = new ColumnSink(fields, scope);
    return (cells, row, struct) -> sink.write(struct, source, cells, row);
  }

  @Override
  public Packer<S> packer(Scope scope, String place) {
    return new StructPacker<S>(type, fields, scope, place) {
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
