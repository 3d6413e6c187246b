package io.hivefn.runtime.codec;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.column.ColumnReader;
import io.hivefn.runtime.column.ColumnWriter;
import io.hivefn.runtime.column.RangeColumnReader;
import io.hivefn.runtime.common.JavaArrays;
import io.hivefn.runtime.common.PrimitiveArrays;
import io.hivefn.runtime.partial.ArrayPacker;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import java.lang.reflect.Array;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.jspecify.annotations.Nullable;

/** A SQL array as a Java array. One of primitives is read and written without boxes. */
@SuppressWarnings("unchecked") // No bound can tie a primitive array to its element's box.
final class ArrayCodec<E, A> extends SequenceCodec<E, A> {
  private final Class<?> component;
  private final boolean whole;
  private final boolean floating;

  ArrayCodec(Codec<E> element, Class<?> component) {
    super(
        element,
        elements -> (A) JavaArrays.from(elements, component),
        array -> (List<E>) JavaArrays.asList(array),
        array -> (A) JavaArrays.copy(array),
        (scope, place) -> new ArrayPacker<>(element.packer(scope, place), component));
    this.component = component;
    whole = PrimitiveArrays.isWhole(component);
    floating = PrimitiveArrays.isFloating(component);
  }

  /** Whether the elements need at most a Java cast. */
  private boolean takesUnboxed(SqlType array) {
    if (!(whole || floating) || array.kind() != SqlKind.ARRAY) {
      return false;
    }
    SqlKind given = array.parts.get(0).kind();
    return given == element.kind()
        || ((given.isWhole() || given == SqlKind.FLOAT)
            && !given.feedsOnlyLeniently(element.kind()));
  }

  @Override
  public ValueReader<A> reader(ObjectInspector inspector, Scope scope) {
    if (!takesUnboxed(SqlType.of(inspector))) {
      return super.reader(inspector, scope);
    }
    ListObjectInspector list = (ListObjectInspector) inspector;
    PrimitiveReader elements = new PrimitiveReader(list.getListElementObjectInspector(), scope);
    return raw -> {
      List<?> source = list.getList(raw);
      return source == null
          ? null
          : (A) (whole ? readWhole(source, elements) : readFloating(source, elements));
    };
  }

  private Object readWhole(List<?> source, PrimitiveReader elements) {
    long[] values = new long[source.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] =
          component != boolean.class
              ? elements.asLong(present(source, i))
              : elements.asBoolean(present(source, i)) ? 1 : 0;
    }
    return PrimitiveArrays.fromLongs(values, component);
  }

  private Object readFloating(List<?> source, PrimitiveReader elements) {
    double[] values = new double[source.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] =
          component == float.class
              ? elements.asFloat(present(source, i))
              : elements.asDouble(present(source, i));
    }
    return PrimitiveArrays.fromDoubles(values, component);
  }

  private Object present(List<?> source, int index) {
    Object item = source.get(index);
    if (item == null) {
      throw JavaArrays.nullElement(index, component);
    }
    return item;
  }

  @Override
  public ColumnReader<A> columnReader(SqlType given, Scope scope) {
    if (!takesUnboxed(given)) {
      return super.columnReader(given, scope);
    }
    ColumnReader<E> elements = element.columnReader(given.parts.get(0), scope);
    return new RangeColumnReader<A>(elements) {
      @Override
      protected A convert(int start, int length) {
        for (int i = 0; elements.nulls() != null && i < length; i++) {
          if (elements.isNull(start + i)) {
            throw JavaArrays.nullElement(i, component);
          }
        }
        if (whole) {
          long[] values = new long[length];
          for (int i = 0; i < length; i++) {
            values[i] = elements.getLong(start + i);
          }
          return (A) PrimitiveArrays.fromLongs(values, component);
        }
        double[] values = new double[length];
        for (int i = 0; i < length; i++) {
          values[i] =
              component == float.class
                  ? elements.getFloat(start + i)
                  : elements.getDouble(start + i);
        }
        return (A) PrimitiveArrays.fromDoubles(values, component);
      }
    };
  }

  @Override
  public ValueWriter<A> writer(Scope scope) {
    if (!whole && !floating) {
      return super.writer(scope);
    }
    ValueWriter<E> elements = element.writer(scope);
    Spares spares = new Spares();
    return ValueWriter.reusing(
        ObjectInspectorFactory.getStandardListObjectInspector(elements.inspector()),
        (array, spare) -> {
          List<@Nullable Object> written = spares.listOf(spare, Array.getLength(array));
          long[] longs = whole ? PrimitiveArrays.toLongs(array) : null;
          double[] doubles = whole ? null : PrimitiveArrays.toDoubles(array);
          for (int i = 0; i < written.size(); i++) {
            Object old = written.get(i);
            Object value =
                longs != null
                    ? elements.writeLong(longs[i], old)
                    : elements.writeDouble(requireNonNull(doubles)[i], old);
            if (old == null) {
              written.set(i, value);
            }
          }
          return written;
        });
  }

  @Override
  public ColumnWriter<A> columnWriter(Scope scope) {
    if (whole) {
      return (cells, row, array) ->
          cells
              .part(0)
              .setLongs(
                  cells.setRange(row, Array.getLength(array)), PrimitiveArrays.toLongs(array));
    }
    if (floating) {
      return (cells, row, array) ->
          cells
              .part(0)
              .setDoubles(
                  cells.setRange(row, Array.getLength(array)), PrimitiveArrays.toDoubles(array));
    }
    return super.columnWriter(scope);
  }
}
