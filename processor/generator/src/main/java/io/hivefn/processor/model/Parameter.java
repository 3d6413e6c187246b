package io.hivefn.processor.model;

import com.google.common.collect.ImmutableList;
import com.squareup.javapoet.TypeName;
import java.util.stream.Stream;

/** One parameter of an annotated method. Its role says who supplies the value. */
public abstract class Parameter {
  /** One case for each role. */
  public interface Visitor<R> {
    R visitSql(SqlParameter parameter);

    R visitAggregateState(AggregateStateParameter parameter);

    R visitHidden(HiddenParameter parameter);
  }

  Parameter() {}

  public abstract <R> R accept(Visitor<R> visitor);

  public abstract String javaName();

  /** As generated code names its type. */
  public abstract TypeName java();

  /** Itself if SQL supplies it. */
  public Stream<SqlParameter> ifSql() {
    return Stream.empty();
  }

  /** Itself if the runtime supplies it. */
  public Stream<HiddenParameter> ifHidden() {
    return Stream.empty();
  }

  /** The other parameters that its loader or constructor takes. */
  public ImmutableList<Parameter> options() {
    return ImmutableList.of();
  }

  /** Itself and all that it is made from. */
  final Stream<Parameter> withOptions() {
    return Stream.concat(Stream.of(this), options().stream().flatMap(Parameter::withOptions));
  }
}
