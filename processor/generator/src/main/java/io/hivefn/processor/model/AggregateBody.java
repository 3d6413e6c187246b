package io.hivefn.processor.model;

import com.google.auto.value.AutoValue;
import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.type.MappedType;
import java.util.stream.Stream;

/** A method that adds each row to a state. */
@AutoValue
public abstract class AggregateBody extends Body {
  @Override
  public abstract MappedType result();

  public abstract TypeName state();

  /**
   * What crosses the shuffle: the struct of the state's fields, or what {@code toPartial} gives.
   */
  public abstract MappedType partial();

  public abstract boolean hasToPartial();

  /** The doc comment of {@code result()}, which describes the result as no void method can. */
  public abstract Javadoc resultJavadoc();

  public static AggregateBody of(
      MappedType result,
      TypeName state,
      MappedType partial,
      boolean hasToPartial,
      Javadoc resultJavadoc) {
    return new AutoValue_AggregateBody(result, state, partial, hasToPartial, resultJavadoc);
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.visitAggregate(this);
  }

  @Override
  public Kind kind() {
    return Kind.AGGREGATE;
  }

  @Override
  public Prose aboutResult() {
    return resultJavadoc().returns().or(resultJavadoc().summary());
  }

  @Override
  public Stream<MappedType> written() {
    return Stream.of(result(), partial());
  }
}
