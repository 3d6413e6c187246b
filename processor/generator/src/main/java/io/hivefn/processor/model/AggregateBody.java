package io.hivefn.processor.model;

import com.google.auto.value.AutoValue;
import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.type.MappedType;
import java.util.Optional;
import java.util.stream.Stream;

/** A method that adds each row to a state. */
@AutoValue
public abstract class AggregateBody extends Body {
  @Override
  public abstract MappedType result();

  public abstract Callee constructor();

  /**
   * What crosses the shuffle: the struct of the state's fields, or what {@code toPartial} gives.
   */
  public abstract MappedType partial();

  /** Present if the state has {@code toPartial}. */
  public abstract Optional<Callee> fromPartial();

  /** Whether the struct of its fields is all that a state holds, with no transient one. */
  public abstract boolean travelsWhole();

  /** The doc comment of {@code result()}, which describes the result as no void method can. */
  public abstract Javadoc resultJavadoc();

  public static AggregateBody of(
      MappedType result,
      Callee constructor,
      MappedType partial,
      Optional<Callee> fromPartial,
      boolean travelsWhole,
      Javadoc resultJavadoc) {
    return new AutoValue_AggregateBody(
        result, constructor, partial, fromPartial, travelsWhole, resultJavadoc);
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

  public TypeName state() {
    return constructor().owner();
  }

  @Override
  Stream<Callee> callees() {
    return fromPartial()
        .map(method -> Stream.of(constructor(), method))
        .orElse(Stream.of(constructor()));
  }
}
