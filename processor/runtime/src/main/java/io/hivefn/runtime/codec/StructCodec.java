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
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.jspecify.annotations.Nullable;

/** A SQL struct, as a record or a plain class. */
class StructCodec<S> extends Codec<S> {
  private final Class<?> type;
  private final UserFunction<FieldValues, S> constructor;
  private final List<Field<S, ?>> fields;

  StructCodec(Class<?> type, UserFunction<FieldValues, S> constructor, List<Field<S, ?>> fields) {
    this.type = type;
    this.constructor = constructor;
    this.fields = fields;
    for (int i = 0; i < fields.size(); i++) {
      fields.get(i).index = i;
    }
  }

  /** A struct of any type, as the list of its fields. */
  @SuppressWarnings("unchecked") // Every field's reader gives an E.
  static <E> Codec<List<E>> ofList(SqlType type, Function<SqlType, Codec<E>> codecs) {
    List<Field<List<E>, ?>> fields = new ArrayList<>();
    for (int i = 0; i < type.parts.size(); i++) {
      int index = i;
      fields.add(
          Field.of(
              type.fieldNames.get(i),
              codecs.apply(type.parts.get(i)),
              struct -> struct.get(index)));
    }
    return new StructCodec<>(List.class, values -> (List<E>) values.all(), fields);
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
    List<String> givenNames = SqlType.of(struct).fieldNames;
    List<ValueReader<?>> readers = new ArrayList<>();
    for (Field<S, ?> field : fields) {
      StructField given = struct.getAllStructFieldRefs().get(indexOf(field.name, givenNames));
      ValueReader<?> reader = field.type.reader(given.getFieldObjectInspector(), scope);
      readers.add(raw -> reader.readNullable(struct.getStructFieldData(raw, given)));
    }
    return raw -> {
      @Nullable Object[] values = new Object[readers.size()];
      for (int i = 0; i < values.length; i++) {
        try {
          values[i] = readers.get(i).read(raw);
        } catch (ValueException e) {
          throw e.within("field " + fields.get(i).name);
        }
      }
      return construct(values);
    };
  }

  final S construct(@Nullable Object[] values) {
    try {
      return requireNonNull(constructor.apply(new FieldValues(values)));
    } catch (Throwable e) {
      throw ValueException.thrownBy("the constructor", e);
    }
  }

  @Override
  public ValueWriter<S> writer(Scope scope) {
    List<String> names = new ArrayList<>();
    List<ObjectInspector> inspectors = new ArrayList<>();
    List<ValueWriter<S>> writers = new ArrayList<>();
    for (Field<S, ?> field : fields) {
      ValueWriter<S> writer = field.writer(scope);
      names.add(field.name);
      inspectors.add(writer.inspector());
      writers.add(writer);
    }
    return ValueWriter.reusing(
        ObjectInspectorFactory.getStandardStructObjectInspector(names, inspectors),
        (struct, spare) -> {
          @SuppressWarnings("unchecked") // The spare is an earlier result.
          List<@Nullable Object> written =
              spare == null
                  ? new ArrayList<>(Collections.nCopies(writers.size(), null))
                  : (List<@Nullable Object>) spare;
          for (int i = 0; i < writers.size(); i++) {
            written.set(i, writers.get(i).write(struct, written.get(i)));
          }
          return written;
        });
  }

  @Override
  public ColumnReader<S> columnReader(SqlType given, Scope scope) {
    int[] indexes =
        fields.stream().mapToInt(field -> indexOf(field.name, given.fieldNames)).toArray();
    List<ColumnReader<?>> readers = new ArrayList<>();
    fields.forEach(
        field ->
            readers.add(field.type.columnReader(given.parts.get(indexes[field.index]), scope)));
    return new StructColumnReader<S>(indexes, readers) {
      @Override
      protected S convert(int row) {
        @Nullable Object[] values = new Object[indexes.length];
        for (int i = 0; i < values.length; i++) {
          try {
            values[i] = readers.get(i).getNullable(row);
          } catch (ValueException e) {
            throw e.within(fields.get(i).place());
          }
        }
        return construct(values);
      }
    };
  }

  @Override
  public ColumnWriter<S> columnWriter(Scope scope) {
    List<ColumnWriter<S>> writers =
        fields.stream().map(field -> field.columnWriter(scope)).collect(toList());
    return (cells, row, struct) -> {
      for (int i = 0; i < writers.size(); i++) {
        writers.get(i).write(cells, row, struct);
      }
    };
  }

  @Override
  public Packer<S> packer(Scope scope, String place) {
    return new StructPacker<S>(type, fields, scope, place) {
      @Override
      protected S unpack(PartialReader in, @Nullable S made, boolean isFinal) {
        return construct(fields.stream().map(field -> field.unpack(in)).toArray());
      }
    };
  }

  @Override
  public boolean holdsContainer() {
    return fields.stream().anyMatch(field -> field.type.holdsContainer());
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
