package io.hivefn.processor.model;

import io.hivefn.processor.model.type.MappedType;
import java.util.stream.Stream;

/** What is particular to a method's kind. */
public abstract class Body {
  /** One case for each kind. */
  public interface Visitor<R> {
    R visitScalar(ScalarBody body);

    R visitAggregate(AggregateBody body);

    R visitTable(TableBody body);
  }

  Body() {}

  public abstract <R> R accept(Visitor<R> visitor);

  public abstract Kind kind();

  /** A scalar's or an aggregate's result, or one row of a table function. */
  public abstract MappedType result();

  /** What is said of the result outside the method's own doc comment. */
  public Prose aboutResult() {
    return Prose.EMPTY;
  }

  /** The result's type as help shows it. */
  public String resultSql() {
    return result().sql();
  }

  /** The types that a call writes, whose type variables its arguments must bind. */
  public Stream<MappedType> written() {
    return Stream.of(result());
  }

  /** The methods of its own that take options. */
  Stream<Callee> callees() {
    return Stream.empty();
  }
}
