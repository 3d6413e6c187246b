package io.hivefn.runtime.core.nested;

import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.codec.ValueReader;
import io.hivefn.runtime.core.codec.ValueWriter;
import io.hivefn.runtime.core.collection.JavaArrays;
import io.hivefn.runtime.core.partial.ArrayPacker;
import io.hivefn.runtime.core.sql.Sink;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import java.lang.reflect.Array;
import java.util.List;

/**
 * A SQL array as a Java array. One of primitives is read and written without boxes, with which a
 * query that searches a {@code long[]} takes twice as long.
 */
@SuppressWarnings("unchecked") // No bound can tie a primitive array to its element's box.
public final class ArrayCodec<E, A> extends SequenceCodec<E, A> {
  private final Class<?> component;

  public ArrayCodec(Codec<E> element, Class<?> component) {
    super(
        element,
        elements -> (A) JavaArrays.from(elements, component),
        array -> (List<E>) JavaArrays.asList(array),
        array -> (A) JavaArrays.copy(array),
        (context, place) -> new ArrayPacker<>(element.packer(context, place), component));
    this.component = component;
  }

  @Override
  public ValueReader<A> reader(SqlType given, CallContext context) {
    if (!component.isPrimitive()
        || given.kind() != SqlKind.ARRAY
        || !element.needsOnlyCast(given.parts().get(0))) {
      return super.reader(given, context);
    }
    return (source, at) -> {
      int first = source.open(at);
      return first < 0 ? null : (A) unboxed(source.part(0), first, source.size(at));
    };
  }

  private Object unboxed(Source elements, int first, int size) {
    Object array = Array.newInstance(component, size);
    for (int i = 0; i < size; i++) {
      if (elements.isNull(first + i)) {
        throw JavaArrays.nullElement(i, component);
      }
      JavaArrays.read(elements, first + i, array, i);
    }
    return array;
  }

  @Override
  public ValueWriter<A> writer(CallContext context) {
    ValueWriter<A> boxing = super.writer(context);
    return component.isPrimitive() ? new ValueWriter<>(boxing.type(), this::writeUnboxed) : boxing;
  }

  private void writeUnboxed(Sink sink, int at, A array) {
    int size = Array.getLength(array);
    int first = sink.open(at, size);
    Sink elements = sink.part(0);
    for (int i = 0; i < size; i++) {
      JavaArrays.write(array, i, elements, first + i);
    }
  }
}
