package io.hivefn.runtime.codec;

import io.hivefn.runtime.column.ColumnReader;
import io.hivefn.runtime.column.ColumnWriter;
import io.hivefn.runtime.column.Elements;
import io.hivefn.runtime.column.RangeColumnReader;
import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.partial.Packer;
import io.hivefn.runtime.sql.Distance;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.jspecify.annotations.Nullable;

/** A SQL array, as a Java collection or a Java array. */
class SequenceCodec<E, S> extends Codec<S> {
  final Codec<E> element;
  private final Function<List<@Nullable E>, S> fromElements;
  private final Function<S, Collection<? extends @Nullable E>> toElements;
  private final BiFunction<Scope, String, Packer<S>> packers;
  private final UnaryOperator<S> shallowCopy;

  SequenceCodec(
      Codec<E> element,
      Function<List<@Nullable E>, S> fromElements,
      Function<S, Collection<? extends @Nullable E>> toElements,
      UnaryOperator<S> shallowCopy,
      BiFunction<Scope, String, Packer<S>> packers) {
    this.packers = packers;
    this.element = element;
    this.fromElements = fromElements;
    this.toElements = toElements;
    this.shallowCopy = shallowCopy;
  }

  @Override
  public final int distanceFrom(SqlType given, Scope scope) {
    if (given.kind() == SqlKind.ARRAY) {
      return element.distanceFrom(given.parts.get(0), scope);
    }
    return given.kind() == SqlKind.VOID ? 0 : Distance.REFUSED;
  }

  @Override
  public ValueReader<S> reader(ObjectInspector inspector, Scope scope) {
    if (!(inspector instanceof ListObjectInspector)) {
      return nothing();
    }
    ListObjectInspector list = (ListObjectInspector) inspector;
    ValueReader<E> elements = element.reader(list.getListElementObjectInspector(), scope);
    return raw -> {
      List<?> source = list.getList(raw);
      if (source == null) {
        return null;
      }
      List<@Nullable E> values = new ArrayList<>(source.size());
      try {
        for (Object item : source) {
          values.add(item == null ? null : elements.read(item));
        }
      } catch (ValueException e) {
        throw e.within("element " + (values.size() + 1));
      }
      return collected(values);
    };
  }

  @Override
  public ColumnReader<S> columnReader(SqlType given, Scope scope) {
    ColumnReader<E> column = element.columnReader(given.parts.get(0), scope);
    Elements<E> elements = new Elements<>(column, element.isImmutable(), "element ");
    return new RangeColumnReader<S>(column) {
      @Override
      protected S convert(int start, int length) {
        return collected(elements.read(start, length, repeating));
      }
    };
  }

  private S collected(List<@Nullable E> values) {
    try {
      return fromElements.apply(values);
    } catch (ValueException e) {
      throw e;
    } catch (RuntimeException e) {
      throw new ValueException("the Java collection refuses an element, such as NULL: " + e, e);
    }
  }

  @Override
  public ValueWriter<S> writer(Scope scope) {
    ValueWriter<E> elements = element.writer(scope);
    Spares spares = new Spares();
    return ValueWriter.reusing(
        ObjectInspectorFactory.getStandardListObjectInspector(elements.inspector()),
        (sequence, spare) -> {
          Collection<? extends @Nullable E> source = toElements.apply(sequence);
          List<@Nullable Object> written = spares.listOf(spare, source.size());
          int index = 0;
          try {
            for (E value : source) {
              written.set(index, value == null ? null : elements.write(value, written.get(index)));
              index++;
            }
          } catch (ValueException e) {
            throw e.within("element " + (index + 1));
          }
          return written;
        });
  }

  @Override
  public ColumnWriter<S> columnWriter(Scope scope) {
    ColumnWriter<E> elements = element.columnWriter(scope);
    return (cells, row, sequence) -> {
      Collection<? extends @Nullable E> source = toElements.apply(sequence);
      int first = cells.setRange(row, source.size());
      int index = 0;
      try {
        for (E value : source) {
          elements.writeNullable(cells.part(0), first + index, value);
          index++;
        }
      } catch (ValueException e) {
        throw e.within("element " + (index + 1));
      }
    };
  }

  @Override
  public final @Nullable UnaryOperator<S> copier() {
    return element.isImmutable() ? shallowCopy : null;
  }

  @Override
  public final Packer<S> packer(Scope scope, String place) {
    return packers.apply(scope, place);
  }

  @Override
  public final SqlKind kind() {
    return SqlKind.ARRAY;
  }

  @Override
  public final String toString() {
    return "array<" + element + ">";
  }
}
