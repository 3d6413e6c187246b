package io.hivefn.runtime.codec;

import io.hivefn.runtime.column.ColumnWriter;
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
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.jspecify.annotations.Nullable;

/** A SQL array, as a Java collection or a Java array. */
final class SequenceCodec<E, S> extends Codec<S> {
  private final Codec<E> element;
  private final Function<List<@Nullable E>, S> fromElements;
  private final Function<S, Collection<? extends @Nullable E>> toElements;
  private final BiFunction<Scope, String, Packer<S>> packers;

  SequenceCodec(
      Codec<E> element,
      Function<List<@Nullable E>, S> fromElements,
      Function<S, Collection<? extends @Nullable E>> toElements,
      BiFunction<Scope, String, Packer<S>> packers) {
    this.packers = packers;
    this.element = element;
    this.fromElements = fromElements;
    this.toElements = toElements;
  }

  @Override
  public int distanceFrom(SqlType given, Scope scope) {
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
          values.add(elements.readNullable(item));
        }
      } catch (ValueException e) {
        throw e.within("element " + (values.size() + 1));
      }
      try {
        return fromElements.apply(values);
      } catch (ValueException e) {
        throw e;
      } catch (RuntimeException e) {
        throw new ValueException("the Java collection refuses an element, such as NULL: " + e, e);
      }
    };
  }

  @Override
  public ValueWriter<S> writer(Scope scope) {
    ValueWriter<E> elements = element.writer(scope);
    WrittenList<E> lists = new WrittenList<>(elements);
    return new ValueWriter<S>(
        ObjectInspectorFactory.getStandardListObjectInspector(elements.inspector())) {
      @Override
      @SuppressWarnings("unchecked") // The spare is an earlier result.
      public Object write(S sequence, @Nullable Object spare) {
        Collection<? extends @Nullable E> source = toElements.apply(sequence);
        return lists.refill(
            spare == null ? new ArrayList<>(source.size()) : (List<@Nullable Object>) spare,
            source);
      }
    };
  }

  @Override
  public ColumnWriter<S> columnWriter() {
    ColumnWriter<E> elements = element.columnWriter();
    return (cells, row, sequence) -> cells.setList(row, toElements.apply(sequence), elements);
  }

  @Override
  public Packer<S> packer(Scope scope, String place) {
    return packers.apply(scope, place);
  }

  @Override
  public SqlKind kind() {
    return SqlKind.ARRAY;
  }

  @Override
  public String toString() {
    return "array<" + element + ">";
  }
}
