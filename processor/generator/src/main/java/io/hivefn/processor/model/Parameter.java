package io.hivefn.processor.model;

import com.squareup.javapoet.TypeName;
import java.util.stream.Stream;

/** One parameter of an annotated method. Its role says who supplies the value. */
public abstract class Parameter {
  /** One case for each role. */
  public interface Visitor<R> {
    R visitSql(SqlParameter parameter);

    R visitAggregateState(AggregateStateParameter parameter);
  }

  Parameter() {}

  public abstract <R> R accept(Visitor<R> visitor);

  public abstract String javaName();

  /** As generated code names its type. */
  public abstract TypeName java();

  /** Itself if SQL supplies it. */
  Stream<SqlParameter> ifSql() {
    return Stream.empty();
  }
}
