package io.hivefn.runtime.type;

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
final class SequenceType<E, S> extends ValueType<S> {
  private final ValueType<E> element;
  private final Function<List<@Nullable E>, S> fromElements;
  private final Function<S, Collection<? extends @Nullable E>> toElements;
  private final BiFunction<Scope, String, Packer<S>> packers;

  SequenceType(
      ValueType<E> element,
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
    return given.kind() == SqlKind.VOID ? 0 : REFUSED;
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
    return new ValueWriter<>(
        ObjectInspectorFactory.getStandardListObjectInspector(elements.inspector()),
        sequence -> {
          Collection<? extends @Nullable E> source = toElements.apply(sequence);
          List<@Nullable Object> written = new ArrayList<>(source.size());
          for (E item : source) {
            written.add(elements.write(item));
          }
          return written;
        });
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
