package io.hivefn.runtime.core.nested;

import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.codec.ValueReader;
import io.hivefn.runtime.core.codec.ValueWriter;
import io.hivefn.runtime.core.collection.LazyCopy;
import io.hivefn.runtime.core.partial.Packer;
import io.hivefn.runtime.core.sql.Distance;
import io.hivefn.runtime.core.sql.Sink;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.core.sql.ValueException;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A SQL array, as a Java collection or a Java array. */
public class SequenceCodec<E, S> extends Codec<S> {
  final Codec<E> element;
  private final Function<List<@Nullable E>, S> fromElements;
  private final Function<S, Collection<? extends @Nullable E>> toElements;
  private final BiFunction<CallContext, String, Packer<S>> packers;
  private final UnaryOperator<S> shallowCopy;

  public SequenceCodec(
      Codec<E> element,
      Function<List<@Nullable E>, S> fromElements,
      Function<S, Collection<? extends @Nullable E>> toElements,
      UnaryOperator<S> shallowCopy,
      BiFunction<CallContext, String, Packer<S>> packers) {
    this.packers = packers;
    this.element = element;
    this.fromElements = fromElements;
    this.toElements = toElements;
    this.shallowCopy = shallowCopy;
  }

  @Override
  public final int distanceFrom(SqlType given, CallContext context) {
    if (given.kind() == SqlKind.ARRAY) {
      return element.distanceFrom(given.parts().get(0), context);
    }
    return given.kind() == SqlKind.VOID ? 0 : Distance.REFUSED;
  }

  @Override
  public ValueReader<S> reader(SqlType given, CallContext context) {
    if (given.kind() == SqlKind.VOID) {
      return (source, at) -> null;
    }
    Elements<E> elements = new Elements<>(element, given, 0, "element ", context);
    return (source, at) -> {
      int first = source.open(at);
      return first < 0 ? null : collected(elements.read(source, first, source.size(at)));
    };
  }

  /** A list that the method may change, of elements that have just been read. */
  public static <E> List<E> changeable(List<E> elements) {
    return elements instanceof Slice ? LazyCopy.of(elements) : elements;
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
  public ValueWriter<S> writer(CallContext context) {
    ValueWriter<E> elements = element.writer(context);
    return new ValueWriter<>(
        SqlType.nested(
            SqlKind.ARRAY, Collections.singletonList(elements.type()), Collections.emptyList()),
        (sink, at, sequence) -> {
          Collection<? extends @Nullable E> values = toElements.apply(sequence);
          int first = sink.open(at, values.size());
          Sink target = sink.part(0);
          int index = 0;
          try {
            for (E value : values) {
              elements.write(target, first + index, value);
              index++;
            }
          } catch (ValueException e) {
            throw e.within("element " + (index + 1));
          }
        });
  }

  @Override
  public final @Nullable UnaryOperator<S> copier() {
    return element.isImmutable() ? shallowCopy : null;
  }

  @Override
  public final Packer<S> packer(CallContext context, String place) {
    return packers.apply(context, place);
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
